"""The few terms that explain a study, and gene sets of the user's own."""

import random
from collections import defaultdict

import pytest
import scipy.stats
from test_gsea import signed_scores
from test_reference import numbers


def genes_in(row):
    return set(row["genes"].split(","))


@pytest.mark.optimised
def test_planted_terms_are_found_and_little_else(ontosim):
    everything = ontosim.json("genes TP53 --all")["columns"]
    call = f"enrich -i {ontosim.write('all.txt', everything)} --cutoff 1"
    genes_of = {row["term"]: genes_in(row) for row in ontosim.rows(call)}
    candidates = sorted(term for term, genes in genes_of.items() if 20 <= len(genes) <= 200)
    draw, planted, lists = random.Random(1), {}, []
    for name in map("list{}".format, range(60)):
        planted[name] = [genes_of[term] for term in draw.sample(candidates, 5)]
        study = sorted(
            {gene for genes in planted[name] for gene in draw.sample(sorted(genes), len(genes) // 2)}
        )
        lists.append((name, "", *study, *draw.sample(everything, len(study))))
    ontosim.run(f"enrich --lists {ontosim.write('lists.gmt', lists)} --reduce --save-short-list short.tsv")
    shown = ontosim.read("short.tsv")
    found = {
        (row["list"], i)
        for row in shown
        for i, genes in enumerate(planted[row["list"]])
        if 2 * len(genes & genes_of[row["term"]]) >= len(genes | genes_of[row["term"]])
    }
    assert len(found) >= 0.97 * 5 * len(planted)
    assert len(found) >= 0.97 * len(shown)


def test_two_narrow_sets_replace_the_broad_one_that_holds_them(ontosim):
    genes = [f"unknown{i}" for i in range(3000)]
    sets = {
        "first": genes[:30],
        "second": genes[30:60],
        "both and more": genes[:130],
        "the rest": genes[130:],
    }
    ontosim.write("sets.gmt", [(name, "", *members) for name, members in sets.items()])
    ontosim.write("study.txt", genes[:60:2] + genes[200::90])
    rows = ontosim.rows("enrich -i study.txt --gene-sets sets.gmt --reduce")
    assert rows[0]["term"] == "both and more"
    assert {row["representative"] for row in rows} == {"first", "second"}


@pytest.mark.optimised
@pytest.mark.parametrize("given", ["--lists lists.tsv", "--scores ranks.rnk"])
def test_a_representative_is_significant_in_its_list_and_has_its_members_genes(ontosim, families, given):
    ontosim.write("lists.tsv", [(gene, f"list {len(group) % 2}") for gene, group in families])
    ontosim.write("ranks.rnk", [(gene, -z if int(gene) % 3 else z) for gene, z in signed_scores()])
    call = f"enrich {given} --branch all --reduce"
    rows = ontosim.rows(f"{call} --save-short-list short.tsv")
    groups = defaultdict(list)
    for row in rows:
        groups[row["group"]].append(row)
    short_list = ontosim.read("short.tsv")
    assert [row["group"] for row in short_list] == [str(i + 1) for i in range(len(groups.keys() - {"NA"}))]
    assert 3 < len(short_list) < len(rows) / 2
    for best in short_list:
        assert int(best["terms"]) == len(groups[best["group"]])
        for row in groups[best["group"]]:
            assert row["representative"] == best["term"]
            assert all(row.get(key) == best.get(key) for key in ("list", "branch", "direction"))
            share = len(genes_in(row) & genes_in(best)) / len(genes_in(row))
            assert float(row["shared_genes"]) == pytest.approx(share, abs=1e-6)
            assert share >= 0.25
    ontosim.run(f"{call} --cutoff 1 --save-short-list loose.tsv -o /dev/null")
    assert ontosim.read("loose.tsv") == short_list


def test_another_tools_genes_count_for_more_than_similarity(ontosim):
    # The first two are parent and child, and the third is unrelated.
    table = [
        ("ID", "p.adjust", "geneID"),
        ("GO:0006281", 1e-9, "A/B/C/D"),
        ("GO:0006302", 1e-6, "E/F/G"),
        ("GO:0007267", 1e-4, "A/B/X"),
    ]

    def representatives(rows, options=""):
        return [
            row["representative"]
            for row in ontosim.rows(f"reduce -i {ontosim.write('t.tsv', rows)} {options}")
        ]

    assert representatives(table) == ["GO:0006281", "GO:0006302", "GO:0006281"]
    by_meaning = ["GO:0006281", "GO:0006281", "GO:0007267"]
    assert representatives([row[:2] for row in table]) == by_meaning
    assert representatives(table, "--group-by similarity") == by_meaning


def test_a_representative_of_several_lists_is_significant_wherever_its_member_is(ontosim):
    ontosim.write("t.tsv", [("list", "ID", "padj"), ("a", "GO:0006281", 1e-9), ("b", "GO:0006302", 1e-3)])
    assert [row["representative"] for row in ontosim.rows("reduce -i t.tsv")] == ["GO:0006281", "GO:0006302"]


def test_gene_sets_in_any_layout_get_fishers_test(ontosim, families):
    sets = defaultdict(list)
    for gene, group in families:
        sets[group].append(gene)
    study = [gene for gene, _ in families[5:60:2]]
    call = f"enrich -i {ontosim.write('study.txt', study)} --cutoff 1 --gene-sets"
    rows = ontosim.rows(
        f"{call} {ontosim.write('sets.gmt', [(name, 'https://example.org', *genes) for name, genes in sets.items()])}"
    )
    assert {row["term"] for row in rows} == set(sets)
    universe = sum(int(row["annotated"]) for row in rows)
    hits = numbers(rows, "significant")
    assert numbers(rows, "p_value") == pytest.approx(
        scipy.stats.hypergeom.sf(hits - 1, universe, hits.sum(), numbers(rows, "annotated")), rel=1e-9
    )
    for table in (
        [("term", "gene"), *((group, gene) for gene, group in families)],
        [("gs_name", "gene_symbol"), *((group, gene) for gene, group in families)],
        [("", "term", "gene"), *((i, group, gene) for i, (gene, group) in enumerate(families))],
        list(families),
    ):
        assert ontosim.rows(f"{call} {ontosim.write('sets.tsv', table)}") == rows
    ids = {name: f"R-HSA-{i}" for i, name in enumerate(sets)}
    ontosim.write(
        "named.tsv",
        [("gene", "pathway", "name"), *((gene, ids[group], group + " set") for gene, group in families)],
    )
    assert [(row["term"], row["name"]) for row in ontosim.rows(f"{call} named.tsv")][:2] == [
        (ids[row["term"]], row["term"] + " set") for row in rows[:2]
    ]


def test_gene_sets_match_other_ids_and_refuse_what_needs_a_graph(ontosim):
    ontosim.write("sets.gmt", [("repair", "", 672, 675, 5888), ("others", "", 7157, 1956, 3630, 213)])
    call = "enrich BRCA1 ENSG00000139618 --gene-sets sets.gmt --min-size 1 --cutoff 1"
    assert [(row["term"], row["significant"]) for row in ontosim.rows(call)] == [
        ("repair", "2"),
        ("others", "0"),
    ]
    for option, named in (
        ("--algorithm elim", "needs a graph"),
        ("--branch MF", "--branch"),
        ("--reduce --measure lin", "--measure"),
    ):
        assert named in ontosim.error(f"{call} {option}", 2)
    ontosim.run(f"{call} -o found.tsv")
    assert (
        ontosim.rows("reduce -i found.tsv --gene-sets sets.gmt --cutoff 1")[0]["representative"] == "repair"
    )


def test_the_strongest_lowered_term_leads_its_group(ontosim):
    ontosim.write(
        "t.tsv", [("pathway", "padj", "NES"), ("GO:0006302", 0.01, -1.3), ("GO:0006281", 0.01, -2.2)]
    )
    rows = ontosim.rows("reduce -i t.tsv --score-column NES --larger-is-better")
    assert [row["representative"] for row in rows] == ["GO:0006281"] * 2
