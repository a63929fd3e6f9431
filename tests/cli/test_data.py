"""Ontology, annotation and name files, and the data set file."""

import gzip
import random

import numpy as np
import pytest
from conftest import ROOT, as_printed
from worlds import gaf_row, obo, random_world

EDGES = {"T:1": [], "T:2": [("is_a", "T:1")], "T:3": [("is_a", "T:1")], "T:4": [("part_of", "T:2")]}
TOY = "--ontology toy.obo --annotations toy.gaf"


def terms_of(ontosim, gene, options=TOY):
    return [term["id"] for term in ontosim.json(f"info {gene} {options}")["items"][0]["terms"]]


def test_obo_syntax(ontosim):
    more = """
[Term]
id: T:5 ! a comment
name: a \\{b\\} 5'-c\\! {source="x"} ! another
def: "Says \\"so\\" ! here." [ref]
namespace: first
is_a: T:3 {source="y"} ! term 3
is_a: T:2 {gci_relation="part_of", gci_filler="X:1"}
is_a: T:404
intersection_of: T:4
relationship: BFO:0000050 T:1

[Typedef]
id: part_of
is_a: T:1

[Term]
id: T:5
alt_id: T:50"""
    ontosim.write("toy.obo", "\ufeff" + obo(EDGES, extra=more).replace("\n", "\r\n"))
    document = ontosim.json("info T:50 --ontology toy.obo")
    term = document["items"][0]
    assert (term["id"], term["name"], term["description"]) == ("T:5", "a {b} 5'-c!", 'Says "so" ! here.')
    assert {parent["id"]: parent["relations"] for parent in term["parents"]} == {
        "T:1": ["part_of"],
        "T:3": ["is_a"],
    }
    assert "toy.obo: 5 live terms, 0 obsolete, 1 alternative ID" in document["notes"]
    assert "toy.obo: 1 edge dropped, to a parent that is not in the file: T:404" in document["notes"]


def test_old_ids_are_followed_and_dropped_rows_are_counted(ontosim):
    old = [
        ("T:6", "replaced_by: T:7"),
        ("T:7", "replaced_by: T:4"),
        ("T:8", "consider: T:3"),
        ("T:9", "replaced_by: T:9"),
    ]
    ontosim.write(
        "toy.obo",
        obo(
            EDGES,
            extra="alt_id: T:40\n"
            + "".join(f"[Term]\nid: {i}\nis_obsolete: true\n{tag}\n" for i, tag in old),
        ),
    )
    rows = [
        ("a", "T:6"),
        ("b", "T:40"),
        ("c", "T:8"),
        ("c", "T:9"),
        ("c", "T:99"),
        ("c", "T:2", "IDA", "NOT|enables"),
        ("c", "T:3"),
    ]
    ontosim.write("toy.gaf", [gaf_row(*row) for row in rows])
    assert [terms_of(ontosim, gene) for gene in "abc"] == [["T:4"], ["T:4"], ["T:3"]]
    notes = ontosim.run(f"terms T:6 T:8 T:4 {TOY}").stderr
    for note in (
        "3 of 7 rows used",
        "2 rows dropped, to an obsolete term",
        "1 row dropped, with the qualifier NOT",
        "not in the ontology: T:99",
        "T:8 [consider T:3]",
    ):
        assert note in notes
    assert ontosim.matrix(f"terms T:6 T:4 {TOY}")[0, 1] == 1


def test_an_id_wins_over_a_symbol_and_a_symbol_over_an_alias(ontosim):
    ontosim.write("toy.obo", obo(EDGES))
    genes = [("x1", "x2", "Abc|both"), ("x2", "ABC", "both"), ("x3", "sym", ""), ("x4", "Sym", "sym")]
    ontosim.write(
        "toy.gaf", [gaf_row(gene, "T:2", symbol=symbol, aliases=aliases) for gene, symbol, aliases in genes]
    )
    found = ontosim.json(f"info x2 DB:x2 ABC Abc abc sym SYM both {TOY}")
    assert {item["query"]: item["id"] for item in found["items"]} == {
        "x2": "x2",
        "DB:x2": "x2",
        "ABC": "x2",
        "Abc": "x2",
        "abc": "x2",
        "sym": "x3",
    }
    assert [(item["name"], item["cause"]) for item in found["missing"]] == [
        ("SYM", "ambiguous"),
        ("both", "ambiguous"),
    ]


def test_names_reach_genes_of_another_database(ontosim):
    ontosim.write("toy.obo", obo(EDGES))
    ontosim.write(
        "toy.gaf",
        [gaf_row("MGI:1", "T:2", database="MGI"), gaf_row("P1", "T:3", symbol="Two", database="UniProtKB")],
    )
    ontosim.write(
        "names",
        [
            (1, 11, "One", "-", "-", "MGI:MGI:1|MIM:12"),
            (1, 12, "Two", "-", "Deux", "-"),
            (1, 14, "Bare", "-", "-", "-"),
            (2, 13, "Far", "-", "-", "-"),
        ],
    )
    assert [
        terms_of(ontosim, name, f"{TOY} --names names") for name in ("11", "One", "12", "Deux", "Bare")
    ] == [["T:2"], ["T:2"], ["T:3"], ["T:3"], []]
    assert "of a taxon without annotations: 2" in ontosim.run(f"info {TOY} --names names").stdout


def test_several_files_and_one_taxon(ontosim):
    ontosim.write("toy.obo", obo(EDGES))
    ontosim.write("toy.gaf", [gaf_row("g", "T:2")])
    ontosim.write(
        "more.gaf", [gaf_row("g", "T:3", taxon="2|taxon:1", database="Other")[:13], gaf_row("h", "T:4")[:7]]
    )
    assert ontosim.json(f"genes --all {TOY} --annotations more.gaf")["rows"] == ["DB:g", "Other:g", "h"]
    assert ontosim.json(f"genes --all {TOY} --annotations more.gaf --taxon 1")["rows"] == ["g", "h"]
    assert "It holds 1 taxon: 1 (1 row)" in ontosim.error(f"genes --all {TOY} --taxon 5")


def test_own_annotations_get_the_bundled_ontology_but_no_human_names(ontosim):
    ontosim.write("own.gaf", [gaf_row("7157", "GO:0007166"), gaf_row("2", "GO:0007267")])
    assert ontosim.matrix("genes 7157 2 --annotations own.gaf")[0, 1] == pytest.approx(0.617136, abs=1e-6)
    assert "unknown: TP53" in ontosim.error("genes TP53 --annotations own.gaf")


COMPRESSED = gzip.compress(obo(EDGES).encode() * 50)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"format-version: 1.2\n", "holds no [Term]"),
        (b"[Term]\nid: A\nwords\n", "line 3: expected 'tag: value'"),
        (b"gene\tterm\n", "is not an ontology"),
        (b"<html>\n<body>Not found", "a web page"),
        (b"[Term]\nname: x\n\n[Term]\nid: A", "line 4: the [Term] that ends here has no id"),
        (b"[Term]\nid: A\nis_a:\n", "line 3: an identifier is missing"),
        (b"[Term]\nid: A\n[Ter", "line 3"),
        (b"PK\x03\x04\x00\x00", "zip archive that is cut off"),
        (COMPRESSED[:-20], "cut off"),
        (COMPRESSED[:-8] + b"\0\0\0\0" + COMPRESSED[-4:], "damaged"),
        (gzip.compress(b"x" * 18_000_000), "longer than the limit"),
    ],
    ids=range(12),
)
def test_a_bad_ontology(ontosim, content, message):
    ontosim.write("bad.obo", content)
    error = ontosim.error("terms A --ontology bad.obo")
    assert error.startswith("bad.obo")
    assert message in error


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("!gaf-version: 2.2\n", "holds no annotation"),
        ("!gaf-version: 2.2\ng\tT:2\n", "line 2: a GAF row has 15 to 17 columns"),
        ("g\tX:2\n", "has no column of terms, whose IDs look like T:3"),
        ("term\tpvalue\nT:2\t0.1\n", "lists terms, but annotates no gene"),
        ("[Term]\nid: A\n", "Give it with --ontology"),
        ([gaf_row("g", "T:2"), gaf_row("", "T:2")], "line 2: the gene (column 2)"),
        (
            "\t".join(gaf_row("g", "T:2")) + "\n" + "\t".join(gaf_row("g", "T:2")[:8]),
            "line 2: the file ends in the middle",
        ),
        ([gaf_row("g", "GO:0007166")], "not in the ontology"),
    ],
)
def test_bad_annotations(ontosim, content, message):
    ontosim.write("toy.obo", obo(EDGES))
    ontosim.write("toy.gaf", content)
    assert message in ontosim.error(f"genes g {TOY}")


def test_a_cycle_is_named_and_broken_away_from_the_root(ontosim):
    ontosim.write("toy.obo", obo(EDGES))
    sound = ontosim.matrix("terms --all --ontology toy.obo")
    ontosim.write("toy.obo", obo(EDGES | {"T:2": [("is_a", "T:1"), ("is_a", "T:4")]}))
    assert (
        "cycle: T:2 is_a T:4, T:4 part_of T:2. The first"
        in ontosim.run("terms T:2 --ontology toy.obo").stderr
    )
    np.testing.assert_array_equal(ontosim.matrix("terms --all --ontology toy.obo"), sound)
    assert "cycle" not in ontosim.run("terms T:2 --ontology toy.obo --relations is_a").stderr


@pytest.mark.parametrize("seed", range(5))
def test_any_graph_gives_sound_scores(ontosim, seed):
    draw = random.Random(seed)
    terms = [f"T:{i}" for i in range(40)]
    ontosim.write(
        "toy.obo", obo({term: [("is_a", parent) for parent in draw.sample(terms, 2)] for term in terms})
    )
    scores = ontosim.matrix("terms --all --ontology toy.obo")
    assert scores.shape == (40, 40)
    assert (np.diag(scores) == 1).all()
    assert ((scores > 0) & (scores <= 1)).mean() > 0.5


def test_an_ic_table_is_read_back(ontosim):
    ontosim.run("ic --ic seco -o ic.csv")
    call = "genes STC2 GPER1 TP53 --measure relevance"
    np.testing.assert_allclose(
        ontosim.matrix(f"{call} --ic ic.csv"), ontosim.matrix(f"{call} --ic seco"), atol=1e-7
    )
    ontosim.write("few.csv", "GO:0007166;3\nGO:0007267;1,5\nGO:0007154;0,9\nGO:0007165;Inf\nGO:404;1\n")
    scores = ontosim.matrix("terms GO:0007166 GO:0007267 GO:0007165 --measure lin --ic few.csv")
    np.testing.assert_allclose(scores[0], [1, 0.4, np.nan])
    assert "not in the IC table" in ontosim.run("terms GO:0007166 --ic few.csv").stderr
    assert "must be from 0" in ontosim.error(
        f"terms GO:0007166 --ic {ontosim.write('bad.tsv', [('GO:0007166', -1)])}"
    )


def test_a_data_set_scores_as_its_sources_do(ontosim):
    sources = random_world(1).save(ontosim)
    ontosim.run(f"index {sources} -o toy.ontosim")
    from_sources, from_file = (
        ontosim.json(f"genes --all {data} --measure lin") for data in (sources, "--data toy.ontosim")
    )
    assert from_file["similarity"] == from_sources["similarity"]
    assert from_file["release"] == from_sources["release"]
    assert "with the qualifier NOT" in ontosim.run("info --data toy.ontosim").stdout


def test_a_damaged_data_set_is_refused(ontosim):
    ontosim.run(f"index {random_world(1).save(ontosim)} -o toy.ontosim")
    whole = (ontosim.folder / "toy.ontosim").read_bytes()

    def error(content):
        return ontosim.error(f"genes --all --data {ontosim.write('bad', content)}")

    assert "not a data set" in error(b"words")
    assert "cut off" in error(whole[:20])
    assert "cut off" in error(whole[:-1])
    assert "format version 3" in error(whole[:8] + b"\3" + whole[9:])
    for at in random.Random(1).sample(range(24, len(whole)), 10):
        assert "checksum" in error(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])


@pytest.mark.parametrize("version", [1, 2])
def test_stored_files_of_each_format_open(ontosim, version):
    stored = ROOT / "tests/stored"
    result = ontosim.json(
        f"compare g01 g03 --data {stored}/version-{version}.ontosim --thresholds {stored}/version-1.json"
    )
    assert (result["similarity"], result["pattern"]) == (as_printed(0.466718), "- + -")


@pytest.mark.optimised
def test_the_bundled_release_is_that_of_its_sources(ontosim):
    sources = f"--ontology {ROOT}/data/go.obo.gz --annotations {ROOT}/data/human.gaf.gz"
    assert ontosim.json(f"info {sources}")["release"] == ontosim.json("info")["release"] | {
        "bundled": False,
        "name": None,
    }
