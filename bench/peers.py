"""Runs other tools on local, uncompressed files by their fastest route, and checks that their answers agree with ours."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from inputs import PROGRAM, File, Inputs
from timing import Usage, run_once

CONDA_PREFIX = Path("build/peers").resolve()
TIMED_OUT = 124
STOPPED = "stopped"
# These can save what they have loaded, as we do. They do so once, untimed.
UNPREPARED = {"ontologySimilarity", "GOSemSim"}
# These take the deepest common ancestor, not the most informative, so they may score lower but never higher.
BY_DEPTH = {"go3", "goatools"}

# Our options for each tool's conventions, and the most by which the scores may differ on average.
# GOSemSim's table of terms is older than the release, and it rounds the scores of genes.
CONVENTIONS = {
    "ontologySimilarity": ("--combine funsim-avg", "", 1e-6),
    "GOSemSim": ("--preset gosemsim", "--preset gosemsim", 0.02),
    "go3": ("--relations is_a", "--relations is_a", 0.05),
    "goatools": ("", "--preset goatools", 0.02),
}


@dataclass(frozen=True)
class Peer:
    """A call of a script in scripts/, which prints the seconds that its call took once it had loaded."""

    tool: str
    job: str
    measure: str
    ids: File


@cache
def command_of(tool: str) -> list[str] | None:
    if tool in ("go3", "goatools"):
        subprocess.run(
            [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", tool],
            check=True,
        )
        return [sys.executable, f"bench/scripts/run_{tool}.py"]
    if tool == "GOSemSim":
        return ["Rscript", "bench/scripts/gosemsim.R"]
    if not (CONDA_PREFIX / "bin/Rscript").exists():
        if not shutil.which("micromamba"):
            return None
        create = ["micromamba", "create", "--yes", "--quiet", "-p", str(CONDA_PREFIX), "-c", "conda-forge"]
        subprocess.run([*create, "r-ontologysimilarity"], check=True)
    return [str(CONDA_PREFIX / "bin/Rscript"), "bench/scripts/ontology_similarity.R"]


def run_peer(peer: Peer, inputs: Inputs, timeout: int) -> tuple[Usage | None, str]:
    """What it used and how it agrees, or None and why not."""
    if peer.tool == "gzip":
        return run_once(["gzip", "-t", peer.ids()]), ""
    command = command_of(peer.tool)
    if command is None:
        return None, "not installed"
    answer = inputs.folder / "theirs"
    files = [peer.ids(), inputs.plain_obo(), inputs.plain_gaf(), answer]
    if peer.tool in UNPREPARED:
        UNPREPARED.remove(peer.tool)
        run_once([*command, "prepare", peer.measure, *files])
    try:
        usage = run_once(["timeout", str(timeout), *command, peer.job, peer.measure, *files])
    except subprocess.CalledProcessError as error:
        if error.returncode != TIMED_OUT:
            raise
        return None, STOPPED
    return usage, agreement(peer, answer)


def agreement(peer: Peer, theirs: Path) -> str:
    if peer.measure == "wang" or peer.job == "reduce":
        return "another method"
    of_genes, of_terms, tolerance = CONVENTIONS[peer.tool]
    ours = theirs.with_name("ours.npy" if peer.job in ("genes", "terms") else "ours.tsv")
    call = {
        "enrich": f"enrich --cutoff 1 --min-size 1 {of_genes} -i",
        "pairs": f"genes --measure {peer.measure} {of_genes} --pairs",
    }.get(peer.job, f"{peer.job} --measure {peer.measure} {of_genes if peer.job == 'genes' else of_terms} -i")
    run_once([PROGRAM, *call.split(), peer.ids(), "--quiet", "-o", ours])
    if peer.job == "enrich":
        # Their p-values are two-sided or of another universe, so the terms' numbers of genes are compared.
        expected = {tuple(line.split("\t")) for line in theirs.read_text().splitlines()}
        found = {
            (row[0], row[3], row[4]) for row in (line.split("\t") for line in ours.read_text().splitlines())
        }
        gap = len(expected - found) / len(expected)
        verdict = f"{1 - gap:.1%} of gene counts"
    else:
        scores = np.loadtxt(ours, np.float32, skiprows=1, usecols=2) if peer.job == "pairs" else np.load(ours)
        other = np.fromfile(theirs, np.float32)
        gaps = (scores.ravel() - other)[~np.isnan(other)]
        gap = float(np.abs(gaps).mean())
        verdict = f"{np.mean(np.abs(gaps) < 1e-3):.0%} equal, {gap:.0e} apart"
        if peer.tool in BY_DEPTH and gaps.min() < -1e-3:
            sys.exit(f"{peer.tool} scores higher on {peer.job}, by up to {-gaps.min():.3f}")
    if not gap <= tolerance:
        sys.exit(f"{peer.tool} disagrees on {peer.job}: {verdict}")
    return verdict
