"""The core's tables and matrices as data frames. pandas is imported only when one is made."""

from __future__ import annotations

import functools
import json
from typing import TYPE_CHECKING, Any

from ontosim._tables import index_columns
from ontosim.errors import UsageError

if TYPE_CHECKING:
    import networkx
    import pandas as pd

    from ontosim import _core


def frame_of(columns: list[_core.Column]) -> pd.DataFrame:
    import numpy as np
    import pandas as pd

    def array_of(counts: bool, values: Any, levels: list[str] | None) -> Any:
        if levels is not None:
            return pd.Index(
                [level or None for level in levels], dtype=None if any(levels) else object
            ).array.take(values.astype(np.intp))
        return pd.array(values, dtype="Int64") if counts else values

    return pd.DataFrame({name: array_of(*column) for name, *column in columns}, copy=False)  # type: ignore[arg-type]


@functools.cache
def _text_type() -> Any:
    """That of this version of pandas. Giving it spares a small frame a third of its time."""
    import pandas as pd

    return pd.Index([""]).dtype


def _matrix_of(scores: Any, corner: str, rows: list[str], columns: list[str]) -> pd.DataFrame:
    import pandas as pd

    header = pd.Index(columns, dtype=_text_type())
    index = header.view() if columns is rows else pd.Index(rows, dtype=_text_type())
    index.name = corner
    return pd.DataFrame(scores.reshape(len(rows), len(columns)), index, header, copy=False)


def result_of(outcome: _core.Outcome) -> pd.DataFrame:
    """The main matrix or table, with the record of how it was made in its `attrs`."""
    frame = _matrix_of(*outcome["matrix"]) if outcome["matrix"] else frame_of(outcome["table"])
    frame.attrs.update(json.loads(outcome["provenance"]))
    return frame


def scores_of(outcome: _core.Outcome, pairs: Any) -> pd.DataFrame:
    """The same. Where the pairs were a data frame, each row keeps its index and its other columns."""
    scores = result_of(outcome)
    if outcome["input_rows"] is None or not hasattr(pairs, "iloc") or not hasattr(pairs, "columns"):
        return scores
    rows, name_columns = outcome["input_rows"]
    shift = index_columns(pairs, "pairs")
    others = [i for i in range(pairs.shape[1]) if i + shift not in name_columns]
    given = pairs.iloc[slice(None) if len(rows) == len(pairs) else rows.astype(int), others]
    for position, name in enumerate(given.columns):
        free_name = f"{name}_input" if name in scores.columns else name
        scores.insert(scores.shape[1], free_name, given.iloc[:, position].array, allow_duplicates=True)
    scores.index = given.index
    return scores


def to_networkx(pairs: pd.DataFrame) -> networkx.Graph[str]:
    """A list of pairs, as `genes` and `terms` give it, as an undirected graph.

    The similarity is each edge's `weight`, and every other column is an attribute too. The two of a pair without a
    score are nodes, with no edge between them.
    """
    import networkx

    if not {"a", "b", "similarity"} <= set(pairs.columns):
        raise UsageError("a network needs a list of pairs. Give `top`, `min` or `pairs`.")
    edges = pairs.dropna(subset="similarity").drop(columns=["a_name", "b_name"], errors="ignore")
    graph: networkx.Graph[str] = networkx.from_pandas_edgelist(
        edges.assign(weight=edges["similarity"]), "a", "b", True
    )
    for side in ("a", "b"):
        names = pairs.get(f"{side}_name", pairs[side]).fillna(pairs[side])
        graph.add_nodes_from((label, {"name": name}) for label, name in zip(pairs[side], names, strict=True))
    return graph
