"""`ontosim fetch`, against a server of the tests' own."""

import pytest
from mirror import GAF, OBO, gaf

ONTOLOGY = "/ontology/go-basic.obo"
ANNOTATIONS = "/annotations/gaf/MOUSE-mod.gaf.gz"


@pytest.fixture
def fetch(ontosim, mirror):
    return lambda arguments="mouse", status=0: (
        ontosim.run(f"fetch {arguments} --base-url {mirror.url}/", status).stderr
    )


def stored(ontosim):
    return {path.name: path.read_bytes() for path in (ontosim.folder / "fetched").iterdir()}


def test_a_fetched_data_set_goes_by_its_name(ontosim, mirror, fetch):
    mirror.files |= {ONTOLOGY: "/moved.obo", "/moved.obo": OBO}
    assert "use it with --data mouse" in fetch()
    result = ontosim.json("genes Trp53 Brca1 --data mouse")
    assert result["similarity"][0][1] == pytest.approx((1 + 0.8 + 0.8 + 0.64) / (1.8 + 2.44), abs=1e-6)
    assert result["release"]["ontology"] == "go 2026-09-01"
    assert all("ontosim/" in agent for _, agent in mirror.requests)
    assert "nor a fetched data set (mouse)" in ontosim.error("genes Trp53 --data rat")


@pytest.mark.parametrize(
    ("arguments", "served", "asked_first"),
    [
        ("Mouse", "/annotations/mgi.gaf.gz", ANNOTATIONS),
        ("10090 --release 2020-01-01", "/2020-01-01/annotations/mgi.gaf.gz", None),
        ("mouse --release 2026-06-19", "/2026-06-19" + ANNOTATIONS, None),
        ("MACMU", "/annotations/gaf/MACMU-uniprot.gaf.gz", None),
    ],
)
def test_both_layouts(ontosim, mirror, fetch, arguments, served, asked_first):
    mirror.files = {served: GAF, served.split("/annotations")[0] + "/ontology/go.obo": OBO}
    fetch(arguments + " --name mine")
    assert mirror.requests[0][0] == (asked_first or served)
    assert list(stored(ontosim)) == ["mine.ontosim"]


def test_passing_trouble_is_retried(ontosim, mirror, fetch):
    mirror.files[ANNOTATIONS] = [503, (GAF[:20], len(GAF)), GAF]
    fetch()
    assert list(stored(ontosim)) == ["mouse.ontosim"]


@pytest.mark.parametrize(
    ("path", "answer", "message"),
    [
        (ANNOTATIONS, 403, "HTTP 403"),
        (ANNOTATIONS, 404, "HTTP 404"),
        (ANNOTATIONS, 500, "in 3 attempts"),
        (ANNOTATIONS, b"<!DOCTYPE html><p>Moved", "a web page"),
        (ANNOTATIONS, GAF[:-9], "cut off"),
        (ANNOTATIONS, b"", "empty"),
        (ANNOTATIONS, ANNOTATIONS, "redirects"),
        (ANNOTATIONS, gaf(("Trp53", "XX:1")), "No row is left"),
        (ONTOLOGY, (OBO[:-20], len(OBO)), "in 3 attempts"),
        (ONTOLOGY, (OBO[:-3], None), "cut off"),
    ],
    ids=range(10),
)
def test_a_failure_leaves_the_data_set_as_it_was(ontosim, mirror, fetch, path, answer, message):
    fetch()
    before = stored(ontosim)
    mirror.files[path] = answer
    assert message in fetch(status=1)
    assert stored(ontosim) == before


def test_a_redirect_to_a_file_is_not_followed(ontosim, mirror, fetch):
    mirror.files[ONTOLOGY] = f"file://{ontosim.folder / ontosim.write('local.obo', OBO)}"
    assert "cannot download" in fetch(status=1)


def test_an_earlier_release_stays(ontosim, mirror, fetch):
    fetch()
    earlier = stored(ontosim)["mouse.ontosim"]
    fetch()
    mirror.files[ANNOTATIONS] = gaf(("New", "GO:3"))
    assert "stays, as --data mouse-2026-09-01" in fetch()
    assert stored(ontosim).keys() == {"mouse.ontosim", "mouse-2026-09-01.ontosim"}
    assert stored(ontosim)["mouse-2026-09-01.ontosim"] == earlier
    assert ontosim.json("genes --all --data mouse")["rows"] == ["MGI:New"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("muose", "Did you mean 'mouse'"),
        ("", "name one organism"),
        ("mouse --release june", "takes a date"),
        ("mouse --name ../up", "--name starts"),
    ],
)
def test_a_wrong_call_asks_for_nothing(mirror, fetch, arguments, message):
    assert message in fetch(arguments, 2)
    assert not mirror.requests
