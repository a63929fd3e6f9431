"""Python's containers as the core's tables, and back. pandas is imported only when a frame is made."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

    from ontosim import _core

# A header, which may be empty, and columns.
Cells = tuple[list[str], list[list[str]]]


def is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def in_order(values: Iterable[Any]) -> list[Any]:
    """A set has no order of its own, and a result must not change from run to run."""
    return sorted(values, key=str) if isinstance(values, set | frozenset) else list(values)


def texts(values: Iterable[Any], missing: str = "") -> list[str]:
    cells = values.tolist() if hasattr(values, "tolist") else in_order(values)
    return [
        cell if type(cell) is str else missing if cell is None or str(cell) in ("nan", "<NA>") else str(cell)
        for cell in cells
    ]


def _frame_cells(frame: pd.DataFrame) -> Cells:
    header = [str(name) for name in frame.columns]
    columns = [texts(column) for _, column in frame.items()]
    index = frame.index
    # Unnamed whole numbers are row numbers, unless the frame has nothing else to name its rows by.
    only_scores = all(dtype.kind == "f" for dtype in frame.dtypes) and not hasattr(index, "step")
    if index.nlevels == 1 and (index.name is not None or index.dtype.kind not in "iu" or only_scores):
        return [str(index.name or "name"), *header], [texts(index), *columns]
    return (header if frame.columns.dtype.kind != "i" else []), columns


def _mapping_cells(items: list[tuple[Any, Any]]) -> Cells:
    if not any(is_collection(value) for _, value in items):
        return ["name", "value"], [texts(key for key, _ in items), texts(value for _, value in items)]
    pairs = [
        (key, member)
        for key, value in items
        for member in (in_order(value) or [None] if is_collection(value) else [value])
    ]
    return ["group", "name"], [texts(key for key, _ in pairs), texts(member for _, member in pairs)]


def cells_of(value: Any, by_name: bool) -> Cells:
    """With `by_name`, a Series gives each name in its index a value. Otherwise it is a list."""
    if hasattr(value, "columns"):
        return _frame_cells(value)
    if isinstance(value, Mapping) or (by_name and hasattr(value, "items")):
        return _mapping_cells(list(value.items()))
    rows = value.tolist() if hasattr(value, "tolist") else in_order(value)
    if rows and is_collection(rows[0]):
        return [], [texts(column) for column in zip(*rows, strict=True)]
    return [], [texts(rows, missing="<NA>")]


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


def result_of(outcome: _core.Outcome) -> pd.DataFrame:
    """The main matrix or table, with the record of how it was made in its `attrs`."""
    import pandas as pd

    if outcome["matrix"]:
        scores, corner, rows, columns = outcome["matrix"]
        index = pd.Index(rows, name=corner)
        frame = pd.DataFrame(
            scores.reshape(len(rows), len(columns)),
            index,
            index.rename(None) if columns is rows else pd.Index(columns),
            copy=False,
        )
    else:
        frame = frame_of(outcome["tables"].get("result", []))
    frame.attrs = json.loads(outcome["documents"].get("provenance", "{}"))
    return frame
