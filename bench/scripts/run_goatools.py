"""Arguments: enrich or terms, the measure, its IDs, the OBO, the GAF, and a file for the answer."""

import contextlib
import sys
import time
from array import array
from pathlib import Path

from goatools.anno.gaf_reader import GafReader
from goatools.obo_parser import GODag


def main(job: str, _measure: str, listed: str, obo: str, gaf: str, answer: str) -> None:
    ids = Path(listed).read_text().split()
    with contextlib.redirect_stdout(None):
        graph = GODag(obo, optional_attrs={"relationship"}, prt=None)
        annotations = GafReader(gaf, prt=None).get_id2gos("BP", prt=None)
        if job == "enrich":
            from goatools.go_enrichment import GOEnrichmentStudy

            study = GOEnrichmentStudy(
                list(annotations),
                annotations,
                graph,
                relationships={"part_of"},
                methods=["bonferroni"],
                log=None,
            )
            started = time.perf_counter()
            rows = study.run_study(ids, prt=None)
            seconds = time.perf_counter() - started
            Path(answer).write_text(
                "".join(f"{row.GO}\t{row.pop_count}\t{row.study_count}\n" for row in rows)
            )
        else:
            from goatools.semantic import TermCounts, lin_sim

            counts = TermCounts(graph, annotations)
            started = time.perf_counter()
            scores = [lin_sim(a, b, graph, counts) for a in ids for b in ids]
            seconds = time.perf_counter() - started
            Path(answer).write_bytes(
                array("f", [float("nan") if score is None else score for score in scores]).tobytes()
            )
    print(seconds)


if __name__ == "__main__":
    main(*sys.argv[1:])
