"""Options and commands are mentioned as values, which each front end words in its own terms."""

import json
import re
import subprocess

import pytest
from conftest import ROOT

SOURCES = sorted((ROOT / "src").rglob("*.[ch]pp"))


@pytest.mark.optimised
def test_every_mention_is_of_an_option_or_a_command_that_exists():
    declared = json.loads(subprocess.check_output(ROOT / "build/bin/ontosim-describe"))
    keywords = {option["keyword"] for options in declared.values() for option in options}
    text = "".join(path.read_text() for path in SOURCES)
    options = set(re.findall(r'\b(?:option|flag)\("(\w+)"', text))
    assert len(options) > 50
    assert options <= keywords
    assert set(re.findall(r'command_named\("(\w+)"', text)) <= set(declared)


def test_nothing_below_the_commands_speaks_the_command_line():
    for path in SOURCES:
        if "command" not in path.relative_to(ROOT).parts:
            assert not re.findall(r"(?<![-\w(!])--[a-z][a-z-]+\b(?=[ .,\"])|`ontosim ", path.read_text()), (
                path
            )


def test_a_flag_that_may_be_on_can_be_turned_off(ontosim):
    assert ontosim.json("embed TP53 BRCA1 EGFR --features prototypes --no-pca")["options"]["pca"] is False
    assert "--pca takes one value" in ontosim.error("embed TP53 BRCA1 --pca --no-pca", 2)
    assert "--pca,--no-pca " in ontosim.run("embed --help").stdout


def test_json_names_its_format_and_gives_logarithms_of_tiny_p_values(ontosim):
    found = ontosim.json("enrich BRCA1 BRCA2 PALB2 RAD51")
    assert (found["format"], found["format_version"]) == ("ontosim-enrich", 1)
    assert 10 ** found["terms"][0]["log10_p_value"] == pytest.approx(found["terms"][0]["p_value"])


def test_graphml_has_every_gene_and_needs_pairs(ontosim):
    network = ontosim.run("genes BRCA1 BRCA2 STC2 --min 0.55 --format graphml").stdout
    assert (network.count("<node "), network.count("<edge ")) == (3, 1)
    assert "list of pairs" in ontosim.error("genes BRCA1 BRCA2 -o network.graphml", 2)
