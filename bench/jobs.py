"""What is timed. Inputs are drawn from the seed, so that nothing is tuned to them."""

import random
import subprocess
from dataclasses import dataclass
from pathlib import Path

from peers import Peer

PROGRAM = "build/bin/ontosim"
SOURCES = ("data/go.obo.gz", "data/human.gaf.gz")


@dataclass(frozen=True)
class Job:
    name: str
    arguments: str
    target: str = ""
    peer: Peer | None = None
    extension: str = "npy"
    program: str = PROGRAM


def all_ids(kind: str, *options: str) -> list[str]:
    command = [PROGRAM, kind, "--all", "--quiet", "--shard", "1/1000000", *options]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()[1:]


class Inputs:
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder = folder
        self.random = random.Random(seed)
        self.ids = {kind: all_ids(kind) for kind in ("genes", "terms")}

    def write(self, name: str, lines: list[str]) -> Path:
        path = self.folder / f"{name}.txt"
        path.write_text("\n".join(lines) + "\n")
        return path

    def every(self, kind: str) -> Path:
        return self.write(kind, self.ids[kind])

    def sample(self, kind: str, count: int) -> Path:
        return self.write(f"{kind}-{count}", self.random.sample(self.ids[kind], count))

    def pairs(self, count: int) -> Path:
        return self.write(
            "pairs", ["\t".join(self.random.choices(self.ids["genes"], k=2)) for _ in range(count)]
        )

    def groups(self, genes: int, count: int) -> Path:
        """Genes with neighbouring IDs are often of one family, which is enough for a threshold."""
        drawn = sorted(self.random.sample(self.ids["genes"], genes), key=int)
        return self.write("groups", [f"{gene}\tgroup {i * count // genes}" for i, gene in enumerate(drawn)])


def lin_peer(kind: str, ids: Path, whole_process: bool = False) -> Peer:
    same = f"{kind} --measure lin" + (" --combine funsim-avg" if kind == "genes" else "")
    return Peer("ontologySimilarity", (kind, "lin"), ids, same, whole_process)


def matrix_jobs(inputs: Inputs) -> list[Job]:
    two, many = inputs.sample("genes", 2), inputs.sample("genes", 5000)
    lin = "--measure lin --combine funsim-avg"
    return [
        Job("start to first answer", f"genes -i {two} {lin}", "100 x", lin_peer("genes", two, True)),
        Job("5,000 genes, lin", f"genes -i {many} {lin}", "100 x", lin_peer("genes", many)),
        Job("5,000 genes, wang", f"genes -i {many}", "1.5 x lin"),
        Job(
            "all genes, lin",
            f"genes --all {lin}",
            "2 s user, 1.2 GB",
            lin_peer("genes", inputs.every("genes")),
        ),
        Job("all genes, wang", "genes --all", "2 s user, 1.2 GB"),
        Job("all genes, wang, --memory 300M", "genes --all --memory 300M", "4 x uncapped, 315 MB"),
        Job("all terms, lin", "terms --all --measure lin", "50 x", lin_peer("terms", inputs.every("terms"))),
        Job("all terms, wang", "terms --all", "50 x the peer's lin"),
        Job("5,000 genes as TSV", f"genes -i {many}", extension="tsv"),
        Job("all genes, --top 10", "genes --all --top 10", extension="tsv"),
        Job("a million listed pairs", f"genes --pairs {inputs.pairs(1_000_000)}", extension="tsv"),
        Job(
            "loading OBO and GAF",
            f"genes -i {two} --ontology {SOURCES[0]} --annotations {SOURCES[1]}",
            "3 x gzip -t",
        ),
        Job("gzip -t on those files", f"-t {SOURCES[0]} {SOURCES[1]}", program="gzip"),
    ]


def threshold_jobs(inputs: Inputs) -> list[Job]:
    report = f"--report {inputs.folder}/report.html"
    pair = " ".join(inputs.random.sample(inputs.ids["genes"], 2))
    return [
        Job(
            "threshold, the example with its report",
            f"threshold --example {report}",
            "0.2 s",
            extension="json",
        ),
        Job(
            "threshold, 5,000 genes in 100 groups",
            f"threshold {inputs.groups(5000, 100)} {report}",
            "10 s, 1 GB",
            extension="json",
        ),
        Job("compare, with calibration and p-value", f"compare {pair} --p-values", extension="json"),
    ]


def measure_jobs(inputs: Inputs) -> list[Job]:
    terms, genes = inputs.sample("terms", 2000), inputs.sample("genes", 1000)

    def gosemsim(name: str, ours: str | None) -> Peer:
        return Peer("GOSemSim", ("BP", name), terms, ours and f"terms --preset gosemsim --measure {ours}")

    # GOSemSim's Wang has other weights and an older graph. Its TCSS has no score for most BP pairs.
    peers = {
        "lin": lin_peer("terms", terms),
        "resnik-raw": Peer("ontologySimilarity", ("terms", "resnik"), terms, "terms --measure resnik-raw"),
        "resnik": gosemsim("Resnik", "resnik"),
        "jiang-conrath": gosemsim("Jiang", "jiang-conrath"),
        "relevance": gosemsim("Rel", "relevance"),
        "wang": gosemsim("Wang", None),
        "tcss": gosemsim("TCSS", None),
    }
    listing = subprocess.run(
        [PROGRAM, "measures", "--format", "tsv"], capture_output=True, text=True, check=True
    )
    names = [line.split("\t")[1] for line in listing.stdout.splitlines() if line.startswith("measure\t")]
    return [
        Job(
            f"2,000 terms, {name}",
            f"terms -i {terms} --measure {name}",
            "5 s, 500 MB" if "kernel" in name else "0.5 s",
            peers.get(name),
        )
        for name in names
    ] + [
        Job("1,000 genes, oa", f"genes -i {genes} --combine oa", "1 s"),
        Job("all genes, simgic", "genes --all --combine simgic", "2 x bma"),
        Job("all genes, dot", "genes --all --combine dot", "2 x bma"),
        Job("all genes on 250 prototypes with PCA, vectors", "embed --all --features prototypes", "2 s"),
        Job("all genes on 250 prototypes with PCA, matrix", "genes --all --combine prototypes", "2 s"),
    ]


def list_jobs(inputs: Inputs) -> list[Job]:
    study, genes = inputs.sample("genes", 500), inputs.ids["genes"]
    scores = inputs.write("scores", [f"{gene}\t{inputs.random.random()}" for gene in genes])
    lists = inputs.write(
        "lists", [f"{gene}\tlist {i}" for i in range(100) for gene in inputs.random.sample(genes, 500)]
    )
    terms = inputs.write(
        "scored",
        [f"{term}\t{inputs.random.random()}" for term in inputs.random.sample(inputs.ids["terms"], 2000)],
    )
    goatools = Peer(
        "goatools", ("BP", "classic"), study, "enrich --cutoff 1 --min-size 1", whole_process=True
    )
    every_term = "--cutoff 1 --min-size 1"
    fisher = ("classic", "elim", "weight", "weight01", "lea", "parentchild")
    return [
        *(
            Job(
                f"enrich, {name}",
                f"enrich -i {study} --algorithm {name} {every_term}",
                "0.3 s",
                goatools if name == "classic" else None,
                "tsv",
            )
            for name in fisher
        ),
        *(
            Job(
                f"enrich, {name}, scores",
                f"enrich --scores {scores} --algorithm {name} {every_term}",
                "0.3 s",
                extension="tsv",
            )
            for name in ("classic", "elim", "weight01", "lea")
        ),
        Job("enrich, 100 lists", f"enrich --lists {lists}", "3 s", extension="tsv"),
        Job(
            "enrich, 100 lists, weight", f"enrich --lists {lists} --algorithm weight", "3 s", extension="tsv"
        ),
        Job("reduce 2,000 terms", f"reduce -i {terms}", "0.5 s", extension="tsv"),
        Job("cluster all genes", "cluster --all", "10 s, 2 GB", extension="tsv"),
    ]


def all_jobs(inputs: Inputs) -> list[Job]:
    return matrix_jobs(inputs) + threshold_jobs(inputs) + measure_jobs(inputs) + list_jobs(inputs)
