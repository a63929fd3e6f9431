"""goatools' enrichment on the bundled files.

Arguments: the branch, the algorithm (it has only classic), a file of study genes, and a file for the result.
"""

import contextlib
import gzip
import shutil
import sys
import tempfile
from pathlib import Path

from goatools.anno.gaf_reader import GafReader
from goatools.go_enrichment import GOEnrichmentStudy
from goatools.obo_parser import GODag


def main(branch: str, _algorithm: str, study: str, result: str) -> None:
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(None):
        for name in ("go.obo", "human.gaf"):
            with gzip.open(f"data/{name}.gz") as packed, Path(folder, name).open("wb") as plain:
                shutil.copyfileobj(packed, plain)
        graph = GODag(f"{folder}/go.obo", optional_attrs={"relationship"}, prt=None)
        annotations = GafReader(f"{folder}/human.gaf", prt=None).get_id2gos(branch, prt=None)
        analysis = GOEnrichmentStudy(
            list(annotations), annotations, graph, relationships={"part_of"}, methods=["bonferroni"], log=None
        )
        rows = analysis.run_study(Path(study).read_text().split(), prt=None)
    Path(result).write_text("".join(f"{row.GO}\t{row.pop_count}\t{row.study_count}\n" for row in rows))


if __name__ == "__main__":
    main(*sys.argv[1:])
