"""What the analyses return."""

from __future__ import annotations

import base64
import html
import json
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from ontosim._request import Document, Request
from ontosim._tables import frame_of, result_of
from ontosim.errors import UsageError

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray

    from ontosim.options import File


def _image(svg: str, name: str) -> str:
    return f'<img alt="{html.escape(name)}" style="background:white" src="data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}">'


class Result:
    """An analysis with its notes. Its figures, its report and its larger tables are made when first asked for, by
    running it again."""

    _parts: ClassVar[tuple[str, ...]] = ()

    def __init__(self, request: Request) -> None:
        self._request = request
        self._outcome = request.run(*self._parts)
        self._outcome["similarity"] = None

    def _table(self, part: str) -> pd.DataFrame:
        tables = self._outcome["tables"]
        if part not in tables:
            tables[part] = self._request.run_again(part)["tables"].get(part, [])
        return frame_of(tables[part])

    def _document(self, part: str) -> str:
        if part not in self._outcome["documents"]:
            again = self._request.run_again(part)
            self._outcome["documents"] |= again["documents"]
            self._outcome["figures"] |= again["figures"]
        return self._outcome["documents"][part]

    @property
    def notes(self) -> list[str]:
        """Which data were used, and what was dropped or assumed."""
        return self._outcome["notes"]

    @property
    def provenance(self) -> dict[str, Any]:
        """The version, the data release and every option."""
        return dict(json.loads(self._document("provenance")))

    @property
    def figures(self) -> dict[str, str]:
        """The report's figures as SVG, by name."""
        self._document("report")
        return self._outcome["figures"]

    def save_report(self, path: File) -> None:
        """Writes one self-contained HTML page."""
        Path(path).write_text(self._document("report"), encoding="utf-8")

    def __repr__(self) -> str:
        return self._document("text").rstrip()

    def _summary_html(self) -> str:
        return f"<pre>{html.escape(repr(self))}</pre>"

    def _repr_html_(self) -> str:
        return self._summary_html() + "".join(_image(svg, name) for name, svg in self.figures.items())


class _Tabular(Result):
    @cached_property
    def table(self) -> pd.DataFrame:
        """What the command of this name prints."""
        return result_of(self._outcome)

    def __repr__(self) -> str:
        return repr(self.table)

    def _summary_html(self) -> str:
        return self.table.to_html(max_rows=10, max_cols=20)


class _Detailed(Result):
    _parts: ClassVar[tuple[str, ...]] = ("text", "json")

    @cached_property
    def details(self) -> dict[str, Any]:
        """Everything that the command's JSON holds."""
        return dict(json.loads(self._document("json")))

    def _number(self, key: str) -> float:
        return float("nan" if self.details[key] is None else self.details[key])


class Threshold(_Detailed):
    """From which score on genes are similar. Other calls take it as `thresholds=`."""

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

    def to_json(self) -> str:
        return Document(self._document("json"))

    def save(self, path: File) -> None:
        """Writes the JSON that every front end takes as thresholds."""
        Path(path).write_text(self.to_json(), encoding="utf-8")


class Comparison(_Detailed):
    """Two genes or sets side by side."""

    _parts = ("text", "json", "particular")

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
        return self._table("result")

    @property
    def particular_terms(self) -> pd.DataFrame:
        return self._table("particular")


class Ranking(_Tabular):
    """`table` has the hits of each query, best first."""

    _parts = ("seeds",)

    @property
    def seeds(self) -> pd.DataFrame:
        """Where each seed gene ranks when it is left out."""
        return self._table("seeds")


class Clustering(_Tabular):
    """`table` has each gene's or term's cluster and silhouette."""

    _parts = ("clusters", "merges", "leaves")

    @property
    def clusters(self) -> pd.DataFrame:
        """One row per cluster, with its name."""
        return self._table("clusters")

    def _tree(self, part: str) -> pd.DataFrame:
        if part not in self._outcome["tables"]:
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


class Slim(_Tabular):
    """`table` has each slim term with its count."""

    @property
    def mapping(self) -> pd.DataFrame:
        """Each gene or term with the slim terms above it."""
        return self._table("mapping")


class Embedding(_Tabular):
    """`table` has one row of features per gene."""

    _parts = ("components",)

    @property
    def variance(self) -> pd.DataFrame:
        """The share that each principal component explains."""
        return self._table("components")


class Graph(Result):
    """The ancestors of some terms or genes. Drawing it needs Graphviz."""

    _parts = ("nodes", "edges", "dot")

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

    def __repr__(self) -> str:
        return f"<graph of {len(self.nodes)} terms and {len(self.edges)} edges>"
