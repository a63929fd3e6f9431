"""Arguments: the job, the measure, its IDs, the OBO, the GAF, and a file for the answer."""

import os
import sys
import time
from array import array
from collections.abc import Callable
from pathlib import Path
from typing import Any

import go3


def main(job: str, measure: str, listed: str, obo: str, gaf: str, answer: str) -> None:
    go3.set_num_threads(len(os.sched_getaffinity(0)))
    go3.load_go_terms(obo)
    counter = go3.build_term_counter(go3.load_gaf(gaf))
    rows = [tuple(line.split("\t")) for line in Path(listed).read_text().splitlines()]
    ids = [row[0] for row in rows]
    method = measure.removesuffix("-raw")
    calls: dict[str, Callable[[], Any]] = {
        "genes": lambda: go3.gene_distance_matrix(ids, "BP", method, "bma", counter)[1],
        "terms": lambda: go3.term_similarity_matrix(ids, method, counter)[1],
        "pairs": lambda: [go3.compare_gene_pairs_batch(rows, "BP", method, "bma", counter)],
        "enrich": lambda: go3.go_enrichment(ids, None, "BP", 1.0),
        "reduce": lambda: go3.reduce_redundant_terms(ids, 0.7, method, counter),
    }
    started = time.perf_counter()
    result = calls[job]()
    print(time.perf_counter() - started)
    if job == "enrich":
        Path(answer).write_text(
            "".join(f"{row.go_id}\t{row.pop_count}\t{row.study_count}\n" for row in result)
        )
    elif job != "reduce":
        with Path(answer).open("wb") as file:
            for row in result:
                array("f", [1 - distance for distance in row] if job == "genes" else row).tofile(file)


if __name__ == "__main__":
    main(*sys.argv[1:])
