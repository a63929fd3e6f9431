"""The data sets at hand, the default, and annotations that mislead."""

import datetime

import pytest
from conftest import ROOT, as_printed
from worlds import obo

CHAIN = {f"T:{i}": [("is_a", f"T:{i - 1}")] * (i > 1) for i in range(1, 9)} | {"T:9": [("part_of", "T:2")]}


def gaf_line(gene, term, qualifier="involved_in", kind="protein", evidence="IDA", isoform=""):
    return (
        "DB",
        gene,
        gene,
        qualifier,
        term,
        "r",
        evidence,
        "",
        "P",
        "",
        "",
        kind,
        "taxon:1",
        "",
        "",
        "",
        isoform,
    )


def terms_of(ontosim, gene, options):
    return [term["id"] for term in ontosim.json(f"info {gene} {options}")["items"][0]["terms"]]


@pytest.fixture
def toy(ontosim):
    return f"--ontology {ontosim.write('toy.obo', obo(CHAIN))} --annotations toy"


def test_any_data_set_can_be_the_default(ontosim):
    def default():
        return ontosim.json("info")["release"]

    assert default()["name"] == "human-2022"
    ontosim.run("data --default go-2026")
    assert default()["ontology"] == "go 2026-05-19"
    ontosim.run(f"index --data {ROOT}/tests/stored/version-1.ontosim -o own.ontosim")
    ontosim.run("data --default own.ontosim")
    assert default()["ontology"] == "toy"
    assert [row["default"] for row in ontosim.rows("data --format tsv")] == ["no", "no", "yes"]
    assert "at hand (go-2026, human-2022)" in ontosim.error("data --default mouse")
    (ontosim.folder / "own.ontosim").unlink()
    assert "is gone" in ontosim.error("genes TP53")
    assert "is gone" in ontosim.run("data").stderr
    ontosim.run("data --default human-2022")
    assert default()["fingerprint"] == "6b57322af42f1d03"


def test_the_bundled_data_need_no_home(ontosim):
    assert "0.350658" in ontosim.run("genes STC2 GPER1", env={}).stdout


@pytest.mark.parametrize(("days", "form"), [(700, "%Y-%m-%d"), (760, "%Y-%m-%d"), (760, "%Y%m%d")])
def test_old_annotations_are_pointed_out(ontosim, toy, days, form):
    date = datetime.date.today() - datetime.timedelta(days)
    ontosim.write("toy", [f"!date-generated: {date:{form}}", gaf_line("a", "T:2")])
    assert (f"of {date}, over two years ago" in ontosim.run(f"genes a {toy}").stderr) == (days > 731)
    assert "`ontosim fetch human --default`" in ontosim.run("genes TP53").stderr


def test_own_annotations_can_take_a_data_sets_ontology(ontosim):
    ontosim.write("own.tsv", [("a", "GO:0007166"), ("b", "GO:0007267"), ("c", "GO:0160170")])
    assert ontosim.json("genes --all --annotations own.tsv --branch all")["rows"] == ["a", "b", "c"]
    earlier = ontosim.json("genes --all --annotations own.tsv --ontology human-2022")
    assert (earlier["rows"], earlier["similarity"][0][1]) == (["a", "b"], as_printed(0.488569))


def test_complexes_are_no_genes(ontosim, toy):
    ontosim.write(
        "toy",
        [
            gaf_line("a", "T:2"),
            gaf_line("b", "T:2", kind="tRNA"),
            gaf_line("c", "T:3", kind="protein_complex"),
        ],
    )
    assert ontosim.json(f"genes --all {toy}")["rows"] == ["a", "b"]
    assert ontosim.json(f"genes --all {toy} --keep-objects")["rows"] == ["a", "b", "c"]
    assert "nothing to keep" in ontosim.error(f"genes --all {toy} --keep-ancestors", 2)


def test_weaker_claims_can_be_dropped(ontosim, toy):
    rows = [
        ("T:2", "contributes_to"),
        ("T:3", "contributes_to"),
        ("T:3", "enables"),
        ("T:5", "acts_upstream_of_or_within_positive_effect"),
        ("T:7", "does_NOT_enable"),
    ]
    ontosim.write("toy", [gaf_line("a", term, qualifier) for term, qualifier in rows])
    ontosim.run(f"index {toy} -o toy.ontosim")
    assert terms_of(ontosim, "a", "--data toy.ontosim") == ["T:2", "T:3", "T:5"]
    assert terms_of(
        ontosim, "a", "--data toy.ontosim --exclude-qualifiers contributes_to,acts_upstream_of"
    ) == ["T:3"]
    assert "would drop nothing" in ontosim.error(f"genes a {toy} --exclude-qualifiers colocalizes_with", 2)


def test_ancestors_that_are_listed_wholesale_are_dropped(ontosim, toy):
    specific = {"a": ["T:8", "T:9"], "b": ["T:6"], "c": ["T:7"]}
    ontosim.write(
        "toy",
        [
            (gene, ",".join(terms + [f"T:{i}" for i in range(1, int(terms[0][2:]))]))
            for gene, terms in specific.items()
        ],
    )
    assert {gene: terms_of(ontosim, gene, toy) for gene in specific} == specific
    assert "18 rows dropped, as the file lists every term's ancestors" in ontosim.run(f"genes a {toy}").stderr
    assert len(terms_of(ontosim, "b", toy + " --keep-ancestors")) == 5
    ontosim.write("toy", ["#query\tseed_ortholog\tGOs", "a\tx\tT:2,T:3"])
    assert terms_of(ontosim, "a", toy) == ["T:3"]
    ontosim.write("toy", ["a\tT:2,T:3"])
    assert terms_of(ontosim, "a", toy) == ["T:2", "T:3"]


@pytest.mark.parametrize("layout", ["hpoa", "genes"])
def test_absent_phenotypes_and_inheritance_are_dropped(ontosim, layout):
    phenotypes = [f"HP:100000{i}" for i in range(6)]
    edges = {"HP:0000001": [], "HP:0000118": [("is_a", "HP:0000001")], "HP:0000005": [("is_a", "HP:0000001")]}
    edges |= {"HP:0000007": [("is_a", "HP:0000005")]} | {
        term: [("is_a", "HP:0000118")] for term in phenotypes
    }
    rows = [
        *zip(phenotypes, ["0/5", "HP:0040285", "0%", "10/20", "0.5%", ""], strict=True),
        ("HP:0000007", ""),
    ]
    if layout == "hpoa":
        lines = [
            (
                "OMIM:1",
                "A disease",
                "",
                term,
                "r",
                "PCS",
                "",
                often,
                "",
                "",
                "I" if term == "HP:0000007" else "P",
                "",
            )
            for term, often in rows
        ]
    else:
        lines = [
            ("gene_id", "hpo_id", "frequency"),
            *[("OMIM:1", term, often or "-") for term, often in rows],
        ]
    options = f"--ontology {ontosim.write('hp.obo', obo(edges))} --annotations {ontosim.write('hp', lines)}"
    assert terms_of(ontosim, "OMIM:1", options) == phenotypes[3:]


def test_a_gpad_rows_own_evidence_wins(ontosim, toy):
    comments = [
        ("T:2", "go_evidence=IMP"),
        ("T:3", "a=b|comment=go_evidence:IGI"),
        ("T:4", "go_evidence=NO_MAPPING"),
    ]
    ontosim.write(
        "toy",
        [
            ("DB:a", "", "RO:0002331", term, "r", "ECO:0000314", "", "", "", "", "", own)
            for term, own in comments
        ],
    )
    found = ontosim.json(f"info a {toy}")["items"][0]["terms"]
    assert [term["evidence"] for term in found] == [["IMP"], ["IGI"], ["IDA"]]


def test_the_isoforms_of_a_gaf_are_names(ontosim, toy):
    ontosim.write("toy", [gaf_line("a", "T:2"), gaf_line("a", "T:3", isoform="PR:000025")])
    assert ontosim.json(f"info PR:000025 {toy}")["items"][0]["id"] == "a"
