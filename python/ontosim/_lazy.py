"""A matrix as a Dask array. Each chunk is one shard, which any worker can compute alone."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING

import dask.array
import numpy as np
import pandas as pd
from dask.delayed import delayed

from ontosim.errors import UsageError

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ontosim._request import Request

CHUNK_BYTES = 256 << 20


def score_shard(request: Request, number: int, count: int) -> NDArray[np.float32]:
    shard = copy.copy(request)
    shard.options = [
        *request.options,
        ("shard", f"{number}/{count}".encode(), False),
        ("quiet", b"true", False),
    ]
    matrix = shard.run()["matrix"]
    assert matrix is not None
    scores, _, rows, columns = matrix
    return scores.reshape(len(rows), len(columns))


def lazy_matrix(
    request: Request, rows_per_chunk: int | None
) -> tuple[dask.array.Array, pd.Index[str], pd.Index[str]]:
    if any(keyword in ("shard", "output", "report", "plots", "pairs") for keyword, _, _ in request.options):
        raise UsageError("a lazy matrix takes no shard, output, report, plots or pairs.")
    matrix = request.run("labels")["matrix"]
    if matrix is None:
        raise UsageError("a lazy matrix takes no option that lists pairs.")
    _, corner, rows, columns = matrix
    count = -(-len(rows) // max(1, rows_per_chunk or CHUNK_BYTES // (4 * len(columns))))
    shared = delayed(request, traverse=False)
    chunks = [
        dask.array.from_delayed(
            delayed(score_shard)(shared, i + 1, count),
            (len(rows) * (i + 1) // count - len(rows) * i // count, len(columns)),
            np.float32,
        )
        for i in range(count)
    ]
    return dask.array.concatenate(chunks), pd.Index(rows, name=corner), pd.Index(columns)
