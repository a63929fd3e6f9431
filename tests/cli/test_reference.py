"""Published values, and those of other tools."""

import csv
import gzip
from collections import defaultdict

import numpy as np
import pytest
from conftest import ROOT
from worlds import obo


def reference(name):
    with gzip.open(ROOT / f"tests/reference/{name}.tsv.gz", "rt") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def by_arguments(name, source=None):
    groups = defaultdict(list)
    for row in reference(name):
        if row.get("source") == source:
            groups[row["arguments"]].append(row)
    assert groups
    return groups.items()


def numbers(rows, column):
    return np.array([row[column].replace("NA", "nan") for row in rows], dtype=float)


def assert_agree(found, expected, what):
    np.testing.assert_array_equal(np.isnan(found), np.isnan(expected), what)
    assert np.nanmax(np.abs(found - expected) / np.maximum(1, np.abs(expected))) <= 1e-5, what


@pytest.fixture(autouse=True)
def _prototypes(ontosim):
    ontosim.write("PROTOTYPES", ["1017", "5111", "2597", "6513", "4609"])


@pytest.mark.parametrize("source", ["formulas", "gosim", "gosemsim", "simona", "goatools"])
@pytest.mark.optimised
def test_scores(ontosim, source):
    for arguments, rows in by_arguments("scores", source):
        ontosim.write("pairs.tsv", [("a", "b")] + [(row["a"], row["b"]) for row in rows])
        assert_agree(
            numbers(ontosim.rows(f"{arguments} --pairs pairs.tsv"), "similarity"),
            numbers(rows, "value"),
            arguments,
        )


@pytest.mark.parametrize("source", ["gosim", "gosemsim", "simona", "goatools"])
def test_information_content(ontosim, source):
    for arguments, rows in by_arguments("ic", source):
        ours = {row["term"]: row for row in ontosim.rows(f"ic {arguments}")}
        assert_agree(numbers([ours[row["term"]] for row in rows], "ic"), numbers(rows, "ic"), arguments)
        assert all(row["genes"] in ("NA", ours[row["term"]]["genes"]) for row in rows)


def test_gosim_prototype_features(ontosim):
    for arguments, rows in by_arguments("gosim-features"):
        genes = list(dict.fromkeys(row["gene"] for row in rows))
        ours = {
            row.pop("gene"): row
            for row in ontosim.rows(f"embed {' '.join(genes)} --features prototypes {arguments}")
        }
        assert set(ours[genes[0]]) == {row["feature"] for row in rows}
        for feature in ours[genes[0]]:
            expected = numbers([row for row in rows if row["feature"] == feature], "value")
            found = numbers([ours[gene] for gene in genes], feature)
            assert_agree(found * np.sign(found @ expected), expected, arguments)


def test_gosim_prototypes_and_gene_terms(ontosim):
    columns = ontosim.json("embed 207 --features prototypes --preset gosim --prototype-count 10 --no-pca")[
        "columns"
    ]
    assert columns == [row["gene"] for row in reference("gosim-prototypes")]
    expected = {(row["gene"], row["term"]) for row in reference("gosim-gene-terms")}
    rows = ontosim.rows(
        f"info {' '.join({gene for gene, _ in expected})} --preset gosim --branch BP --format tsv"
    )
    assert {(row["query"], row["id"]) for row in rows if row["role"] == "terms"} == expected


def test_gosim_subsumers(ontosim):
    rows = reference("gosim-subsumers")
    ontosim.write("pairs.tsv", [(row["a"], row["b"]) for row in rows])
    for row, ours in zip(
        rows, ontosim.rows("terms --pairs pairs.tsv --preset gosim --subsumers"), strict=True
    ):
        assert ours["minimum_subsumer"] in row["minimum"].split(",")
        # GOSim is wrong where one term lies above the other, and about the root.
        if row["a"] == row["b"] or ours["minimum_subsumer"] not in (row["a"], row["b"]):
            assert set(ours["disjunctive_ancestors"].split(",")) - {"GO:0008150"} == set(
                row["disjunctive"].split(",")
            ) - {"GO:0008150", "all"}


@pytest.mark.parametrize(
    ("call", "values"),
    [
        ("terms GO:0007166 GO:0007267", (0.488569, 0.511139, 0.130841, 0.749723, 0.370021)),
        ("genes 8614 2852", (0.350658, 0.388387, 0.186407, 0.463454, 0.326566)),
        ("genes 8614 2852 --combine funsim-max", (0.535802, 0.584265, 0.284436, 0.582084, 0.539594)),
        ("genes 8614 2852 --combine hausdorff", (0.402875, 0.377330, 0.374786, 0.367879, 0.369443)),
    ],
)
def test_the_defaults(ontosim, call, values):
    for measure, value in zip(("wang", "lin", "resnik", "jiang-conrath", "relevance"), values, strict=True):
        assert ontosim.matrix(f"{call} --measure {measure}")[0, 1] == pytest.approx(value, abs=1e-6)


def test_the_size_of_the_bundled_release(ontosim):
    assert len(ontosim.json("genes TP53 --all")["columns"]) == 18708
    assert len(ontosim.json("terms GO:0007166 --all")["columns"]) == 12578
    assert np.nanmax(numbers(ontosim.rows("ic"), "ic")) == pytest.approx(9.836707, abs=1e-6)


def test_wangs_worked_example(ontosim):
    edges = {
        "GO:0043231": [("is_a", "GO:0043229"), ("is_a", "GO:0043227")],
        "GO:0043229": [("is_a", "GO:0043226"), ("part_of", "GO:0005622")],
        "GO:0043227": [("is_a", "GO:0043226")],
        "GO:0005622": [("part_of", "GO:0005623")],
        "GO:0043226": [("is_a", "GO:0005575")],
        "GO:0005623": [("is_a", "GO:0005575")],
        "GO:0005575": [],
    }
    ontosim.write("wang.obo", obo(edges))
    assert ontosim.matrix("terms GO:0043231 GO:0043229 --ontology wang.obo")[0, 1] == pytest.approx(
        0.7727, abs=5e-5
    )
