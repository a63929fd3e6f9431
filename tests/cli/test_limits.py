"""Input past a limit is refused, and input below it is served, within a cap on memory and processor time."""

import gzip
import random
import resource
import zipfile

import pytest
from worlds import obo

pytestmark = pytest.mark.optimised


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def workbook(ontosim, sheet):
    with zipfile.ZipFile(ontosim.folder / "file", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/workbook.xml", '<workbook><sheets><sheet r:id="a"/></sheets></workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", '<links><link Id="a" Target="s.xml"/></links>')
        book.writestr("xl/s.xml", f"<worksheet><sheetData>{sheet}</sheetData></worksheet>")


TOO_MUCH = {
    "16 MB": ("--annotations", lambda: b"g\tGO:0007166\n" + b"x" * 17_000_000),
    "300 times its size": (
        "--annotations",
        lambda: gzip.compress(b"!gaf-version: 2.2\n") + gzip.compress((b"!" * 999 + b"\n") * 10_000) * 1000,
    ),
    "64 levels": ("--ontology", lambda: b'{"graphs":' + b"[" * 1_000_000),
    "3,000,000 terms": ("--ontology", lambda: b"[Term]\nid: A\n" * 3_000_001),
    "1,000 namespaces": (
        "--ontology",
        lambda: "".join(f"[Term]\nid: T:{i}\nnamespace: n{i}\n" for i in range(1001)),
    ),
    "5,000,000 genes": (
        "--annotations",
        lambda: "".join(f"1\t{i}\tGO:0007166\tIDA\t-\t-\t-\tProcess\n" for i in range(5_000_001)),
    ),
    "1,000,000 columns": ("-i", lambda: b"a," * 1_000_001),
}


@pytest.mark.parametrize("limit", TOO_MUCH)
def test_input_past_a_limit(ontosim, limit):
    option, make = TOO_MUCH[limit]
    assert limit in ontosim.error(f"info {option} {ontosim.write('file', make())}", preexec_fn=cap)
    (ontosim.folder / "file").unlink()


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (" " * 150_000_000, "300 times its size"),
        ('<row><c r="XFD1"><v>1</v></c></row>' * 13_000, "200,000,000 cells"),
        ("<a>" * 100_000 + "</a>" * 100_000, "is empty"),
    ],
    ids=range(3),
)
def test_a_workbook_past_a_limit(ontosim, sheet, message):
    workbook(ontosim, sheet)
    assert message in ontosim.error("genes -i file", preexec_fn=cap)


def test_an_ontology_100000_levels_deep_with_countless_paths(ontosim):
    depth = 100_000
    ontosim.write(
        "deep.obo",
        obo({f"T:{i}": [("is_a", f"T:{j}") for j in (i + 1, i + 2) if j <= depth] for i in range(depth + 1)}),
    )
    ontosim.write("genes.tsv", [("a", "T:0"), ("b", "T:1"), ("c", "T:9"), ("d", "T:50000"), ("e", "T:99999")])
    ontosim.run("index --ontology deep.obo --annotations genes.tsv -o deep.ontosim", preexec_fn=cap)
    measures = [f"--{row['option']} {row['name']}" for row in ontosim.rows("measures --format tsv")]
    calls = [f"genes a b c {measure}" for measure in measures]
    calls += [
        "terms --all --top 1 --ic seco",
        "enrich a b --min-size 1 --algorithm weight01",
        "info T:0",
        "graph T:0 T:9",
        "compare a b",
        "cluster a b c",
    ]
    for call in calls:
        done = ontosim.run(
            f"{call} --data deep.ontosim{'' if '--ic' in call else ' --ic genes'}", None, preexec_fn=cap
        )
        assert done.stdout or "too deep" in done.stderr, call
    assert ontosim.matrix("genes a b --data deep.ontosim --measure lin --ic genes")[0, 1] > 0.5
    assert "too deep" in ontosim.error("terms --all --top 1 --ontology deep.obo", preexec_fn=cap)


def test_an_ontology_of_200000_terms_with_several_roots(ontosim):
    draw = random.Random(1)
    ontosim.write(
        "large.obo",
        obo(
            {
                f"CHEBI:{i}": [
                    ("is_a", f"CHEBI:{draw.randrange(i // 4 + 1)}") for _ in range(2 if i > 2 else 0)
                ]
                for i in range(200_000)
            }
        ),
    )
    done = ontosim.run("terms CHEBI:199999 --all --top 3 --ontology large.obo", preexec_fn=cap)
    assert len(done.stdout.splitlines()) == 4


@pytest.mark.parametrize("output", ["matrix.npy", "matrix.tsv"])
def test_a_result_beyond_the_disk_is_refused_beforehand(ontosim, output):
    ontosim.write("genes.txt", "TP53\n" * 4_000_000)
    assert "--top, --min or --shard" in ontosim.error(f"genes -i genes.txt -o {output}", preexec_fn=cap)
    assert [path.name for path in ontosim.folder.iterdir()] == ["genes.txt"]


def test_annotations_to_more_terms_than_an_ontology_may_have(ontosim):
    rows = "".join(f"1\t1\tGO:{i}\tIDA\t-\t-\t-\tProcess\n" for i in range(3_000_001))
    assert "3,000,000 terms" in ontosim.error(
        f"info --annotations {ontosim.write('file', rows)}", preexec_fn=cap
    )


def test_the_neighbours_of_a_million_unknown_names(ontosim):
    ontosim.write("genes.txt", ["TP53", *(f"unknown{i:07}" for i in range(1_000_000)), "EGFR"])
    done = ontosim.run("genes -i genes.txt --top 3", preexec_fn=cap)
    assert [line.split()[:2] for line in done.stdout.splitlines()[1:]] == [["TP53", "EGFR"], ["EGFR", "TP53"]]
