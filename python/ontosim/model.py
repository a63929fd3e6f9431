"""A loaded data set, with one method for each command."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Unpack

from ontosim import _core, results
from ontosim._request import Request, options_of, warn
from ontosim._tables import is_collection, result_of
from ontosim.errors import InputError, UsageError

if TYPE_CHECKING:
    import dask.array
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray

    from ontosim import options as typed


def _items(names: typed.Names | None) -> dict[str, Any]:
    return {"input" if is_collection(names) or isinstance(names, os.PathLike) else "name": names}


def _items_or_lists(names: typed.Names | None) -> dict[str, Any]:
    several = isinstance(names, Mapping) and any(map(is_collection, names.values()))
    return {"lists": names} if several else _items(names)


class Model:
    """An ontology with annotations, from `load` or `fetch`. It never changes, and can be pickled, shared between
    threads and used after a fork.

    The methods take the options of the command of their name as keywords, and `ontosim.options` lists them.
    Wherever a command takes a file, a list, a dict or a data frame will do.
    """

    def __init__(self, workspace: _core.Workspace, defaults: dict[str, Any]) -> None:
        self._workspace = workspace
        self._defaults = defaults
        self._similarities: dict[str, _core.Similarity] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Model, (self._workspace, self._defaults)

    def _request(self, command: str, options: Any, **more: Any) -> Request:
        given = {keyword.rstrip("_"): value for keyword, value in {**more, **options}.items()}
        if isinstance(given.get("thresholds"), results.Threshold):
            given["thresholds"] = given["thresholds"].to_json()
        elif isinstance(given.get("thresholds"), tuple | list):
            given["thresholds"] = ",".join(map(str, given["thresholds"]))
        return Request(command, self._workspace, given, self._defaults)

    def __repr__(self) -> str:
        return self._request("info", {}).run("text")["documents"]["text"].rstrip()

    def similarity(self, a: str | int, b: str | int, **options: Unpack[typed.GeneScoring]) -> float:
        """The score of two genes or two terms, or NaN with a warning. Quick enough for loops, though
        `genes(pairs=...)` is far quicker for many pairs."""
        key = repr(options) if options else ""
        scorer = self._similarities.get(key)
        if scorer is None:
            scorer = self._request("genes", options).run("similarity")["similarity"]
            assert scorer is not None
            # The text of a table does not tell it from every other.
            if all(isinstance(value, str | int | float | list | tuple) for value in options.values()):
                self._similarities = {**dict(list(self._similarities.items())[-7:]), key: scorer}
        score, notes = scorer.pair(str(a), str(b))
        if notes:
            chosen: dict[str, Any] = {**self._defaults, **options}
            if chosen.get("strict") and score != score:
                raise InputError("; ".join(notes))
            warn([] if chosen.get("quiet") else notes)
        return score

    def genes(self, genes: typed.Names | None = None, **options: Unpack[typed.Genes]) -> pd.DataFrame:
        """How alike genes are: a matrix in the order given, with NaN for a missing gene.

        `all=True` and `vs=` give the columns, and `sets=` compares sets. With `pairs=`, `top=`, `min=` or
        `similar=True` the result is a table of a, b and similarity. With `output=` it goes to that file instead.
        """
        return result_of(self._request("genes", options, **_items(genes)).run())

    def terms(self, terms: typed.Names | None = None, **options: Unpack[typed.Terms]) -> pd.DataFrame:
        """How alike terms are, in the same shapes as `genes`."""
        return result_of(self._request("terms", options, **_items(terms)).run())

    def distances(
        self,
        genes: typed.Names | None = None,
        *,
        terms: typed.Names | None = None,
        **options: Unpack[typed.Genes],
    ) -> NDArray[np.float64]:
        """1 - similarity, in the condensed form that `scipy.cluster.hierarchy.linkage` takes."""
        if genes is not None and terms is not None:
            raise UsageError("give genes or terms, not both.")
        command, items = ("genes", genes) if terms is None else ("terms", terms)
        matrix = self._request(command, options, **_items(items)).run(condensed=True)["matrix"]
        if matrix is None:
            raise UsageError(
                "distances are a matrix, so they take no option that lists pairs or writes a file."
            )
        return matrix[0]

    def lazy_genes(
        self,
        genes: typed.Names | None = None,
        *,
        rows_per_chunk: int | None = None,
        **options: Unpack[typed.Genes],
    ) -> tuple[dask.array.Array, pd.Index[str], pd.Index[str]]:
        """The matrix of `genes` as a Dask array, with its row and column labels. Nothing is scored until a chunk is
        computed. It needs `ontosim[dask]`."""
        from ontosim._lazy import lazy_matrix

        return lazy_matrix(self._request("genes", options, **_items(genes)), rows_per_chunk)

    def threshold(
        self, groups: typed.Table | None = None, **options: Unpack[typed.Thresholding]
    ) -> results.Threshold:
        """From which score on genes are similar, learnt from `{group: genes}`, from `pairs=` with labels, from
        another tool's `scores=`, or from the bundled families with `example=True`."""
        return results.Threshold(self._request("threshold", options, groups=groups))

    def compare(
        self, a: typed.Names, b: typed.Names, **options: Unpack[typed.Comparing]
    ) -> results.Comparison:
        """Two genes, or two sets of genes or terms: their scores, a verdict, and the terms behind them."""
        return results.Comparison(
            self._request(
                "compare", options, a_b=[list(side) if isinstance(side, tuple) else side for side in (a, b)]
            )
        )

    def rank(self, seeds: typed.Names | None = None, **options: Unpack[typed.Ranking]) -> results.Ranking:
        """What else is like this: all genes against seed genes or one set of terms, or against each of
        `queries={name: terms}`."""
        return results.Ranking(self._request("rank", options, **_items(seeds)))

    def coherence(self, genes: typed.Names | None = None, **options: Unpack[typed.Cohering]) -> pd.DataFrame:
        """Whether a set's genes, or those of each of `sets=`, are more alike than random genes with as many terms."""
        return result_of(self._request("coherence", options, **_items(genes)).run())

    def cluster(
        self, items: typed.Names | None = None, **options: Unpack[typed.Clustering]
    ) -> results.Clustering:
        """The modules in a gene list, terms in named clusters, or with `labels=` how good given clusters are."""
        return results.Clustering(self._request("cluster", options, **_items(items)))

    def enrich(
        self, genes: typed.Names | None = None, **options: Unpack[typed.Enriching]
    ) -> results.TermTable:
        """The terms that are over-represented in a list, in the significant genes of a DESeq2, edgeR or limma
        table, in each of `lists=`, or among the best `scores=`."""
        return results.TermTable(self._request("enrich", options, **_items_or_lists(genes)))

    def reduce(
        self, terms: typed.Names | results.TermTable | None = None, **options: Unpack[typed.Reducing]
    ) -> results.TermTable:
        """Groups of similar terms, each named by its best, from a list, any table of terms and p-values, or
        `{name: table}`."""
        table = terms.table if isinstance(terms, results.TermTable) else terms
        return results.TermTable(self._request("reduce", options, **_items_or_lists(table)))

    def embed(
        self, genes: typed.Names | None = None, **options: Unpack[typed.Embedding]
    ) -> results.Embedding:
        """Genes as feature vectors. With `dense=False`, term vectors come as rows of gene, term and value."""
        return results.Embedding(self._request("embed", options, dense=True, **_items(genes)))

    def slim(self, items: typed.Names | None = None, **options: Unpack[typed.Slimming]) -> results.Slim:
        """Genes or terms, counted under the broad terms of a GO slim: the generic one, or `slim=` a name or terms."""
        return results.Slim(self._request("slim", options, **_items(items)))

    def search(self, words: str, **options: Unpack[typed.Searching]) -> pd.DataFrame:
        """Terms by name, synonym or definition, and genes by symbol or full name, best first."""
        return result_of(self._request("search", options, words=words).run())

    def info(self, items: typed.Names, **options: Unpack[typed.Describing]) -> pd.DataFrame:
        """A gene's terms with their evidence; a term's parents, children, ancestors, offspring and genes."""
        return result_of(self._request("info", options, **_items(items)).run())

    def graph(self, items: typed.Names, **options: Unpack[typed.Graphing]) -> results.Graph:
        """The ancestors of terms or genes, with their subsumers marked."""
        return results.Graph(self._request("graph", options, **_items(items)))

    def ic(self, **options: Unpack[typed.Modelling]) -> pd.DataFrame:
        """Every term's information content."""
        return result_of(self._request("ic", options).run())

    def inspect(self, path: typed.File, **options: Unpack[typed.Reading]) -> dict[str, Any]:
        """What a file is, what is read from it, and how well that fits this model."""
        return dict(json.loads(self._request("inspect", options, file=path).run("json")["documents"]["json"]))

    def save(self, path: typed.File) -> None:
        """Writes the data set, for `load(path)` and `--data`."""
        Request("index", self._workspace, {"output": path}).run()


def _model(request: Request, defaults: dict[str, Any]) -> Model:
    outcome = request.run()
    if outcome["advice"]:
        # Imported here, as it takes longer to load than a small job takes to run.
        import logging

        logging.getLogger("ontosim").warning("ontosim: %s", outcome["advice"])
    workspace = outcome["workspace"]
    assert workspace is not None
    model = Model(workspace, defaults)
    if defaults:
        # A wrong default shows now.
        model._request("genes", defaults).run("similarity")
    return model


def load(source: typed.Table | None = None, **options: Unpack[typed.Loading]) -> Model:
    """The default data set, or other data.

    `source` is a data set's name or file, `{gene: terms}`, or a data frame of genes and terms. Files go by
    `ontology=`, `annotations=` and `names=`. Any other option, such as `branch="MF"`, becomes a default of the
    model's methods.
    """
    keyword = "annotations" if is_collection(source) else "data"
    if source is not None and keyword in options:
        raise UsageError(f"give a source or {keyword}=, not both.")
    given: dict[str, Any] = {keyword: source, **options}
    of_data = {name: value for name, value in given.items() if name in options_of("index")}
    defaults = {
        name: value
        for name, value in given.items()
        if name not in of_data or options_of("index")[name].section == "Running"
    }
    return _model(Request("index", None, of_data), defaults)


def fetch(
    organism: str | int,
    *,
    release: str | None = None,
    name: str | None = None,
    base_url: str | None = None,
    names: typed.File | list[typed.File] | None = None,
    keep_objects: bool = False,
    default: bool = False,
    quiet: bool = False,
) -> Model:
    """Downloads GO with an organism's annotations, and keeps them for `load(name)`. The name is by default the
    organism's. With `default=True`, `load()` and every other front end take them from now on."""
    options = {"organism": organism, "release": release, "name": name, "base_url": base_url, "quiet": quiet}
    more = {"names": names, "keep_objects": keep_objects, "default": default}
    return _model(Request("fetch", None, {**options, **more}), {})


def data(*, default: typed.File | None = None) -> pd.DataFrame:
    """The data sets at hand, with their dates. `default=` makes one of them, or a file, the one that `load()` takes."""
    return result_of(Request("data", None, {"default": default}).run())


def measures() -> pd.DataFrame:
    """Every measure, with its range, needs and source."""
    return result_of(Request("measures", None, {}).run())
