"""Comparisons, verdicts and p-values."""

import itertools
import json
import random

import numpy as np
import pytest
import scipy.stats
from conftest import as_printed
from worlds import random_world


@pytest.mark.parametrize(
    ("options", "values"),
    [("", (0.350658, 0.310031, 0.777688)), ("--measure lin", (0.388387, 0.446688, 0.811076))],
)
def test_two_genes(ontosim, options, values):
    found = ontosim.json(f"compare 8614 2852 {options}")
    assert (found["similarity"], found["particularity_a"], found["particularity_b"]) == pytest.approx(
        values, abs=1e-6
    )
    assert (found["verdict"], found["relatedness"]) == ("no more alike than chance", as_printed(0.060135))
    assert found["judged_by"] == ("similarity" if options else "relatedness")
    assert np.mean([match["similarity"] for match in found["matches"]]) == pytest.approx(
        found["similarity"], abs=1e-6
    )


def test_matches_name_their_subsumers(ontosim):
    found = ontosim.json("compare GO:0007166,GO:0006281 GO:0007267 --preset gosim --measure resnik-raw")
    assert [found["matches"][0][key] for key in ("id", "match", "subsumer")] == [
        "GO:0007166",
        "GO:0007267",
        "GO:0023052",
    ]
    assert all(
        match["similarity"] == pytest.approx(match["subsumer_ic"], abs=1e-6) for match in found["matches"]
    )
    assert {term["id"] for term in found["particular_terms"]} == {"GO:0007166", "GO:0006281", "GO:0007267"}


def test_a_gene_scores_as_the_set_of_its_terms(ontosim):
    ontosim.write(
        "terms.txt", [term["id"] for term in ontosim.json("info STC2 --branch BP")["items"][0]["terms"]]
    )
    as_set, as_gene = (ontosim.json(f"compare {side} GPER1") for side in ("terms.txt", "STC2"))
    assert [as_set[key] for key in ("similarity", "particularity_a")] == [
        as_gene[key] for key in ("similarity", "particularity_a")
    ]


def test_two_sets_of_genes(ontosim):
    scores = ontosim.matrix(f"genes BRCA1 BRCA2 --vs {ontosim.write('b.txt', ['RAD51', 'EGFR', 'STC2'])}")
    found = ontosim.json("compare BRCA1,BRCA2,NOSUCH b.txt")
    assert found["similarity"] == pytest.approx(
        np.concatenate([scores.max(axis=0), scores.max(axis=1)]).mean(), abs=1e-6
    )
    assert {match["name"] for match in found["matches"]} == {"BRCA1", "BRCA2", "RAD51", "EGFR", "STC2"}
    assert [gene["name"] for gene in found["missing"]] == ["NOSUCH"]


def test_the_assignment_is_shown(ontosim):
    found = ontosim.json("compare STC2 GPER1 --combine oa-sum --measure lin")
    own = [match for match in found["matches"] if match["side"] == "STC2"]
    assert len({match["match"] for match in own}) == len(own)
    assert sum(match["similarity"] for match in own) == pytest.approx(found["similarity"], abs=1e-5)
    assert sum(match["match"] is not None for match in found["matches"]) == 2 * len(own)


def test_every_measure_works_in_compare_and_threshold(ontosim):
    world = random_world(1)
    data = world.save(ontosim)
    ontosim.write("groups.tsv", [(gene, "xy"[i % 2]) for i, gene in enumerate(world.genes)])
    measures = ontosim.rows("measures --format tsv")
    for row in measures:
        options = f"{data} --{row['option']} {row['name']}"
        assert ontosim.json(f"compare g01 g03 {options}")["similarity"] == pytest.approx(
            ontosim.matrix(f"genes g01 g03 {options}")[0, 1], abs=1e-6
        )
    ranking = ontosim.json(f"threshold groups.tsv {data} --measure all --combine all --draws 0", status=None)[
        "ranking"
    ]
    assert {row["name"] for row in measures} == {
        row[key] for row in ranking for key in ("measure", "combine")
    } - {None}
    assert all(0 < row["auc"] < 1 for row in ranking)


def test_saved_thresholds_fit_however_their_options_are_spelt(ontosim):
    ontosim.run("threshold --example --branch MF -o saved.json")
    found = ontosim.json(
        "compare GABRA1 GABRA2 --branch molecular_function --relations part_of,is_a --thresholds saved.json"
    )
    assert (found["pattern"], found["thresholds"]["similarity"]) == ("+ - -", as_printed(0.592613))


def test_saved_thresholds_that_do_not_fit_are_refused(ontosim):
    ontosim.run("threshold --example -o saved.json")
    for options in (
        "--measure lin",
        "--combine max",
        "--branch MF",
        "--exclude-evidence IEA",
        "--keep-root",
        "--weights is_a=0.7",
    ):
        assert options.split()[0] in ontosim.error(f"compare TP53 EGFR --thresholds saved.json {options}")
    assert "other data" in ontosim.error(
        f"compare g01 g03 --thresholds saved.json {random_world(1).save(ontosim)}"
    )
    saved = json.loads((ontosim.folder / "saved.json").read_text())
    for content, message in (
        (json.dumps(saved | {"format_version": 2}), "format version 2"),
        (json.dumps(saved | {"threshold": "high"}), "not a whole file"),
        (json.dumps(saved)[:500], "not a whole file"),
        ("[" * 100_000, "nests deeper"),
        ("{}", "holds no thresholds"),
    ):
        assert message in ontosim.error(
            f"compare TP53 EGFR --thresholds {ontosim.write('bad.json', content)}"
        )


def test_with_thresholds_the_papers_rule_holds(ontosim, families):
    ontosim.run("threshold --example -o saved.json")
    genes = " ".join(gene for gene, _ in families) + " --thresholds saved.json"
    rows = ontosim.rows(f"genes {genes} --verdicts")
    assert rows == ontosim.rows(f"genes {genes.replace('saved.json', '0.471867,0.5')} --verdicts")
    assert len(rows) == 3386 + 11149
    assert sum(row["verdict"].startswith("uninformative") for row in rows) / len(rows) == pytest.approx(
        0.0118, abs=5e-5
    )
    similar = [(row["a"], row["b"]) for row in rows if row["pattern"][0] == "+"]
    assert len(similar) == round(3386 * (1 - 0.09096) + 11149 * 0.07489)
    assert [(row["a"], row["b"]) for row in ontosim.rows(f"genes {genes} --similar")] == similar
    ontosim.write("pairs.tsv", [(row["a"], row["b"]) for row in rows])
    assert [
        (row["a"], row["b"])
        for row in ontosim.rows("genes --pairs pairs.tsv --similar --thresholds saved.json")
    ] == similar
    for row in {row["pattern"]: row for row in rows}.values():
        alone = ontosim.json(f"compare {row['a']} {row['b']} --thresholds saved.json")
        assert (alone["pattern"], alone["verdict"], alone["particularity_b"]) == (
            row["pattern"],
            row["verdict"],
            as_printed(float(row["particularity_b"])),
        )


@pytest.fixture
def term_counts(ontosim):
    genes = ontosim.json("genes TP53 --all")["columns"]
    counts = dict.fromkeys(genes, 0)
    for row in ontosim.rows(f"info -i {ontosim.write('all.txt', genes)} --branch BP --format tsv"):
        counts[row["query"]] += row["role"] == "terms"
    return counts


def test_verdicts_agree_with_their_p_values_by_every_route(ontosim, term_counts):
    genes = ontosim.write("genes.txt", random.Random(3).sample(list(term_counts), 150))
    rows = ontosim.rows(f"genes -i {genes} --verdicts")
    kinds = {row["verdict"].split(",")[0]: row for row in rows}
    assert set(kinds) == {"similar", "borderline", "no more alike than chance", "too little is known"}
    for row in rows:
        p, is_similar = float(row["p_value"]), row["verdict"].startswith("similar")
        assert is_similar == (p <= 0.02) == (row["pattern"][0] == "+")
        assert (row["verdict"] == "borderline") == (0.02 < p <= 0.05)
        assert ("particular" in row["verdict"]) == (is_similar and "+" in row["pattern"][1:])
    assert [(row["a"], row["b"]) for row in ontosim.rows(f"genes -i {genes} --similar")] == [
        (row["a"], row["b"]) for row in rows if row["pattern"][0] == "+"
    ]
    for row in kinds.values():
        alone = ontosim.json(f"compare {row['b']} {row['a']}")
        assert (alone["p_value"], alone["relatedness"]) == as_printed(
            (float(row["p_value"]), float(row["relatedness"]))
        )
        assert alone["pattern"][::2] == row["pattern"][0] + row["pattern"][:0:-2]


@pytest.mark.optimised
@pytest.mark.parametrize("measure", ["", "--measure wang"])
def test_chance_calls_one_pair_in_fifty_similar_at_every_depth(ontosim, term_counts, measure):
    draw = random.Random(4)
    few, many = (
        [gene for gene, n in term_counts.items() if n in counts] for counts in (range(3, 6), range(41, 999))
    )
    for some, others in ((few, few), (few, many), (many, many)):
        pairs = [
            (a, b)
            for a, b in zip(draw.choices(some, k=20000), draw.choices(others, k=20000), strict=True)
            if a != b
        ]
        similar = ontosim.rows(f"genes --pairs {ontosim.write('pairs.tsv', pairs)} --similar {measure}")
        assert 0.01 < len(similar) / len(pairs) < 0.035


def test_partners_are_similar_and_the_merely_famous_are_not(ontosim):
    partners = ontosim.json("compare MYC MAX")
    assert partners["verdict"] == "similar"
    assert "Myc-Max complex" in partners["shared"]
    assert 0.5 < sum(term["share"] for term in partners["shared_terms"]) <= 1
    famous = ontosim.json("compare TP53 SOX9")
    assert famous["verdict"] == "no more alike than chance"
    assert famous["similarity"] > partners["similarity"]


@pytest.mark.optimised
def test_sets_are_judged_against_sets_of_their_size(ontosim):
    terms = [row["term"] for row in ontosim.rows("ic")]
    draw = random.Random(5)
    verdicts = []
    for _ in range(12):
        sides = " ".join(ontosim.write(name, draw.sample(terms, 200)) for name in ("a.txt", "b.txt"))
        verdicts.append(ontosim.json(f"compare {sides}")["verdict"])
    assert sum(verdict.startswith("similar") for verdict in verdicts) <= 1
    assert ontosim.json("compare MLH1,MSH2,PMS2 MSH6,MSH3")["verdict"].startswith("similar")


def distance_from_uniform(p_values):
    return scipy.stats.kstest(p_values, "uniform").statistic


@pytest.mark.optimised
def test_p_values_of_random_pairs_are_uniform_however_well_studied_the_genes(ontosim, term_counts):
    draw = random.Random(1)
    for least, most in ((1, 1000), (1, 3), (25, 1000)):
        genes = [gene for gene, count in term_counts.items() if least <= count <= most]
        rows = ontosim.rows(
            f"genes --pairs {ontosim.write('pairs.tsv', [draw.sample(genes, 2) for _ in range(4000)])} --p-values"
        )
        p_values = [float(row["p_value"]) for row in rows]
        assert distance_from_uniform(p_values) < 0.05
        assert np.mean(np.array(p_values) <= 0.05) == pytest.approx(0.05, abs=0.015)


def test_p_values_are_adjusted_and_do_not_depend_on_other_pairs(ontosim):
    ontosim.write(
        "pairs.tsv",
        [("BRCA1", "BRCA2"), ("GABRA1", "GABRA2"), ("STC2", "GPER1"), ("TP53", "NOSUCH"), ("BRCA2", "BRCA1")],
    )
    pairs = ontosim.json("genes --pairs pairs.tsv --p-values")["pairs"]
    assert [pair["p_adjusted"] for pair in pairs[:3]] == pytest.approx(
        scipy.stats.false_discovery_control([pair["p_value"] for pair in pairs[:3]])
    )
    assert pairs[1]["p_value"] < 0.001
    assert pairs[3]["p_value"] is None
    assert pairs[4]["p_adjusted"] == pairs[0]["p_adjusted"]
    assert ontosim.json("compare STC2 GPER1 --p-values")["p_value"] == pairs[2]["p_value"]
    (edge,) = ontosim.json("genes GABRA1 GABRA2 STC2 GPER1 --min 0.9 --p-values")["pairs"]
    assert edge["p_adjusted"] == pytest.approx(6 * edge["p_value"])


@pytest.mark.optimised
def test_coherence_of_random_sets_is_uniform_however_well_studied_the_genes(ontosim, term_counts):
    draw = random.Random(2)
    for least in (1, 25):
        genes = [gene for gene, count in term_counts.items() if count >= least]
        ontosim.write("sets.gmt", [(f"set{i}", "", *draw.sample(genes, 8)) for i in range(500)])
        p_values = np.array(
            [float(row["p_value"]) for row in ontosim.rows("coherence --sets sets.gmt --draws 199")]
        )
        assert distance_from_uniform(p_values) < 0.08
        assert (p_values <= 0.05).mean() == pytest.approx(0.05, abs=0.03)


def test_a_family_is_coherent(ontosim):
    genes = "GABRA1 GABRA2 GABRA3 GABRB1"
    (row,) = ontosim.rows(f"coherence {genes}")
    assert float(row["mean_similarity"]) == pytest.approx(
        ontosim.matrix(f"genes {genes}")[np.triu_indices(4, 1)].mean(), abs=1e-6
    )
    assert float(row["p_value"]) == 0.001
    assert "no set has two genes" in ontosim.error("coherence TP53")


@pytest.mark.optimised
def test_one_true_set_among_a_hundred_is_significant(ontosim, term_counts):
    draw = random.Random(6)
    sets = [(i, "", *draw.sample(list(term_counts), 6)) for i in range(99)]
    ontosim.write("sets.gmt", [*sets, ("true", "", *(f"MCM{i}" for i in range(2, 8)))])
    assert [
        row["set"] for row in ontosim.rows("coherence --sets sets.gmt") if float(row["p_adjusted"]) <= 0.05
    ] == ["true"]


@pytest.mark.optimised
def test_cliques_of_random_genes_seldom_give_a_threshold(ontosim, term_counts):
    draw = random.Random(7)
    found = 0
    for _ in range(40):
        cliques = [itertools.combinations(draw.sample(list(term_counts), 20), 2) for _ in range(2)]
        ontosim.write("pairs.tsv", [(a, b, label) for label, pairs in enumerate(cliques) for a, b in pairs])
        found += ontosim.run("threshold --pairs pairs.tsv", None).returncode == 0
    assert found <= 4
