"""The shapes of `genes` and `terms`, and how names are resolved."""

import csv
import io
import itertools
import json

import numpy as np
import pytest

GENES = "TP53 brca1 NOSUCH 675 EGFR"


def test_every_format_holds_the_same_matrix(ontosim):
    expected = ontosim.matrix(f"genes {GENES}")
    assert expected.dtype == np.float32
    assert np.isnan(expected[2]).all()
    for side in ("rows", "columns"):
        assert (ontosim.folder / f"matrix.{side}.txt").read_text().split() == GENES.split()
    for name, delimiter in (("m.tsv", "\t"), ("m.CSV", ",")):
        assert not ontosim.run(f"genes {GENES} -o {name}").stdout
        header, *rows = csv.reader((ontosim.folder / name).read_text().splitlines(), delimiter=delimiter)
        assert header == ["gene", *GENES.split()]
        assert rows == [
            [gene, *(f"{x:.6f}".replace("nan", "NA") for x in row)]
            for gene, row in zip(GENES.split(), expected, strict=True)
        ]
    document = ontosim.json(f"genes {GENES} --seed 5")
    np.testing.assert_allclose(np.array(document["similarity"], dtype=float), expected, atol=1e-6)
    assert document["rows"] == document["columns"] == GENES.split()
    assert document["release"]["ontology"] == "go 2022-07-01"
    assert f"ontosim {document['version']}\n" == ontosim.run("--version").stdout
    assert {"measure": "wang", "branch": ["BP"], "keep_root": False, "seed": 5}.items() <= document[
        "options"
    ].items()


def test_rectangles_and_shards_are_parts_of_the_square(ontosim):
    square = ontosim.matrix(f"genes {GENES}")
    ontosim.write("columns.txt", ["EGFR", "TP53"])
    np.testing.assert_array_equal(ontosim.matrix(f"genes {GENES} --vs columns.txt"), square[:, [4, 0]])
    np.testing.assert_array_equal(
        np.vstack([ontosim.matrix(f"genes {GENES} --shard {i}/7") for i in range(1, 8)]), square
    )
    assert [row["gene"] for row in ontosim.rows(f"genes {GENES} --shard 2/2")] == GENES.split()[2:]
    assert ontosim.json(f"genes {GENES} --shard 1/7")["similarity"] == []


def test_edge_lists(ontosim, families):
    genes = [gene for gene, _ in families]
    ontosim.write("genes.txt", genes)
    square = ontosim.matrix("genes -i genes.txt")

    def listed(options):
        return [
            (genes.index(row["a"]), genes.index(row["b"]))
            for row in ontosim.rows(f"genes -i genes.txt {options}")
        ]

    def best(a, count, least):
        return [
            (a, b)
            for b in sorted(
                (b for b in range(len(genes)) if b != a and square[a, b] >= least),
                key=lambda b: -square[a, b],
            )[:count]
        ]

    assert listed("--min 0.8") == [
        (a, b) for a, b in itertools.combinations(range(len(genes)), 2) if square[a, b] >= 0.8
    ]
    assert listed("--top 3") == [edge for a in range(len(genes)) for edge in best(a, 3, 0)]
    assert listed("--top 500 --min 0.9") == [edge for a in range(len(genes)) for edge in best(a, 500, 0.9)]
    assert listed("--min 0.8 --shard 1/2") + listed("--min 0.8 --shard 2/2") == listed("--min 0.8")
    assert ontosim.run("genes -i genes.txt --min 2").stdout == "a\tb\tsimilarity\n"
    assert ontosim.json("genes -i genes.txt --min 2")["pairs"] == []


def test_a_gene_is_not_its_own_neighbour_under_another_name(ontosim):
    assert ontosim.rows("genes TP53 --all --top 1")[0]["b"] != "7157"


def test_listed_pairs_keep_their_order_and_their_gaps(ontosim):
    ontosim.write("pairs.tsv", [("2852", "8614"), ("TP53", "NOSUCH"), ("TP53", "TP53")])
    assert (
        ontosim.run("genes --pairs pairs.tsv").stdout
        == "a\tb\tsimilarity\ta_name\tb_name\n2852\t8614\t0.350658\tGPER1\tSTC2\n"
        "TP53\tNOSUCH\tNA\tTP53\tNA\nTP53\tTP53\t1.000000\tTP53\tTP53\n"
    )
    assert ontosim.json("genes --pairs pairs.tsv --shard 2/3")["pairs"] == [
        {"a": "TP53", "b": "NOSUCH", "similarity": None, "a_name": "TP53", "b_name": None}
    ]
    assert (
        "1 of 3 pairs are kept for their score; 1 have none"
        in ontosim.run("genes --pairs pairs.tsv --min 0.5").stderr
    )


@pytest.mark.parametrize(
    "name",
    [
        "7157",
        "NCBIGene:7157",
        "GeneID:7157",
        "7157.0",
        "tp53",
        "LFS1",
        "ENSG00000141510",
        "ENSG00000141510.18",
        "P04637",
        "UniProtKB:P04637",
    ],
)
def test_a_gene_has_many_names(ontosim, name):
    assert ontosim.json(f"info {name}")["items"][0]["id"] == "7157"


def test_missing_items_are_reported_by_cause(ontosim):
    notes = ontosim.run("genes TP53 CD97 EVA1C NOSUCH").stderr
    assert "bundled release: ontology go 2022-07-01" in notes
    assert "ambiguous: CD97 [ADGRE5 (976), ADGRE2 (30817)]" in notes
    assert "without a term in BP: EVA1C" in notes
    assert "unknown: NOSUCH" in notes
    assert "NOSUCH" in ontosim.error("genes TP53 NOSUCH --strict")
    assert not ontosim.run("genes TP53 NOSUCH --quiet").stderr


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("genes GO:0007166", "`ontosim terms`"),
        ("terms TP53", "`ontosim genes`"),
        ("terms GO:0005515", "--branch MF"),
        ("genes YAL001C YAL002W", "another organism"),
        ("terms GO:0000001 --measure lin", "without annotations"),
        ("terms GO:0000005 --branch MF", "obsolete"),
    ],
)
def test_no_usable_item_is_an_error_with_the_likely_cause(ontosim, call, cause):
    assert cause in ontosim.error(call)


def test_graph_measures_take_unannotated_terms_and_alternative_ids(ontosim):
    scores = ontosim.matrix("terms GO:0000001 GO:0000003 GO:0019952 go_0000003")
    assert 0 < scores[0, 1] < 1
    assert (scores[1:, 1:] == 1).all()


def test_genes_with_only_protein_binding_are_pointed_out(ontosim):
    assert (
        "1,951 genes carry only protein binding (GO:0005515)"
        in ontosim.run("genes TP53 --all --branch MF").stderr
    )
    assert "carry only" not in ontosim.run("genes TP53 --all --branch MF --exclude-terms GO:0005515").stderr
    assert "carry only" not in ontosim.run("genes TP53 BRCA1 --branch MF").stderr


def test_labels_stay_text(ontosim):
    ontosim.write("genes.txt", b'TP53\n=1+1\n-2\na"b,c\n\xe9\n')
    rows = list(
        csv.reader(io.StringIO(ontosim.run("genes -i genes.txt --format csv --encoding latin1").stdout))
    )
    assert rows[0][1:5] == ["TP53", "'=1+1", "-2", 'a"b,c']
    ontosim.run("genes -i genes.txt -o out.json --encoding latin1")
    assert json.loads((ontosim.folder / "out.json").read_bytes())["rows"][3:] == ['a"b,c', "\xe9"]
    ontosim.run("genes -i genes.txt -o out.tsv --encoding latin1")
    assert [row["gene"] for row in ontosim.read("out.tsv")][3:] == ['a"b,c', "\xe9"]
    ontosim.write("guarded.csv", ["group,gene", "'=x,TP53", "y,EGFR"])
    assert ontosim.json("genes --sets guarded.csv")["rows"] == ["=x", "y"]


def test_info_gives_a_terms_relatives_and_a_genes_evidence(ontosim):
    term, gene = ontosim.json("info GO:0007165 STC2")["items"]
    assert {parent["id"]: parent["relations"] for parent in term["parents"]}["GO:0007154"] == ["part_of"]
    assert "GO:0008150" in {ancestor["id"] for ancestor in term["ancestors"]}
    assert {child["id"] for child in term["children"]} < {other["id"] for other in term["offspring"]}
    assert term["ic"] == pytest.approx(np.log(18708 / len(term["genes"])), abs=1e-6)
    assert {own["branch"] for own in gene["terms"]} == {"BP", "MF", "CC"}
    kept = ontosim.json("info STC2 --evidence IDA")["items"][0]["terms"]
    assert [own["id"] for own in kept] == [own["id"] for own in gene["terms"] if "IDA" in own["evidence"]]
    assert "signal transduction" in ontosim.run("info GO:0007165").stdout


def test_a_score_that_is_printed_as_the_cut_off_reaches_it(ontosim):
    for row in ontosim.rows("genes TP53,BRCA1,BRCA2,EGFR --min 0"):
        assert ontosim.rows(f"genes {row['a']} {row['b']} --min {row['similarity']}") == [row]
