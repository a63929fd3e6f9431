"""A matrix as a Dask array. Each chunk is one shard, which any worker can compute alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

import dask.array
import numpy as np
import pandas as pd
from dask.delayed import delayed

from ontosim import _core
from ontosim._request import options_of, run
from ontosim.errors import UsageError

if TYPE_CHECKING:
    from numpy.typing import NDArray

CHUNK_BYTES = 256 << 20


def score_shard(
    job: tuple[list[_core.Option], _core.Workspace], number: int, count: int
) -> NDArray[np.float32]:
    options, workspace = job
    own: list[_core.Option] = [("shard", f"{number}/{count}", False), ("quiet", True, False)]
    matrix = run("genes", [*(option for option in options if option[0] != "quiet"), *own], workspace)[
        "matrix"
    ]
    assert matrix is not None
    scores, _, rows, columns = matrix
    return scores.reshape(len(rows), len(columns))


def lazy_matrix(
    options: list[_core.Option], workspace: _core.Workspace, rows_per_chunk: int | None
) -> tuple[dask.array.Array, pd.Index[str], pd.Index[str]]:
    outputs = [keyword for keyword, option in options_of("genes").items() if option.type == "output"]
    if any(keyword in ("shard", "pairs", *outputs) for keyword, _, _ in options):
        raise UsageError("a lazy matrix takes no shard, output, report, plots or pairs.")
    matrix = run("genes", options, workspace, _core.Layout.labels_only)["matrix"]
    if matrix is None:
        raise UsageError("a lazy matrix takes no option that lists pairs.")
    _, corner, rows, columns = matrix
    count = -(-len(rows) // max(1, rows_per_chunk or CHUNK_BYTES // (4 * len(columns))))
    shared = delayed((options, workspace), traverse=False)
    chunks = [
        dask.array.from_delayed(
            delayed(score_shard)(shared, i + 1, count),
            (len(rows) * (i + 1) // count - len(rows) * i // count, len(columns)),
            np.float32,
        )
        for i in range(count)
    ]
    return dask.array.concatenate(chunks), pd.Index(rows, name=corner), pd.Index(columns)
