"""Inputs, drawn afresh from a seed so that nothing is tuned to them. Each is made when a job first asks for it."""

import gzip
import json
import math
import random
import re
import subprocess
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path

PROGRAM = "build/bin/ontosim"
OBO = Path("data/go.obo.gz")
GAF = Path("data/human.gaf.gz")

# Makes a file, and gives its path.
File = Callable[[], Path]


def printed(*arguments: str) -> str:
    return subprocess.run([PROGRAM, *arguments, "--quiet"], capture_output=True, text=True, check=True).stdout


class Inputs:
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder = folder
        self.seed = seed
        self.ids = {
            kind: printed(kind, "--all", "--shard", "1/1000000").split()[1:] for kind in ("genes", "terms")
        }

    def file(self, name: str, make: Callable[[random.Random], Iterable[str]]) -> File:
        def write() -> Path:
            path = self.folder / name
            if not path.exists():
                with gzip.open(path, "wt", 6) if name.endswith(".gz") else path.open("w") as file:
                    file.writelines(line + "\n" for line in make(random.Random(f"{self.seed} {name}")))
            return path

        return write

    @cached_property
    def gaf_rows(self) -> list[list[str]]:
        return [
            line.split("\t")
            for line in gzip.decompress(GAF.read_bytes()).decode().splitlines()
            if line[0] != "!"
        ]

    def plain_obo(self) -> Path:
        return self.file("go.obo", lambda _: gzip.decompress(OBO.read_bytes()).decode().splitlines())()

    def plain_gaf(self) -> Path:
        """For go3, which knows genes by the symbol column, and counts a term again for each of its rows."""

        def rows(_: random.Random) -> Iterable[str]:
            once = {(row[1], row[4], row[6] == "ND"): row for row in self.gaf_rows}
            yield from ("!gaf-version: 2.2", "!generated-by: ontosim", "!date-generated: 2022-09-12")
            yield from ("\t".join([*row[:2], row[1], *row[3:]]) for row in once.values())

        return self.file("human.gaf", rows)()

    def sample(self, kind: str, count: int | None = None) -> File:
        return self.file(
            f"{kind}-{count}", lambda draw: draw.sample(self.ids[kind], count) if count else self.ids[kind]
        )

    def symbols(self) -> File:
        return self.file("symbols", lambda _: sorted({row[2].lower() for row in self.gaf_rows}))

    def pairs(self, count: int) -> File:
        return self.file(
            f"pairs-{count}",
            lambda draw: ("\t".join(draw.sample(self.ids["genes"], 2)) for _ in range(count)),
        )

    def scores(self, kind: str, count: int) -> File:
        return self.file(
            f"scored-{kind}-{count}",
            lambda draw: (f"{id_}\t{draw.random()}" for id_ in draw.sample(self.ids[kind], count)),
        )

    def groups(self, genes: int, count: int) -> File:
        """Genes with neighbouring IDs are often of one family, which is enough for a threshold."""
        return self.file(
            f"groups-{genes}",
            lambda draw: (
                f"{gene}\tgroup {i * count // genes}"
                for i, gene in enumerate(sorted(draw.sample(self.ids["genes"], genes), key=int))
            ),
        )

    def lists(self, count: int, genes: int) -> File:
        return self.file(
            "lists",
            lambda draw: (
                f"{gene}\tlist {i}" for i in range(count) for gene in draw.sample(self.ids["genes"], genes)
            ),
        )

    def planted(self, draw: random.Random, terms: int) -> list[str]:
        """Half the genes that are annotated to each of some processes."""
        chosen = draw.sample([genes for genes in self.genes_by_process if 20 <= len(genes) <= 200], terms)
        return sorted({gene for genes in chosen for gene in draw.sample(genes, len(genes) // 2)})

    @cached_property
    def genes_by_process(self) -> list[list[str]]:
        genes: dict[str, set[str]] = {}
        for row in self.gaf_rows:
            if row[8] == "P":
                genes.setdefault(row[4], set()).add(row[1])
        return [sorted(own) for own in genes.values()]

    def markers(self, count: int) -> File:
        return self.file(
            "markers",
            lambda draw: (
                f"{gene}\tcluster {i}"
                for i in range(count)
                for gene in self.planted(draw, 8) + draw.sample(self.ids["genes"], 150)
            ),
        )

    def expression(self) -> File:
        """As DESeq2 writes it, with some processes raised and others lowered."""

        def rows(draw: random.Random) -> Iterable[str]:
            shifts = dict.fromkeys(self.planted(draw, 15), 1.5) | dict.fromkeys(self.planted(draw, 15), -1.5)
            yield "gene,baseMean,log2FoldChange,stat,pvalue,padj"
            for gene in draw.sample(self.ids["genes"], 16000):
                statistic = draw.gauss(2 * shifts.get(gene, 0), 2)
                p = math.erfc(abs(statistic) / math.sqrt(2))
                yield f"{gene},100,{statistic / 4},{statistic},{p},{min(1, 4 * p)}"

        return self.file("deseq2.csv", rows)

    def repeated(self, name: str, times: int, columns: Iterable[int]) -> File:
        """The human annotations, under new gene IDs each time."""
        return self.file(
            name,
            lambda _: (
                "\t".join(row[i] + (f"_{copy}" if i in (1, 2) else "") for i in columns)
                for copy in range(times)
                for row in self.gaf_rows
            ),
        )

    def obographs(self) -> File:
        def make(_: random.Random) -> Iterable[str]:
            def iri(id_: str) -> str:
                return "http://purl.obolibrary.org/obo/" + id_.replace(":", "_")

            nodes, edges = [], []
            for stanza in gzip.decompress(OBO.read_bytes()).decode().split("[Term]")[1:]:
                tags = dict(
                    re.findall(r"^(id|name|namespace): (.*)", stanza.split("[Typedef]")[0], re.MULTILINE)
                )
                space = {
                    "pred": "http://www.geneontology.org/formats/oboInOwl#hasOBONamespace",
                    "val": tags["namespace"],
                }
                nodes.append(
                    {
                        "id": iri(tags["id"]),
                        "lbl": tags["name"],
                        "type": "CLASS",
                        "meta": {"basicPropertyValues": [space]},
                    }
                )
                edges += [
                    {"sub": iri(tags["id"]), "pred": "is_a", "obj": iri(id_)}
                    for id_ in re.findall(r"is_a: (GO:\d+)", stanza)
                ]
            return [json.dumps({"graphs": [{"nodes": nodes, "edges": edges}]}, indent=2)]

        return self.file("go.json.gz", make)

    def gene2go(self, rows: int) -> File:
        """Human, and then one other taxon's rows over and over, as further members of the gzip file."""

        def write() -> Path:
            path = self.folder / f"gene2go-{rows}.gz"
            if not path.exists():
                human, other = (
                    gzip.compress(
                        "".join(
                            f"{taxon}\t{row[1]}\t{row[4]}\t{row[6]}\t{row[3]}\t{row[9]}\t-\tProcess\n"
                            for row in self.gaf_rows
                        ).encode(),
                        6,
                    )
                    for taxon in (9606, 10090)
                )
                path.write_bytes(human + other * (rows // len(self.gaf_rows)))
            return path

        return write

    def many_genes(self, count: int) -> File:
        """Human genes drawn with replacement. A fifth of each one's terms are swapped for others, by their frequency."""

        def make(draw: random.Random) -> Iterable[str]:
            terms_of = defaultdict(set)
            for row in self.gaf_rows:
                if row[8] == "P" and row[6] != "ND":
                    terms_of[row[1]].add(row[4])
            genes = [sorted(terms) for terms in terms_of.values()]
            pool = [term for terms in genes for term in terms]
            for gene in range(count):
                yield f"g{gene}\t" + ",".join(
                    draw.choice(pool) if draw.random() < 0.2 else term for term in draw.choice(genes)
                )

        return self.file(f"annotations-{count}", make)
