"""Enrichment and the reduction of term lists."""

import math
import random
from decimal import Decimal

import numpy as np
import pytest
import scipy.cluster.hierarchy
import scipy.spatial.distance
import scipy.stats
from oracle import Oracle
from test_reference import numbers, reference
from worlds import obo, random_world

EVERY_TERM = "--cutoff 1 --min-size 1"
FISHER = ["classic", "elim", "weight", "weight01", "lea", "parentchild"]


@pytest.fixture
def scores(ontosim):
    """The universe is these genes, and the study those with the 200 smallest scores."""
    rows = [(row["gene"], row["score"]) for row in reference("topgo-scores")]
    ontosim.write("scores.tsv", rows)
    ontosim.write("universe.txt", [gene for gene, _ in rows])
    ontosim.write("study.txt", [gene for gene, _ in sorted(rows, key=lambda row: float(row[1]))[:200]])
    return rows


@pytest.mark.parametrize("branch", ["BP", "MF"])
@pytest.mark.parametrize(
    "column",
    [f"{name}_fisher" for name in FISHER] + [f"{name}_ks" for name in ("classic", "elim", "weight01", "lea")],
)
@pytest.mark.usefixtures("scores")
def test_topgos_p_values(ontosim, branch, column):
    algorithm, statistic = column.split("_")
    given = "--scores scores.tsv" if statistic == "ks" else "-i study.txt --universe universe.txt"
    rows = sorted(
        ontosim.rows(f"enrich {given} --preset gosim --branch {branch} --algorithm {algorithm} {EVERY_TERM}"),
        key=lambda row: row["term"],
    )
    expected = sorted(reference(f"topgo-{branch}"), key=lambda row: row["term"])
    counts = ("term", "annotated") + (("significant",) if statistic == "fisher" else ())
    assert [[row[key] for key in counts] for row in rows] == [
        [row[key] for key in counts] for row in expected
    ]
    np.testing.assert_allclose(
        numbers(rows, "p_value"), numbers(expected, column), rtol=1e-9, atol=1e-10 if statistic == "ks" else 0
    )


@pytest.mark.parametrize("roots", [1, 3])
def test_fishers_test_on_a_random_ontology(ontosim, roots):
    world = random_world(roots, genes=60, roots=roots)
    oracle = Oracle(world)
    universe = {gene for gene, terms in oracle.terms_of.items() if terms}
    study = set(random.Random(1).sample(sorted(universe), 15))

    def p_value(term, among):
        genes = oracle.genes_below[term]
        return scipy.stats.hypergeom.sf(len(genes & study) - 1, len(among), len(among & study), len(genes))

    def of_parents(term, join):
        return (
            join(*(oracle.genes_below[parent] for parent in oracle.parents[term]))
            if oracle.parents[term]
            else universe
        )

    for options, among in (
        ("", lambda _: universe),
        ("--algorithm parentchild", lambda term: of_parents(term, set.union)),
        ("--algorithm parentchild --intersect-parents", lambda term: of_parents(term, set.intersection)),
    ):
        rows = ontosim.rows(f"enrich {' '.join(study)} {world.save(ontosim)} {EVERY_TERM} {options}")
        assert {row["term"] for row in rows} == set(oracle.ic)
        assert numbers(rows, "p_value") == pytest.approx(
            [p_value(row["term"], among(row["term"])) for row in rows], rel=1e-9
        )
        assert [set(row["genes"].split(",")) - {"NA"} for row in rows] == [
            oracle.genes_below[row["term"]] & study for row in rows
        ]


@pytest.mark.usefixtures("scores")
def test_adjustments_count_every_term_within_the_limits(ontosim):
    call = "enrich -i study.txt --universe universe.txt --min-size 10 --max-size 300"
    every = ontosim.rows(f"{call} --cutoff 1")
    p, count = numbers(every, "p_value"), len(every)
    assert (numbers(every, "annotated").min(), numbers(every, "significant").min()) == (10, 0)
    assert numbers(every, "annotated").max() <= 300
    expected = {
        "bh": scipy.stats.false_discovery_control(p),
        "by": scipy.stats.false_discovery_control(p, method="by"),
        "holm": np.maximum.accumulate(p * np.arange(count, 0, -1)),
        "bonferroni": p * count,
        "none": p,
    }
    for name, adjusted in expected.items():
        assert numbers(ontosim.rows(f"{call} --adjust {name}"), "p_adjusted") == pytest.approx(
            adjusted[adjusted <= 0.05], rel=1e-9
        )


def test_tiny_p_values_are_exact(ontosim):
    genes = [gene["id"] for gene in ontosim.json("info GO:0006281")["items"][0]["genes"]]
    best = ontosim.rows(f"enrich -i {ontosim.write('study.txt', genes)}")[0]
    assert best["term"] == "GO:0006281"
    assert Decimal(best["p_value"]) < Decimal("1e-400")
    assert float(Decimal(best["p_value"]) * math.comb(18708, len(genes))) == pytest.approx(1, rel=1e-9)


def test_tied_scores_do_not_depend_on_their_order(ontosim, scores):
    tied = [(gene, round(float(score), 1)) for gene, score in scores]
    results = []
    for rows, options in (
        (tied, ""),
        (tied[::-1], ""),
        ([(gene, -score) for gene, score in tied], "--decreasing"),
    ):
        results.append(
            ontosim.rows(
                f"enrich --scores {ontosim.write('tied.tsv', rows)} {options} --min-size 20 --cutoff 1"
            )
        )
    assert results[0] == results[1] == results[2]
    inside = {gene["id"] for gene in ontosim.json("info GO:0006281")["items"][0]["genes"]}
    annotated = set(ontosim.json("genes TP53 --all")["columns"])
    a, b = (
        [score for gene, score in tied if gene in annotated and (gene in inside) == side]
        for side in (True, False)
    )
    distance = scipy.stats.ks_2samp(a, b, alternative="greater", method="asymp").statistic
    (row,) = (row for row in results[0] if row["term"] == "GO:0006281")
    assert math.log(float(row["p_value"])) == pytest.approx(
        -2 * distance**2 * len(a) * len(b) / (len(a) + len(b))
    )


def test_genes_are_counted_and_those_outside_the_universe_reported(ontosim):
    ontosim.write("universe.txt", ["BRCA1", "BRCA2", "EGFR", "STC2", "EVA1C", "NOSUCH"])
    notes = ontosim.run(f"enrich BRCA1 672 BRCA2 TP53 EVA1C FOO --universe universe.txt {EVERY_TERM}").stderr
    assert "universe: 6 genes given, 5 recognised, 4 annotated" in notes
    assert "study: 6 genes given, 4 recognised, 3 annotated, 2 in the universe" in notes
    assert "not in the universe: TP53" in notes
    assert "none was given, so all annotated genes): 18,708" in ontosim.run("enrich TP53").stderr
    assert "not in the universe" in ontosim.error(
        f"enrich BRCA1 TP53 --universe {ontosim.write('two.txt', ['BRCA1', 'EGFR'])} --strict"
    )
    assert "needs a list of genes" in ontosim.error(
        f"enrich --scores {ontosim.write('s.tsv', [('TP53', 0.5)])} --algorithm weight", status=2
    )


@pytest.mark.parametrize(
    "header",
    [
        '"",baseMean,log2FoldChange,pvalue,padj',
        "genes,logCPM,logFC,PValue,FDR",
        "AveExpr,logFC,P.Value,adj.P.Val",
    ],
)
def test_a_table_of_differential_expression(ontosim, scores, header):
    rows = [
        (gene, 12, (-1) ** i * (1 + i % 3), score, "NA" if i % 50 == 7 else min(1, 5 * float(score)))
        for i, (gene, score) in enumerate(scores)
    ]
    ontosim.write("table.csv", [header] + [",".join(map(str, row)) for row in rows])
    tested = [row for row in rows if row[4] != "NA"]
    ontosim.write("tested.txt", [row[0] for row in tested])
    significant = [row for row in tested if row[4] < 0.05]
    ontosim.write("significant.txt", [row[0] for row in significant])
    assert (
        ontosim.rows("enrich -i table.csv --pool")
        == ontosim.rows("enrich -i significant.txt --universe tested.txt")
        != []
    )
    ontosim.write(
        "lists.gmt",
        [
            (name, "", *(row[0] for row in significant if sign * row[2] >= 2))
            for name, sign in (("up", 1), ("down", -1))
        ],
    )
    apart = ontosim.rows("enrich -i table.csv --min-log-fold 2")
    assert apart == ontosim.rows("enrich --lists lists.gmt --universe tested.txt")
    assert {row["list"] for row in apart} == {"up", "down"}
    ontosim.write("part.csv", [header] + [",".join(map(str, row)) for row in significant])
    assert "no universe" in ontosim.error("enrich -i part.csv")


@pytest.mark.usefixtures("scores")
def test_groups_are_those_of_average_linkage_under_their_best_terms(ontosim):
    ontosim.run("enrich -i study.txt --universe universe.txt -o enriched.tsv")
    rows = ontosim.rows(
        "enrich -i study.txt --universe universe.txt --reduce --cut-similarity 0.41 --measure lin"
    )
    assert [row["term"] for row in ontosim.rows("reduce -i enriched.tsv")] == [row["term"] for row in rows]
    rows.sort(key=lambda row: row["term"])
    distances = 1 - ontosim.matrix("terms --measure lin " + " ".join(row["term"] for row in rows)).astype(
        float
    )
    tree = scipy.cluster.hierarchy.linkage(scipy.spatial.distance.squareform(distances), "average")
    labels = scipy.cluster.hierarchy.fcluster(tree, 0.59, "distance")
    assert (
        len(set(zip(labels, (row["group"] for row in rows), strict=True)))
        == len(set(labels))
        == len({row["group"] for row in rows})
        > 5
    )
    p_value = {row["term"]: float(row["p_value"]) for row in rows}
    assert all(p_value[row["representative"]] <= p_value[row["term"]] for row in rows)


def test_infinite_and_typeset_fold_changes_keep_their_direction(ontosim):
    folds = {"TP53": "Inf", "BRCA1": "-Inf", "BRCA2": "\N{MINUS SIGN}2.5", "ATM": "NA"}
    table = [("gene", "logFC", "FDR"), *((gene, fold, 0.01) for gene, fold in folds.items()), ("INS", 1, 0.9)]
    command = f"enrich -i {ontosim.write('table.tsv', table)} --up-down --min-size 1 --cutoff 1"
    rows = [row for row in ontosim.rows(command) if row["name"] == "DNA repair"]
    assert {row["list"]: row["significant"] for row in rows} == {"up": "1", "down": "2"}
    assert "1 gene below the cutoff left out for lack of a fold change" in ontosim.run(command).stderr


def test_old_ids_other_branches_and_several_lists_stay_in_the_table(ontosim):
    table = [
        ("ID", "first", "second", "Count"),
        ("GO:0006302", 0.01, "NA", 7),
        ("GO:0006281", 0.2, 0.01, 9),
        ("GO:0019952", "1e-900", 1, 3),
        ("GO:0005634", 0.5, 0.5, 4),
        ("GO:0000005", 0.1, 0.1, 2),
    ]
    rows = ontosim.rows(f"reduce -i {ontosim.write('terms.tsv', table)} --cutoff 1 --group-by similarity")
    # The first two tie, and the second has more genes.
    assert [(row["group"], row["representative"], row["status"]) for row in rows] == [
        ("2", "GO:0006281", "ok"),
        ("2", "GO:0006281", "ok"),
        ("1", "GO:0000003", "ok"),
        ("3", "GO:0005634", "ok"),
        ("NA", "NA", "obsolete"),
    ]
    assert (rows[0]["first"], rows[0]["second"]) == ("0.01", "NA")
    long = [
        ("Cluster", "ID", "p.adjust"),
        ("x", "GO:0006302", 0.01),
        ("y", "GO:0006302", 0.3),
        ("y", "GO:0006281", 0.02),
    ]
    rows = ontosim.rows(f"reduce -i {ontosim.write('long.tsv', long)} --group-by similarity")
    assert [(row["p.adjust_x"], row["p.adjust_y"], row["representative"]) for row in rows] == [
        ("0.01", "0.3", "GO:0006302"),
        ("NA", "0.02", "GO:0006302"),
    ]
    assert "--larger-is-better" in ontosim.error("reduce -i terms.tsv --score-column Count")
    assert ontosim.rows("reduce -i terms.tsv --score-column Count --larger-is-better")[0]["group"] == "1"


def test_an_obsolete_term_follows_its_replacement(ontosim):
    ontosim.write(
        "toy.obo",
        obo(
            {"T:1": [], "T:2": [("is_a", "T:1")]},
            extra="[Term]\nid: T:3\nis_obsolete: true\nreplaced_by: T:2\n",
        ),
    )
    old, new = ontosim.rows("reduce T:3 T:2 --ontology toy.obo")
    assert (old["current_term"], old["status"], old["group"]) == (
        "T:2",
        "obsolete, and replaced",
        new["group"],
    )


REPAIR = ["BRCA1", "BRCA2", "PALB2", "RAD51"]
OTHERS = ["GABRA1", "GABRA2", "ALB", "INS", "HDAC1", "EGFR"]


@pytest.mark.parametrize(
    ("header", "hit", "other", "options"),
    [
        ("names,logfoldchanges,pvals_adj", "2,0.001", "0,0.5", ""),
        ("gene,chance", "0.001", "0.5", "--label-column chance"),
        ("gene,mark", "TRUE", "FALSE", ""),
    ],
)
def test_other_tables_of_tested_genes(ontosim, header, hit, other, options):
    ontosim.write(
        "table.csv", [header, *(f"{gene},{hit}" for gene in REPAIR), *(f"{gene},{other}" for gene in OTHERS)]
    )
    universe = ontosim.write("universe.txt", REPAIR + OTHERS)
    assert ontosim.rows(f"enrich -i table.csv {options} {EVERY_TERM}") == ontosim.rows(
        f"enrich {' '.join(REPAIR)} --universe {universe} {EVERY_TERM}"
    )


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["gene,chance", "BRCA1,0.001", "ALB,0.5"], "could hold p-values"),
        (["gene,logFC,pvalue,padj_A,padj_B", "BRCA1,1,0.1,0.1,0.1"], "both hold adjusted"),
        (["gene,note,coding", "BRCA1,x,yes", "ALB,y,no"], "could mark the genes"),
    ],
)
def test_an_ambiguous_table_is_not_tested_whole(ontosim, lines, message):
    assert message in ontosim.error(f"enrich -i {ontosim.write('table.csv', lines)}")


@pytest.mark.parametrize(
    "rows",
    [
        [
            ("Term", "Adjusted P-value"),
            ("DNA repair (GO:0006281)", 0.01),
            ("double-strand break repair (GO:0006302)", 0.001),
        ],
        [("Term", "Benjamini"), ("GO:0006281~DNA repair", 0.01), ("..GO:0006302", 0.001)],
        [("GO.ID", "Expected", "result1"), ("GO:0006281", 0, 0.01), ("GO:0006302", 0.9, "< 1e-30")],
        [
            ("category", "over_represented_pvalue", "under_represented_pvalue"),
            ("GO:0006281", 1, 1e-20),
            ("GO:0006302", 1e-8, 1),
        ],
    ],
    ids=["Enrichr", "DAVID and goatools", "topGO", "goseq"],
)
def test_other_tools_tables_are_reduced(ontosim, rows):
    assert [
        row["representative"] for row in ontosim.rows(f"reduce -i {ontosim.write('table', rows)} --cutoff 1")
    ] == ["GO:0006302"] * 2


def test_tables_of_one_name_keep_their_own_columns(ontosim):
    for folder, p_value in (("up", 0.01), ("down", 0.02)):
        (ontosim.folder / folder).mkdir()
        ontosim.write(f"{folder}/go.tsv", [("term", "p"), ("GO:0006281", p_value)])
    (row,) = ontosim.rows("reduce --lists up/go.tsv --lists down/go.tsv")
    assert (row["p_up/go.tsv"], row["p_down/go.tsv"]) == ("0.01", "0.02")
    assert "twice" in ontosim.error("reduce --lists up/go.tsv --lists up/go.tsv", 2)


def test_several_tables_are_reduced_together(ontosim):
    ontosim.write("up.tsv", [("term", "padj"), ("GO:0006281", 0.01), ("GO:0007267", 0.02)])
    ontosim.write("down.tsv", [("term", "FDR"), ("GO:0006302", 0.001), ("GO:0006281", 0.5)])
    rows = ontosim.rows("reduce --lists up.tsv --lists down.tsv --group-by similarity")
    assert [(row["padj_up"], row["FDR_down"], row["representative"]) for row in rows] == [
        ("0.01", "0.5", "GO:0006302"),
        ("0.02", "NA", "GO:0007267"),
        ("NA", "0.001", "GO:0006302"),
    ]


def test_broad_terms_are_not_listed_unless_asked_for(ontosim, families):
    ontosim.write("study.txt", [gene for gene, _ in families])
    usual = ontosim.rows("enrich -i study.txt --branch all")
    assert 400 < numbers(usual, "annotated").max() <= 500
    for options in ("--max-size 1000000", "--preset topgo"):
        assert numbers(ontosim.rows(f"enrich -i study.txt --branch all {options}"), "annotated").max() > 5000
    assert "left out as too broad" in ontosim.run("enrich -i study.txt").stderr


@pytest.mark.usefixtures("scores")
def test_clusterprofilers_preset_adjusts_over_the_terms_with_a_hit(ontosim):
    rows = ontosim.rows("enrich -i study.txt --preset clusterprofiler --cutoff 1")
    assert numbers(rows, "significant").min() == 1
    assert numbers(rows, "annotated").min() == 10
    assert numbers(rows, "p_adjusted") == pytest.approx(
        scipy.stats.false_discovery_control(numbers(rows, "p_value")), rel=1e-9
    )


def test_a_list_that_only_just_fails_names_its_nearest_terms(ontosim):
    call = "enrich BRCA1 BRCA2 PALB2"
    best = ontosim.rows(call)[0]
    done = ontosim.run(f"{call} --cutoff {float(best['p_adjusted']) / 1.5}")
    assert done.stdout.count("\n") == 1
    assert f"the nearest are {best['name']}" in done.stderr


def test_a_tiny_universe_with_only_broad_terms_gives_an_empty_table_and_says_why(ontosim):
    done = ontosim.run(
        f"enrich BRCA1 BRCA2 --universe {ontosim.write('few.txt', REPAIR + OTHERS[:2])} --reduce --report r.html"
    )
    assert done.stdout.count("\n") == 1
    assert "no term is within the size limits" in done.stderr
