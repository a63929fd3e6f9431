"""Times ontosim as whole processes, with the peers beside it, and prints a Markdown table."""

import argparse
import math
import re
import sys
import tempfile
from pathlib import Path

from jobs import PROGRAM, Inputs, Job, all_jobs
from measure import median_run, run_once
from peers import Peer, differences, differing_counts, run_peer

# GOSemSim's IC measures use a table of terms that is older than the release, so a few of its scores differ.
MOST_DIFFERING = {"ontologySimilarity": 0.0, "GOSemSim": 0.02, "goatools": 0.0}


def peer_cells(peer: Peer, wall: float, folder: Path, patience: int) -> list[str]:
    ours, theirs = folder / ("ours.tsv" if peer.tool == "goatools" else "ours.npy"), folder / "theirs.bin"
    result = run_peer(peer, theirs, patience)
    if result is None:
        return [f"{peer.tool} is not installed", "", ""]
    if math.isinf(result.seconds):
        return [f"{peer.tool}: stopped after {patience} s, loading included", "", ""]
    agreement = "other numbers"
    if peer.same_as:
        run_once([PROGRAM, *peer.same_as.split(), "-i", peer.ids, "--quiet", "-o", ours])
        largest, differing = (
            (0.0, differing_counts(ours, theirs)) if peer.tool == "goatools" else differences(ours, theirs)
        )
        if differing > MOST_DIFFERING[peer.tool]:
            sys.exit(f"{peer.tool} disagrees on {differing:.2%} of the scores, by up to {largest:.2g}")
        agreement = (
            f"{1 - differing:.1%} of scores" if differing else f"to {largest:.0e}" if largest else "exactly"
        )
        ours.unlink()
    theirs.unlink()
    return [
        f"{peer.tool}: {result.seconds:.3g} s, {result.peak_megabytes:,.0f} MB",
        f"{result.seconds / wall:,.0f}",
        agreement,
    ]


def row_of(job: Job, folder: Path, repeats: int, patience: int) -> list[str]:
    result = folder / f"result.{job.extension}"
    output = ["--quiet", "-o", str(result)] if job.program == PROGRAM else []
    usage = median_run([job.program, *job.arguments.split(), *output], repeats, result)
    result.unlink(missing_ok=True)
    times = [f"{seconds:.3f}" for seconds in (usage.wall, usage.user, usage.system)]
    peer = peer_cells(job.peer, usage.wall, folder, patience) if job.peer and patience else ["", "", ""]
    return [job.name, *times, f"{usage.peak_megabytes:,.0f}", job.target, *peer]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--only", default="", help="a regular expression for the jobs' names")
    parser.add_argument("--no-peers", action="store_true", help="they take many minutes and 11 GB")
    parser.add_argument("--patience", type=int, default=900, help="seconds after which a peer is stopped")
    options = parser.parse_args()
    header = ["Job", "Wall s", "User s", "System s", "Peak MB", "Target", "Peer", "Times faster", "Agrees"]
    print("| " + " | ".join(header) + " |\n" + "|---" * len(header) + "|")
    with tempfile.TemporaryDirectory(dir="build") as name:
        for job in all_jobs(Inputs(Path(name), options.seed)):
            if re.search(options.only, job.name):
                cells = row_of(job, Path(name), options.repeats, 0 if options.no_peers else options.patience)
                print("| " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
