"""Names of genes and terms, search and slims."""

import json
import random

import pytest
from conftest import ROOT
from worlds import obo

HGNC = [
    ("hgnc_id", "symbol", "name", "status", "alias_symbol", "prev_symbol", "entrez_id", "refseq_accession"),
    ("HGNC:1", "NEW1", "the first", "Approved", "", '"OLD|OLDER"', "11", "NM_000001"),
    ("HGNC:2", "TWO", "the second", "Approved", "OLD|SHARED", "", "12", ""),
    ("HGNC:3", "SILENT", "without terms", "Approved", "SHARED", "", "13", ""),
    ("HGNC:4", "GONE", "", "Entry Withdrawn", "", "", "11", ""),
]


def ids_of(ontosim, *words):
    return [
        item["id"]
        for item in json.loads(ontosim.run(["info", *words, "--strict", "--format", "json"]).stdout)["items"]
    ]


def test_the_bundled_genes_go_by_their_current_names(ontosim):
    assert ids_of(ontosim, "MT-CO1", "MT-CO2", "MLL") == ["4512", "4513", "4297"]
    forms = [
        "HGNC:11998",
        "NM_000546.6",
        "P04637-2",
        "sp|P04637|P53_HUMAN",
        "UniProtKB:P04637-PRO_01",
        "human:tp53",
    ]
    assert set(ids_of(ontosim, *forms)) == {"7157"}
    assert "unknown" in ontosim.error("info mouse:TP53")


@pytest.mark.parametrize("stored", [False, True])
def test_hgncs_table_gives_names(ontosim, stored):
    data = ["--annotations", ontosim.write("own.tsv", [("11", "GO:0006281"), ("12", "GO:0007267")])]
    fingerprint = ontosim.json(f"info {' '.join(data)}")["release"]["fingerprint"]
    if stored:
        ontosim.run(["index", *data, "-o", "own.ontosim"])
        data = ["--data", "own.ontosim"]
    data += ["--names", ontosim.write("hgnc.tsv", HGNC)]
    assert ids_of(ontosim, "NEW1", "OLD", "OLDER", "NM_000001.3", "HGNC:1", "SHARED", *data) == ["11"] * 5 + [
        "12"
    ]
    assert "unknown" in ontosim.error(["info", "GONE", *data])
    assert ontosim.json(f"info {' '.join(data)}")["release"]["fingerprint"] == fingerprint


def test_gene_infos_official_symbol_is_shown(ontosim):
    ontosim.write("own.tsv", [("4513", "GO:0006281")])
    ontosim.write(
        "names", [(9606, 4513, "COX2", "-", "-", "-", "MT", "-", "subunit II", "protein-coding", "MT-CO2")]
    )
    items = ontosim.json("info COX2 MT-CO2 --annotations own.tsv --names names")["items"]
    assert [item["name"] for item in items] == ["MT-CO2"] * 2


def test_a_name_can_say_its_organism(ontosim):
    rows = [
        ("gene", "symbol", "taxon", "term"),
        ("h", "Same", 9606, "GO:0006281"),
        ("m", "Same", 10090, "GO:0006302"),
        ("n", "Other", 10090, "GO:0007267"),
    ]
    data = f"--annotations {ontosim.write('own.tsv', rows)}"
    assert "human:Same (h), mouse:Same (m)" in ontosim.error(f"info Same {data}")
    assert ids_of(ontosim, "mouse:Same", "9606:Same", *data.split()) == ["m", "h"]
    assert [row["b"] for row in ontosim.rows(f"genes n --all --top 5 --organism human {data}")] == ["h"]
    assert "These data hold mouse, human" in ontosim.error(f"genes --all --organism fly {data}")


def test_results_name_what_was_given_by_id(ontosim):
    assert ontosim.rows("genes STC2 --all --top 1")[0]["b_name"] == "STC1"
    assert "a_name" not in ontosim.rows("genes TP53 BRCA1 --min 0")[0]
    assert ontosim.json("genes 7157 672 NOSUCH")["rows"] == ["7157", "672", "NOSUCH"]
    assert ontosim.json("genes 7157 672 NOSUCH --symbols")["columns"] == ["TP53", "BRCA1", "NOSUCH"]
    assert set(ontosim.rows("enrich 672 675 5888")[0]["gene_names"].split(",")) == {"BRCA1", "BRCA2", "RAD51"}
    for command in ("genes", "cluster", "embed"):
        ontosim.run(f"{command} 672 675 5888 --plots {command}")
        assert any(">BRCA1<" in path.read_text() for path in (ontosim.folder / command).iterdir())


NAMED = {
    "DNA repair": "GO:0006281",
    "GOBP_DOUBLE_STRAND_BREAK_REPAIR": "GO:0006302",
    "nuclear-transcribed mRNA catabolic process, nonsense-mediated decay": "GO:0000184",
    "Cell-Cell Signaling": "GO:0007267",
}


def test_terms_go_by_their_names(ontosim):
    def scores(*words):
        return json.loads(ontosim.run([*words, "--strict", "--format", "json"]).stdout)["similarity"]

    expected = scores("terms", *NAMED.values())
    assert scores("terms", *NAMED) == scores("terms", ",".join(NAMED)) == expected
    for lines in (list(NAMED), ["term", *NAMED], ["term,p", *[f'"{name}",0.01' for name in NAMED]]):
        assert scores("terms", "-i", ontosim.write("terms.txt", lines)) == expected
        assert {
            row["representative"] for row in ontosim.rows("reduce -i terms.txt --cut-similarity 1")
        } == set(NAMED.values())
    assert scores("genes", "UPF1", "BRCA1", "--exclude-terms", ",".join(NAMED)) == scores(
        "genes", "UPF1", "BRCA1", "--exclude-terms", ",".join(NAMED.values())
    )
    ontosim.write("sets.gmt", [("GOBP_DNA_REPAIR", "http://x", "a", "b"), ("GOCC_NUCLEUS", "http://y", "a")])
    assert [term["id"] for term in ontosim.json("info a --annotations sets.gmt")["items"][0]["terms"]] == [
        "GO:0006281",
        "GO:0005634",
    ]


def test_a_word_that_is_a_term_does_not_turn_genes_into_terms(ontosim):
    assert [row["gene"] for row in ontosim.rows("cluster TP53 BRCA1 growth")] == ["TP53", "BRCA1", "growth"]


MORE = """
[Term]
id: T:3
name: bark
def: "A sound of dogs." []
synonym: "a \\"woof\\"" EXACT []
subset: toy_slim
subset: do_not_annotate
namespace: first
is_a: T:1

[Term]
id: T:4
name: obsolete howl
namespace: first
is_obsolete: true
consider: T:3
"""
GRAPH = {
    "graphs": [
        {
            "nodes": [
                {
                    "id": "T:3",
                    "type": "CLASS",
                    "meta": {
                        "subsets": ["http://example.org/t#toy_slim"],
                        "synonyms": [{"pred": "hasExactSynonym", "val": 'a "woof"'}],
                    },
                }
            ]
        }
    ]
}


def test_synonyms_slims_and_successors_are_kept(ontosim):
    for source in (
        ontosim.write("toy.json", json.dumps(GRAPH)),
        ontosim.write("toy.obo", obo({"T:1": []}, extra=MORE)),
    ):
        ontosim.run(f"index --ontology {source} -o toy.ontosim")
        term = ontosim.json("info T:3 --data toy.ontosim")["items"][0]
        assert (term["synonyms"], term["slims"]) == ([{"text": 'a "woof"', "scope": "exact"}], ["toy_slim"])
    old = ontosim.json("info howl --data toy.ontosim")["items"][0]
    assert (old["obsolete"], [term["id"] for term in old["consider"]]) == (True, ["T:3"])
    assert [
        row["found_in"]
        for word in ("bar", "WOOF", "dog sound")
        for row in ontosim.rows(f"search {word} --data toy.ontosim")
    ] == ["name", "synonym", "definition"]
    assert not ontosim.rows("search ark --data toy.ontosim")
    assert ontosim.rows(f"search 3 term --data {ROOT}/tests/stored/version-1.ontosim")


@pytest.mark.parametrize(
    ("words", "best"),
    [
        ("dna repair", "GO:0006281"),
        ("p53", "7157"),
        ("tumor protein p53", "7157"),
        ("apoptosis", "GO:0006915"),
        ("GO:0005634", "GO:0005634"),
    ],
)
def test_the_best_hit_is_first(ontosim, words, best):
    assert ontosim.rows(f"search {words}")[0]["id"] == best


@pytest.mark.optimised
def test_a_slim_holds_the_genes_below_its_terms(ontosim):
    genes = random.Random(1).sample(ontosim.json("genes TP53 --all")["columns"], 60)
    rows = ontosim.rows(f"slim {' '.join(genes)} --branch BP --save-mapping mapping.tsv")
    slim = [row["term"] for row in rows[:-1]]
    items = ontosim.json(f"info {' '.join(slim)} --branch BP")["items"]
    below = {item["id"]: {gene["id"] for gene in item["genes"]} & set(genes) for item in items}
    assert {row["term"]: set(row["genes"].split(",")) - {"NA"} for row in rows[:-1]} == below
    assert int(rows[-1]["count"]) == len(set(genes).difference(*below.values())) > 0
    narrower = {item["id"]: {term["id"] for term in item["offspring"]} & set(slim) for item in items}
    nearest = {
        (gene, term) for term in slim for gene in below[term].difference(*map(below.get, narrower[term]))
    }
    assert {
        (row["gene"], row["slim_term"])
        for row in ontosim.read("mapping.tsv")
        if row["nearest"] == "1" and row["slim_term"] != "NA"
    } == nearest


def test_a_slim_of_ones_own(ontosim):
    ontosim.write("own.txt", ["DNA repair", "signaling"])
    ontosim.write("own.obo", "[Term]\nid: GO:0006281\n[Term]\nid: GO:0023052\n")
    for slim in ("own.txt", "own.obo", "GO:0006281,signaling"):
        rows = ontosim.rows(f"slim GO:0006302 GO:0006298 GO:0007267 GO:0007049 --slim {slim}")
        assert [(row["name"], row["count"]) for row in rows] == [
            ("DNA repair", "2"),
            ("signaling", "1"),
            ("other", "1"),
        ]
    assert "Did you mean 'goslim_plant'" in ontosim.error("slim TP53 --slim plantt", 2)
