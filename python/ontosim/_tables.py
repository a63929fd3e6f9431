"""Python's containers as the core's tables, and back. pandas is imported only when a frame is made."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray

    from ontosim import _core

Column: TypeAlias = "list[str] | NDArray[np.float64]"
# A header, which may be empty, and columns.
Cells: TypeAlias = tuple[list[str], Sequence[Column]]

# A missing name keeps its place, under this label.
MISSING = "<NA>"


def is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def in_order(values: Iterable[Any]) -> list[Any]:
    """A set has no order of its own, and a result must not change from run to run."""
    return sorted(values, key=str) if isinstance(values, set | frozenset) else list(values)


def _text(cell: object, missing: str) -> str:
    if cell is None or str(cell) in ("nan", "<NA>"):
        return missing
    # A column with a gap turns whole numbers into floats.
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)


def texts(values: Iterable[Any], missing: str = "") -> list[str]:
    cells = values.tolist() if hasattr(values, "tolist") else in_order(values)
    return [cell if type(cell) is str else _text(cell, missing) for cell in cells]


def _column(values: pd.Series[Any] | pd.Index[Any]) -> Column:
    """Numbers stay numbers. They are copied, as a result may read them again."""
    if values.dtype.kind in "iuf":
        return values.to_numpy(dtype="float64", na_value=float("nan"), copy=True)
    return texts(values)


def _frame_cells(frame: pd.DataFrame, keyword: str) -> Cells:
    header = [str(name) for name in frame.columns] if frame.columns.dtype.kind != "i" else []
    columns = [_column(column) for _, column in frame.items()]
    index = frame.index
    numbered = index.name is None and index.dtype.kind in "iu"
    if numbered and (hasattr(index, "step") or keyword == "pairs" or not header):
        return header, columns
    levels = [_column(index.get_level_values(level)) for level in range(index.nlevels)]
    return [*(str(name or "") for name in index.names), *map(str, frame.columns)], [*levels, *columns]


def _mapping_cells(items: list[tuple[Any, Any]], keyword: str) -> Cells:
    header = ["name", "value"]
    if any(is_collection(value) for _, value in items):
        header = ["group", "name"]
        items = [
            (key, member)
            for key, value in items
            for member in (in_order(value) or [None] if is_collection(value) else [value])
        ]
    return ["gene", "term"] if keyword == "annotations" else header, [
        texts(key for key, _ in items),
        texts(value for _, value in items),
    ]


def _names_its_values(series: Any, keyword: str) -> bool:
    """Where a list of names is wanted, a Series is one, unless it gives numbers to names."""
    if keyword not in ("input", "vs", "universe", "prototype_genes", "a_b"):
        return True
    if series.dtype.kind == "f" and (series.dropna() % 1 != 0).any():
        return True
    return bool(
        series.dtype.kind == "b" or (series.dtype.kind in "iuf" and series.index.dtype.kind not in "iu")
    )


def cells_of(value: Any, keyword: str) -> Cells:
    if hasattr(value, "columns"):
        return _frame_cells(value, keyword)
    if isinstance(value, Mapping) or (hasattr(value, "items") and _names_its_values(value, keyword)):
        return _mapping_cells(list(value.items()), keyword)
    rows = value.tolist() if hasattr(value, "tolist") else in_order(value)
    if rows and is_collection(rows[0]):
        return [], [texts(column) for column in zip(*rows, strict=True)]
    return [], [texts(rows, MISSING)]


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
