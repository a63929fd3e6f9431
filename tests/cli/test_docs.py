"""The manual's examples, the help's examples, and the installed product."""

import re

import pytest
from conftest import ROOT, code_of

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def transcripts(page):
    """Each command of the console blocks, with the output shown below it."""
    blocks = re.findall(r"```console\n(.*?)```", page.read_text(), re.DOTALL)
    return [
        step.split("\n", 1) for block in blocks for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]
    ]


@pytest.mark.optimised
@pytest.mark.parametrize("page", [page for page in PAGES if transcripts(page)], ids=lambda page: page.name)
def test_the_manuals_examples(shell, page):
    """White space is free, and a line of ... stands for any lines."""
    for command, shown in transcripts(page):
        pattern = ".*".join(
            re.escape(" ".join(part.split())) for part in re.split(r"^\.\.\.$", shown, flags=re.MULTILINE)
        )
        output = " ".join(shell(command).split())
        assert re.fullmatch(pattern, output), f"{command}\n{output[:1500]}"


@pytest.mark.optimised
@pytest.mark.usefixtures("_example_files")
def test_the_five_jobs(ontosim, shell, families):
    group_of = dict(families)
    shell("set -e\n" + code_of("jobs.md", "sh"))

    best = {row["list"]: row["name"] for row in reversed(ontosim.read("processes.csv"))}
    assert set(best) == {"up", "down"}
    assert "sulf" in best["up"]
    assert re.search("GABA|gamma-aminobutyric acid", best["down"])
    assert any("gamma-aminobutyric acid" in row["name"] for row in ontosim.read("coral.csv")[:5])
    assert not ontosim.json("info GO:0015979 --data coral.ontosim")["items"][0]["genes"]
    assert len(ontosim.read("groups.csv")) == len(ontosim.read("enriched.tsv"))
    cluster_of = {row["gene"]: row["cluster"] for row in ontosim.read("clusters.csv")}
    assert cluster_of["GABRA1"] == cluster_of["GABRA2"] != cluster_of["HIST1H1A"]
    edges = ontosim.read("edges.csv")
    assert sum(group_of[row["a"]] == group_of[row["b"]] for row in edges) > len(edges) / 2
    for page in ("processes", "coral", "groups", "clusters", "roc"):
        assert "<svg" in (ontosim.folder / f"{page}.html").read_text()


@pytest.mark.optimised
@pytest.mark.usefixtures("_example_files")
def test_the_helps_examples(ontosim, shell):
    """Each prints a result of several lines, or writes the file that it names."""
    commands = re.findall(r"^  (\w+) {2,}[A-Z]", shell("ontosim --help"), re.MULTILINE)
    assert {"genes", "measures", "index"} <= set(commands)
    for command in commands:
        examples = shell(f"ontosim {command} --help").split("Examples:\n")[1].strip().splitlines()
        assert len(examples) >= 2
        for example in examples:
            written = [
                ontosim.folder / name
                for name in re.findall(r"(?:-o|--report|--tree|--save-\w+) (\S+)", example)
            ]
            for path in written:
                path.unlink(missing_ok=True)
            printed = shell(example)
            assert all(path.stat().st_size > 50 for path in written), example
            assert printed.count("\n") >= 2 or " -o " in example or command == "fetch", example


def test_the_manual_covers_every_measure_and_its_links_resolve(ontosim):
    manual = (ROOT / "docs/measures.md").read_text()
    for row in ontosim.rows("measures --format tsv"):
        assert f"`{row['name']}`" in manual
        assert row["citation"] in manual
    for page in [*PAGES, ROOT / "CONTRIBUTING.md"]:
        for target in re.findall(r"\]\(([^):#]+)[)#]", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_citation_and_the_changelog_name_this_version(ontosim):
    version = ontosim.run("--version").stdout.split()[1]
    assert f"\nversion: {version}\n" in (ROOT / "CITATION.cff").read_text()
    assert f"## {version}\n" in (ROOT / "CHANGELOG.md").read_text()


def test_the_readmes_figure_is_current(ontosim):
    ontosim.run("threshold --example --plots .")
    assert (ontosim.folder / "errors.svg").read_text() == (ROOT / "docs/errors.svg").read_text()
