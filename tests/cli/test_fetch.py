"""`ontosim fetch`, against a server of the tests' own."""

import time

import pytest
from mirror import GAF, OBO, gaf, gaf_of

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
    assert (result["release"]["date"], result["release"]["doi"]) == ("2026-09-15", "10.5281/zenodo.1")
    assert all("ontosim/" in agent for _, agent in mirror.requests)
    assert "(go-2026, human-2022, mouse)" in ontosim.error("genes Trp53 --data rat")


@pytest.mark.parametrize(
    ("arguments", "served"),
    [
        ("Mouse", ANNOTATIONS),
        ("10090 --release 2020-01-01", "/2020-01-01/annotations/mgi.gaf.gz"),
        ("mouse --release 2026-06-19", "/2026-06-19" + ANNOTATIONS),
        ("MACMU", "/annotations/gaf/MACMU-uniprot.gaf.gz"),
        ("MOUSE-uniprot", "/annotations/gaf/MOUSE-uniprot.gaf.gz"),
        ("83333", "/annotations/gaf/ECOLI-uniprot.gaf.gz"),
        ("ECOLI-mod", "/annotations/gaf/ECOLI-mod.gaf.gz"),
    ],
)
def test_the_address_of_the_annotations(ontosim, mirror, fetch, arguments, served):
    mirror.files = {served: GAF, served.split("/annotations")[0] + "/ontology/go.obo": OBO}
    fetch(arguments + " --name mine")
    assert [path for path, _ in mirror.requests if ".gaf" in path] == [served]
    assert list(stored(ontosim)) == ["mine.ontosim"]


@pytest.mark.parametrize(
    ("date", "ontology_date", "answer", "status"),
    [
        (b"2026-09-15", b"2026-09-01", 404, 1),
        (b"2026-09-15", b"2026-05-19", 403, 1),
        (404, b"2026-09-01", 404, 1),
        (403, b"2026-05-19", 403, 1),
        (404, b"2026-05-19", 404, 0),
        (b"2026-05-20", b"2026-05-19", 403, 0),
    ],
)
def test_the_old_address_is_only_for_an_old_release(mirror, fetch, date, ontology_date, answer, status):
    mirror.files |= {
        "/metadata/date.txt": date,
        ONTOLOGY: OBO.replace(b"2026-09-01", ontology_date),
        ANNOTATIONS: answer,
        "/annotations/mgi.gaf.gz": GAF,
    }
    fetch(status=status)
    assert any(path == "/annotations/mgi.gaf.gz" for path, _ in mirror.requests) == (status == 0)


def ids_of(ontosim, names):
    return [item["id"] for item in ontosim.json(f"info {names} --strict")["items"]]


def test_human_becomes_the_default_with_all_its_ids(ontosim, mirror, fetch):
    mirror.files["/annotations/gpi/HUMAN-uniprot.gpi.gz"] = "".join(
        f"UniProtKB:{own}\tTP53\tp53\t\tPR:000000001\tNCBITaxon:9606\t\t\t\t{others}\t\n"
        for own, others in [("K7PPA8", "HGNC:HGNC:11998"), ("P04637", "Ensembl:ENST00000269305.9")]
    ).encode()
    assert "2 rows dropped, of a complex or an RNAcentral sequence" in fetch("human --default")
    assert ontosim.json("genes --all")["rows"] == ["P04637", "P42771"]
    names = "TP53 7157 ENSG00000141510 ENST00000269305 ENST00000269305.4 NM_000546.6 HGNC:11998 P04637-2"
    assert set(ids_of(ontosim, names)) == {"P04637"}
    assert set(ids_of(ontosim, "CDKN2A Q8N726 1029")) == {"P42771"}
    assert [row["name"] for row in ontosim.rows("data --format tsv") if row["default"] == "yes"] == ["human"]
    fetch("human --keep-objects")
    assert len(ontosim.json("genes --all")["rows"]) == 4


def test_names_come_from_ncbi_under_another_taxon_and_prefix(ontosim, mirror, fetch):
    mirror.files |= {
        "/annotations/gaf/ECOLI-uniprot.gaf.gz": gaf_of(
            [("UniProtKB", "P0A7G6", "recA", "GO:2", "protein")], 83333
        ),
        "/gene/DATA/GENE_INFO/Archaea_Bacteria/Escherichia_coli_str._K-12_substr._MG1655.gene_info.gz": b"511145\t947170\trecA\tb2699\t-\t-\n",
        "/annotations/gaf/DROME-mod.gaf.gz": gaf_of([("FB", "FBgn0039044", "p53", "GO:2", "protein")], 7227),
        "/gene/DATA/GENE_INFO/Invertebrates/Drosophila_melanogaster.gene_info.gz": b"7227\t2768677\tother\tDmel_CG33336\t-\tFLYBASE:FBgn0039044\n",
    }
    assert "some IDs may be unknown without" in fetch("ecoli")
    assert ids_of(ontosim, "b2699 947170 --data ecoli --taxon 511145") == ["P0A7G6"] * 2
    fetch("fly")
    assert ids_of(ontosim, "2768677 --data fly") == ["FBgn0039044"]


def test_the_wait_that_a_server_asks_for_is_kept(mirror, fetch):
    mirror.files[ANNOTATIONS] = [{429: "2"}, GAF]
    start = time.monotonic()
    fetch()
    assert time.monotonic() - start >= 2


def test_passing_trouble_is_retried(ontosim, mirror, fetch):
    mirror.files[ANNOTATIONS] = [503, (GAF[:20], len(GAF)), GAF]
    fetch()
    assert list(stored(ontosim)) == ["mouse.ontosim"]


@pytest.mark.parametrize(
    ("path", "answer", "message"),
    [
        (ANNOTATIONS, 403, "a client that it blocks"),
        (ANNOTATIONS, 407, "your proxy asks for a login"),
        (ANNOTATIONS, {429: "3600"}, "asks to wait 3,600 seconds"),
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
    ids=range(12),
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
    assert "stays, as --data mouse-2026-09-15" in fetch()
    assert stored(ontosim).keys() == {"mouse.ontosim", "mouse-2026-09-15.ontosim"}
    assert stored(ontosim)["mouse-2026-09-15.ontosim"] == earlier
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
