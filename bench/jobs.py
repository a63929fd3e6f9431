"""What is timed. A job's options are keywords, which each front end spells in its own way."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from inputs import GAF, OBO, File, Inputs, printed
from peers import Peer

Options = dict[str, str | int | bool | File]


@dataclass(frozen=True)
class Job:
    name: str
    command: str
    options: Options
    target: str = ""
    peers: list[Peer] = field(default_factory=list)
    # Of the command line's output. Python and R keep theirs in memory.
    extension: str = "tsv"
    in_packages: bool = True
    # Whether one run is enough, as it takes long.
    once: bool = False
    # Whether to do without vector instructions beyond AVX2.
    avx2_only: bool = False


def items(inputs: Inputs, kind: str, count: int | None) -> tuple[str, Options]:
    return (
        (f"{count:,} {kind}", {"input": inputs.sample(kind, count)})
        if count
        else (f"all {kind}", {"all": True})
    )


def matrix_jobs(inputs: Inputs) -> Iterator[Job]:
    for kind, counts in (("genes", (2, 50, 1000, 5000, None)), ("terms", (2, 50, 2000, None))):
        for count in counts:
            name, options = items(inputs, kind, count)
            ids = inputs.sample(kind, count)
            lin = [Peer("ontologySimilarity", kind, "lin", ids), Peer("go3", kind, "lin", ids)]
            wang = [Peer("go3", kind, "wang", ids)]
            if count in (2, 50, 2000):
                lin += [
                    Peer("GOSemSim", kind, "lin", ids),
                    *([Peer("goatools", kind, "lin", ids)] if kind == "terms" and count < 100 else []),
                ]
            # The peers take minutes and gigabytes for a fourteenth of these pairs.
            if kind == "genes" and not count:
                lin = wang = []
            target = "100 x" if kind == "genes" and count not in (2, 50) else "20 x"
            yield Job(
                f"{name}, lin", kind, options | {"measure": "lin"}, target if lin else "2 s user", lin, "npy"
            )
            yield Job(f"{name}, wang", kind, options, target if wang else "2 s user", wang, "npy")


def cold_jobs(inputs: Inputs) -> Iterator[Job]:
    """From the text files, as go3 always starts."""
    genes = inputs.sample("genes", 50)
    files: Options = {"ontology": inputs.plain_obo, "annotations": inputs.plain_gaf}
    yield Job(
        "50 genes from OBO and GAF, lin",
        "genes",
        {"input": genes, "measure": "lin", **files},
        "20 x",
        [Peer("go3", "genes", "lin", genes)],
        in_packages=False,
    )


def output_jobs(inputs: Inputs) -> Iterator[Job]:
    genes: Options = {"input": inputs.sample("genes", 5000)}
    pairs = inputs.pairs(1_000_000)
    yield Job(
        "all genes, --memory 300M", "genes", {"all": True, "memory": "300M"}, "4 x uncapped", [], "npy", False
    )
    yield Job("all genes, --top 10", "genes", {"all": True, "top": 10}, "2 s")
    for name, options in (items(inputs, "genes", 5000), items(inputs, "genes", None)):
        yield Job(f"{name}, AVX2 only", "genes", options, "2 s", [], "npy", False, avx2_only=True)
    for extension in ("tsv", "json"):
        yield Job(f"5,000 genes as {extension}", "genes", genes, "1 s", [], extension, False)
    yield Job(
        "a million listed pairs",
        "genes",
        {"pairs": pairs, "measure": "lin"},
        "1.5 s",
        [Peer("go3", "pairs", "lin", pairs)],
    )
    yield Job(
        "10,000 pairs with verdicts and p-values",
        "genes",
        {"pairs": inputs.pairs(10_000), "verdicts": True, "p_values": True},
    )
    yield Job(
        "20,000 symbols in lower case against one gene",
        "genes",
        {"input": inputs.symbols(), "vs": inputs.sample("genes", 1)},
    )
    yield Job("100 sets of 50 genes", "genes", {"sets": inputs.groups(5000, 100)})


def measure_jobs(inputs: Inputs) -> Iterator[Job]:
    terms, genes = inputs.sample("terms", 2000), inputs.sample("genes", 1000)
    for option, name, *_ in (
        line.split("\t") for line in printed("measures", "--format", "tsv").splitlines()[1:]
    ):
        if option == "combine" and name != "bma":
            yield Job(f"1,000 genes, {name}", "genes", {"input": genes, "combine": name}, "1 s", [], "npy")
        elif option == "measure" and name not in ("lin", "wang"):
            tools = {
                "resnik-raw": ["ontologySimilarity", "go3"],
                "jiang-conrath": ["GOSemSim"],
                "relevance": ["GOSemSim"],
            }
            peers = [Peer(tool, "terms", name, terms) for tool in tools.get(name, [])]
            yield Job(
                f"2,000 terms, {name}",
                "terms",
                {"input": terms, "measure": name},
                "5 s" if "kernel" in name else "0.5 s",
                peers,
                "npy",
            )
    for name in ("simgic", "dot", "prototypes"):
        yield Job(f"all genes, {name}", "genes", {"all": True, "combine": name}, "2 x bma", [], "npy", False)


def analysis_jobs(inputs: Inputs) -> Iterator[Job]:
    report = str(inputs.folder / "report.html")
    yield Job(
        "threshold, the example with its report",
        "threshold",
        {"example": True, "report": report},
        "0.2 s",
        [],
        "json",
    )
    yield Job(
        "threshold, 5,000 genes in 100 groups",
        "threshold",
        {"groups": inputs.groups(5000, 100), "report": report},
        "10 s, 1 GB",
        [],
        "json",
        once=True,
    )
    yield Job(
        "compare",
        "compare",
        {"a": inputs.ids["genes"][inputs.seed], "b": "TP53"},
        extension="json",
    )
    yield Job("rank against 20 seeds", "rank", items(inputs, "genes", 20)[1] | {"top": 100}, "0.1 s")
    yield Job(
        "all genes, relatedness, --top 10",
        "genes",
        {"all": True, "combine": "relatedness", "top": 10},
        "3 s, 1.5 GB",
    )
    for count in (2, 50, 1000, None):
        name, options = items(inputs, "genes", count)
        yield Job(f"cluster {name}", "cluster", options, "" if count else "10 s, 2 GB", once=not count)
        yield Job(
            f"embed {name} on prototypes", "embed", options | {"features": "prototypes"}, "2 s", [], "npy"
        )
    for count in (2, 50):
        name, options = items(inputs, "genes", count)
        yield Job(f"coherence of {name}", "coherence", options)
        yield Job(f"info on {name}", "info", options)
        yield Job(f"graph of {name}", "graph", options, extension="dot")
    yield Job("coherence of 100 sets", "coherence", {"sets": inputs.groups(5000, 100)})
    yield Job("ic of all terms", "ic", {})


def list_jobs(inputs: Inputs) -> Iterator[Job]:
    every_term: Options = {"cutoff": 1, "min_size": 1, "max_size": 1_000_000}
    for count in (2, 50, 500):
        study = inputs.sample("genes", count)
        peers = [
            Peer(tool, "enrich", "classic", study) for tool in ("go3", "goatools")[: 2 if count == 500 else 1]
        ]
        yield Job(f"enrich {count} genes", "enrich", {"input": study} | every_term, "20 x, 0.3 s", peers)
    for name in ("elim", "weight", "weight01", "lea", "parentchild"):
        yield Job(
            f"enrich 500 genes, {name}", "enrich", {"input": study, "algorithm": name, **every_term}, "0.3 s"
        )
    scores = inputs.scores("genes", len(inputs.ids["genes"]))
    yield Job(
        "enrich, scores of all genes, weight01",
        "enrich",
        {"scores": scores, "algorithm": "weight01", **every_term},
        "0.3 s",
    )
    for name in ("classic", "weight"):
        yield Job(
            f"enrich 100 lists, {name}", "enrich", {"lists": inputs.lists(100, 500), "algorithm": name}, "3 s"
        )
    reduced: Options = {"reduce": True, "report": str(inputs.folder / "report.html")}
    yield Job(
        "enrich a DESeq2 table, reduced, with its report",
        "enrich",
        {"input": inputs.expression()} | reduced,
        "0.15 s",
    )
    yield Job(
        "enrich 30 marker lists, reduced, with their report",
        "enrich",
        {"lists": inputs.markers(30)} | reduced,
        "0.5 s",
    )
    yield Job(
        "enrich 16,000 genes by GSEA", "enrich", {"input": inputs.expression(), "test": "gsea"}, "0.5 s"
    )
    for count in (50, 2000):
        terms = inputs.scores("terms", count)
        yield Job(
            f"reduce {count:,} terms",
            "reduce",
            {"input": terms, "measure": "lin"},
            "20 x, 0.5 s",
            [Peer("go3", "reduce", "lin", terms)],
        )


def reading_jobs(inputs: Inputs) -> Iterator[Job]:
    """Their peer is `gzip -t`, so a ratio of 1/3 meets the target."""
    rows: list[tuple[str, str, File, Options]] = [
        ("OBO", "ontology", lambda: OBO, {}),
        ("OBO Graphs JSON", "ontology", inputs.obographs(), {}),
        ("the human GAF", "annotations", lambda: GAF, {}),
        ("ten times that GAF", "annotations", inputs.repeated("ten.gaf.gz", 10, range(17)), {}),
        ("the same as two columns", "annotations", inputs.repeated("ten.tsv.gz", 10, (1, 4)), {}),
        ("gene2go of 10 million rows", "annotations", inputs.gene2go(10**7), {"taxon": 9606}),
        ("gene2go of 100 million rows", "annotations", inputs.gene2go(10**8), {"taxon": 9606}),
    ]
    for name, option, file, more in rows:
        yield Job(
            f"index {name}",
            "index",
            {option: file, **more},
            "3 x gzip",
            [Peer("gzip", "", "", file)],
            "ontosim",
            False,
            "100" in name,
        )
    yield Job("inspect the human GAF", "inspect", {"file": lambda: GAF}, extension="json")


def all_jobs(inputs: Inputs) -> Iterator[Job]:
    for jobs in (matrix_jobs, cold_jobs, output_jobs, measure_jobs, analysis_jobs, list_jobs, reading_jobs):
        yield from jobs(inputs)
    many: Options = {"annotations": inputs.many_genes(200_000), "all": True, "top": 20, "memory": "2G"}
    yield Job(
        "200,000 genes, --top 20",
        "genes",
        many,
        "half the pairs a second of --top 10",
        in_packages=False,
        once=True,
    )
