"""Runs other tools, and checks that they give the same numbers."""

import math
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from measure import run_once

CONDA_PREFIX = Path("build/peers").resolve()
TIMED_OUT = 124


@dataclass(frozen=True)
class Peer:
    """A call of one of the scripts beside this file."""

    tool: str
    arguments: tuple[str, str]
    ids: Path
    # Our options for the same numbers; None where the peer computes something else under that name.
    same_as: str | None
    # Whether its loading counts. Otherwise only ours does.
    whole_process: bool = False


@dataclass(frozen=True)
class PeerResult:
    seconds: float
    peak_megabytes: float


def command_of(tool: str) -> list[str] | None:
    if tool == "goatools":
        subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "goatools"], check=True)
        return [sys.executable, "bench/goatools_enrichment.py"]
    if tool == "GOSemSim":
        return ["Rscript", "bench/gosemsim.R"] if shutil.which("Rscript") else None
    if not (CONDA_PREFIX / "bin/Rscript").exists():
        if not shutil.which("micromamba"):
            return None
        create = ["micromamba", "create", "--yes", "--quiet", "-p", str(CONDA_PREFIX), "-c", "conda-forge"]
        subprocess.run([*create, "r-ontologysimilarity"], check=True)
    return [str(CONDA_PREFIX / "bin/Rscript"), "bench/ontology_similarity.R"]


def run_peer(peer: Peer, matrix: Path, patience: int) -> PeerResult | None:
    """None if the peer is not installed; infinite seconds if it was stopped after `patience` of them."""
    command = command_of(peer.tool)
    if command is None:
        return None
    try:
        usage = run_once(["timeout", str(patience), *command, *peer.arguments, peer.ids, matrix])
    except subprocess.CalledProcessError as error:
        if error.returncode != TIMED_OUT:
            raise
        return PeerResult(math.inf, math.nan)
    return PeerResult(
        usage.wall if peer.whole_process else float(usage.output.split()[-1]), usage.peak_megabytes
    )


def differences(ours: Path, theirs: Path) -> tuple[float, float]:
    """The largest difference, and the share of the peer's scores that differ by more than 1e-5."""
    left = np.load(ours, mmap_mode="r")
    right = np.memmap(theirs, np.float32, "r", shape=left.shape)
    largest, differing, scored = 0.0, 0, 0
    for our_row, their_row in zip(left, right, strict=True):
        gaps = np.nan_to_num(np.abs(our_row - their_row)[~np.isnan(their_row)], nan=np.inf)
        largest = max(largest, float(gaps.max(initial=0)))
        differing += int((gaps > 1e-5).sum())
        scored += gaps.size
    return largest, differing / scored


def differing_counts(ours: Path, theirs: Path) -> float:
    """The share of terms whose numbers of genes differ. goatools' p-values are two-sided, so only counts compare."""
    expected = {tuple(line.split("\t")) for line in theirs.read_text().splitlines()}
    found = {
        (row[0], row[3], row[4]) for row in (line.split("\t") for line in ours.read_text().splitlines()[1:])
    }
    return len(expected ^ found) / len(expected)
