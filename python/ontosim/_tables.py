"""Python's containers as the core's tables."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from ontosim.errors import UsageError

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray

Column: TypeAlias = "list[str] | NDArray[np.float64]"
# A header, which may be empty, and columns.
Cells: TypeAlias = tuple[list[str], Sequence[Column]]

# A missing name keeps its place, under this label.
MISSING = "<NA>"


def is_collection(value: object) -> bool:
    return (isinstance(value, Iterable) and not isinstance(value, str | bytes)) or hasattr(value, "uns")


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


def _numbers(values: Any) -> NDArray[np.float64]:
    import numpy as np

    return np.ascontiguousarray(values, dtype=np.float64)


def _column(values: pd.Series[Any] | pd.Index[Any]) -> Column:
    """Numbers stay numbers."""
    if values.dtype.kind in "iuf":
        return _numbers(values.to_numpy(dtype="float64", na_value=float("nan")))
    return texts(values)


def index_columns(frame: pd.DataFrame, keyword: str) -> int:
    """How many columns its index becomes: none if that only numbers the rows."""
    index = frame.index
    is_numbered = index.name is None and index.dtype.kind in "iu"
    has_header = frame.columns.dtype.kind != "i"
    # Unless they run from 0 in steps, the numbers beside named columns may be Entrez IDs.
    may_be_ids = has_header and keyword != "pairs" and not hasattr(index, "step")
    return 0 if is_numbered and not may_be_ids else index.nlevels


def _frame_cells(frame: pd.DataFrame, keyword: str) -> Cells:
    header = [str(name) for name in frame.columns]
    columns = [_column(column) for _, column in frame.items()]
    levels = [_column(frame.index.get_level_values(level)) for level in range(index_columns(frame, keyword))]
    if not levels:
        return header if frame.columns.dtype.kind != "i" else [], columns
    return [*(str(name or "") for name in frame.index.names), *header], [*levels, *columns]


def is_marker_record(value: Any) -> bool:
    """Whether it is what scanpy's rank_genes_groups stores: arrays with one field for each group."""
    names = value.get("names") if isinstance(value, Mapping) else None
    return bool(getattr(getattr(names, "dtype", None), "names", None))


def _marker_cells(record: Mapping[str, Any]) -> Cells:
    """In the layout of scanpy.get.rank_genes_groups_df."""
    import numpy as np

    groups = record["names"].dtype.names
    if "pvals_adj" not in record:
        raise UsageError("these markers have no p-values. Run rank_genes_groups with a t-test or 'wilcoxon'.")
    statistics = [key for key in ("scores", "logfoldchanges", "pvals", "pvals_adj") if key in record]
    columns: list[Column] = [
        [group for group in groups for _ in range(len(record["names"]))],
        [name for group in groups for name in texts(record["names"][group])],
        *(_numbers(np.concatenate([record[key][group] for group in groups])) for key in statistics),
    ]
    return ["group", "names", *statistics], columns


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


def _gives_numbers_to_names(series: Any) -> bool:
    if series.dtype.kind == "f" and (series.dropna() % 1 != 0).any():
        return True
    return bool(
        series.dtype.kind == "b" or (series.dtype.kind in "iuf" and series.index.dtype.kind not in "iu")
    )


def cells_of(value: Any, keyword: str, takes_names: bool) -> Cells:
    """Where a list of names is wanted, a Series is one, unless it gives numbers to names."""
    if type(value) is list and value and type(value[0]) is str:
        return [], [texts(value, MISSING)]
    if hasattr(value, "uns"):
        if "rank_genes_groups" not in value.uns:
            raise UsageError(
                "this AnnData has no markers. Run scanpy.tl.rank_genes_groups, or give adata.uns[KEY]."
            )
        return _marker_cells(value.uns["rank_genes_groups"])
    if is_marker_record(value):
        return _marker_cells(value)
    if hasattr(value, "columns"):
        return _frame_cells(value, keyword)
    if isinstance(value, Mapping) or (
        hasattr(value, "items") and (not takes_names or _gives_numbers_to_names(value))
    ):
        return _mapping_cells(list(value.items()), keyword)
    rows = value.tolist() if hasattr(value, "tolist") else in_order(value)
    if rows and is_collection(rows[0]):
        return [], [texts(column) for column in zip(*rows, strict=True)]
    return [], [texts(rows, MISSING)]
