"""Preranked GSEA, against its definition, a peer, exact tails and the null."""

import itertools
import math
import random

import numpy as np
import pytest
import scipy.stats
from test_reference import numbers, reference


def signed_scores():
    rows = reference("topgo-scores")
    return list(
        zip(
            (row["gene"] for row in rows),
            scipy.stats.norm.isf(numbers(rows, "score").clip(1e-12, 1 - 1e-12)),
            strict=True,
        )
    )


def running_sum(scores, members):
    """Of scores from the highest down, and the members' ranks."""
    inside = np.isin(np.arange(len(scores)), members)
    weights = np.abs(scores) * inside
    return np.cumsum(np.where(inside, weights / weights.sum(), -1 / (len(scores) - len(members))))


def enrichment_score(scores, members):
    walk = running_sum(scores, members)
    return walk.max() if walk.max() > -walk.min() else walk.min()


def run_on_sets(ontosim, scores, sets, options=""):
    ontosim.write("ranks.rnk", [(f"unknown{i}", score) for i, score in enumerate(scores)])
    ontosim.write(
        "sets.gmt", [(f"set{i}", "", *(f"unknown{rank}" for rank in ranks)) for i, ranks in enumerate(sets)]
    )
    rows = ontosim.rows(f"enrich --scores ranks.rnk --gene-sets sets.gmt --cutoff 1 --min-size 1 {options}")
    return sorted(rows, key=lambda row: int(row["term"].removeprefix("set")))


def normal_scores(count, seed=1):
    return np.sort(np.random.default_rng(seed).normal(size=count))[::-1]


def test_scores_and_leading_edges_follow_the_definition(ontosim):
    scores, draw = normal_scores(300), random.Random(1)
    sets = [sorted(draw.sample(range(300), draw.randint(2, 120))) for _ in range(80)]
    for members, row in zip(sets, run_on_sets(ontosim, scores, sets), strict=True):
        walk, score = running_sum(scores, members), enrichment_score(scores, members)
        assert float(row["es"]) == pytest.approx(score, abs=2e-6)
        edge = (
            [i for i in members if i <= walk.argmax()]
            if score > 0
            else [i for i in members[::-1] if i > walk.argmin()]
        )
        assert row["genes"].split(",") == [f"unknown{i}" for i in edge]
        assert (row["direction"], int(row["significant"])) == ("up" if score > 0 else "down", len(edge))


def test_p_values_are_those_of_all_possible_sets(ontosim):
    scores = normal_scores(26)
    null = np.array([enrichment_score(scores, members) for members in itertools.combinations(range(26), 4)])
    sets = [(0, 1, 3, 6), (0, 2, 9, 20), (4, 8, 12, 19), (17, 22, 24, 25), (3, 19, 21, 24), (0, 1, 2, 4)]
    for members, row in zip(sets, run_on_sets(ontosim, scores, sets), strict=True):
        score = enrichment_score(scores, members)
        of_sign = np.abs(null[null * score >= 0])
        assert math.log(float(row["p_value"])) == pytest.approx(
            math.log(np.mean(of_sign >= abs(score) - 1e-9)), abs=0.6
        )
        assert float(row["nes"]) == pytest.approx(score / of_sign.mean(), rel=0.03)


def exact_log10_tail(genes, size, score):
    """With equal weights the running sum is a lattice path, and those that reach the score can be counted."""
    below = [1] + [0] * size
    for rank in range(1, genes + 1):
        below = [
            0
            if hits / size - (rank - hits) / (genes - size) >= score - 1e-6
            else below[hits] + (below[hits - 1] if hits else 0)
            for hits in range(size + 1)
        ]
    return math.log10(math.comb(genes, size) - below[size]) - math.log10(math.comb(genes, size))


@pytest.mark.optimised
def test_the_deep_tail_is_that_of_exact_counting(ontosim):
    draw = random.Random(1)
    sets = [
        sorted(draw.sample(range(top), size))
        for size, top in ((20, 200), (20, 60), (47, 400), (47, 150), (130, 700), (130, 400))
    ]
    sets.append([1999 - rank for rank in sets[3]])
    scores = np.repeat([1.0, -1.0], 1000) + np.linspace(1e-7, -1e-7, 2000)
    rows = run_on_sets(ontosim, scores, sets)
    # Half of all sets have a score of either sign.
    exact = np.array(
        [
            exact_log10_tail(2000, len(members), abs(float(row["es"])))
            for members, row in zip(sets, rows, strict=True)
        ]
    ) + math.log10(2)
    assert exact.max() < -15
    assert exact.min() < -80
    np.testing.assert_allclose(np.log10(numbers(rows, "p_value")), exact, rtol=0.03, atol=0.7)


@pytest.mark.optimised
def test_p_values_are_uniform_under_the_null(ontosim):
    draw = random.Random(2)
    scores = np.sort(np.random.default_rng(2).standard_t(3, 3000) + 0.2)[::-1]
    sets = [draw.sample(range(3000), draw.randint(15, 200)) for _ in range(6000)]
    p = numbers(run_on_sets(ontosim, scores, sets), "p_value")
    assert scipy.stats.kstest(p, "uniform").statistic < 0.03
    for level in (0.05, 0.01, 0.002):
        assert np.mean(p <= level) == pytest.approx(level, abs=4 * math.sqrt(level / len(p)))


@pytest.mark.optimised
def test_gseapys_values(ontosim):
    rows = ontosim.rows(
        f"enrich --scores {ontosim.write('ranks.rnk', signed_scores())} --branch MF --cutoff 1 --max-size 500"
    )
    rows.sort(key=lambda row: row["term"])
    expected = reference("gseapy-MF")
    assert [(row["term"], row["significant"]) for row in rows] == [
        (row["term"], row["leading_edge"]) for row in expected
    ]
    np.testing.assert_allclose(numbers(rows, "es"), numbers(expected, "es"), atol=3e-6)
    np.testing.assert_allclose(numbers(rows, "nes"), numbers(expected, "nes"), rtol=0.05)
    ours, theirs = (np.log10(numbers(table, "p_value")) for table in (rows, expected))
    assert np.median(np.abs(ours - theirs)) < 0.03
    np.testing.assert_allclose(ours, theirs, atol=0.5, rtol=0.08)


@pytest.mark.optimised
def test_the_result_depends_on_the_seed_alone(ontosim):
    scores = [(gene, round(score, 1)) for gene, score in signed_scores()]
    call = "enrich --branch MF --reduce --scores"
    first = ontosim.rows(f"{call} {ontosim.write('a.rnk', scores)} --threads 1")
    assert first == ontosim.rows(f"{call} {ontosim.write('b.rnk', scores[::-1])} --threads 3") != []
    assert first != ontosim.rows(f"{call} a.rnk --seed 2")


@pytest.mark.optimised
def test_the_test_follows_the_scores(ontosim):
    scores = signed_scores()
    ontosim.write("signed.rnk", scores)
    ontosim.write("p.tsv", [(gene, scipy.stats.norm.sf(score)) for gene, score in scores])
    ontosim.write(
        "deseq2.csv",
        ["gene,baseMean,log2FoldChange,stat,pvalue,padj"]
        + [f"{gene},9,{np.sign(z)},{z},0.5,0.9" for gene, z in scores],
    )

    def run(options):
        return ontosim.rows(f"enrich --branch MF {options}")

    assert "nes" in run("--scores signed.rnk")[0]
    assert run("--scores signed.rnk") == run("-i deseq2.csv --test gsea")
    ontosim.write("adjusted.csv", ["gene,log2FoldChange,padj", *(f"{gene},{z},0.9" for gene, z in scores)])
    assert run("--scores signed.rnk") == run("-i adjusted.csv --test gsea")
    assert "nes" not in run("--scores p.tsv")[0]
    assert run("--scores p.tsv") == run("--scores signed.rnk --decreasing")
    assert "gsea" in ontosim.error("enrich TP53 BRCA1 --test gsea", 2).lower()
    assert "--decreasing" in ontosim.error("enrich --scores signed.rnk --test gsea --decreasing", 2)


def test_a_ranking_is_not_taken_for_a_list_but_chosen_genes_with_their_scores_are(ontosim):
    ranking = [("gene", "change"), *signed_scores()]
    assert "--test gsea" in ontosim.error(f"enrich -i {ontosim.write('all.tsv', ranking)}")
    assert ontosim.rows("enrich -i all.tsv --column gene --cutoff 1")
    chosen = [ranking[0], *(row for row in ranking[1:] if abs(row[1]) > 0.8)]
    assert len(chosen) > 1000
    assert ontosim.rows(f"enrich -i {ontosim.write('chosen.tsv', chosen)}")


def test_a_ranking_of_mostly_zeros_gets_a_warning(ontosim):
    ontosim.write("ranks.rnk", [(gene, z if abs(z) > 2.5 else 0) for gene, z in signed_scores()])
    assert "much of the ranking is arbitrary" in ontosim.run("enrich --scores ranks.rnk --branch CC").stderr
