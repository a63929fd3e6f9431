"""The lazy matrix, on a cluster of worker processes on loopback."""

import os
import signal

import numpy as np
import pytest
from distributed import Client, LocalCluster, as_completed

import ontosim


def test_chunks_are_parts_of_the_matrix():
    go = ontosim.load(
        {f"g{i}": [term] for i, term in enumerate(["GO:0007166", "GO:0007267", "GO:0006281"])}, quiet=True
    )
    lazy, rows, columns = go.lazy_genes(["g2", "none", "g0"], all=True, rows_per_chunk=2, measure="gogo")
    whole = go.genes(rows, all=True, measure="gogo")
    assert (lazy.numblocks, list(columns)) == ((2, 1), list(whole.columns))
    np.testing.assert_array_equal(lazy.compute(), whole)
    with pytest.raises(ontosim.UsageError):
        go.lazy_genes(all=True, top=1)


def test_a_cluster_that_loses_a_worker():
    go = ontosim.load()
    genes = go.genes("TP53", all=True, top=2000)["b"]
    lazy, _, _ = go.lazy_genes(genes, rows_per_chunk=50, threads=1)
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster) as client,
    ):
        workers = client.run(os.getpid)
        chunks = client.compute(list(lazy.to_delayed().ravel()))
        first = next(as_completed(chunks))
        # The worker that is killed holds a finished chunk, which must then be made again.
        victim = workers[client.who_has([first])[first.key][0]]
        os.kill(victim, signal.SIGKILL)
        scores = np.vstack(client.gather(chunks))
        assert victim not in client.run(os.getpid).values()
    np.testing.assert_array_equal(scores, go.genes(genes))
