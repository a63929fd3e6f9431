"""Every way to install, used from outside the checkout; and that all front ends give the same numbers."""

import io
import os
import re
import shutil
import subprocess
import sys

import pandas as pd
import pytest
from conftest import ROOT, code_of

import ontosim as package

R_GROUP = pytest.mark.xdist_group("R")
MAIN_JOB = "0.350658"
PYTHON_JOB = "import ontosim; print(ontosim.load().genes(['STC2', 'GPER1']))"
R_JOB = 'print(ontosim::go_genes(c("STC2", "GPER1")), digits = 6)'


def run(folder, *command, **variables):
    done = subprocess.run(
        list(map(str, command)),
        cwd=folder,
        env=os.environ | variables,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The checkout as it stands, committed elsewhere."""
    folder = tmp_path_factory.mktemp("repository")
    for name in run(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard").splitlines():
        if os.path.lexists(ROOT / name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name, follow_symlinks=False)
    run(
        folder,
        "sh",
        "-c",
        "git init -q && git add . && git -c user.name=test -c user.email=test commit -qm test",
    )
    return folder


def new_environment(folder, *requirements):
    run(folder, sys.executable, "-m", "venv", "--without-pip", "clean")
    run(
        folder,
        sys.executable,
        "-m",
        "pip",
        "--python",
        "clean/bin/python",
        "install",
        "--no-compile",
        *requirements,
    )
    return folder / "clean/bin"


def test_the_wheel(repository, tmp_path):
    run(tmp_path, sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", repository)
    tools = {"PATH": f"{os.path.dirname(sys.executable)}:{os.environ['PATH']}"}
    run(tmp_path, "auditwheel", "repair", *tmp_path.glob("*.whl"), **tools)
    (wheel,) = tmp_path.glob("wheelhouse/*manylinux*.whl")
    assert wheel.stat().st_size < 60e6
    scripts = new_environment(tmp_path, wheel)
    assert MAIN_JOB in run("/", scripts / "python", "-c", PYTHON_JOB)
    assert MAIN_JOB in run("/", scripts / "ontosim", "genes", "STC2", "GPER1")
    installed = next(tmp_path.glob("clean/lib/*/site-packages/ontosim"))
    assert {"py.typed", "_core.pyi"} <= {path.name for path in installed.iterdir()}
    of_system = re.findall(r"lib([\w+]+)\S* => (?!.*ontosim\.libs)", run("/", "ldd", *installed.glob("*.so")))
    assert {"c"} < set(of_system) <= {"c", "m", "z", "stdc++", "gcc_s"}


def test_pip_from_git(repository, tmp_path):
    scripts = new_environment(tmp_path, f"git+file://{repository}")
    assert MAIN_JOB in run("/", scripts / "python", "-c", PYTHON_JOB)


def test_the_debian_package(tmp_path):
    run(tmp_path, "cpack", "--config", ROOT / "build/CPackConfig.cmake")
    deb = next(tmp_path.glob("*.deb"))
    assert "Inst ontosim" in run(tmp_path, "apt-get", "install", "--simulate", "--reinstall", deb)
    assert "libsqlite3" in run(tmp_path, "dpkg-deb", "--field", deb, "Depends")
    run(tmp_path, "dpkg-deb", "--extract", deb, ".")
    assert MAIN_JOB in run("/", tmp_path / "usr/bin/ontosim", "genes", "STC2", "GPER1")
    page = run(tmp_path, "sh", "-c", "groff -ww -man -Tascii -P-cbou usr/share/man/man1/ontosim.1 2>&1")
    assert "--base-url URL" in page
    assert "warning:" not in page
    complete = 'source usr/share/bash-completion/completions/ontosim; COMP_WORDS=(ontosim "$@"); COMP_CWORD=$#; _ontosim ontosim "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"'
    for words, offered in (
        ("thr", "threshold"),
        ("genes --keep-ro", "--keep-root --keep-rows"),
        ("terms --measure wa", "wang"),
        ("genes -i x", ""),
    ):
        assert run(tmp_path, "bash", "-c", complete, "bash", *words.split()).strip() == offered


def test_a_package_with_current_data(ontosim, mirror, tmp_path):
    ontosim.run(f"fetch human --default --base-url {mirror.url}")
    extra = ontosim.environment["ONTOSIM_DATA"]
    run(tmp_path, "cmake", "--install", ROOT / "build", "--prefix", "prefix", ONTOSIM_EXTRA_DATA=extra)
    assert "human, a bundled release: GO release 2026-09-15" in run(
        "/", tmp_path / "prefix/bin/ontosim", "info"
    )


def test_the_installed_program_and_library(tmp_path):
    shutil.copytree(ROOT / "tests/consumer", tmp_path / "consumer")
    run(tmp_path, "sh", "-c", f"cmake --install {ROOT}/build --prefix first && mv first prefix")
    assert MAIN_JOB in run("/", tmp_path / "prefix/bin/ontosim", "genes", "STC2", "GPER1")
    run(
        tmp_path,
        "sh",
        "-c",
        "cmake -S consumer -B build -DCMAKE_PREFIX_PATH=$PWD/prefix && cmake --build build",
    )
    assert run(tmp_path, "build/example") == "0.388387\n0.412773\n"
    for name in ("example.cpp", "CMakeLists.txt"):
        assert (ROOT / "tests/consumer" / name).read_text() in (ROOT / "docs/library.md").read_text()


def test_r_from_git(repository, tmp_path):
    run(
        tmp_path,
        "Rscript",
        "-e",
        f'remotes::install_git("file://{repository}", subdir = "r", git = "external", dependencies = FALSE, lib = ".", repos = NULL)',
    )
    assert MAIN_JOB in run("/", "Rscript", "-e", R_JOB, R_LIBS=str(tmp_path))


@pytest.fixture(scope="module")
def checked_tarball(repository, tmp_path_factory):
    """`R CMD check` runs the package's tests, examples and vignette, and leaves it installed."""
    folder = tmp_path_factory.mktemp("check")
    run(folder, "R", "CMD", "build", repository / "r")
    # Without repositories, the check asks no server about dependencies.
    (folder / "profile").write_text(f'options(repos = c(CRAN = "file://{folder}"))\n')
    (folder / "src/contrib").mkdir(parents=True)
    (folder / "src/contrib/PACKAGES").touch()
    run(
        folder,
        "R",
        "CMD",
        "check",
        "--no-manual",
        *folder.glob("*.tar.gz"),
        R_PROFILE_USER=str(folder / "profile"),
    )
    return folder / "ontosim.Rcheck"


@pytest.fixture
def r(checked_tarball, ontosim):
    variables = {name: ontosim.environment[name] for name in ("ONTOSIM_DATA", "no_proxy")}

    def evaluate(code):
        return run(
            ontosim.folder,
            "Rscript",
            ontosim.write("script.R", f"library(ontosim)\n{code}\n"),
            R_LIBS=str(checked_tarball),
            **variables,
        )

    return evaluate


@R_GROUP
def test_the_r_tarball_is_clean(checked_tarball, r):
    log = (checked_tarball / "00check.log").read_text()
    # The bundled release alone is above the 5 MB from which R remarks on a package's size.
    assert set(re.findall(r"\* (.*) \.\.\..* (?:NOTE|WARNING|ERROR)", log)) <= {
        "checking installed package size"
    }, log
    assert log.endswith(("Status: OK\n", "Status: 1 NOTE\n")), log
    assert "SKIP 0" in (checked_tarball / "tests/testthat.Rout").read_text()
    assert MAIN_JOB in r(R_JOB)
    assert r('cat(format(packageVersion("ontosim")))') == package.__version__


@R_GROUP
def test_r_fetches(r, mirror):
    mirror.files |= {"/ontology/go-basic.obo": "/moved", "/moved": mirror.files["/ontology/go-basic.obo"]}
    fetch = f'go_fetch("mouse", base_url = "{mirror.url}", quiet = TRUE)'
    assert "0.764" in r(f'invisible({fetch}); go_genes(c("Trp53", "Brca1"), data = "mouse")')
    default = f'invisible({fetch[:-1]}, default = TRUE)); go_genes(c("Trp53", "Brca1")); cat(getMinimumSubsumer("GO:0007166", "GO:0007267"))'
    assert re.search("0.764.*GO:0023052", r(default), re.DOTALL)
    assert "0.3506" in r(f'invisible(go_data(default = "human-2022")); {R_JOB}')
    mirror.files["/annotations/gaf/MOUSE-mod.gaf.gz"] = {429: "3600"}
    assert "3,600 seconds" in r(f"tryCatch({fetch}, ontosim_input_error = conditionMessage)")
    mirror.files["/annotations/gaf/MOUSE-mod.gaf.gz"] = 403
    assert "HTTP 403" in r(f"tryCatch({fetch}, ontosim_input_error = conditionMessage)")
    assert all("ontosim/" in agent for _, agent in mirror.requests)


@R_GROUP
def test_the_manuals_r_examples(r):
    """Lines that start with #> are the output."""
    code = code_of("r.md", "r")
    assert r(code).split() == " ".join(re.findall(r"^#> (.*)", code, re.MULTILINE)).split()


@R_GROUP
@pytest.mark.usefixtures("_example_files")
def test_the_five_jobs_end_alike_in_all_three(ontosim, shell, r):
    def take_results():
        tables = [
            ontosim.folder / name
            for name in ("processes.csv", "coral.csv", "groups.csv", "clusters.csv", "edges.csv")
        ]
        pages = [
            ontosim.folder / f"{name}.html" for name in ("processes", "coral", "groups", "clusters", "roc")
        ]
        results = (
            [as_in_a_file(pd.read_csv(table)) for table in tables],
            [page.read_text().count("<svg") for page in pages],
        )
        for path in tables + pages:
            path.unlink()
        return results

    shell("set -e\n" + code_of("jobs.md", "sh"))
    expected, figures = take_results()
    python = ontosim.write("jobs.py", code_of("jobs.md", "python"))
    for do_jobs in (
        lambda: run(ontosim.folder, sys.executable, python, PYTHONPATH=os.path.dirname(package.__path__[0])),
        lambda: r(code_of("jobs.md", "r")),
    ):
        do_jobs()
        tables, found = take_results()
        assert found == figures
        for table, printed in zip(tables, expected, strict=True):
            pd.testing.assert_frame_equal(table, printed, check_dtype=False, rtol=1e-5, atol=1e-6)


def as_in_a_file(table):
    """Without the logarithms of p-values, and the input's own columns, which only Python and R add."""
    return table.filter(regex="^(?!log10_|intra_inter)")


CALLS = [
    ("genes", {}, ""),
    ("genes", {"measure": "lin", "combine": "oa", "branch": "MF", "exclude_evidence": "IEA"}, ""),
    ("genes", {"top": 2, "verdicts": True, "p_values": True}, ""),
    ("coherence", {}, ""),
    ("cluster", {"linkage": "ward"}, "table"),
    ("enrich", {"algorithm": "elim", "reduce": True}, "Table"),
    ("embed", {"features": "prototypes", "prototype_count": 20}, "table"),
    ("info", {}, ""),
]


@R_GROUP
@pytest.mark.filterwarnings("ignore::ontosim.Note")
def test_all_three_front_ends_give_the_same_numbers(ontosim, r, families):
    go = package.load()
    path = ontosim.folder / ontosim.write("genes.txt", [gene for gene, _ in families[::4]])
    script = 'cat(sprintf("%.17g", go_threshold(example = TRUE)$threshold))\n'
    for i, (command, options, field) in enumerate(CALLS):
        keywords = ", ".join(
            f"{name} = {'TRUE' if value is True else repr(value)}"
            for name, value in {"input": str(path), **options}.items()
        )
        result = f"go_{command}({keywords})" + ("$table" if field == "table" else "")
        script += f'x <- {result}; write.csv(x, "{i}.csv", row.names = is.matrix(x))\n'
    assert (
        float(r(script))
        == go.threshold(example=True).threshold
        == ontosim.json("threshold --example")["threshold"]
    )

    for i, (command, options, field) in enumerate(CALLS):
        words = " ".join(
            f"--{name.replace('_', '-')}" + ("" if value is True else f" {value}")
            for name, value in options.items()
        )
        printed = pd.read_table(io.StringIO(ontosim.run(f"{command} -i {path} {words} --format tsv").stdout))
        of_python = getattr(go, command)(path, **options)
        of_python = of_python.table if field else of_python
        of_python = pd.read_csv(
            io.StringIO(
                of_python.astype({name: float for name in of_python.select_dtypes("float32")}).to_csv(
                    index=of_python.index.name is not None
                )
            )
        )
        of_r = pd.read_csv(ontosim.folder / f"{i}.csv").rename(columns={"Unnamed: 0": "gene"})
        pd.testing.assert_frame_equal(of_r, of_python, check_dtype=False, rtol=1e-13, atol=0)
        pd.testing.assert_frame_equal(printed, as_in_a_file(of_python), check_dtype=False, rtol=0, atol=6e-7)
