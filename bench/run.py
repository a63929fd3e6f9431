"""Times every job through the command line, Python and R, with the peers beside them, and prints Markdown tables."""

import argparse
import json
import os
import re
import statistics
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from inputs import PROGRAM, Inputs
from jobs import Job, all_jobs
from peers import STOPPED, Peer, command_of, run_peer
from timing import Usage, median_run, run_once

PACKAGES = ([sys.executable, "bench/scripts/run_ontosim.py"], ["Rscript", "bench/scripts/ontosim.R"])
OUR_HEADER = ["Job", "Command line", "Python", "Its call", "R", "Its call", "Target"]
PEER_HEADER = ["Job", "Peer", "Its process", "Times ours", "Its call", "Times ours in Python", "Agreement"]


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.2g}" if value < 1 else f"{value:.3g}"


def cell(usage: Usage) -> str:
    return f"{number(usage.wall)} / {number(usage.user)} / {usage.peak_megabytes:,.0f}"


def row(cells: list[str]) -> str:
    return "| " + " | ".join(cells) + " |"


def heading(cells: list[str]) -> str:
    return row(cells) + "\n" + "|---" * len(cells) + "|"


def program_for(job: Job) -> list[str]:
    """The tests' copy of the program can skip the best instruction sets."""
    for skipped in range(8) if job.avx2_only else ():
        program = ["env", f"ONTOSIM_TARGET={skipped}", f"{PROGRAM}-on-target"]
        if "AVX3" not in run_once([*program, "info", "--quiet"]).output:
            return program
    return [PROGRAM]


def our_call(package: list[str], job: Job, options: str, repeats: int) -> tuple[Usage, float]:
    """The whole process, and the seconds of one call on a loaded model."""
    command = [*package, job.command, options]
    whole = median_run([*command, "1"], 0 if job.once else repeats)
    return whole, float((whole if job.once else run_once([*command, str(repeats)])).output)


def peer_row(job: Job, peer: Peer, ours: Usage, calls: list[float], inputs: Inputs, timeout: int) -> str:
    usage, verdict = run_peer(peer, inputs, timeout)
    if usage is None:
        ratio = f"over {number(timeout / ours.wall)}" if verdict == STOPPED else ""
        return row([job.name, peer.tool, verdict, ratio, "", "", ""])
    call = float(usage.output.split()[-1]) if calls else 0
    of_call = [number(call), number(call / calls[0])] if call else ["", ""]
    return row([job.name, peer.tool, cell(usage), number(usage.wall / ours.wall), *of_call, verdict])


def time_job(job: Job, inputs: Inputs, repeats: int, timeout: int) -> list[str]:
    """Prints our row, and returns the peers'."""
    options = {name: str(value()) if callable(value) else value for name, value in job.options.items()}
    words = []
    for name, value in options.items():
        words += [] if name in ("a", "b", "file", "groups") else ["--" + name.replace("_", "-")]
        words += [] if value is True else [str(value)]
    result = inputs.folder / f"result.{job.extension}"
    ours = median_run(
        [*program_for(job), job.command, *words, "--quiet", "-o", result], 0 if job.once else repeats, result
    )
    result.unlink()

    cells, calls = [job.name, cell(ours)], []
    for package in PACKAGES if job.in_packages else ():
        whole, call = our_call(package, job, json.dumps(options), repeats)
        calls.append(call)
        cells += [cell(whole), number(call)]
    print(row([*cells, *[""] * (6 - len(cells)), job.target]), flush=True)

    rows = []
    for peer in job.peers if timeout else []:
        rows.append(peer_row(job, peer, ours, calls, inputs, timeout))
        print(rows[-1], file=sys.stderr, flush=True)
    return rows


def in_turns(first: Callable[[], float], second: Callable[[], float]) -> list[float]:
    """The median seconds of each, and the median ratio of neighbours, on whom the machine's moods fall alike."""
    runs = [(first(), second()) for _ in range(21)]
    return [statistics.median(column) for column in (*zip(*runs, strict=True), [b / a for a, b in runs])]


def time_packages(inputs: Inputs) -> None:
    def call(*command: str) -> float:
        return float(run_once([*command, "5"]).output)

    genes = str(inputs.sample("genes", 5000)())
    print("\n" + heading(["A call for 5,000 genes", "The core, s", "The package, s", "Added"]))
    for name, package, number_type in zip(("Python", "R"), PACKAGES, ("float", "double"), strict=True):
        core, packaged, ratio = in_turns(
            partial(call, f"{PROGRAM}-bench-core", genes, number_type),
            partial(call, *package, "genes", json.dumps({"input": genes})),
        )
        print(row([name, f"{core:.3f}", f"{packaged:.3f}", f"{ratio - 1:+.0%}"]))


def time_threads(inputs: Inputs) -> None:
    def wall(options: str, threads: int) -> float:
        return run_once(f"{PROGRAM} genes {options} --top 10 --threads {threads} --quiet".split()).wall

    print("\n" + heading(["With --top 10", "Two threads, s", "One, s", "Times faster"]))
    some = inputs.sample("genes", 2000)()
    for name, options in (("all genes", "--all"), ("2,000 genes, oa", f"-i {some} --combine oa")):
        print(row([name, *map(number, in_turns(partial(wall, options, 2), partial(wall, options, 1)))]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", default="", help="a regular expression for the jobs' names")
    parser.add_argument("--no-peers", action="store_true", help="they take many minutes and 11 GB")
    parser.add_argument("--timeout", type=int, default=120, help="seconds after which a peer is stopped")
    options = parser.parse_args()
    os.environ["PYTHONPATH"] = "build/python"
    with tempfile.TemporaryDirectory(dir="build") as folder:
        inputs = Inputs(Path(folder), options.seed)
        print(
            f"A process reads wall s / user s / peak MB. A call is in seconds, on a loaded model.\n\n{heading(OUR_HEADER)}"
        )
        jobs = [job for job in all_jobs(inputs) if re.search(options.only, job.name)]
        timeout = 0 if options.no_peers else options.timeout
        of_peers = [line for job in jobs for line in time_job(job, inputs, options.repeats, timeout)]
        print("\n".join(["", heading(PEER_HEADER), *of_peers]))
        if re.search(options.only, "packages"):
            time_packages(inputs)
        if re.search(options.only, "threads"):
            time_threads(inputs)
        if re.search(options.only, "single pairs") and command_of("go3"):
            files = (inputs.plain_obo(), inputs.plain_gaf())
            pairs = run_once([sys.executable, "bench/scripts/single_pairs.py", str(options.seed), *files])
            print(f"\n{heading(['One pair in a loop, microseconds', 'Python', 'go3'])}\n{pairs.output}")


if __name__ == "__main__":
    main()
