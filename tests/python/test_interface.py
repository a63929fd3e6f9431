"""Signatures, typed options, notes, results that own their data, and other Python libraries."""

import inspect
import json
import pickle
import subprocess
import sys
import types
import warnings

import networkx
import numpy as np
import pandas as pd
import pytest
from conftest import ROOT

import ontosim

pytestmark = pytest.mark.filterwarnings("error::ontosim.Note")

REPAIR = ["BRCA1", "BRCA2", "PALB2", "RAD51"]
GABA = ["GABRA1", "GABRA2", "GABRB1", "GABRB2"]


@pytest.fixture(scope="module")
def go():
    return ontosim.load()


@pytest.fixture(scope="module")
def genes(go):
    return go.genes("TP53", all=True).columns[::90].tolist()


def test_the_generated_files_are_current():
    done = subprocess.run([sys.executable, ROOT / "tools/interfaces/generate.py", "--check"], check=False)
    assert done.returncode == 0


def test_a_signature_has_the_options_with_their_defaults_and_help(go):
    parameters = inspect.signature(go.enrich).parameters
    assert (parameters["cutoff"].default, parameters["algorithm"].default) == (0.05, "classic")
    assert "self" not in parameters
    assert "from_" in inspect.signature(go.threshold).parameters
    assert "de_cutoff\n" in go.enrich.__doc__
    assert "--" not in go.enrich.__doc__.replace("----------", "")


def test_options_keep_their_types(go):
    three = go.genes("TP53", all=True, top=3)
    pd.testing.assert_frame_equal(go.genes("TP53", all=np.True_, top=3.0, memory=2**30), three)
    frame = pd.DataFrame({"symbol, approved": REPAIR, "other": GABA})
    for column in ("symbol, approved", ["symbol, approved"], 1):
        assert list(go.genes(frame, column=column)) == REPAIR
    assert go.similarity("STC2", "GPER1", weights={"is_a": 0.9}) == go.similarity(
        "STC2", "GPER1", weights="is_a=0.9"
    )


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda go: go.genes(REPAIR, measure=["lin", "wang"]), "`measure` takes one value"),
        (lambda go: go.genes(REPAIR, top=2.5), "`top` takes a whole number, not 2.5"),
        (lambda go: go.genes(REPAIR, top=-1), "`top` takes a whole number"),
        (lambda go: go.genes(REPAIR, measure="simgic"), "Use combine='simgic'"),
        (lambda go: go.genes(REPAIR, measure=object()), "takes no object"),
        (lambda go: go.genes(REPAIR, input=GABA), "not both"),
        (lambda go: go.genes(), "give `input`, `pairs` or all=True"),
        (lambda go: go.genes(["Trp53", "Brca1", "Egfr"]), r"ontosim.fetch\('mouse'\).*namesakes=True"),
        (lambda go: ontosim.load(algoritm="elim"), "Did you mean 'algorithm'"),
        (lambda go: ontosim.load(algorithm="none"), "unknown algorithm"),
        (lambda go: go.parents("no such term"), "unknown"),
    ],
)
def test_errors_speak_python(go, call, message):
    with pytest.raises(ontosim.Error, match=message):
        call(go)


def test_any_commands_option_can_be_a_default():
    model = ontosim.load(algorithm="elim", universe=REPAIR + GABA, cutoff=1, min_size=1, max_size=8)
    assert model.enrich(REPAIR).provenance["options"]["algorithm"] == "elim"
    assert model.enrich(REPAIR).table["annotated"].max() == 8
    assert model.genes(REPAIR).shape == (4, 4)


def test_long_series_are_not_taken_for_each_other(go):
    own = go.terms_of("BRCA1", branch="BP")
    others = go.descendants("GO:0007214") + go.descendants("photosynthesis") * 9
    plain = pd.Series(others * 2)
    with_own = pd.Series([*others, *own[: len(own) // 2], *others])
    assert go.similarity("BRCA1", "BRCA2", exclude_terms=with_own) != go.similarity("BRCA1", "BRCA2")
    assert go.similarity("BRCA1", "BRCA2", exclude_terms=plain) == go.similarity("BRCA1", "BRCA2")


def test_only_what_needs_action_warns_once_for_each_kind(go, genes):
    table = pd.DataFrame(
        {"logFC": 1.0, "FDR": [0.001] * 5 + [0.9] * (len(genes) + 1)}, [*REPAIR, "NOGENE1", "p53", *genes]
    )
    assert any("1 gene missing" in note for note in go.enrich(table).notes)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        go.genes(["none", "other", "TP53", "HER2", "BRCA1", "OR4F5", "MIR1-1HG-AS1"])
    by_kind = {warning.message.kind: warning.message for warning in caught}
    assert (len(caught), set(by_kind)) == (2, {"missing", "assumed"})
    assert by_kind["assumed"].examples == ["HER2 [ERBB2]"]
    assert by_kind["missing"].count >= 2


def test_a_result_outlives_its_input(go, tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("\n".join(REPAIR))
    results = [
        go.enrich(path, reduce=True),
        go.cluster(path),
        go.embed(path),
        go.slim(path),
        go.rank(path, top=3),
    ]
    path.write_text("\n".join(GABA))
    for result in results:
        result.save_report(tmp_path / "page.html")
        assert "GABR" not in (tmp_path / "page.html").read_text() + result.to_json()
        assert "BRCA" in result.to_json()
        assert result.details["format_version"] == 1
        assert len(repr(result).splitlines()) <= 13


def test_numbers_have_all_their_digits(go):
    assert go.compare("STC2", "GPER1").similarity == go.similarity("STC2", "GPER1")
    enriched = go.enrich(go.genes_of("signaling"), max_size=20_000)
    best = enriched.table.iloc[0]
    assert best["p_value"] == 0
    assert best["log10_p_value"] < -1000
    assert json.loads(enriched.to_json())["terms"][0]["log10_p_value"] == best["log10_p_value"]


def test_a_refused_threshold_gives_its_diagnostics(go):
    mixed = {"a": REPAIR[:2] + GABA[:2], "b": REPAIR[2:] + GABA[2:]}
    with pytest.raises(ontosim.NoThresholdError, match="no threshold") as caught:
        go.threshold(mixed)
    result = pickle.loads(pickle.dumps(caught.value)).result
    assert np.isnan(result.threshold)
    assert len(result.scores) == 28
    assert result.figures
    assert "none, as" in repr(result)


def test_pairs_keep_their_index_and_other_columns(go):
    frame = pd.DataFrame(
        {
            "similarity": [7, 8, 9],
            "left": ["BRCA1", "TP53", "GABRA1"],
            "right": ["BRCA2", "STC2", "GABRA2"],
            "note": list("xyz"),
        },
        index=[30, 10, 10],
    )
    scored = go.genes(pairs=frame, column=["left", "right"])
    assert list(scored) == ["a", "b", "similarity", "similarity_input", "note"]
    pd.testing.assert_series_equal(scored["note"], frame["note"])
    assert go.genes(pairs=frame, column=["left", "right"], min=0.55)["note"].to_dict() == {30: "x", 10: "z"}
    assert go.genes(pairs=frame, column=["left", "right"], skip_rows="note=x")["note"].tolist() == ["y", "z"]


def test_the_markers_of_an_anndata(go, genes):
    def by_group(first, second):
        return np.rec.fromarrays([first, second], names=["repair", "gaba"])

    p = np.array([1e-9] * 4 + list(np.linspace(0.2, 1, len(genes) + 4)))
    record = {
        "params": {"groupby": "leiden"},
        "names": by_group(np.array(REPAIR + GABA + genes, object), np.array(GABA + REPAIR + genes, object)),
        "logfoldchanges": by_group(*[np.ones(len(p), np.float32)] * 2),
        "pvals_adj": by_group(p, p),
    }
    table = go.enrich(types.SimpleNamespace(uns={"rank_genes_groups": record})).table
    pd.testing.assert_frame_equal(go.enrich(record).table, table)
    assert set(table["list"]) == {"repair", "gaba"}
    assert set(table.groupby("list")["genes"].first()["gaba"].split(",")) == set(GABA)
    with pytest.raises(ontosim.UsageError, match="no markers"):
        go.enrich(types.SimpleNamespace(uns={}))


def test_an_edge_list_is_the_same_network_in_networkx_and_graphml(go, tmp_path):
    graph = ontosim.to_networkx(go.genes(REPAIR + GABA, top=2))
    go.genes(REPAIR + GABA, top=2, output=tmp_path / "network.graphml")
    written = networkx.read_graphml(tmp_path / "network.graphml")
    assert sorted(map(set, networkx.connected_components(graph)), key=min) == [set(REPAIR), set(GABA)]
    assert written.number_of_edges() == graph.number_of_edges()
    for a, b, weight in graph.edges(data="weight"):
        assert written[a][b]["similarity"] == pytest.approx(weight, abs=1e-6)
    ancestors = go.graph("GO:0006281").to_networkx()
    assert networkx.descendants(ancestors, "GO:0006281") == set(go.ancestors("GO:0006281"))


def test_the_graph_can_be_walked(go):
    assert "DNA metabolic process" in go.parents("DNA repair", names=True)
    assert all("GO:0006281" in go.parents(child) for child in go.children("GO:0006281"))
    assert set(go.children("GO:0006281")) < set(go.descendants("GO:0006281"))
    assert set(go.ancestors("GO:0005634", relations="is_a")) <= set(go.ancestors("GO:0005634"))
    assert set(REPAIR) < set(go.genes_of("DNA repair", names=True))
    assert len(go.genes_of("GO:0006281")) == go.ic().set_index("term")["genes"]["GO:0006281"]
    assert set(go.terms_of(672, branch="MF", evidence="IDA")) < set(go.terms_of("BRCA1"))


def test_the_measures_called_kernels_are_kernels(go, genes):
    terms = sorted({term for gene in genes[:40] for term in go.terms_of(gene, branch="CC")})
    in_cc = [gene for gene in genes if go.terms_of(gene, branch="CC")]

    def lowest_eigenvalue(option, name):
        score = go.terms if option == "measure" else go.genes
        values = np.linalg.eigvalsh(
            score(terms if option == "measure" else in_cc, branch="CC", quiet=True, **{option: name}).astype(
                float
            )
        )
        return values[0] / values[-1]

    kernels = ontosim.measures().query("kernel == 'yes'")
    assert len(kernels) > 5
    for option, name in zip(kernels["option"], kernels["name"], strict=True):
        assert lowest_eigenvalue(option, name) > -1e-6, name
    assert lowest_eigenvalue("combine", "bma") < -1e-4


def test_two_samples_are_too_few_for_information_content():
    samples = {"a": ["GO:0006281"], "b": ["GO:0006302"]}
    with pytest.raises(ontosim.InputError, match=r"too few to count it.*ic='seco'"):
        ontosim.load(samples).similarity("a", "b", measure="lin")
    assert ontosim.load(samples).similarity("a", "b", measure="lin", ic="seco") > 0.8


def test_the_interpreter_exits_while_a_daemon_thread_is_in_a_call():
    script = """
import threading, time, ontosim
go = ontosim.load(quiet=True)
def work(call):
    while True:
        call()
go.genes(["TP53"])
for call in (lambda: go.genes("TP53", all=True), lambda: go.similarity("TP53", "EGFR")):
    threading.Thread(target=work, args=[call], daemon=True).start()
time.sleep(0.05)
"""
    for _ in range(5):
        done = subprocess.run(
            [sys.executable, "-c", script], cwd=ROOT / "build/python", capture_output=True, check=False
        )
        assert (done.returncode, done.stderr) == (0, b"")


def test_the_short_list_is_a_table_of_its_own(go):
    genes = ["BRCA1", "BRCA2", "PALB2", "RAD51", "GABRA1", "GABRA2", "GABRB1", "GABRB2"]
    found = go.enrich(genes, reduce=True)
    assert list(found.short_list["term"]) == list(
        found.table.dropna(subset="group").sort_values("group")["representative"].unique()
    )
    assert f"{len(found.short_list)} in .short_list" in repr(found)
    assert go.reduce(found).short_list["terms"].sum() == len(found.table)
    with pytest.raises(ontosim.UsageError, match="reduce=True"):
        _ = go.enrich(genes).short_list


def test_gene_sets_and_signed_scores_go_in_as_objects(go):
    scores = pd.Series(np.linspace(3, -3, 200), index=[f"unknown{i}" for i in range(200)])
    sets = {
        "top": list(scores.index[:40:2]),
        "bottom": list(scores.index[-20:]),
        "spread": list(scores.index[::10]),
    }
    found = go.enrich(scores=scores, gene_sets=sets)
    assert dict(zip(found.table["term"], found.table["direction"], strict=True)) == {
        "top": "up",
        "bottom": "down",
    }
    assert "running-sum-1" in found.figures
