"""Wrong calls, and a hostile environment: each ends in a message or a clean exit, and leaves no file."""

import os
import pty
import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("", "a command is needed"),
        ("gnees", "Did you mean 'genes'?"),
        ("genes", "name some genes"),
        ("genes TP53 --mesure lin", "Did you mean '--measure'?"),
        ("genes TP53 --measure resnick", "Did you mean 'resnik'?"),
        ("genes TP53 --measure simgic", "--combine simgic"),
        ("genes TP53 --combine bam", "Did you mean 'bma'?"),
        ("genes TP53 --branch XX", "Choose from: BP, CC, MF"),
        ("genes TP53 --relations has_part", "has_part cannot be followed"),
        ("genes TP53 --evidence experimentl", "Did you mean 'experimental'?"),
        ("genes TP53 --ic gene", "Did you mean 'genes'?"),
        ("genes TP53 --preset gosin", "Did you mean 'gosim'?"),
        ("genes TP53 --format xml", "unknown format"),
        ("genes TP53 -o out.tsv.gz", "cannot be written as .gz"),
        ("genes TP53 --threads -1", "a whole number"),
        ("genes TP53 --min nan", "a number"),
        ("genes TP53 --top 0", "at least 1"),
        ("genes TP53 --top 1 -o edges.npy", "npy holds a matrix"),
        ("genes TP53 --memory 300", "not a size"),
        ("genes TP53 --shard 0/2", "from 1 to N"),
        ("genes TP53 --weights is_a=2", "the weight of is_a"),
        ("genes TP53 --taxon 10090", "taxon 9606"),
        ("genes TP53 --combine simgic --measure lin", "takes no --measure"),
        ("genes TP53 --alpha 1", "--alpha is for fussimeg"),
        ("genes TP53 --no-pca", "for --combine prototypes"),
        ("genes TP53 --set-combine dot", "combines scores"),
        ("genes TP53 --branch all --across sum --branch-weights BP=2", "plain sum"),
        ("compare TP53 BRCA1 --combine prototypes --preset gosim", "--fit-on all"),
        ("threshold", "one kind of evidence"),
        ("threshold --example --from 0.1", "--step"),
        ("threshold --example --step 1e-12", "1,000,000 points"),
        ("compare TP53", "two sides"),
        ("compare TP53,GO:0007166 BRCA1", "mixes genes and terms"),
        ("graph TP53 -o graph.png", "cannot be written as .png"),
    ],
)
def test_a_wrong_call(ontosim, call, message):
    assert message in ontosim.error(call, status=2)
    assert not list(ontosim.folder.iterdir())


def test_too_little_memory_is_refused_before_any_output(ontosim):
    assert "Raise --memory" in ontosim.error("genes --all --memory 80M")
    assert "Raise --memory" in ontosim.error("genes --all --memory 80M --top 3")
    assert "Raise --memory" in ontosim.error("terms --all --measure kernel-lle --memory 300M -o out.npy")
    assert not list(ontosim.folder.iterdir())


@pytest.mark.optimised
@pytest.mark.parametrize(
    "job",
    [
        "genes --all --shard 1/8 --format npy",
        "genes --all --shard 1/30 --threads 16",
        "genes --all --shard 1/8 --combine simgic --top 5",
    ],
)
def test_the_memory_cap_holds(ontosim, job):
    # A child of this process would inherit its peak.
    done = subprocess.run(
        ["time", "-f", "%M", *ontosim.command(f"{job} --memory 200M -q -o /dev/null")],
        capture_output=True,
        text=True,
        check=True,
    )
    assert int(done.stderr) < 200 * 1024


def test_a_full_disk(ontosim):
    assert "No space left" in ontosim.error("genes TP53 BRCA1 -o /dev/full")
    with Path("/dev/full").open("w") as full:
        assert "standard output: No space left" in ontosim.error(
            "threshold --example --report page.html", stdout=full
        )
    assert not list(ontosim.folder.iterdir())


@pytest.mark.parametrize("name", ["out.tsv", "out.npy"])
def test_a_failed_write_keeps_the_old_file(ontosim, name):
    ontosim.write(name, "old")
    message = ontosim.error(
        f"genes TP53 BRCA1 EGFR --all -o {name}",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (150_000, 150_000)),
    )
    assert f"cannot write {name}" in message
    assert [(path.name, path.read_text()) for path in ontosim.folder.iterdir()] == [(name, "old")]


def test_bad_paths(ontosim):
    assert "cannot write no/such.tsv" in ontosim.error("genes TP53 -o no/such.tsv")
    assert "cannot read none.txt" in ontosim.error("genes -i none.txt")
    assert "Is a directory" in ontosim.error("genes -i .")
    ontosim.write("genes.txt", ["TP53"])
    assert "already an input" in ontosim.error("genes -i genes.txt -o ./genes.txt", status=2)
    assert (ontosim.folder / "genes.txt").read_text() == "TP53\n"


def test_a_closed_pipe_is_a_clean_exit(ontosim):
    with subprocess.Popen(
        ontosim.command("genes --all --shard 1/100 -q"), stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert process.wait() == 0
        assert not process.stderr.read()


LONG_JOB = "genes --all --combine oa --threads 1 -o out.npy"


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_leaves_no_file(ontosim, interruption):
    def listen():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        ontosim.command(LONG_JOB + " -q"), cwd=ontosim.folder, preexec_fn=listen
    ) as process:
        while not list(ontosim.folder.iterdir()):
            assert process.poll() is None
            time.sleep(0.01)
        process.send_signal(interruption)
        assert process.wait() == -interruption
    assert not list(ontosim.folder.iterdir())


def test_a_terminal_gets_a_progress_bar(ontosim):
    ours, theirs = pty.openpty()
    with subprocess.Popen(ontosim.command(LONG_JOB), cwd=ontosim.folder, stderr=theirs) as process:
        os.close(theirs)
        shown = b""
        while b"%" not in shown:
            shown += os.read(ours, 1000)
        process.terminate()
    os.close(ours)
    assert b"\rscoring [" in shown


@pytest.mark.parametrize("threads", [1, 2])
def test_a_fault_in_the_ontology_is_named_before_one_in_the_annotations(ontosim, threads):
    ontosim.write("long.obo", "".join(f"[Term]\nid: T:{i}\n" for i in range(100_000)) + "oops\n")
    message = ontosim.error(f"info --ontology long.obo --annotations absent.gaf --threads {threads}")
    assert "long.obo, line 200001" in message


def test_closed_streams_harm_no_file(ontosim, shell):
    ontosim.write("page.html", "old")
    shell("ontosim enrich BRCA1 BRCA2 --cutoff 1 --report page.html | head -n 1")
    assert "<svg" in (ontosim.folder / "page.html").read_text()
    shell("ontosim genes TP53 -o out.tsv 2>&-")
    assert ontosim.read("out.tsv") == [{"gene": "TP53", "TP53": "1.000000"}]
    assert "already an input" in shell("! ontosim genes -i - -o out.tsv < out.tsv 2>&1")


@pytest.mark.optimised
def test_many_lists_keep_the_cap_on_memory(ontosim):
    ontosim.write("lists.gmt", [(i, "", "TP53", "EGFR") for i in range(500)])
    assert "a lower --cutoff" in ontosim.error("enrich --lists lists.gmt --cutoff 1 --memory 200M")
