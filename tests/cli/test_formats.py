"""Every format of ontology, annotations and names, and `ontosim inspect`."""

import csv
import datetime
import gzip
import json
import random
import sqlite3
import subprocess
from contextlib import closing

import numpy as np
import openpyxl
import pytest
from conftest import ROOT, as_printed
from worlds import gaf_row, obo, random_world

SAMPLES = ROOT.parent / "shared/formats"
A, B, C = "GO:0007166", "GO:0007267", "GO:0006281"
TERMS = {"g1": [A, B], "g2": [C]}
PAIRS = [(gene, term) for gene, terms in TERMS.items() for term in terms]


def annotations(ontosim, options):
    genes = ontosim.json(f"genes --all {options}")["rows"]
    items = ontosim.json(f"info {' '.join(genes)} {options}")["items"]
    return {item["id"]: [term["id"] for term in item["terms"]] for item in items}


def save_workbook(ontosim, name, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.create_sheet("notes").append(["words"])
    book.save(ontosim.folder / name)
    return name


def samples():
    if not SAMPLES.exists():
        return [
            pytest.param(None, marks=pytest.mark.skip(reason="the folder of real sample files is absent"))
        ]
    with (SAMPLES / "expected.tsv").open() as file:
        return [pytest.param(row, id=row["file"]) for row in csv.DictReader(file, delimiter="\t")]


@pytest.mark.parametrize("sample", samples())
def test_real_files(ontosim, sample):
    ontosim.write("unnamed", (SAMPLES / sample["file"]).read_bytes())
    found = ontosim.json("inspect unnamed")
    assert {key: str(found.get(key, "NA")) for key in sample} == sample | {"file": "unnamed"}
    if found["use"] == "--ontology":
        assert len(ontosim.rows("ic --ontology unnamed --branch all")) == found["terms"]
    elif found["use"] == "--annotations" and sample["kind"] != "hpoa":
        genes = ontosim.json("genes --all --branch all --keep-root --annotations unnamed")["rows"]
        assert 0.9 * found["genes"] <= len(genes) <= found["genes"]


def interproscan(gene, terms):
    return [gene, "md5", 100, "Pfam", "PF1", "a, b", 1, 9, "1E-9", "T", "01-01-2026", "IPR1", "c", terms]


FILES = {
    "gaf": ["My annotations", *(gaf_row(*pair) for pair in PAIRS), gaf_row("g2", A, qualifier="NOT|enables")],
    "gaf as csv": [
        "!gaf-version: 2.2,,",
        *(",".join(gaf_row(*pair)) for pair in PAIRS),
        ",".join(gaf_row("g2", A, qualifier="not")),
    ],
    "gpad 1": [
        *(("DB", gene, "enables", term, "ref", "ECO:0000314") for gene, term in PAIRS),
        ("DB", "g2", "NOT|enables", A, "ref", "ECO:0000314"),
    ],
    "gpad 2": [
        "!gpad-version: 2.0",
        *((f"DB:{gene}", "", "RO:0002331", term, "ref", "ECO:0000314") for gene, term in PAIRS),
        ("DB:g2", "NOT", "RO:0002331", A, "ref", "ECO:0000314"),
    ],
    "two-column": PAIRS,
    "two-column, term first": ["TERM;GENE", *(f"{term.lower()};{gene}" for gene, term in PAIRS)],
    "two-column by spaces": [f"{gene} {term.replace(':', '_')}" for gene, term in PAIRS],
    "table by write.csv": [
        '"","ont","gene","go","evidence"',
        *(f'"{i}","BP","{gene}","{term}","IDA"' for i, (gene, term) in enumerate(PAIRS, 1)),
    ],
    "table by write.table": [
        '"gene" "go"',
        *(f'"{i}" "{gene}" "{term}"' for i, (gene, term) in enumerate(PAIRS, 1)),
    ],
    "table with a qualifier": [
        ("gene", "qualifier", "term"),
        *((gene, "", term) for gene, term in PAIRS),
        ("g2", "NOT", A),
    ],
    "id2gos": ["g0", "g00", "g000", ("g1", f"{A}, {B}"), ("g2", C)],
    "id2gos as csv": [f"g1,{A},{B}", f"g2,{C}"],
    "two-column with lists of genes": [("term", "genes"), (A, "g1"), (B, "g1"), (C, "g2,g2")],
    "gmt": [(f"a name ({term})", "", gene, gene) for gene, term in PAIRS],
    "emapper": [
        "## emapper",
        ("#query", "seed_ortholog", "GOs"),
        ("g0", "1.x", "-"),
        ("g1", "1.x", f"{A},{B}"),
        ("g2", "1.x", C),
        "## done",
    ],
    "interproscan": [
        interproscan("g0", "-"),
        interproscan("g1", f"{A}(InterPro)|{B}(PANTHER)"),
        interproscan("g2", C),
    ],
    "blast2go": [("g1", A, "a kinase"), ("g1", "EC:2.7.1"), ("g1", B), ("g2", C, "a ligase")],
    "blast2go as a table": [
        ("SeqName", "Description", "GO IDs"),
        ("g1", "a kinase", f"P:{A}; P:{B}"),
        ("g2", "---NA---", f"P:{C}"),
    ],
    "pannzer": [("qpid", "ontology", "goid"), *((gene, "BP", int(term[3:])) for gene, term in PAIRS)],
    "pannzer with descriptions": [
        ("qpid", "type", "score", "PPV", "id", "desc"),
        ("g1", "qseq", "n.d.", "n.d.", "n.d.", "MKV"),
        ("g1", "DE", 1.5, 0.5, "0.4", "a kinase"),
        ("g1", "EC_ARGOT", 1.5, 0.5, "2.7.1.1", "GO:0008283"),
        *((gene, "BP_ARGOT", 1.5, 0.5, term[3:], "a name") for gene, term in PAIRS),
    ],
    "bakta": [
        "# Annotated with Bakta",
        ("#Sequence Id", "Type", "Locus Tag", "Gene", "DbXrefs"),
        *(("contig_1", "cds", gene, "", f"SO:0001217, {', '.join(terms)}") for gene, terms in TERMS.items()),
    ],
    "phytozome": [
        ("#pacId", "locusName", "transcriptName", "GO"),
        *((i, gene, f"{gene}.{i}", term) for i, (gene, term) in enumerate(PAIRS)),
    ],
    "tair": [
        (gene, "locus:1", gene, "involved in", "a name", term, 1, "P", "slim", "IC", "", "GO:0008283")
        for gene, term in PAIRS
    ],
    "biomart": [
        ("Transcript stable ID", "GO term definition", "GO term accession", "Gene stable ID"),
        *(("t", "Unlike GO:0008283.", term, gene) for gene, term in PAIRS),
    ],
    "uniprot": [("Entry", "Gene Ontology IDs"), ("g1", f"{A}; {B}"), ("g2", C)],
    "gff3": [
        "##gff-version 3",
        *(
            ("chr1", "maker", kind, 1, 9, ".", "+", ".", attributes)
            for kind, attributes in [
                ("gene", "ID=g1"),
                ("mRNA", f"ID=t1;Parent=g1;Ontology_term={A}"),
                ("CDS", f"Parent=t1;Ontology_term={B}"),
                ("gene", f"ID=g2;Ontology_term={C}"),
            ]
        ),
    ],
}


@pytest.mark.parametrize("name", FILES)
def test_each_format_gives_the_same_annotations(ontosim, name):
    ontosim.write("file", FILES[name])
    assert annotations(ontosim, "--annotations file") == TERMS
    found = ontosim.json("inspect file")
    assert (found["kind"], found["terms"], found["genes"], found["pairs"]) == (
        name.split()[0].strip(","),
        3,
        2,
        3,
    )


@pytest.mark.parametrize("name", ["gaf", "emapper", "two-column"])
def test_annotations_as_spreadsheets_save_them(ontosim, name):
    text = (ontosim.folder / ontosim.write("file", FILES[name])).read_text()
    for content in (
        text.encode("utf-16"),
        text.replace("\n", "\r").encode(),
        gzip.compress(text.replace("\n", "\r\n\r\n").encode("utf-8-sig")),
    ):
        assert annotations(ontosim, f"--annotations {ontosim.write('saved', content)}") == TERMS
    save_workbook(ontosim, "saved.xlsx", [line.split("\t") for line in text.splitlines()])
    assert annotations(ontosim, "--annotations saved.xlsx") == TERMS
    assert annotations_from_pipe(ontosim, text) == list(TERMS)


def annotations_from_pipe(ontosim, text):
    return json.loads(ontosim.run("genes --all --annotations - --format json", input=text).stdout)["rows"]


def test_a_workbook_of_genes_and_its_dates(ontosim):
    rows = [
        ["My hits"],
        [],
        [None, "Gene", "p"],
        [None, "TP53", 0.1],
        [None, 672, 0.2],
        [None, datetime.date(2022, 9, 2), 0.3],
    ]
    result = ontosim.json(f"genes -i {save_workbook(ontosim, 'hits.xlsx', rows)}")
    assert result["rows"] == ["TP53", "672", "2022-09-02"]
    assert result["similarity"][0] == [1, as_printed(0.569963), None]
    assert any("into a date" in note for note in result["notes"])
    assert "hits.xlsx: read the sheet 'Sheet', and skipped 1 other" in result["notes"]


def test_a_date_is_pointed_out_and_never_guessed(ontosim):
    dates = ["2-Sep", "Mar-01", "02. Sep", "9/2/2022", "1-Dec-22"]
    result = ontosim.json(f"genes -i {ontosim.write('genes', ['TP53', 'SEPTIN2', *dates])}")
    assert [score is None for score in result["similarity"][0]] == [False] * 2 + [True] * 5
    assert any(note.startswith("5 genes missing, turned into a date") for note in result["notes"])


def test_gpad_gets_evidence_from_eco_and_genes_from_gpi(ontosim):
    ontosim.write(
        "gpad",
        [
            ("DB:P1-2", "", "RO:1", A, "ref", "ECO:0000322"),
            ("DB:P1", "", "RO:1", B, "ref", "ECO:0001098"),
            ("DB:P2", "", "RO:1", C, "ref", "ECO:0000314"),
        ],
    )
    ontosim.write(
        "gpi-2",
        [
            ("DB:P1-2", "one-b", "", "", "PR:1", "NCBITaxon:1", "", "DB:P1"),
            ("DB:P1", "one", "", "uno", "PR:1", "NCBITaxon:1"),
            ("DB:P2", "two", "", "", "PR:1", "NCBITaxon:2"),
        ],
    )
    ontosim.write(
        "gpi-1",
        [
            ("DB", "P1", "one", "", "uno", "protein", "taxon:1"),
            ("DB", "P1-2", "one-b", "", "", "protein", "taxon:1", "DB:P1"),
            ("DB", "P2", "two", "", "", "protein", "taxon:2"),
        ],
    )
    for names in ("gpi-1", "gpi-2"):
        data = f"--annotations gpad --names {names}"
        assert annotations(ontosim, data) == {"P1": [A, B], "P2": [C]}
        assert annotations(ontosim, f"{data} --taxon 1 --exclude-evidence IEA") == {"P1": [B]}
        assert {item["id"] for item in ontosim.json(f"info uno one P1-2 {data}")["items"]} == {"P1"}


def test_gene2go_needs_a_taxon_that_it_has(ontosim):
    rows = [
        (9606, 1, A, "IDA", "involved_in"),
        (9606, 1, B, "IDA", "NOT involved_in"),
        (10090, 2, C, "IEA", "-"),
    ]
    ontosim.write("gene2go", [(*row, "name", "-", "Process") for row in rows])
    present = "2 taxa: 9606 (human, 2 rows), 10090 (mouse, 1 row)"
    assert present in ontosim.error("genes --all --annotations gene2go")
    assert f"lacks that taxon. It holds {present}" in ontosim.error(
        "genes --all --annotations gene2go --taxon 562"
    )
    assert annotations(ontosim, "--annotations gene2go --taxon human") == {"1": [A]}
    assert annotations(ontosim, "--annotations gene2go --taxon 9606,mouse") == {"1": [A], "2": [C]}
    found = ontosim.json("inspect gene2go")
    assert (found["pairs"], found["taxa"]) == (
        2,
        [{"taxon": "9606", "rows": 2}, {"taxon": "10090", "rows": 1}],
    )


def test_diseases_by_their_phenotypes(ontosim):
    ontosim.write("hp.obo", obo({"HP:1": [], "HP:2": [("is_a", "HP:1")], "HP:3": [("is_a", "HP:2")]}))
    rows = [("OMIM:1", "", "HP:2"), ("OMIM:1", "NOT", "HP:3"), ("ORPHA:1", "", "HP:3")]
    ontosim.write(
        "hpoa",
        [
            ("database_id", "disease_name", "qualifier", "hpo_id", "reference", "evidence", "aspect"),
            *((id_, "a disease", negated, term, "ref", "TAS", "P") for id_, negated, term in rows),
        ],
    )
    assert annotations(ontosim, "--ontology hp.obo --annotations hpoa") == {
        "OMIM:1": ["HP:2"],
        "ORPHA:1": ["HP:3"],
    }


def test_hpos_older_and_per_gene_files(ontosim):
    ontosim.write("hp.obo", obo({"HP:1": [], "HP:2": [("is_a", "HP:1")], "HP:0040283": [("is_a", "HP:1")]}))
    rows = [("HP:2", "HP:0040283"), ("HP:0040283", "0/9")]
    ontosim.write(
        "old", [("OMIM", 1, "a disease", "", term, "ref", "IEA", "", often, "", "O") for term, often in rows]
    )
    ontosim.write(
        "genes", [("ncbi_gene_id", "gene_symbol", "hpo_id", "frequency"), *((7, "G", *row) for row in rows)]
    )
    assert annotations(ontosim, "--ontology hp.obo --annotations old") == {"OMIM:1": ["HP:2"]}
    assert annotations(ontosim, "--ontology hp.obo --annotations genes") == {"7": ["HP:2"]}


def test_obos_modifiers_and_continued_lines(ontosim):
    more = (
        "[Term]\nid: T:3\nname: a \\\nname {source=x}\nis_a: T:1\nrelationship: part_of T:2 {cardinality=0}\n"
    )
    more += "[Term]\nid: T:4\nis_obsolete: true {source=x}\n"
    ontosim.write("toy.obo", obo({"T:1": [], "T:2": [("is_a", "T:1")]}, extra=more))
    term, old = ontosim.json("info T:3 T:4 --ontology toy.obo")["items"]
    assert (term["name"], [parent["id"] for parent in term["parents"]], old["obsolete"]) == (
        "a name",
        ["T:1"],
        True,
    )


def test_genes_across_species(ontosim):
    ontosim.write("human", [gaf_row("P1", A, symbol="ACT1", taxon=9606, database="UniProtKB")])
    ontosim.write("yeast", [gaf_row("S1", B, symbol="ACT1", taxon=4932, database="SGD")])
    ontosim.write("coral", [("c1", A), ("P1", C)])
    result = ontosim.json("genes c1 S1 ACT1 --annotations human --annotations yeast --annotations coral")
    assert result["similarity"][0] == [1, as_printed(0.617136), None]
    notes = " ".join(result["notes"])
    assert "1 ID joined with the gene of that ID in an earlier file: P1" in notes
    assert "information content comes from all these annotations together" in notes


def test_rows_are_filtered_and_transcripts_folded(ontosim):
    ontosim.write(
        "table",
        [
            ("protein", "go", "score"),
            ("g1.t1", A, 0.9),
            ("g1.t2", B, "0,5"),
            ("g1.t2", C, 0.1),
            ("g2.t1", C, 0.7),
            ("g2.t1", A, "NA"),
        ],
    )
    ontosim.write("map", [("g1", "g1.t1"), ("g1", "g1.t2"), ("g2", "g2.t1")])
    for folding in ("--gene-map map", "--strip-suffix .t"):
        assert annotations(ontosim, f"--annotations table --keep-rows score>=0.5 {folding}") == TERMS
    assert annotations(ontosim, "--annotations table --keep-rows 3<0.5") == {"g1.t2": [C]}
    assert "a condition such as" in ontosim.error("info --annotations table --keep-rows score", 2)
    assert "no column 'ppv'" in ontosim.error("info --annotations table --keep-rows ppv>1")


def test_columns_can_be_named(ontosim):
    ontosim.write("table", [("gene", "orthologue", "old", "new"), ("a", "g2", A, C)])
    assert annotations(ontosim, "--annotations table --gene-column orthologue --term-column new") == {
        "g2": [C]
    }


def test_obo_graphs_gives_what_obo_gives(ontosim):
    world = random_world(3)
    sources = world.save(ontosim)

    def iri(id_):
        return "http://purl.obolibrary.org/obo/" + id_.replace(":", "_")

    def node(term, **more):
        values = [
            {"pred": iri(key) if ":" in key else f"http://x/oboInOwl#{key}", "val": value}
            for key, value in more.items()
        ]
        return {
            "id": iri(term),
            "type": "CLASS",
            "meta": {"basicPropertyValues": values, "deprecated": term == "T:old"},
        }

    first = next(iter(world.edges))
    relations = {
        "is_a": "is_a",
        "part_of": iri("BFO:0000050"),
        "has_part": iri("BFO:0000051"),
        "regulates": iri("RO:0002211"),
    }
    graph = {
        "edges": [
            {"sub": iri(term), "pred": relations[relation], "obj": iri(parent)}
            for term, parents in world.edges.items()
            for relation, parent in parents
        ],
        "nodes": [node(term, hasOBONamespace=space) for term, space in world.spaces.items()]
        + [node("T:old", **{"IAO:0100001": iri(first)}), {"id": iri("BFO:0000050"), "type": "PROPERTY"}],
    }
    text = json.dumps({"graphs": [graph]}, indent=1)
    ontosim.write("toy.json", text)
    call = "genes --all --branch all --relations all"
    np.testing.assert_array_equal(
        ontosim.matrix(f"{call} --ontology toy.json --annotations toy.gaf"),
        ontosim.matrix(f"{call} {sources}"),
    )
    assert ontosim.json("info T:old --ontology toy.json")["items"][0]["id"] == first
    ontosim.write("toy.json", "\n".join(text.splitlines()[:50]))
    assert "line 50: the JSON is broken or cut off" in ontosim.error("info --ontology toy.json")


def test_terms_without_a_namespace_join_their_prefix(ontosim):
    ontosim.write(
        "do.obo", "[Term]\nid: DOID:1\nnamespace: disease_ontology\n[Term]\nid: DOID:2\nis_a: DOID:1\n"
    )
    assert ontosim.matrix("terms DOID:1 DOID:2 --ontology do.obo")[0, 1] == pytest.approx(1.8 / 2.8)


@pytest.mark.optimised
def test_the_full_ontology_scores_as_the_basic_one(ontosim):
    """go.obo adds other relations, and edges between branches."""
    terms = [row["term"] for row in ontosim.rows("ic --branch all")]
    draw = random.Random(1)
    more = [
        f"[Term]\nid: {term}\nrelationship: {draw.choice(('has_part', 'occurs_in'))} {draw.choice(terms)}\nintersection_of: {A}\n"
        for term in terms[::9]
    ]
    more.append(
        f"[Term]\nid: GO:0016301\nrelationship: part_of {A}\n[Term]\nid: {C}\nrelationship: regulates GO:0016301\n"
    )
    ontosim.write(
        "go.obo", gzip.decompress((ROOT / "data/go.obo.gz").read_bytes()) + "\n".join(more).encode()
    )
    call = "genes 7157 --all --branch all --relations all --measure lin"
    np.testing.assert_array_equal(
        ontosim.matrix(f"{call} --ontology go.obo --annotations {ROOT}/data/human.gaf.gz"),
        ontosim.matrix(call),
    )


@pytest.mark.optimised
def test_bioconductors_files_give_the_bundled_scores(ontosim):
    find = 'cat(system.file("extdata", "GO.sqlite", package = "GO.db"), system.file("extdata", "org.Hs.eg.sqlite", package = "org.Hs.eg.db"))'
    go, human = subprocess.run(
        ["Rscript", "-e", find], capture_output=True, text=True, check=True
    ).stdout.split()
    call = "genes p53 ENSG00000012048 P51587 --all --branch all --measure lin"
    np.testing.assert_array_equal(
        ontosim.matrix(f"{call} --ontology {go} --annotations {human}"), ontosim.matrix(call)
    )


@pytest.mark.parametrize(
    "schema",
    [
        "CREATE TABLE genes (_id, GID); INSERT INTO genes VALUES (1, 'g1'), (2, 'g2'); CREATE TABLE mine (_id, SYMBOL); INSERT INTO mine VALUES (1, 'one'); CREATE TABLE go (_id, GO, EVIDENCE)",
        "CREATE TABLE sgd (_id, systematic_name, gene_name, sgd_id); INSERT INTO sgd VALUES (1, 'g1', 'one', 'S1'), (2, 'g2', NULL, 'S2'); CREATE TABLE go_bp (_id, go_id, evidence)",
    ],
    ids=["made by AnnotationForge", "yeast"],
)
def test_other_schemas_of_orgdb(ontosim, schema):
    with closing(sqlite3.connect(ontosim.folder / "org.sqlite")) as database:
        database.executescript(schema)
        database.executemany(
            f"INSERT INTO {schema.split()[-4]} VALUES (?, ?, 'IEA')",
            [(int(gene[1]), term) for gene, term in PAIRS],
        )
        database.commit()
    assert annotations(ontosim, "--annotations org.sqlite") == TERMS
    assert ontosim.json("info one --annotations org.sqlite")["items"][0]["id"] == "g1"


def test_inspect_says_what_is_dropped_and_what_fits(ontosim):
    ontosim.write(
        "file",
        [
            gaf_row("g", A),
            gaf_row("g", "GO:9999999"),
            gaf_row("g", "GO:0000005"),
            gaf_row("g", B, qualifier="NOT"),
        ],
    )
    text = ontosim.run("inspect file").stdout
    for part in (
        "file: gaf, for --annotations",
        "1 of 4 rows used",
        "not in the ontology: GO:9999999",
        "without a replacement: GO:0000005",
        "qualifier NOT",
    ):
        assert part in text
    assert (
        "1 of 2 genes can be used"
        in ontosim.run(f"inspect {ontosim.write('list', ['TP53', 'nonesuch'])}").stdout
    )


ODD_TABLES = [
    [(term, gene, 0.9) for gene, term in PAIRS],
    [(term, "BP", gene) for gene, term in PAIRS],
    [(term, "IDA", gene) for gene, term in PAIRS],
    [(A, "signalling", "g1", "g1"), (B, "talk", "g1", "g1"), (C, "repair", "g2", "g2")],
    [
        ("gene", "first", "second"),
        ("g1", A, B),
        ("g2", C, "unknown"),
        ("g2", C, "unknown"),
        ("g2", C, "no hit"),
    ],
    [("Chromosome", "Identifier", "GO"), *(("II", *pair) for pair in PAIRS)],
    [("id", "gene_name", "go"), *((i, *pair) for i, pair in enumerate(PAIRS, 1))],
    [(9606, *pair) for pair in PAIRS],
    [*((gene, "involved_in", term) for gene, term in PAIRS), ("g2", "NOT|involved_in", A)],
    [(f"chr{i}", *pair) for i, pair in enumerate(PAIRS)],
]


@pytest.mark.parametrize("rows", ODD_TABLES, ids=range(len(ODD_TABLES)))
def test_scores_branches_and_places_are_no_genes(ontosim, rows):
    assert annotations(ontosim, f"--annotations {ontosim.write('file', rows)}") == TERMS
