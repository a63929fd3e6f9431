"""The threshold method, against published figures and against its definition."""

import itertools
import json
import random

import numpy as np
import pytest
import scipy.stats
from conftest import as_printed


def best_threshold(similar, dissimilar):
    """The midpoint of the lowest gap with the least FN + FP, in whole numbers."""
    scores = np.unique(np.concatenate([similar, dissimilar])).astype(float)
    gaps = (scores[1:] + scores[:-1]) / 2
    missed = np.searchsorted(np.sort(similar), gaps, side="right")
    passed = len(dissimilar) - np.searchsorted(np.sort(dissimilar), gaps)
    return gaps[np.argmin(missed * len(dissimilar) + passed * len(similar))]


class Scored:
    """The families' usable genes, their groups and their matrix."""

    def __init__(self, ontosim, families):
        matrix = ontosim.matrix("genes " + " ".join(gene for gene, _ in families))
        usable = ~np.isnan(np.diag(matrix))
        self.genes, self.groups = np.array(families)[usable].T
        self.matrix = matrix[np.ix_(usable, usable)]

    def split(self, members):
        a, b = (members[side] for side in np.triu_indices(len(members), 1))
        same = self.groups[a] == self.groups[b]
        return self.matrix[a, b][same & (a != b)], self.matrix[a, b][~same]


@pytest.mark.parametrize(
    ("measure", "figures", "welch", "particularity"),
    [
        ("wang", (0.314641, 0.619617, 0.471867, 0.09096, 0.07489, 0.97849), (117.687, 4548.4), 0.5),
        ("lin", (0.229295, 0.638151, 0.412773, 0.06704, 0.08772, 0.97919), (124.746, 4533.5), 0.74),
    ],
)
def test_the_six_families(ontosim, measure, figures, welch, particularity):
    found = ontosim.json(f"threshold --example --measure {measure}")
    assert [
        found[key]
        for key in ("tau_n", "tau_s", "threshold", "false_negative_rate", "false_positive_rate", "auc")
    ] == pytest.approx(figures, abs=6e-6)
    assert (found["similar_pairs"], found["dissimilar_pairs"], found["genes_used"]) == (3386, 11149, 171)
    assert (found["welch"]["t"], found["welch"]["df"]) == pytest.approx(welch, rel=2e-5)
    assert found["particularity_threshold"] == particularity
    assert {gene["name"] for gene in found["missing"]} == {"CD97", "EVA1C", "GLRA4"}


def test_the_grid_and_another_branch(ontosim):
    found = ontosim.json("threshold --example --step 0.005 --from 0.164 --to 0.618 --save-curve curve.tsv")
    assert found["threshold"] == pytest.approx(0.469)
    assert found["false_negative_rate"] + found["false_positive_rate"] == pytest.approx(0.16649, abs=6e-6)
    assert [float(row["threshold"]) for row in ontosim.read("curve.tsv")] == pytest.approx(
        np.arange(164, 618, 5) / 1000
    )
    assert found["random_pair_share"] == pytest.approx(0.025, abs=0.004)
    found = ontosim.json("threshold --example --branch MF")
    assert (found["threshold"], found["genes_used"]) == (pytest.approx(0.592613, abs=1e-6), 172)
    assert found["random_pair_share"] == pytest.approx(0.21, abs=0.02)


def test_distributions_and_their_tests(ontosim):
    found = ontosim.json("threshold --example --save-scores scores.csv")
    values = {}
    for row in ontosim.read("scores.csv"):
        values.setdefault(row["comparison"], []).append(float(row["value"]))
    assert len(values) == len(found["distributions"]) == 21
    for box in found["distributions"]:
        own = np.sort(values[box["comparison"]])
        half = (len(own) + 1) // 2
        low, high = np.median(own[:half]), np.median(own[-half:])
        inside = own[(own >= low - 1.5 * (high - low)) & (own <= high + 1.5 * (high - low))]
        drawn = [
            box[key]
            for key in (
                "lower_whisker",
                "lower_hinge",
                "median",
                "upper_hinge",
                "upper_whisker",
                "outliers",
                "pairs",
            )
        ]
        assert drawn == pytest.approx(
            [inside[0], low, np.median(own), high, inside[-1], len(own) - len(inside), len(own)], abs=2e-6
        )
    assert [(test["a"], test["b"]) for test in found["tests"]] == list(
        itertools.combinations([box["comparison"] for box in found["distributions"]], 2)
    )
    for test in found["tests"]:
        expected = scipy.stats.ttest_ind(values[test["a"]], values[test["b"]], equal_var=False)
        assert (test["t"], test["df"]) == pytest.approx((expected.statistic, expected.df), rel=1e-4, abs=1e-4)
        assert test["p"] == pytest.approx(expected.pvalue, rel=1e-2, abs=1e-300)


def test_resampling(ontosim, families):
    scored = Scored(ontosim, families)
    found = ontosim.json("threshold --example --draws 1000")
    for row in found["left_out"]:
        inside = scored.groups == row["group"]
        threshold = best_threshold(*scored.split(np.flatnonzero(~inside)))
        missed = (scored.split(np.flatnonzero(inside))[0] <= threshold).mean()
        passed = (scored.matrix[np.ix_(inside, ~inside)] >= threshold).mean()
        assert (row["threshold"], row["false_negative_rate"], row["false_positive_rate"]) == pytest.approx(
            (threshold, missed, passed), abs=1e-6
        )
    assert len(found["left_out"]) == 6

    draw = np.random.default_rng(1)
    members = [np.flatnonzero(scored.groups == group) for group in sorted(set(scored.groups))]
    thresholds = [
        best_threshold(*scored.split(np.concatenate([draw.choice(own, len(own)) for own in members])))
        for _ in range(600)
    ]
    assert (found["interval"]["low"], found["interval"]["high"]) == pytest.approx(
        np.quantile(thresholds, [0.025, 0.975]), abs=0.006
    )
    assert found["permutation"]["p"] == pytest.approx(1 / 1001)


def test_draws_follow_the_seed_and_not_the_threads(ontosim):
    one, three, other = (
        ontosim.json(f"threshold --example {options}")
        for options in ("--threads 1", "--threads 3", "--seed 2")
    )
    assert one == three
    assert one["random_pair_share"] != other["random_pair_share"]
    assert one["interval"] != other["interval"]


def test_the_permutation_test_of_small_groups_is_exact(ontosim, families):
    genes = random.Random(3).sample(sorted(Scored(ontosim, families).genes), 8)
    ontosim.write("groups.tsv", [(gene, "xy"[i // 4]) for i, gene in enumerate(genes)])
    matrix = ontosim.matrix("genes " + " ".join(genes)).astype(float)

    def within(first):
        return sum(
            matrix[a, b] for a, b in itertools.combinations(range(8), 2) if (a in first) == (b in first)
        )

    expected = np.mean(
        [within(first) >= within(range(4)) - 1e-9 for first in itertools.combinations(range(8), 4)]
    )
    found = ontosim.json("threshold groups.tsv --significance 1e-9", status=1)["permutation"]
    assert (found["p"], found["exact"], found["required"]) == (pytest.approx(expected), True, False)


def test_groups_without_a_signal_give_a_report_but_no_threshold(ontosim, families):
    ontosim.write("groups.tsv", [(gene, f"g{i % 3}") for i, (gene, _) in enumerate(families)])
    done = ontosim.run("threshold groups.tsv --report page.html -o saved.json", status=1)
    assert "no threshold" in done.stderr
    assert "No threshold" in (ontosim.folder / "page.html").read_text()
    assert json.loads((ontosim.folder / "saved.json").read_text())["threshold"] is None
    assert "has no threshold" in ontosim.error("compare TP53 EGFR --thresholds saved.json")


def test_welchs_test_alone_is_not_enough(ontosim):
    """Well-studied genes resemble everything, so a large group of them passes Welch's test by chance."""
    genes = ontosim.json("genes TP53 --all")["columns"]
    for seed in range(40):
        ontosim.write(
            "groups.tsv",
            [(gene, "xy"[i // 50]) for i, gene in enumerate(random.Random(seed).sample(genes, 60))],
        )
        found = ontosim.json("threshold groups.tsv", status=None)
        if found["welch"]["t"] > 0 and found["welch"]["p"] < 0.05 < found["permutation"]["p"]:
            assert found["threshold"] is None
            assert "permutation" in found["refusal"]
            return
    pytest.fail("no random grouping passed Welch's test alone")


def test_a_gene_in_two_groups(ontosim):
    ontosim.write(
        "groups.gmt",
        [
            ("x", "", "GABRA1", "GABRA2", "GABRA3", "14"),
            ("y", "", "GABRA1", "2555", "SLC26A1", "SLC26A2", "SLC26A2"),
        ],
    )
    found = ontosim.json("threshold groups.gmt", status=None)
    assert (found["genes_used"], found["similar_pairs"], found["dissimilar_pairs"]) == (6, 11, 4)
    assert any("2 genes in several groups" in note for note in found["notes"])


def score_rows(similar, dissimilar):
    return [
        ("comparison", "value", "intraInter"),
        *(("x", s, "a Intra-group") for s in similar),
        *(("x vs y", s, "b Inter-group") for s in dissimilar),
    ]


def test_without_overlap_the_threshold_is_the_middle_of_the_gap(ontosim):
    ontosim.write("scores.tsv", score_rows([7, 8, 9, 9, "NA"], [1, 2, 2, 3]))
    for grid in ("", "--step 0.5"):
        found = ontosim.json(f"threshold --scores scores.tsv {grid}")
        assert (found["threshold"], found["overlap"], found["auc"], found["release"]) == (5, False, 1, None)


def test_a_score_on_the_grid_is_an_error_on_both_sides(ontosim):
    ontosim.write("scores.tsv", score_rows([0.4, 0.7, 0.8, 0.9] * 5, [0.1, 0.2, 0.4, 0.5] * 5))
    ontosim.run("threshold --scores scores.tsv --step 0.1 --from 0.3 --to 0.7 --save-curve curve.csv")
    assert [(row["threshold"], row["sum"]) for row in ontosim.read("curve.csv")] == [
        ("0.300000", "0.500000"),
        ("0.400000", "0.750000"),
        ("0.500000", "0.500000"),
        ("0.600000", "0.250000"),
    ]


def test_scores_and_labelled_pairs_give_the_groups_threshold(ontosim):
    expected = ontosim.json("threshold --example --save-scores scores.tsv")
    rows = ontosim.read("scores.tsv")
    pairs = [(row["a"], row["b"], int(row["intra_inter"] == "intra")) for row in rows]
    ontosim.write(
        "pairs.tsv", [*pairs, pairs[0], ("TP53", "TP53", 1), ("TP53", "EGFR", 1), ("EGFR", "TP53", 0)]
    )
    from_scores, from_pairs = (
        ontosim.json(f"threshold {call}") for call in ("--scores scores.tsv", "--pairs pairs.tsv")
    )
    for found in (from_scores, from_pairs):
        for key in ("threshold", "auc", "similar_pairs", "dissimilar_pairs"):
            assert found[key] == pytest.approx(expected[key], abs=2e-6)
        assert found["interval"]["low"] < expected["threshold"] < found["interval"]["high"]
    assert len(from_scores["distributions"]) == 21
    assert from_pairs["particularity_threshold"] == expected["particularity_threshold"]
    assert any("1 pair left out, labelled both ways" in note for note in from_pairs["notes"])


def test_measures_are_ranked(ontosim):
    found = ontosim.json(
        "threshold --example --measure resnik,lin --combine bma,simui --branch BP,MF --draws 0"
    )
    ranking = found["ranking"]
    assert len(ranking) == 6
    assert [row["auc"] for row in ranking] == sorted((row["auc"] for row in ranking), reverse=True)
    assert (found["auc"], found["options"]["combine"], found["options"]["branch"]) == (
        ranking[0]["auc"],
        ranking[0]["combine"],
        [ranking[0]["branch"]],
    )
    assert next(
        row["threshold"] for row in ranking if (row["branch"], row["measure"]) == ("BP", "lin")
    ) == as_printed(0.412773)
    assert ontosim.json("threshold --example --branch BP,MF --across mean --draws 0")["options"][
        "branch"
    ] == ["BP", "MF"]


def test_many_groups_get_their_tests_on_request(ontosim, families):
    ontosim.write("groups.tsv", [(gene, f"g{i // 8}") for i, (gene, _) in enumerate(families)])
    found = ontosim.json("threshold groups.tsv --save-tests tests.tsv --save-distributions boxes.tsv")
    assert found["tests"] is None
    assert len(ontosim.read("boxes.tsv")) == 22 * 23 // 2
    assert len(ontosim.read("tests.tsv")) == 253 * 252 // 2
