"""What the analyses return."""

from __future__ import annotations

import base64
import contextlib
import html
import json
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from ontosim._frames import frame_of, result_of
from ontosim.errors import Error, UsageError

if TYPE_CHECKING:
    import networkx
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray

    from ontosim import _core
    from ontosim._types import File

SHOWN_ROWS = 10


def _image(svg: str, name: str) -> str:
    return f'<img alt="{html.escape(name)}" style="background:white" src="data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}">'


def _first_rows(table: pd.DataFrame, columns: tuple[str, ...]) -> pd.DataFrame:
    """With those of the columns that it has, or else its first few."""
    return table[[name for name in columns if name in table] or list(table.columns[:5])].head(SHOWN_ROWS)


class _PickledParts:
    """Stands in for the core's result, with all that could be asked of it."""

    def __init__(self, result: Result) -> None:
        parts = result._outcome["parts"]
        self._notes = parts.notes()
        self._tables = {
            name: parts.table(name) for name in parts.table_names() if name not in result._unused_tables
        }
        self._documents: dict[str, str] = {}
        for name in parts.document_names():
            # A graph's drawing needs Graphviz.
            with contextlib.suppress(Error):
                self._documents[name] = parts.document(name)
        self._report = ("", {}) if isinstance(result, Graph) else result._report

    def notes(self) -> list[_core.Note]:
        return self._notes

    def table_names(self) -> list[str]:
        return list(self._tables)

    def document_names(self) -> list[str]:
        return list(self._documents)

    def table(self, name: str) -> list[_core.Column]:
        return self._tables[name]

    def document(self, name: str) -> str:
        if name not in self._documents:
            raise UsageError(f"this result was pickled without its {name}.")
        return self._documents[name]

    def report(self) -> tuple[str, dict[str, str]]:
        return self._report


class Result:
    """An analysis. It owns its data, so its tables, figures and report stay true to it whatever becomes of the input."""

    _unused_tables: ClassVar[tuple[str, ...]] = ()

    def __init__(self, outcome: _core.Outcome) -> None:
        self._outcome = outcome

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_outcome": {**self._outcome, "parts": _PickledParts(self)}}

    def _table(self, name: str) -> pd.DataFrame:
        return frame_of(self._outcome["parts"].table(name))

    def _document(self, name: str) -> str:
        return self._outcome["parts"].document(name)

    @cached_property
    def _report(self) -> tuple[str, dict[str, str]]:
        return self._outcome["parts"].report()

    @property
    def notes(self) -> list[str]:
        """Which data were used, and what was dropped or assumed."""
        return [text for _, text, _, _ in self._outcome["parts"].notes()]

    @property
    def provenance(self) -> dict[str, Any]:
        """The version, the data release and every option."""
        return dict(json.loads(self._outcome["provenance"]))

    def to_json(self) -> str:
        """What the command writes as JSON, with its format's version."""
        return self._document("json")

    @cached_property
    def details(self) -> dict[str, Any]:
        """That JSON as a dict."""
        return dict(json.loads(self.to_json()))

    def _number(self, key: str) -> float:
        return float("nan" if self.details[key] is None else self.details[key])

    @property
    def figures(self) -> dict[str, str]:
        """The report's figures as SVG, by name."""
        return self._report[1]

    def save_report(self, path: File) -> None:
        """Writes one self-contained HTML page."""
        Path(path).write_text(self._report[0], encoding="utf-8")

    def __str__(self) -> str:
        return (
            self._document("text").rstrip()
            if "text" in self._outcome["parts"].document_names()
            else repr(self)
        )

    def _summary_html(self) -> str:
        return f"<pre>{html.escape(str(self))}</pre>"

    def _repr_html_(self) -> str:
        return self._summary_html() + "".join(_image(svg, name) for name, svg in self.figures.items())


class _Tabular(Result):
    _shown_columns: ClassVar[tuple[str, ...]] = ()

    @cached_property
    def table(self) -> pd.DataFrame:
        """What the command of this name prints."""
        return result_of(self._outcome)

    def _heading(self) -> str:
        return (
            f"{type(self).__name__}: {len(self.table):,} rows and {self.table.shape[1]:,} columns in .table"
        )

    def _shown(self) -> pd.DataFrame:
        return _first_rows(self.table, self._shown_columns)

    def __repr__(self) -> str:
        shown = self._shown()
        rows = shown.to_string(
            index=shown.index.name is not None, max_colwidth=45, float_format="{:.3g}".format
        )
        return f"<{self._heading()}>" + ("" if shown.empty else f"\n{rows}")

    def _summary_html(self) -> str:
        return f"<p>{html.escape(self._heading())}</p>{self._shown().to_html(float_format='{:.3g}'.format)}"


class Threshold(Result):
    """From which score on genes are similar. Other calls take it as `thresholds=`."""

    _unused_tables = ("tests",)

    @property
    def threshold(self) -> float:
        return self._number("threshold")

    @property
    def particularity_threshold(self) -> float:
        return self._number("particularity_threshold")

    @property
    def false_negative_rate(self) -> float:
        return self._number("false_negative_rate")

    @property
    def false_positive_rate(self) -> float:
        return self._number("false_positive_rate")

    @property
    def auc(self) -> float:
        """The area under the ROC curve."""
        return self._number("auc")

    @property
    def scores(self) -> pd.DataFrame:
        """Every pair's score."""
        return self._table("scores")

    @property
    def curve(self) -> pd.DataFrame:
        """The error rates against the threshold."""
        return self._table("curve")

    @property
    def distributions(self) -> pd.DataFrame:
        """The boxplot statistics within and between groups."""
        return self._table("distributions")

    @property
    def ranking(self) -> pd.DataFrame:
        """The measures that were tried, best first."""
        return self._table("ranking")

    def __repr__(self) -> str:
        if self.details["refusal"]:
            return f"<Threshold: none, as {self.details['refusal']}>"
        return (
            f"<Threshold: similar from {self.threshold:.3f} on; AUC {self.auc:.3f}, "
            f"{self.false_negative_rate:.1%} false negatives, {self.false_positive_rate:.1%} false positives>"
        )

    def save(self, path: File) -> None:
        """Writes the JSON that every front end takes as thresholds."""
        Path(path).write_text(self.to_json(), encoding="utf-8")


class Comparison(Result):
    """Two genes or sets side by side."""

    @property
    def similarity(self) -> float:
        return self._number("similarity")

    @property
    def relatedness(self) -> float:
        return self._number("relatedness")

    @property
    def shared(self) -> str:
        """What the two share, in one sentence."""
        return str(self.details["shared"])

    @property
    def particularity(self) -> tuple[float, float]:
        """The share of each side's information that the other lacks."""
        return self._number("particularity_a"), self._number("particularity_b")

    @property
    def p_value(self) -> float:
        """Of the score that is judged. With `thresholds=` it is NaN without `p_values=True`."""
        return self._number("p_value")

    @property
    def pattern(self) -> str:
        """Three signs, such as "+ - +": whether they are similar, and whether each is particular."""
        return str(self.details["pattern"])

    @property
    def verdict(self) -> str:
        return str(self.details["verdict"])

    @property
    def matches(self) -> pd.DataFrame:
        """Each term's best match on the other side."""
        return frame_of(self._outcome["table"])

    @property
    def particular_terms(self) -> pd.DataFrame:
        return self._table("particular")

    def __repr__(self) -> str:
        sides = f"{self.details['a']} and {self.details['b']}"
        return f"<Comparison of {sides}: similarity {self.similarity:.3f}; {self.verdict}>"


class Ranking(_Tabular):
    """`table` has the hits of each query, best first."""

    _shown_columns = ("query", "rank", "id", "name", "score", "p_value")

    @property
    def seeds(self) -> pd.DataFrame:
        """Where each seed gene ranks when it is left out."""
        return self._table("seeds")


class Clustering(_Tabular):
    """`table` has each gene's or term's cluster and silhouette."""

    @property
    def clusters(self) -> pd.DataFrame:
        """One row per cluster, with its name."""
        return self._table("clusters")

    def _heading(self) -> str:
        return f"Clustering: {len(self.table):,} items in .table, and {len(self.clusters):,} .clusters"

    def _shown(self) -> pd.DataFrame:
        return _first_rows(self.clusters, ("cluster", "size", "silhouette", "name"))

    def _tree(self, part: str) -> pd.DataFrame:
        if part not in self._outcome["parts"].table_names():
            raise UsageError("given clusters have no tree.")
        return self._table(part)

    @property
    def linkage(self) -> NDArray[np.float64]:
        """The tree as SciPy's linkage matrix, over `leaves`."""
        return self._tree("merges").to_numpy(dtype=float)

    @property
    def leaves(self) -> list[str]:
        """The distinct usable items."""
        return self._tree("leaves")["label"].tolist()


class TermTable(_Tabular):
    """Enriched or grouped terms, in `table`."""

    _shown_columns = ("list", "term", "representative", "name", "significant", "nes", "p_adjusted", "terms")

    def _is_reduced(self) -> bool:
        return "short_list" in self._outcome["parts"].table_names()

    @cached_property
    def short_list(self) -> pd.DataFrame:
        """The few terms that stand for the others, with the number of `terms` in each one's group."""
        if not self._is_reduced():
            raise UsageError("the short list needs `reduce=True`.")
        return self._table("short_list")

    def _heading(self) -> str:
        return super()._heading() + (
            f", and {len(self.short_list):,} in .short_list" if self._is_reduced() else ""
        )

    def _shown(self) -> pd.DataFrame:
        table = self.short_list if self._is_reduced() else self.table
        if "list" in table:
            table = table.groupby("list").head(max(1, SHOWN_ROWS // max(1, table["list"].nunique())))
        return _first_rows(table, self._shown_columns).dropna(axis="columns", how="all")


class Slim(_Tabular):
    """`table` has each slim term with its count."""

    _shown_columns = ("term", "name", "branch", "count", "share")

    @property
    def mapping(self) -> pd.DataFrame:
        """Each gene or term with the slim terms above it."""
        return self._table("mapping")


class Embedding(_Tabular):
    """`table` has one row of features per gene."""

    @property
    def variance(self) -> pd.DataFrame:
        """The share that each principal component explains."""
        return self._table("components")


class Graph(Result):
    """The ancestors of some terms or genes. Drawing it needs Graphviz."""

    @property
    def nodes(self) -> pd.DataFrame:
        return self._table("nodes")

    @property
    def edges(self) -> pd.DataFrame:
        return self._table("edges")

    @property
    def dot(self) -> str:
        return self._document("dot")

    @property
    def graphml(self) -> str:
        return self._document("graphml")

    @property
    def figures(self) -> dict[str, str]:
        return {"graph": self._document("svg")}

    def save_report(self, path: File) -> None:
        Path(path).write_text(
            f"<!DOCTYPE html><title>Ancestors</title>{self._repr_html_()}", encoding="utf-8"
        )

    def to_networkx(self) -> networkx.MultiDiGraph[str]:
        """With edges from child to parent, and the columns of `nodes` and `edges` as attributes."""
        import networkx

        graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
        graph.add_nodes_from(self.nodes.set_index("id").to_dict("index").items())  # type: ignore[arg-type]
        graph.add_edges_from(
            (child, parent, {"relation": relation}) for child, parent, relation in self.edges.to_numpy()
        )
        return graph

    def __repr__(self) -> str:
        return f"<graph of {len(self.nodes)} terms and {len(self.edges)} edges>"
