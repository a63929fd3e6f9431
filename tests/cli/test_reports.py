"""Pages and figures, as a browser shows them."""

import html
import json
import random
import re
import subprocess
import xml.etree.ElementTree as ET

import numpy as np
import pytest
from worlds import obo

HOSTILE = ["<b>x</b>", "=1+1", "</title><script>alert(1)</script>", 'a&b "c" \x01', "W" * 300]

# Added to a copy of the page, to measure it where it is drawn.
PROBE = """<script>
const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
                       Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
const found = {collisions: [], clipped: [], tags: [...new Set([...document.querySelectorAll('body *')].map(e => e.tagName))],
               text: document.body.innerText, overflow: document.documentElement.scrollWidth - innerWidth,
               scripts: document.scripts.length - 1, figures: document.querySelectorAll('svg').length};
for (const svg of document.querySelectorAll('svg')) {
  const frame = svg.getBoundingClientRect();
  const labels = [...svg.querySelectorAll('text')].map(t => [t.textContent, t.getBoundingClientRect()]);
  labels.forEach(([text, box], i) => {
    if (box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom) found.clipped.push(text);
    for (const [other, its] of labels.slice(0, i)) if (meet(box, its)) found.collisions.push([text, other]);
  });
}
document.body.textContent = JSON.stringify(found);
</script>"""


def inspect_page(ontosim, call, status=0):
    ontosim.run(f"{call} --report page.html --plots plots -o /dev/null", status)
    page = (ontosim.folder / "page.html").read_text()
    assert not re.search(r"\b(src|href)=|url\(|@import", page)
    assert len(page) < 1_000_000
    ontosim.write("probe.html", page + PROBE)
    browser = [
        "chromium",
        "--headless",
        "--no-sandbox",
        "--disable-gpu",
        "--disable-background-networking",
        f"--user-data-dir={ontosim.folder}/profile",
    ]
    dump = subprocess.run(
        [*browser, "--window-size=1100,900", "--dump-dom", (ontosim.folder / "probe.html").as_uri()],
        capture_output=True,
        text=True,
        check=True,
        timeout=120,
    )
    found = json.loads(html.unescape(re.search(r"<body>(\{.*\})", dump.stdout).group(1)))
    assert (found["collisions"], found["clipped"], found["scripts"]) == ([], [], 0)
    assert found["overflow"] <= 0
    assert "B" not in found["tags"]
    assert not re.search(r"\bnan\b", page)
    plots = list((ontosim.folder / "plots").iterdir())
    assert len(plots) == found["figures"] > 0
    assert all(ET.parse(plot).getroot().tag.endswith("svg") for plot in plots)
    return found["text"]


def test_the_threshold_report_has_the_answer_first(ontosim):
    text = inspect_page(ontosim, "threshold --example")
    parts = [
        "0.471867",
        "Distributions",
        "Errors",
        "Tests",
        "Robustness",
        "Left out",
        "CD97",
        "Methods",
        "2022-07-01",
        "e0133579",
    ]
    assert [text.index(part) for part in parts] == sorted(text.index(part) for part in parts)


@pytest.mark.parametrize("count", [2, 50])
def test_any_number_of_groups_with_any_names(ontosim, families, count):
    names = HOSTILE + [f"a rather long name of a family of genes, number {i}" for i in range(count)]
    ontosim.write(
        "groups.tsv",
        [("gene", "group")]
        + [(gene, names[i * count // len(families)]) for i, (gene, _) in enumerate(families)],
    )
    text = inspect_page(ontosim, "threshold groups.tsv --save-scores scores.csv")
    assert "<b>x</b>" in text
    assert "=1+1" in text
    assert "'=1+1" in {row["comparison"] for row in ontosim.read("scores.csv")}


@pytest.mark.optimised
def test_millions_of_pairs_make_a_small_page(ontosim):
    genes = sorted(random.Random(1).sample(ontosim.json("genes TP53 --all")["columns"], 2500), key=int)
    ontosim.write("groups.tsv", [(gene, f"group {i // 25}") for i, gene in enumerate(genes)])
    assert "3,093,750 dissimilar pairs" in inspect_page(ontosim, "threshold groups.tsv --draws 40")


@pytest.mark.optimised
@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("compare STC2 GPER1", "Particular terms"),
        ("compare BRCA1,BRCA2 RAD51,<b>x</b> --combine oa", "Optimal assignment"),
        ("genes TP53 BRCA1 <b>x</b>", "<b>x</b>"),
        ("genes TP53 BRCA1 --all", "Each cell is the mean"),
        ("genes -i genes.txt --top 3", "The most similar pairs"),
        ("terms GO:0007166 GO:0007267 GO:0006281 --measure kappa", "3 terms against 3 terms"),
        ("enrich -i genes.txt --reduce", "Groups of similar terms"),
        ("enrich --lists groups.tsv --branch all", "The best terms of sulfate"),
        ("reduce GO:0006281 GO:0006302 GO:0005634 GO:0000005", "3 terms in 2 groups"),
        ("cluster 207 208 596 901 780 3169 9518 2852 26353 8614 7494 --measure wang", "11 genes in"),
        ("cluster STC2 H1-0 GABRA1", "None form a module"),
        ("cluster -i genes.txt", "random genes give"),
        ("rank BRCA1 BRCA2 PALB2 <b>x</b>", "Do the seeds find each other?"),
        ("rank --queries groups.tsv --top 20", "The best hits of histone"),
        ("rank GO:0006298 GO:0030983 --top 20", "most like the 2 terms"),
        ("cluster -i genes.txt --clusters 60", "171 genes in 60 clusters"),
        ("cluster --labels groups.tsv", "coherence p"),
        ("embed -i genes.txt --pca", "Principal component 1"),
        ("threshold --example --measure wang,lin --step 0.01", "Ranked by"),
    ],
)
def test_other_reports(ontosim, families, call, expected):
    ontosim.write("genes.txt", [gene for gene, _ in families])
    ontosim.write("groups.tsv", list(families))
    assert expected in inspect_page(ontosim, call)


def test_the_graph_marks_subsumers(ontosim):
    call = "graph GO:0007166 GO:0007267 --preset gosim"
    graph = ontosim.json(call)
    marked = {
        key: {node["id"] for node in graph["nodes"] if node[key]}
        for key in ("given_by", "minimum_subsumer", "disjunctive")
    }
    assert marked["given_by"] == {"GO:0007166", "GO:0007267"}
    assert marked["minimum_subsumer"] == {"GO:0023052"}
    assert marked["disjunctive"] == {"GO:0023052", "GO:0007154", "GO:0009987", "GO:0008150"}
    assert {edge["relation"] for edge in graph["edges"]} == {"is_a", "part_of", "regulates"}

    graphml = ET.fromstring(ontosim.run(f"{call} --format graphml").stdout)
    assert [node.get("id") for node in graphml.findall(".//{*}node")] == [
        node["id"] for node in graph["nodes"]
    ]
    assert [(edge.get("source"), edge.get("target")) for edge in graphml.findall(".//{*}edge")] == [
        (edge["child"], edge["parent"]) for edge in graph["edges"]
    ]

    pruned = ontosim.json(f"{call} --distance 1")
    assert {node["id"] for node in pruned["nodes"]} == marked["given_by"] | {
        edge["parent"] for edge in graph["edges"] if edge["child"] in marked["given_by"]
    }
    assert any("2 subsumers beyond --distance" in note for note in pruned["notes"])
    assert {"STC1", "STC2"} in [set(node["given_by"]) for node in ontosim.json("graph STC1 STC2")["nodes"]]


def test_names_stay_text_in_a_drawn_graph(ontosim):
    ontosim.write(
        "toy.obo",
        obo({"T:1": []}, extra='[Term]\nid: T:2\nnamespace: first\nname: "];<b>\\\\N&lt;\nis_a: T:1\n'),
    )
    drawing = ET.fromstring(ontosim.run("graph T:2 --ontology toy.obo --format svg").stdout)
    assert '"];<b>\\N&lt;' in [text.text for text in drawing.findall(".//{*}text")]
    assert "Install graphviz" in ontosim.error(
        "graph T:2 --ontology toy.obo -o out.svg", env=ontosim.environment | {"PATH": "/none"}
    )


def test_sparse_vectors_list_what_the_matrix_holds(ontosim):
    call = "embed STC2 NOSUCH GPER1"
    dense = {row.pop("gene"): row for row in ontosim.rows(f"{call} --dense")}
    assert set(dense.pop("NOSUCH").values()) == {"NA"}
    entries = {
        (gene, term, value) for gene, row in dense.items() for term, value in row.items() if float(value)
    }
    assert {tuple(row.values()) for row in ontosim.rows(call)} == entries | {("NOSUCH", "NA", "NA")}


def test_prototypes_can_be_drawn_or_clustered(ontosim, families):
    call = f"embed -i {ontosim.write('genes.txt', [gene for gene, _ in families])} --features prototypes --no-pca --no-scale --prototype-count 30"
    first, again, other = (
        ontosim.json(f"{call} --prototypes random --seed {seed}")["columns"] for seed in (1, 1, 2)
    )
    assert first == again != other
    plain, centres = ontosim.matrix(call), ontosim.matrix(f"{call} --prototypes mixture")
    usable = ~np.isnan(plain[:, 0])
    weights = np.linalg.lstsq(plain[usable], centres[usable])[0]
    assert 2 <= centres.shape[1] <= 20
    np.testing.assert_allclose(weights.sum(axis=0), 1, atol=1e-3)


@pytest.mark.optimised
def test_iterated_components_match_exact_ones(ontosim):
    ontosim.write("genes.txt", random.Random(1).sample(ontosim.json("genes TP53 --all")["columns"], 1100))
    vectors = ontosim.matrix("embed -i genes.txt").astype(float)
    centred = vectors - vectors.mean(axis=0)
    values, axes = np.linalg.eigh(centred @ centred.T)
    found = ontosim.json("embed -i genes.txt --pca")
    assert any("approximate" in note for note in found["notes"])
    np.testing.assert_allclose(found["explained_variance"], (values / values.sum())[::-1][:50], rtol=0.03)
    np.testing.assert_allclose(
        np.abs(found["features"])[:, :2], np.abs(axes * np.sqrt(values.clip(0)))[:, :-3:-1], atol=0.01
    )
