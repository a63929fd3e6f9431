"""Times whole processes."""

import os
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Usage:
    wall: float
    user: float
    system: float
    peak_megabytes: float
    output: str


def run_once(command: Sequence[str | Path]) -> Usage:
    # GNU time reports the peak: a child of this process would inherit this process's own.
    with tempfile.NamedTemporaryFile("r") as peak, tempfile.TemporaryFile("w+") as output:
        started = time.perf_counter()
        process = subprocess.Popen(["time", "-f", "%M", "-o", peak.name, *command], stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            raise subprocess.CalledProcessError(process.returncode, command)
        output.seek(0)
        return Usage(wall, usage.ru_utime, usage.ru_stime, int(peak.read()) * 1024 / 1e6, output.read(4096))


def median_run(command: Sequence[str | Path], repeats: int, result: Path | None = None) -> Usage:
    """The run of median wall time, after one that warms the caches; without `repeats`, that one. Each writes a new `result`."""
    runs = []
    for _ in range(repeats + 1):
        if result:
            result.unlink(missing_ok=True)
        runs.append(run_once(command))
    return sorted(runs[1:] or runs, key=lambda run: run.wall)[repeats // 2]
