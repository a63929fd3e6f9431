"""Runs clang-tidy on the build's batches of files, which together hold all C++ code."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
R_HEADERS = 'cat(R.home("include"), system.file("include", package = "cpp11"))'
COMMAND = [
    "clang-tidy",
    "--quiet",
    f"-p={ROOT}/build",
    f"--config-file={ROOT}/.clang-tidy",
    f"--header-filter=^{ROOT}/(cli|include|src|tests)/",
]


def check(unit: list[str]) -> bool:
    done = subprocess.run([*COMMAND, *unit], capture_output=True, text=True, check=False)
    print(
        f"clang-tidy {Path(unit[0]).relative_to(ROOT)}\n{done.stdout}{done.stderr if done.returncode else ''}",
        end="",
        flush=True,
    )
    return done.returncode == 0


def main(wanted: str = "") -> int:
    files = [entry["file"] for entry in json.loads((ROOT / "build/compile_commands.json").read_text())]
    units = [[file] for file in files if "/nanobind/" not in file]
    own = ["--", "-std=c++20", "-Wall", "-Wextra", f"-I{ROOT}/include"]
    of_r = subprocess.check_output(["Rscript", "-e", R_HEADERS], text=True).split()
    units.append([f"{ROOT}/tests/consumer/example.cpp", *own])
    units.append([f"{ROOT}/r/src/binding.cpp", *own, *(f"-isystem{folder}" for folder in of_r)])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(check, [unit for unit in units if wanted in unit[0]]))
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
