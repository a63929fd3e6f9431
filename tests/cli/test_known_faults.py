"""Faults that users of other tools have reported, each worked out by hand. Those of files and downloads are in
test_formats.py and test_fetch.py."""

import math

import numpy as np
import pytest
from worlds import gaf_row, obo

EDGES = {
    "T:1": [],
    "T:2": [("is_a", "T:1")],
    "T:3": [("is_a", "T:1")],
    "T:4": [("part_of", "T:2"), ("is_a", "T:1")],
    "T:5": [("is_a", "T:3")],
}
ROWS = [("a", "T:4"), ("a", "T:4", "IEP"), ("b", "T:2"), ("b", "T:3", "IEP"), ("c", "T:3"), ("d", "T:3")]


@pytest.fixture
def toy(ontosim):
    ontosim.write("toy.obo", obo(EDGES, extra="[Term]\nid: T:6\nis_obsolete: true\n"))
    ontosim.write("toy.gaf", [gaf_row(*row) for row in ROWS])
    return "--ontology toy.obo --annotations toy.gaf"


def test_wang_weighs_part_of_less_than_is_a(ontosim, toy):
    assert ontosim.matrix(f"terms T:4 T:2 {toy}")[0, 1] == pytest.approx((0.6 + 1 + 0.8 + 0.8) / (2.4 + 1.8))


def test_the_best_match_average_of_a_gene_with_one_term_is_no_maximum(ontosim, toy):
    best, other = ontosim.matrix(f"terms T:4 T:2 T:3 {toy}")[0, 1:]
    assert ontosim.matrix(f"genes a b {toy}")[0, 1] == pytest.approx((2 * best + other) / 3)


def test_a_gene_counts_once_per_term_and_resnik_comes_raw_and_scaled(ontosim, toy):
    assert np.diag(ontosim.matrix(f"terms T:4 T:2 {toy} --measure resnik-raw")) == pytest.approx(
        [math.log(4), math.log(2)]
    )
    assert np.diag(ontosim.matrix(f"terms T:4 T:2 {toy} --measure resnik")) == pytest.approx([1, 0.5])


def test_simgic_counts_ancestors(ontosim, toy):
    assert ontosim.matrix(f"genes a b {toy} --combine simgic")[0, 1] == pytest.approx(
        math.log(2) / math.log(4 * 2 * 4 / 3)
    )


def test_a_term_without_annotations_is_missing_for_lin_and_fine_for_wang(ontosim, toy):
    assert np.isnan(ontosim.matrix(f"terms T:5 T:3 {toy} --measure lin")[0]).all()
    assert ontosim.matrix(f"terms T:5 T:3 {toy}")[0, 0] == 1


def test_no_gene_vanishes_and_each_has_its_reason(ontosim, toy):
    result = ontosim.json(f"genes c x a b {toy} --evidence IEP")
    assert result["rows"] == ["c", "x", "a", "b"]
    assert {"1 gene missing, without a term in first: c", "1 gene missing, unknown: x"} <= set(
        result["notes"]
    )


@pytest.mark.parametrize(
    ("options", "sizes"),
    [("", ("2", "3")), ("--relations is_a", ("1", "3")), ("--exclude-evidence IEP", ("2", "2"))],
)
def test_one_choice_governs_counts_and_enrichment(ontosim, toy, options, sizes):
    counted = {row["term"]: row["genes"] for row in ontosim.rows(f"ic {toy} {options}")}
    tested = {
        row["term"]: row["annotated"]
        for row in ontosim.rows(f"enrich a b {toy} {options} --cutoff 1 --min-size 1")
    }
    assert (counted["T:2"], counted["T:3"]) == (tested["T:2"], tested["T:3"]) == sizes


def test_enrichment_names_its_test_and_accounts_for_its_universe(ontosim, toy):
    notes = " ".join(
        ontosim.json(
            f"enrich a {toy} --universe {ontosim.write('all', list('cdabx'))} --evidence IEP --min-size 1"
        )["notes"]
    )
    assert "universe: 5 genes given, 4 recognised, 2 annotated" in notes
    assert "tested by classic with Fisher's test, adjusted by bh" in notes


def test_a_higher_similarity_gives_more_groups_and_ties_and_obsolete_terms_pass(ontosim, toy):
    ontosim.write("terms", [(f"T:{i}", 0.01) for i in range(2, 7)])
    groups = [
        {row["representative"] for row in ontosim.rows(f"reduce -i terms {toy} --cut-similarity {cut}")}
        for cut in (0.1, 0.7, 0.99)
    ]
    assert groups == [{"T:3", "NA"}, {"T:2", "T:3", "NA"}, {"T:2", "T:3", "T:4", "T:5", "NA"}]


def test_a_byte_that_is_not_utf8_matters_only_in_a_label(ontosim):
    ontosim.write("table", b"g\xe8ne\tGO:0007166\nb\tGO:0007267\n")
    assert "--encoding cp1252" in ontosim.error("genes --all --annotations table")
    assert ontosim.json("genes --all --annotations table --encoding cp1252")["rows"] == ["b", "g\xe8ne"]
    ontosim.write("table", b"a\tGO:0007166\tcaf\xe9 au lait\nb\tGO:0007267\n")
    assert ontosim.json("inspect table")["genes"] == 2
