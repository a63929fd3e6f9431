"""Clustering, against R and against the definitions."""

import random
import re
import subprocess

import numpy as np
import pytest
from test_reference import reference

HCLUST = """
similarity <- matrix(readBin("matrix.bin", "double", {count}^2), {count})
tree <- hclust(as.dist(1 - similarity), "{method}")
cat(cophenetic(tree), "\\n")
for (k in c(2, 7, 30)) cat(cutree(tree, k), "\\n")
"""


@pytest.fixture
def genes(ontosim, families):
    usable = [gene for gene, _ in families if gene not in ("CD97", "EVA1C", "GLRA4")]
    ontosim.write("genes.txt", usable)
    return usable


def silhouettes(distances, labels):
    widths = []
    for i, own in enumerate(labels):
        others = np.arange(len(labels)) != i
        means = {label: distances[i, others & (labels == label)].mean() for label in set(labels[others])}
        inside = means.pop(own, None)
        widths.append(
            0 if inside is None else (min(means.values()) - inside) / max(min(means.values()), inside, 1e-300)
        )
    return np.array(widths)


def distances_in_tree(newick, names):
    """The length of the way between every two leaves."""
    ways = np.zeros((len(names), len(names)))
    stack = [[]]
    for token in re.findall(r"[()]|:[\d.]+|[^(),:;\n]+", newick):
        if token == "(":
            stack.append([])
        elif token == ")":
            left, right = stack.pop()
            stack[-1].append(left + right)
        elif token.startswith(":"):
            below = np.isin(np.arange(len(names)), stack[-1][-1])
            ways += float(token[1:]) * (below[:, None] != below)
        else:
            stack[-1].append([names.index(token)])
    return ways


@pytest.mark.parametrize(
    ("linkage", "method"),
    [("average", "average"), ("complete", "complete"), ("single", "single"), ("ward", "ward.D2")],
)
@pytest.mark.parametrize("measure", ["", "--measure resnik --combine max"], ids=["few ties", "many ties"])
def test_trees_equal_those_of_r(ontosim, genes, linkage, method, measure):
    ontosim.matrix(f"genes -i genes.txt {measure}").astype(float).tofile(ontosim.folder / "matrix.bin")
    script = HCLUST.format(count=len(genes), method=method)
    heights, *cuts = subprocess.run(
        ["Rscript", "-"], input=script, cwd=ontosim.folder, capture_output=True, text=True, check=True
    ).stdout.splitlines()
    for count, cut in zip((2, 7, 30), cuts, strict=True):
        rows = ontosim.rows(
            f"cluster -i genes.txt {measure} --linkage {linkage} --clusters {count} --tree tree.nwk"
        )
        assert [row["cluster"] for row in rows] == cut.split()
    ways = distances_in_tree((ontosim.folder / "tree.nwk").read_text(), genes)
    np.testing.assert_allclose(
        ways[np.triu_indices(len(genes), 1)], np.array(heights.split(), dtype=float), atol=1e-4
    )


def test_a_measures_own_cut_has_the_best_mean_silhouette(ontosim, genes):
    some = " ".join(genes[::6])
    distances = 1 - ontosim.matrix(f"genes {some}").astype(float)
    means = {}
    for count in range(2, len(distances)):
        rows = ontosim.rows(f"cluster {some} --clusters {count}")
        expected = silhouettes(distances, np.array([row["cluster"] for row in rows]))
        assert [float(row["silhouette"]) for row in rows] == pytest.approx(expected, abs=1e-6)
        means[count] = expected.mean()
    found = ontosim.json(f"cluster {some} NOSUCH --measure wang")
    assert len(found["clusters"]) == max(means, key=means.get)
    assert found["members"][-1] == {
        "gene": "NOSUCH",
        "cluster": None,
        "silhouette": None,
        "cluster_name": None,
    }


def test_a_measures_own_cut_does_more_than_split_off_an_outlier(ontosim, families):
    names = " ".join(gene for gene, family in families if "ion channel" in family and gene != "GLRA4")
    outlier_only = ontosim.json(f"cluster {names} H1-0 --clusters 2")["clusters"]
    assert [cluster["size"] for cluster in outlier_only] == [45, 1]
    assert outlier_only[1]["name"] == "H1-0"
    found = ontosim.json(f"cluster {names} H1-0 --measure wang")["clusters"]
    assert max(cluster["size"] for cluster in found) <= 0.95 * 46


def test_modules_are_found_among_random_genes_which_are_left_alone(ontosim):
    planted = [[f"MCM{i}" for i in range(2, 8)], [f"PSMA{i}" for i in range(1, 8)]]
    noise = random.Random(1).sample(ontosim.json("genes TP53 --all")["columns"], 150)
    genes = planted[0] + planted[1] + noise
    found = ontosim.json(f"cluster -i {ontosim.write('list.txt', genes)}")
    cluster_of = {row["gene"]: row["cluster"] for row in found["members"]}
    assert [{cluster_of[gene] for gene in group} for group in planted] == [{"1"}, {"2"}]
    assert sum(cluster_of[gene] is None for gene in noise) > 0.75 * len(noise)
    assert all(cluster["name"] and cluster["size"] >= 5 for cluster in found["clusters"])
    assert "proteasome" in found["clusters"][1]["name"]
    assert 0 < found["by_chance"]["share"] < 0.25


def test_unrelated_genes_give_no_module(ontosim):
    assert {row["cluster"] for row in ontosim.rows("cluster STC2 H1-0 GABRA1 --report report.html")} == {"NA"}
    assert "0 clusters" in (ontosim.folder / "report.html").read_text()


def test_a_cut_at_a_similarity_or_a_saved_threshold(ontosim, genes):
    ontosim.run("threshold --example -o saved.json")
    rows = ontosim.rows("cluster -i genes.txt --linkage single --thresholds saved.json")
    assert rows == ontosim.rows("cluster -i genes.txt --linkage single --cut-similarity 0.471867")
    labels = np.array(
        [
            row["cluster"]
            for row in ontosim.rows("cluster -i genes.txt --linkage complete --cut-similarity 0.5")
        ]
    )
    assert ontosim.matrix("genes -i genes.txt")[labels[:, None] == labels].min() >= 0.5
    assert 5 < len(set(labels)) < len(genes) / 2
    assert "--measure wang" in ontosim.error("cluster -i genes.txt --thresholds saved.json --measure lin")


def test_clusters_are_named(ontosim):
    rows = ontosim.rows("cluster SLC26A1 SLC26A2 SLC26A3 GABRA1 GABRA2 GABRA3 --clusters 2")
    assert "sulfate" in rows[0]["cluster_name"] or "oxalate" in rows[0]["cluster_name"]
    assert "synap" in rows[3]["cluster_name"]
    rows = ontosim.rows("cluster GO:0006281 GO:0006302 GO:0006284 GO:0007267 --clusters 2")
    assert [(row["term"], row["cluster_name"]) for row in rows][1] == ("GO:0006302", "DNA repair")


def test_given_clusters_as_gosim_evaluates_them(ontosim):
    expected = reference("gosim-silhouettes")
    ontosim.write("labels.tsv", [("gene", "cluster")] + [(row["gene"], row["cluster"]) for row in expected])
    options = "--preset gosim --measure relevance --combine funsim-max --normalize sqrt"
    found = ontosim.json(f"cluster --labels labels.tsv {options}")
    assert {row["gene"]: row["silhouette"] for row in found["members"]} == pytest.approx(
        {row["gene"]: float(row["width"]) for row in expected}, abs=1e-5
    )
    coherence = {
        row["set"]: float(row["p_value"]) for row in ontosim.rows(f"coherence --sets labels.tsv {options}")
    }
    for cluster in found["clusters"]:
        matrix = ontosim.matrix(
            f"genes {' '.join(row['gene'] for row in expected if row['cluster'] == cluster['cluster'])} {options}"
        )
        scores = matrix[np.triu_indices(len(matrix), 1)]
        statistics = (
            scores.mean(),
            np.median(scores),
            1.4826 * np.median(np.abs(scores - np.median(scores))),
        )
        assert (cluster["mean"], cluster["median"], cluster["mad"]) == pytest.approx(statistics, abs=1e-6)
        assert cluster["coherence_p"] == coherence[cluster["cluster"]]


@pytest.mark.parametrize(
    ("call", "status", "message"),
    [
        ("TP53 NOSUCH", 1, "two or more"),
        ("TP53 EGFR --clusters 3", 1, "more than the 2 genes"),
        ("TP53 EGFR --combine dot", 1, "scores above 1"),
        ("GO:0006281 GO:0005634 --branch all", 1, "share no branch"),
        ("--all --memory 500M", 1, "Raise --memory"),
        ("TP53 EGFR --linkage ward --cut-similarity 0.5", 2, "no similarities"),
        ("--labels twice.tsv", 1, "TP53 is in both"),
    ],
)
def test_what_cannot_be_clustered(ontosim, call, status, message):
    ontosim.write("twice.tsv", [("TP53", "x"), ("EGFR", "x"), ("TP53", "y"), ("STC2", "y")])
    assert message in ontosim.error(f"cluster {call}", status)
