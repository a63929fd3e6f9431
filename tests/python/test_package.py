"""The Python package: its containers, results, errors and concurrency."""

import doctest
import math
import multiprocessing
import os
import pickle
import re
import signal
import threading
import tracemalloc
import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from conftest import ROOT
from mirror import GAF, OBO
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform

import ontosim
from ontosim import _request

pytestmark = pytest.mark.filterwarnings("error::ontosim.Note")

A, B = "GO:0007166", "GO:0007267"
REPAIR = ["BRCA1", "BRCA2", "PALB2", "RAD51"]
GABA = ["GABRA1", "GABRA2", "GABRB1", "GABRB2"]


@pytest.fixture(scope="module")
def go():
    return ontosim.load()


@pytest.fixture(scope="module")
def genes(go):
    return go.genes("TP53", all=True, top=300)["b"].tolist()


def test_a_matrix_keeps_the_order_given_and_warns_of_a_missing_gene(go):
    with pytest.warns(ontosim.Note, match="2 genes missing, unknown") as caught:
        scores = go.genes(["TP53", None, 672, "gene"])
    assert caught[0].filename == __file__
    assert list(scores.index) == list(scores.columns) == ["TP53", "<NA>", "672", "gene"]
    np.testing.assert_allclose(scores.iloc[0], [1, np.nan, 0.569963, np.nan], atol=1e-6)
    assert scores.attrs["options"]["measure"] == "wang"


def test_every_shape_holds_the_same_scores(go, genes, tmp_path):
    square = go.genes(genes)
    for same in (
        np.array(genes),
        pd.Series(genes),
        pd.Index(genes),
        iter(genes),
        pd.DataFrame({"p": 0.5, "gene": genes}),
    ):
        pd.testing.assert_frame_equal(go.genes(same), square)
    pd.testing.assert_frame_equal(go.genes(genes, vs=genes[:3]), square.iloc[:, :3])
    pairs = list(zip(genes[:5], genes[5:10], strict=True))
    for same in (pairs, np.array(pairs), pd.DataFrame(pairs).astype(int).set_axis([3, 9, 1, 7, 2])):
        assert go.genes(pairs=same)["similarity"].tolist() == [square.loc[pair] for pair in pairs]
    assert [go.similarity(*pair) for pair in pairs] == [square.loc[pair] for pair in pairs]
    np.testing.assert_array_equal(squareform(go.distances(genes)), 1 - square.to_numpy(dtype=float))
    go.genes(genes, output=tmp_path / "scores.npy")
    np.testing.assert_array_equal(np.load(tmp_path / "scores.npy"), square)
    pd.testing.assert_frame_equal(go.genes(tmp_path / "scores.rows.txt"), square)


def test_names_in_an_index_win_over_counts_but_row_numbers_do_not(go):
    counts = pd.DataFrame({"n": [12, 25, 30]}, index=[7157, 672, 675])
    assert list(go.genes(counts, quiet=True)) == ["7157", "672", "675"]
    assert list(go.genes(counts.assign(hit=REPAIR[:3]), quiet=True)) == REPAIR[:3]
    assert list(go.genes(counts["n"].set_axis(REPAIR[:3]))) == REPAIR[:3]
    assert list(go.genes(pd.Series([672, np.nan, 675], index=[3, 9, 12]), quiet=True)) == [
        "672",
        "<NA>",
        "675",
    ]
    scores = go.genes(pairs=[("TP53", "BRCA1"), (None, None), ("TP53", None)], quiet=True)["similarity"]
    assert scores.isna().tolist() == [False, True, True]


def test_several_lists_stay_apart(go):
    enriched = go.enrich({"repair": REPAIR, "gaba": GABA}, quiet=True).table
    tables = {name: table.drop(columns="list") for name, table in enriched.groupby("list")}
    assert {"p_adjusted_repair", "p_adjusted_gaba"} < set(go.reduce(tables, quiet=True).table)
    assert go.reduce(enriched.head(0), quiet=True).table.empty


def test_a_matrix_is_never_copied(go, genes):
    go.genes(genes)
    tracemalloc.start()
    scores = go.genes(genes * 10)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert scores.size * 4 < peak < scores.size * 4 * 1.1


def test_single_pairs(go):
    assert go.similarity(A, B) == pytest.approx(0.488569, abs=1e-6)
    assert go.similarity("STC2", "GPER1", measure="lin") == pytest.approx(0.388387, abs=1e-6)
    assert go.similarity("STC2", "GPER1") == pytest.approx(0.350658, abs=1e-6)
    with pytest.warns(ontosim.Note, match="unknown: none"):
        assert math.isnan(go.similarity("STC2", "none"))
    with pytest.raises(ontosim.InputError):
        go.similarity("STC2", "none", strict=True)


def test_a_models_defaults_yield_to_a_calls_options():
    model = ontosim.load(measure="lin", exclude_evidence=["IEA"])
    assert model.genes(["STC2", "GPER1"]).attrs["options"]["exclude_evidence"] == ["IEA"]
    assert model.genes(["STC2", "GPER1"], measure="wang", exclude_evidence=[]).iloc[0, 1] == pytest.approx(
        0.350658, abs=1e-6
    )
    assert "IEA" not in set(model.info("STC2")["link"])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda go: go.genes(["none"]), ontosim.InputError, "no gene is usable"),
        (lambda go: go.genes([]), ontosim.InputError, "no gene is usable"),
        (lambda go: go.genes(REPAIR, measur="lin"), ontosim.UsageError, "Did you mean 'measure'"),
        (lambda go: go.genes(REPAIR, kernel_steps=3), ontosim.UsageError, "^`kernel_steps` is for"),
        (lambda go: go.genes(REPAIR, keep_root="no"), ontosim.UsageError, "true or false"),
        (lambda go: go.distances(REPAIR, vs=GABA), ontosim.UsageError, "square"),
        (lambda go: go.distances(REPAIR, terms=["GO:0007166"]), ontosim.UsageError, "not both"),
        (lambda go: go.genes(["TP53"] * 500_000), ontosim.InputError, "Use `top`, `min` or `shard`"),
        (lambda go: ontosim.load(branch="XX"), ontosim.UsageError, "unknown branch"),
    ],
)
def test_errors(go, call, error, message):
    with pytest.raises(error, match=message):
        call(go)


def test_annotations_from_a_dict_a_frame_or_a_file(tmp_path):
    frame = pd.DataFrame({"term": [A, B], "gene": ["a", "b"]})
    frame.to_csv(tmp_path / "table.csv")
    models = [
        ontosim.load(source, quiet=True)
        for source in ({"a": {A}, "b": [B], "c": []}, {"a": A, "b": B}, frame, frame.set_index("gene"))
    ]
    with pytest.warns(ontosim.Note, match="all these annotations together"):
        models.append(ontosim.load(annotations=[tmp_path / "table.csv", {"c": [A]}]))
    models[0].save(tmp_path / "mine.ontosim")
    for model in (*models, ontosim.load(tmp_path / "mine.ontosim"), pickle.loads(pickle.dumps(models[0]))):
        assert model.similarity("a", "b") == pytest.approx(0.617136, abs=1e-6)
    assert models[0].inspect(tmp_path / "table.csv")["pairs"] == 2


def test_thresholds_from_groups_judge_pairs(go, tmp_path):
    found = go.threshold({"repair": REPAIR, "gaba": GABA})
    labels = dict.fromkeys(REPAIR, 1) | dict.fromkeys(GABA, 2)
    assert go.threshold(pd.Series(labels)).threshold == found.threshold
    assert len(found.scores) == 28
    assert go.threshold(scores=found.scores, quiet=True).threshold == pytest.approx(found.threshold)
    found.save(tmp_path / "found.json")
    for thresholds in (found, tmp_path / "found.json"):
        assert go.compare("GABRA1", "GABRA2", thresholds=thresholds).pattern[0] == "+"
    assert go.compare(tuple(REPAIR), GABA, thresholds=found, quiet=True).pattern[0] == "-"
    assert go.cluster(labels=labels).clusters["size"].tolist() == [4, 4]


@pytest.mark.parametrize("linkage", ["average", "ward"])
def test_a_tree_is_that_of_scipy(go, genes, linkage):
    ours = go.cluster(genes[:40], linkage=linkage)
    assert hierarchy.is_valid_linkage(ours.linkage)
    assert ours.leaves == genes[:40]
    theirs = hierarchy.linkage(go.distances(genes[:40]), linkage)
    np.testing.assert_allclose(hierarchy.cophenet(ours.linkage), hierarchy.cophenet(theirs), atol=1e-5)
    np.testing.assert_array_equal(ours.linkage[:, 3], theirs[:, 3])


def test_a_frame_of_differential_expression_is_enriched_and_reduced(go):
    others = go.genes("GABRA1", all=True, top=300)["b"].tolist()
    table = pd.DataFrame(
        {"log2FoldChange": 1.0, "padj": [0.001] * 4 + [0.5] * 299 + [np.nan]}, index=REPAIR + others
    )
    enriched = go.enrich(table, quiet=True).table
    pd.testing.assert_frame_equal(
        enriched, go.enrich(REPAIR, universe=REPAIR + others[:-1], quiet=True).table
    )
    enriched = go.enrich(REPAIR, quiet=True)
    groups = go.reduce(enriched, group_by="similarity", quiet=True).table["group"]
    assert 1 < groups.max() < len(groups)
    pd.testing.assert_series_equal(
        go.reduce(enriched.table.set_index("term")["p_adjusted"], group_by="similarity", quiet=True).table[
            "group"
        ],
        groups,
    )


def test_results_show_their_figures_and_save_their_report(go, tmp_path):
    enriched = go.enrich(REPAIR, quiet=True)
    results = [
        go.threshold(example=True, quiet=True),
        go.compare("STC2", "GPER1"),
        go.cluster(REPAIR + GABA),
        go.rank(REPAIR, top=5),
        enriched,
        go.reduce(enriched, quiet=True),
        go.embed(REPAIR + GABA),
        go.graph([A, B]),
    ]
    for result in pickle.loads(pickle.dumps(results)):
        assert result._repr_html_().count("<img") == len(result.figures)
        assert result.figures or isinstance(result, ontosim.Comparison)
        result.save_report(tmp_path / "page.html")
        assert (tmp_path / "page.html").read_text().startswith("<!DOCTYPE html>")
        assert result.provenance["release"]["bundled"]


def test_threads_and_forks_give_the_same_scores(go, genes):
    measures = ["wang", "lin", "resnik", "simic"] * 3
    expected = [ontosim.load().genes(genes, measure=measure) for measure in measures]
    with ThreadPoolExecutor(4) as pool:
        assert all(
            map(
                pd.DataFrame.equals,
                pool.map(lambda measure: go.genes(genes, measure=measure), measures),
                expected,
            )
        )
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert all(scores.equals(expected[0]) for scores in pool.map(go.genes, [genes] * 2))


def test_a_fork_during_the_fit_of_prototypes_does_not_hang():
    go = ontosim.load(combine="prototypes", prototype_count=1000, measure="wang")
    is_fitting = threading.Thread(target=go.similarity, args=["TP53", "EGFR"])
    is_fitting.start()
    is_fitting.join(0.1)
    child = multiprocessing.get_context("fork").Process(
        target=go.similarity, args=["TP53", "EGFR"], daemon=True
    )
    child.start()
    is_fitting.join()
    child.join(120)
    assert child.exitcode == 0


def test_a_long_job_frees_the_interpreter_shows_progress_and_can_be_interrupted(go, tmp_path, monkeypatch):
    # A test run in the background inherits an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    drawn = threading.Event()
    monkeypatch.setattr(_request, "show_progress", lambda text: "%" in text and drawn.set())
    interrupter = threading.Thread(target=lambda: drawn.wait(60) and os.kill(os.getpid(), signal.SIGINT))
    interrupter.start()
    with pytest.raises(KeyboardInterrupt):
        go.genes(all=True, combine="oa", output=tmp_path / "scores.npy")
    interrupter.join()
    assert not list(tmp_path.iterdir())


@pytest.fixture
def fetch(mirror, tmp_path, monkeypatch):
    monkeypatch.setenv("ONTOSIM_DATA", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return lambda: ontosim.fetch("mouse", base_url=mirror.url, quiet=True)


def test_fetch(fetch, mirror):
    annotations = "/annotations/gaf/MOUSE-mod.gaf.gz"
    mirror.files |= {
        "/ontology/go-basic.obo": "/moved",
        "/moved": OBO,
        annotations: [(GAF[:9], len(GAF)), GAF, 403],
    }
    assert fetch().similarity("Trp53", "Brca1") == ontosim.load("mouse").similarity("Trp53", "Brca1") < 1
    with pytest.raises(ontosim.InputError, match="HTTP 403"):
        fetch()
    assert all("ontosim/" in agent for _, agent in mirror.requests)


def test_the_manuals_examples(tmp_path, monkeypatch):
    warnings.simplefilter("ignore", ontosim.Note)
    monkeypatch.chdir(tmp_path)
    pages = (ROOT / "README.md").read_text() + (ROOT / "docs/python.md").read_text()
    text = ontosim.__doc__ + "\n" + "\n".join(re.findall(r"```pycon\n(.*?)```", pages, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(text, {}, "manual", None, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS).run(examples)
    assert outcome.attempted > 10
    assert outcome.failed == 0


def test_the_default_data_set_search_and_slims(mirror, monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("ONTOSIM_DATA", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    bundled = ontosim.load()
    assert "ontosim.fetch('human', default=True)" in caplog.text
    assert bundled.search("DNA repair", top=1)["id"].tolist() == ["GO:0006281"]
    slim = bundled.slim(["BRCA1", "RAD51"], slim=["DNA repair"], branch="BP")
    assert (slim.table["count"].tolist(), len(slim.mapping)) == ([2, 0], 2)
    mirror.files["/annotations/gaf/MOUSE-mod.gaf.gz"] = [
        {503: "1"},
        mirror.files["/annotations/gaf/MOUSE-mod.gaf.gz"],
    ]
    ontosim.fetch("mouse", base_url=mirror.url, default=True, quiet=True)
    assert ontosim.load().similarity("Trp53", "Brca1") > 0
    assert pickle.loads(pickle.dumps(bundled)).similarity("STC2", "GPER1") == pytest.approx(
        0.350658, abs=1e-6
    )
    assert ontosim.data(default="go-2026").query("default == 'yes'")["name"].tolist() == ["go-2026"]


def test_ranking_and_published_thresholds(go):
    ranking = go.rank(GABA, top=3)
    assert ranking.table["name"].str.startswith("GABR").all()
    assert sorted(ranking.seeds["name"]) == sorted(GABA)
    hits = go.rank(queries={"mismatch": ["GO:0006298", "GO:0030983"]}, candidates=["TP53", "MSH2"]).table
    assert hits[["query", "id"]].values.tolist() == [["mismatch", "MSH2"], ["mismatch", "TP53"]]
    assert go.compare("STC2", "GPER1", thresholds=0.35).verdict == "similar"
    found = go.compare("STC2", "GPER1", thresholds=(0.36, 0.5))
    assert found.pattern == "- - +"
    assert found.relatedness == pytest.approx(go.similarity("STC2", "GPER1", combine="relatedness"), abs=1e-6)
    assert "calcium" in found.shared


def test_a_frame_gives_what_its_file_gives(go, tmp_path):
    genes = list(dict.fromkeys(REPAIR + GABA + go.genes("STC2", all=True, top=200)["b"].tolist()))
    frame = pd.DataFrame(np.random.default_rng(1).integers(1, 9000, (len(genes), 5)), index=genes).add_prefix(
        "gene_"
    )
    frame["logFC"] = np.where(frame.index.isin(GABA), -1.5, 1.5)
    frame["FDR"] = np.where(frame.index.isin(REPAIR + GABA), 0.001, 0.9)
    frame.to_csv(tmp_path / "frame.csv")
    for call in (lambda table: go.genes(table, quiet=True), lambda table: go.enrich(table, quiet=True).table):
        pd.testing.assert_frame_equal(call(frame), call(tmp_path / "frame.csv"))
    assert list(go.genes(frame, quiet=True)) == genes


def test_nothing_given_is_ignored(go):
    assert math.isnan(go.similarity(np.nan, "TP53", quiet=True))
    with pytest.raises(ontosim.UsageError, match="`taxon` is for loading"):
        go.genes(REPAIR, taxon="mouse")
    with pytest.raises(ontosim.UsageError, match="not both"):
        ontosim.load({"a": [A]}, annotations={"b": [B]})
