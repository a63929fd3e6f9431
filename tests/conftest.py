import csv
import io
import json
import os
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
from mirror import Mirror

ROOT = Path(__file__).resolve().parents[1]


def code_of(page, language):
    return "".join(re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL))


def as_printed(expected):
    """JSON has every digit of a number that a table gives with six decimals."""
    return pytest.approx(expected, abs=6e-7)


def pytest_addoption(parser):
    parser.addoption("--program", default=str(ROOT / "build/bin/ontosim"))


def pytest_configure():
    """The developer's own default data set must not reach the tests."""
    os.environ["ONTOSIM_DATA"] = str(ROOT / "build/no-data")


class Program:
    """Runs the command line in a test's own folder. A string is split at spaces; a list is not."""

    def __init__(self, path, folder):
        self.path = path
        self.folder = folder
        # A sanitizer's report must not pass for the exit status of bad input.
        self.environment = os.environ | {"ASAN_OPTIONS": "exitcode=99", "UBSAN_OPTIONS": "exitcode=99"}
        self.environment |= {"ONTOSIM_DATA": str(folder / "fetched"), "no_proxy": "127.0.0.1"}

    def command(self, arguments):
        words = arguments.split() if isinstance(arguments, str) else list(map(str, arguments))
        if words[:1] == ["fetch"] and "--help" not in words:
            assert words[words.index("--base-url") + 1].startswith("http://127.0.0.1:"), (
                "fetch from the mirror only"
            )
        return [str(self.path), *words]

    def run(self, arguments, status=0, **more):
        """A status of None allows a result or bad input."""
        more = {"stdout": subprocess.PIPE, "input": "", "env": self.environment} | more
        done = subprocess.run(
            self.command(arguments),
            cwd=self.folder,
            stderr=subprocess.PIPE,
            text=True,
            errors="replace",
            timeout=600,
            check=False,
            **more,
        )
        assert done.returncode in ((0, 1) if status is None else (status,)), done.stderr
        return done

    def error(self, arguments, status=1, **more):
        """The last message of a run that must fail and print no result."""
        done = self.run(arguments, status, **more)
        assert not done.stdout
        return done.stderr.split("ontosim: error: ")[1]

    def rows(self, arguments):
        return list(
            csv.DictReader(io.StringIO(self.run(arguments).stdout), delimiter="\t", quoting=csv.QUOTE_NONE)
        )

    def json(self, arguments, status=0):
        return json.loads(self.run(arguments + " --format json", status).stdout)

    def matrix(self, arguments):
        self.run(arguments + " -o matrix.npy")
        return np.load(self.folder / "matrix.npy")

    def write(self, name, content):
        """Text, bytes, or rows of cells."""
        if isinstance(content, list):
            content = "".join(
                (row if isinstance(row, str) else "\t".join(map(str, row))) + "\n" for row in content
            )
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def read(self, name):
        with (self.folder / name).open(newline="") as file:
            return list(csv.DictReader(file, delimiter="," if name.endswith(".csv") else "\t"))


@pytest.fixture(scope="session")
def program_path(request):
    return Path(request.config.getoption("--program")).resolve()


@pytest.fixture
def ontosim(program_path, tmp_path):
    return Program(program_path, tmp_path)


@pytest.fixture
def mirror():
    with Mirror() as server:
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def families():
    """The bundled families, as (gene, group) rows."""
    return [
        tuple(line.split("\t"))
        for line in (ROOT / "data/panther-bp-families.tsv").read_text().splitlines()[1:]
    ]


@pytest.fixture
def shell(ontosim, mirror):
    for source in (ROOT / "data").iterdir():
        (ontosim.folder / source.name).symlink_to(source)
    (ontosim.folder / "data").symlink_to(ROOT / "data")
    environment = ontosim.environment | {"PATH": f"{ontosim.path.parent}:{ontosim.environment['PATH']}"}

    def run(command):
        command = command.replace("ontosim fetch", f"ontosim fetch --base-url {mirror.url}")
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            cwd=ontosim.folder,
            env=environment,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, f"{command}\n{done.stderr}"
        return done.stdout

    return run


@pytest.fixture
def _example_files(ontosim, shell, families):
    """The files that the manual and the help name."""
    ontosim.write("genes.txt", [gene for gene, _ in families])
    ontosim.write("groups.tsv", list(families))
    ontosim.write("pairs.tsv", [("TP53", "EGFR")])
    ontosim.write("queries.tsv", ["query\tterm", "a\tGO:0006298", "a\tGO:0030983", "b\tGO:0007214"])
    universe = ontosim.json("genes TP53 --all")["columns"]
    ontosim.write("universe.txt", universe)
    changed = {gene: 2 for gene, group in families if "sulfate" in group}
    changed |= {gene: -2 for gene, _ in families if gene.startswith("GABR")}
    changed_ids = {
        item["id"]: changed[item["query"]] for item in ontosim.json(f"info {','.join(changed)}")["items"]
    }
    others = [gene for gene in universe[::15] if gene not in changed_ids]
    ontosim.write(
        "deseq2.csv",
        ["gene,log2FoldChange,pvalue,padj"]
        + [f"{gene},{fold},{(i + 1) * 1e-9},1e-6" for i, (gene, fold) in enumerate(changed_ids.items())]
        + [f"{gene},{(-1) ** i * 0.5},{(i + 50) / 2000},{(i + 100) / 2000}" for i, gene in enumerate(others)],
    )
    shell("ontosim enrich -i genes.txt -o enriched.tsv")
    shell("ontosim threshold --example --save-scores scores.tsv && cut -f 1,2,5 scores.tsv > labelled.tsv")
    group_of = dict(families)
    rows = [("qpid", "ontology", "goid", "ARGOT_PPV")]
    for item in ontosim.json("info -i genes.txt --branch BP")["items"]:
        for i, term in enumerate(item["terms"]):
            rows.append((f"{item['query']}.t{i % 2}", "BP", term["id"][3:], 0.9))
        rows.append((f"{item['query']}.t1", "BP", "0015979", 0.2))
    ontosim.write("pannzer.out", rows)
    ontosim.write("coral-genes.txt", [gene for gene, group in families if group == group_of["GABRA1"]])
