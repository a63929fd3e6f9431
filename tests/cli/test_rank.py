"""Ranking against seed genes and sets of terms. test_oracle.py has the scores of queries."""

import random

import numpy as np
import pytest

SEEDS = ["MLH1", "MSH2", "MSH6", "PMS2"]


@pytest.mark.parametrize("measure", ["--combine relatedness", "--measure lin"])
def test_a_hit_scores_its_mean_with_the_seeds_and_each_seed_is_ranked_by_the_others(ontosim, measure):
    call = f"{' '.join(SEEDS)} {measure}"
    scores = ontosim.matrix(f"genes {call} --all").astype(float)
    columns = (ontosim.folder / "matrix.columns.txt").read_text().split()
    hits = ontosim.rows(f"rank {call} --save-seeds seeds.tsv")
    seeds = {row["name"]: row for row in ontosim.read("seeds.tsv")}
    others = ~np.isin(columns, [row["id"] for row in seeds.values()])

    assert {row["id"]: float(row["score"]) for row in hits} == pytest.approx(
        dict(zip(np.array(columns)[others], scores.mean(axis=0)[others], strict=True)), abs=1e-6
    )
    assert [int(row["rank"]) for row in hits] == list(range(1, len(hits) + 1))
    assert (np.diff([float(row["score"]) for row in hits]) <= 0).all()
    assert ontosim.rows(f"rank {call} --top 5") == hits[:5]
    for i, name in enumerate(SEEDS):
        without = np.delete(scores, i, axis=0).mean(axis=0)
        assert (
            int(seeds[name]["rank"])
            == 1 + (without[others] > without[columns.index(seeds[name]["id"])]).sum()
        )


def test_hits_say_why(ontosim):
    hits = {row["name"]: row for row in ontosim.rows(f"rank {' '.join(SEEDS)} --top 5")}
    assert "MutSbeta complex" in hits["MSH3"]["term_names"]
    assert float(hits["MSH3"]["p_value"]) < 0.001


def test_a_query_ranks_the_same_alone_and_in_company(ontosim):
    terms = ["GO:0006298", "GO:0030983"]
    ontosim.write(
        "queries.tsv", [("query", "term"), ("other", "GO:0007214"), *(("terms", term) for term in terms)]
    )
    together = ontosim.rows("rank --queries queries.tsv --top 4")
    assert together[4:] == ontosim.rows(f"rank {' '.join(terms)} --top 4")
    assert together[0]["terms"] == "GO:0007214"


@pytest.mark.optimised
def test_random_seeds_give_few_small_p_values_and_are_said_to_have_little_in_common(ontosim):
    genes = ontosim.json("genes TP53 --all")["columns"]
    draw = random.Random(1)
    ontosim.write("sets.gmt", [(f"set{i}", "", *draw.sample(genes, 6)) for i in range(60)])
    ontosim.write("candidates.txt", draw.sample(genes, 500))
    found = ontosim.json("rank --queries sets.gmt --candidates candidates.txt")
    assert np.mean([hit["p_value"] <= 0.05 for hit in found["hits"]]) == pytest.approx(0.05, abs=0.02)
    assert any("little in common" in note for note in found["notes"])


@pytest.mark.parametrize(
    ("call", "status", "message"),
    [
        ("", 2, "name some seed genes"),
        ("TP53 --top 0", 2, "at least 1"),
        ("NOSUCH", 1, "usable"),
        ("GO:0006298 --save-seeds seeds.tsv", 2, "these are terms"),
        ("TP53 NOSUCH --strict", 1, "NOSUCH"),
    ],
)
def test_what_cannot_be_ranked(ontosim, call, status, message):
    assert message in ontosim.error(f"rank {call}", status)
