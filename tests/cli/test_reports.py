"""Pages and figures, as a browser shows them."""

import html
import json
import random
import re
import subprocess
import xml.etree.ElementTree as ET

import numpy as np
import pytest
from test_gsea import signed_scores
from worlds import obo

HOSTILE = ["<b>x</b>", "=1+1", "</title><script>alert(1)</script>", 'a&b "c" \x01', "W" * 300]

# Added to a copy of the page, to measure it where it is drawn.
PROBE = """<script>
for (const fold of document.querySelectorAll('details')) fold.open = true;
const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
                       Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
const found = {collisions: [], clipped: [], tags: [...new Set([...document.querySelectorAll('body *')].map(e => e.tagName))],
               text: document.body.innerText, overflow: document.documentElement.scrollWidth - innerWidth,
               scripts: document.scripts.length - 1, figures: document.querySelectorAll('svg').length,
               wide_tables: [...document.querySelectorAll('.scroll')].filter(e => e.scrollWidth > e.clientWidth).length};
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


def probe(ontosim, script):
    """What the script writes as JSON into a copy of the page."""
    ontosim.write("probe.html", (ontosim.folder / "page.html").read_text() + script)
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
    return json.loads(html.unescape(re.search(r"<body>(\{.*\})", dump.stdout).group(1)))


def inspect_page(ontosim, call, status=0):
    ontosim.run(f"{call} --report page.html --plots plots -o /dev/null", status)
    page = (ontosim.folder / "page.html").read_text()
    assert not re.search(r"\b(src|href)=|url\(|@import", page)
    assert len(page) < 1_000_000
    found = probe(ontosim, PROBE)
    assert found["wide_tables"] == 0 or not call.startswith(("enrich", "reduce"))
    assert (found["collisions"], found["clipped"], found["scripts"]) == ([], [], 1)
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
        ("enrich -i genes.txt --reduce", "The short list"),
        ("enrich -i genes.txt --reduce --group-by similarity", "A higher cut gives more groups"),
        ("enrich --lists groups.tsv --reduce", "from 6 lists"),
        ("enrich --lists groups.tsv --gene-sets groups.tsv --reduce", "on the gene sets of groups.tsv"),
        ("enrich --lists groups.tsv --branch all", "from 6 lists"),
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


@pytest.mark.optimised
@pytest.mark.parametrize("count", [2, 30, 70])
def test_many_lists_share_one_figure_and_none_vanishes(ontosim, families, count):
    names = (HOSTILE[:4] + [f"cluster number {i}" for i in range(count)])[:count]
    groups = sorted({group for _, group in families})
    members = [[gene for gene, group in families if group == own] for own in groups]
    ontosim.write("lists.gmt", [(name, "", *members[i % len(groups)]) for i, name in enumerate(names)])
    text = inspect_page(ontosim, "enrich --lists lists.gmt --reduce")
    assert ("the first 60 of 70 lists" if count == 70 else f"from {count} lists") in text
    assert f"\n{names[-1]}\tGO:" in text.split("All terms")[1]
    assert ("Shared by several lists" in text) == (count > len(groups))


@pytest.mark.optimised
def test_gsea_has_its_figures_and_its_methods(ontosim):
    ontosim.write("ranks.rnk", signed_scores())
    text = inspect_page(
        ontosim, "enrich --scores ranks.rnk --reduce --branch all --cutoff 0.01 --max-size 300"
    )
    for part in (
        "Subramanian",
        "Korotkevich",
        "15 to 300 genes",
        "below 0.01",
        "release 2022-07-01",
        "54:D1779",
    ):
        assert part in text
    assert {"dots.svg", "running-sum-1.svg", "term-map.svg", "treemap.svg", "genes.svg"} <= {
        plot.name for plot in (ontosim.folder / "plots").iterdir()
    }
    assert "\N{HORIZONTAL ELLIPSIS}" not in (ontosim.folder / "plots/treemap.svg").read_text()


def test_the_methods_have_the_tables_cutoffs_and_the_algorithms_source(ontosim, families):
    rows = [
        (gene, 2 if "sulfate" in group else -1, 0.001 if "sulfate" in group else 0.6)
        for gene, group in families
    ]
    ontosim.write("table.tsv", [("gene", "logFC", "FDR"), *rows])
    ontosim.run(
        "enrich -i table.tsv --de-cutoff 0.02 --min-log-fold 1.5 --algorithm parentchild --report page.html"
    )
    methods = (ontosim.folder / "page.html").read_text().split("Methods</h2>")[1].split("</p>")[0]
    for part in ("below 0.02", "at least 1.5", "5 to 500 genes", "Grossmann et al. 2007"):
        assert part in methods
    assert "Alexa" not in methods


def test_tables_sort_by_value_and_filter(ontosim):
    ontosim.run("enrich BRCA1 BRCA2 PALB2 RAD51 TP53 --report page.html -o terms.tsv")
    found = probe(
        ontosim,
        """<script>
        const table = document.querySelector('table'), box = document.querySelector('input');
        const shown = () => [...table.tBodies[0].rows].filter(row => !row.hidden).map(row => row.cells[0].textContent);
        const click = name => [...table.querySelectorAll('button')].find(button => button.textContent === name).click();
        click('annotated'); click('annotated');
        const sorted = shown();
        box.value = 'Repair strand'; box.oninput();
        document.body.textContent = JSON.stringify({sorted, filtered: shown()});
        </script>""",
    )
    rows = sorted(ontosim.read("terms.tsv"), key=lambda row: -int(row["annotated"]))
    assert found["sorted"] == [row["term"] for row in rows]
    assert (
        found["filtered"]
        == [row["term"] for row in rows if "repair" in row["name"] and "strand" in row["name"]]
        != []
    )


def test_a_heat_map_with_a_tree_names_its_genes(ontosim, families):
    genes = [gene for gene, _ in families[:120]]
    ontosim.run(f"cluster -i {ontosim.write('genes.txt', genes)} --clusters 4 --plots plots -o clusters.tsv")
    names = [text.text for text in ET.parse(ontosim.folder / "plots/heat-map.svg").findall(".//{*}text")]
    assert all(
        names.count(row["gene"]) == 2 for row in ontosim.read("clusters.tsv") if row["cluster"] != "NA"
    )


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
