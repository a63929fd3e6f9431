"""A loaded data set, with one method for each command."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from ontosim import _core, _signatures, results
from ontosim._frames import result_of, scores_of
from ontosim._request import options_for, options_of, run, warn
from ontosim._tables import is_collection, is_marker_record
from ontosim._types import declared
from ontosim.errors import InputError, UsageError

if TYPE_CHECKING:
    import dask.array
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray

    from ontosim._types import File, Names, Table

Handle = TypeVar("Handle", _core.Similarity, _core.Model)
CACHED_HANDLES = 8


def _is_plain(value: object) -> bool:
    """Not a table, a path or anything else that may stand for other values next time."""
    return all(map(_is_plain, value)) if isinstance(value, tuple) else isinstance(value, str | int | float)


def _items(names: Names | None) -> dict[str, Any]:
    return {"input" if is_collection(names) or isinstance(names, os.PathLike) else "name": names}


def _items_or_lists(names: Names | None) -> dict[str, Any]:
    several = (
        isinstance(names, Mapping) and not is_marker_record(names) and any(map(is_collection, names.values()))
    )
    return {"lists": names} if several else _items(names)


class Model:
    """An ontology with annotations, from `load` or `fetch`. It never changes, and can be pickled, shared between
    threads and used after a fork.

    Wherever a command takes a file, a list, a dict or a data frame will do.
    """

    def __init__(self, workspace: _core.Workspace, defaults: dict[str, Any]) -> None:
        self._workspace = workspace
        self._defaults = defaults
        self._handles: dict[tuple[Any, ...], Any] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Model, (self._workspace, self._defaults)

    def _run(self, command: str, options: dict[str, Any], **more: Any) -> _core.Outcome:
        return run(command, self._options(command, options, more), self._workspace)

    def _options(self, command: str, options: dict[str, Any], more: dict[str, Any]) -> list[_core.Option]:
        twice = [
            keyword
            for keyword, value in more.items()
            if value is not None and options.get(keyword) is not None
        ]
        if twice:
            raise UsageError(f"give the first argument or `{twice[0]}`, not both.")
        return options_for(
            command,
            {**options, **{keyword: value for keyword, value in more.items() if value is not None}},
            self._defaults,
        )

    def _handle(
        self,
        make: Callable[[str, list[_core.Option], _core.Workspace], Handle],
        caller: str,
        options: dict[str, Any],
    ) -> Handle:
        key = (make, *options.items())
        handle: Handle | None
        try:
            handle = self._handles.get(key)
        except TypeError:
            key = (
                make,
                *(
                    (name, tuple(value) if isinstance(value, list) else value)
                    for name, value in options.items()
                ),
            )
            handle = self._handles.get(key) if _is_plain(key[1:]) else None
        if handle is None:
            handle = make(caller, options_for("genes", options, self._defaults), self._workspace)
            if _is_plain(key[1:]):
                # Replaced whole, as other threads may be reading it.
                self._handles = dict([*self._handles.items(), (key, handle)][-CACHED_HANDLES:])
        return handle

    def _is_on(self, flag: str, options: dict[str, Any]) -> bool:
        return bool(options.get(flag, self._defaults.get(flag)))

    def __repr__(self) -> str:
        return self._run("info", {"quiet": True})["parts"].document("text").rstrip()

    @declared(_signatures.similarity)
    def similarity(self, a: str | int, b: str | int, **options: Any) -> float:
        """The score of two genes or two terms, or NaN with a warning. Quick enough for loops, though
        `genes(pairs=...)` is far quicker for many pairs."""
        score, notes = self._handle(_core.similarity_for, "similarity", options).pair(str(a), str(b))
        if notes and score != score and self._is_on("strict", options):
            raise InputError("; ".join(text for _, text, _, _ in notes))
        if notes and not self._is_on("quiet", options):
            warn(notes)
        return score

    @declared(_signatures.genes)
    def genes(self, genes: Names | None = None, **options: Any) -> pd.DataFrame:
        """How alike genes are: a matrix in the order given, with NaN for a missing gene.

        `all=True` and `vs=` give the columns, and `sets=` compares sets. With `pairs=`, `top=`, `min=` or
        `similar=True` the result is a table of a, b and similarity. A data frame of pairs keeps its index
        and its other columns. With `output=` the result goes to that file instead.
        """
        return scores_of(self._run("genes", options, **_items(genes)), options.get("pairs"))

    @declared(_signatures.terms)
    def terms(self, terms: Names | None = None, **options: Any) -> pd.DataFrame:
        """How alike terms are, in the same shapes as `genes`."""
        return scores_of(self._run("terms", options, **_items(terms)), options.get("pairs"))

    @declared(_signatures.distances)
    def distances(
        self,
        genes: Names | None = None,
        *,
        terms: Names | None = None,
        **options: Any,
    ) -> NDArray[np.float64]:
        """1 - similarity, in the condensed form that `scipy.cluster.hierarchy.linkage` takes."""
        if genes is not None and terms is not None:
            raise UsageError("give genes or terms, not both.")
        command, items = ("genes", genes) if terms is None else ("terms", terms)
        matrix = run(
            command, self._options(command, options, _items(items)), self._workspace, _core.Layout.distances
        )["matrix"]
        if matrix is None:
            raise UsageError(
                "distances are a matrix, so they take no option that lists pairs or writes a file."
            )
        return matrix[0]

    @declared(_signatures.lazy_genes)
    def lazy_genes(
        self,
        genes: Names | None = None,
        *,
        rows_per_chunk: int | None = None,
        **options: Any,
    ) -> tuple[dask.array.Array, pd.Index[str], pd.Index[str]]:
        """The matrix of `genes` as a Dask array, with its row and column labels. Nothing is scored until a chunk is
        computed. It needs `ontosim[dask]`."""
        from ontosim._lazy import lazy_matrix

        return lazy_matrix(self._options("genes", options, _items(genes)), self._workspace, rows_per_chunk)

    @declared(_signatures.threshold)
    def threshold(self, groups: Table | None = None, **options: Any) -> results.Threshold:
        """From which score on genes are similar, learnt from `{group: genes}`, from `pairs=` with labels, from
        another tool's `scores=`, or from the bundled families with `example=True`."""
        return results.Threshold(self._run("threshold", options, groups=groups))

    @declared(_signatures.compare)
    def compare(self, a: Names, b: Names, **options: Any) -> results.Comparison:
        """Two genes, or two sets of genes or terms: their scores, a verdict, and the terms behind them."""
        return results.Comparison(
            self._run(
                "compare", options, sides=[list(side) if isinstance(side, tuple) else side for side in (a, b)]
            )
        )

    @declared(_signatures.rank)
    def rank(self, seeds: Names | None = None, **options: Any) -> results.Ranking:
        """What else is like this: all genes against seed genes or one set of terms, or against each of
        `queries={name: terms}`."""
        return results.Ranking(self._run("rank", options, **_items(seeds)))

    @declared(_signatures.coherence)
    def coherence(self, genes: Names | None = None, **options: Any) -> pd.DataFrame:
        """Whether a set's genes, or those of each of `sets=`, are more alike than random genes with as many terms."""
        return result_of(self._run("coherence", options, **_items(genes)))

    @declared(_signatures.cluster)
    def cluster(self, items: Names | None = None, **options: Any) -> results.Clustering:
        """The modules in a gene list, terms in named clusters, or with `labels=` how good given clusters are."""
        return results.Clustering(self._run("cluster", options, **_items(items)))

    @declared(_signatures.enrich)
    def enrich(self, genes: Names | None = None, **options: Any) -> results.TermTable:
        """The terms that are over-represented in a list, in the significant genes of a DESeq2, edgeR or limma
        table, in each of `lists=` or of an AnnData's `rank_genes_groups`, or at the ends of `scores=`.
        With `reduce=True` the result has a `short_list`, and `gene_sets=` takes the place of the ontology."""
        return results.TermTable(self._run("enrich", options, **_items_or_lists(genes)))

    @declared(_signatures.reduce)
    def reduce(self, terms: Names | results.TermTable | None = None, **options: Any) -> results.TermTable:
        """The few terms that stand for all the others, from a list, any table of terms and p-values, or
        `{name: table}`."""
        table = terms.table if isinstance(terms, results.TermTable) else terms
        return results.TermTable(self._run("reduce", options, **_items_or_lists(table)))

    @declared(_signatures.embed)
    def embed(self, genes: Names | None = None, **options: Any) -> results.Embedding:
        """Genes as feature vectors. With `dense=False`, term vectors come as rows of gene, term and value."""
        return results.Embedding(self._run("embed", {"dense": True, **options}, **_items(genes)))

    @declared(_signatures.slim)
    def slim(self, items: Names | None = None, **options: Any) -> results.Slim:
        """Genes or terms, counted under the broad terms of a GO slim: the generic one, or `slim=` a name or terms."""
        return results.Slim(self._run("slim", options, **_items(items)))

    @declared(_signatures.search)
    def search(self, words: str, **options: Any) -> pd.DataFrame:
        """Terms by name, synonym or definition, and genes by symbol or full name, best first."""
        return result_of(self._run("search", options, words=words))

    @declared(_signatures.info)
    def info(self, items: Names, **options: Any) -> pd.DataFrame:
        """A gene's terms with their evidence; a term's parents, children, ancestors, offspring and genes."""
        return result_of(self._run("info", options, **_items(items)))

    def _relatives(self, role: str, name: str | int, as_names: bool, options: dict[str, Any]) -> list[str]:
        found, notes = self._handle(_core.model_for, "this call", options).relatives(
            role, str(name), as_names
        )
        if notes and not self._is_on("quiet", options):
            warn(notes)
        return found

    @declared(_signatures.parents)
    def parents(self, term: str, *, names: bool = False, **options: Any) -> list[str]:
        """The IDs of a term's parents, or with `names` their names."""
        return self._relatives("parents", term, names, options)

    @declared(_signatures.children)
    def children(self, term: str, *, names: bool = False, **options: Any) -> list[str]:
        """The IDs of a term's children, or with `names` their names."""
        return self._relatives("children", term, names, options)

    @declared(_signatures.ancestors)
    def ancestors(self, term: str, *, names: bool = False, **options: Any) -> list[str]:
        """The IDs of all terms above a term, or with `names` their names."""
        return self._relatives("ancestors", term, names, options)

    @declared(_signatures.descendants)
    def descendants(self, term: str, *, names: bool = False, **options: Any) -> list[str]:
        """The IDs of all terms below a term, or with `names` their names."""
        return self._relatives("offspring", term, names, options)

    @declared(_signatures.terms_of)
    def terms_of(self, gene: str | int, *, names: bool = False, **options: Any) -> list[str]:
        """The IDs of the terms that a gene is annotated to directly, or with `names` their names."""
        return self._relatives("terms", gene, names, options)

    @declared(_signatures.genes_of)
    def genes_of(self, term: str, *, names: bool = False, **options: Any) -> list[str]:
        """The IDs of the genes at or below a term, or with `names` their symbols."""
        return self._relatives("genes", term, names, options)

    @declared(_signatures.graph)
    def graph(self, items: Names, **options: Any) -> results.Graph:
        """The ancestors of terms or genes, with their subsumers marked."""
        return results.Graph(self._run("graph", options, **_items(items)))

    @declared(_signatures.ic)
    def ic(self, **options: Any) -> pd.DataFrame:
        """Every term's information content."""
        return result_of(self._run("ic", options))

    @declared(_signatures.inspect)
    def inspect(self, path: File, **options: Any) -> dict[str, Any]:
        """What a file is, what is read from it, and how well that fits this model."""
        return dict(json.loads(self._run("inspect", options, file=path)["parts"].document("json")))

    def save(self, path: File) -> None:
        """Writes the data set, for `load(path)` and `--data`."""
        run("index", options_for("index", {"output": path}, {}), self._workspace)


def _model(command: str, options: dict[str, Any], defaults: dict[str, Any]) -> Model:
    outcome = run(command, options_for(command, options, {}))
    for kind, text, _, _ in outcome["parts"].notes():
        if kind == "advice" and not outcome["is_quiet"]:
            # Imported here, as it takes longer to load than a small job takes to run.
            import logging

            logging.getLogger("ontosim").warning("ontosim: %s", text)
    workspace = outcome["workspace"]
    assert workspace is not None
    if defaults:
        _core.check_defaults(options_for(None, defaults, {}), workspace)
    return Model(workspace, defaults)


@declared(_signatures.load)
def load(source: Table | None = None, **options: Any) -> Model:
    """The default data set, or other data.

    `source` is a data set's name or file, `{gene: terms}`, or a data frame of genes and terms. Files go by
    `ontology=`, `annotations=` and `names=`. Any other option, such as `branch="MF"`, becomes a default of the
    model's methods.
    """
    keyword = "annotations" if is_collection(source) else "data"
    if source is not None and options.get(keyword) is not None:
        raise UsageError(f"give a source or {keyword}=, not both.")
    given: dict[str, Any] = {**options, keyword: source} if source is not None else options
    of_data = {name: value for name, value in given.items() if name in options_of("index")}
    defaults = {
        name: value
        for name, value in given.items()
        if name not in of_data or options_of("index")[name].section == "running"
    }
    return _model("index", of_data, defaults)


@declared(_signatures.fetch)
def fetch(organism: str | int, **options: Any) -> Model:
    """Downloads GO with an organism's annotations, and keeps them for `load(name)`. The name is by default the
    organism's. With `default=True`, `load()` and every other front end take them from now on."""
    return _model("fetch", {"organism": organism, **options}, {})


@declared(_signatures.data)
def data(**options: Any) -> pd.DataFrame:
    """The data sets at hand, with their dates. `default=` makes one of them, or a file, the one that `load()` takes."""
    return result_of(run("data", options_for("data", options, {})))


def measures() -> pd.DataFrame:
    """Every measure, with its range, needs and source."""
    return result_of(run("measures", []))
