"""Runs clang-tidy on all C++ code.

Most of its time goes to the standard headers, so the files of a folder are checked as one unit.
"""

import json
import os
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
UNITS = ROOT / "build/tidy"
# Highway includes this file once per instruction set.
ALONE = {"simd.cpp"}


def units() -> dict[str, tuple[list[Path], list[str]]]:
    """The files of each unit, with the preprocessor flags that any of them needs."""
    found: dict[str, tuple[list[Path], list[str]]] = defaultdict(lambda: ([], []))
    for entry in json.loads((ROOT / "build/compile_commands.json").read_text()):
        path = Path(entry["file"])
        if path.is_relative_to(ROOT / "build"):
            continue
        name = path.stem if path.name in ALONE else "-".join(path.parent.relative_to(ROOT).parts)
        files, flags = found[name]
        files.append(path)
        flags += [word for word in shlex.split(entry["command"]) if word[:2] in ("-I", "-D") and word not in flags]
    return found


def check(name: str, files: list[Path], flags: list[str]) -> bool:
    unit = UNITS / f"{name}.cpp"
    unit.write_text("".join(f'#include "{path}"  // NOLINT(bugprone-suspicious-include)\n' for path in files))
    command = ["clang-tidy", "--quiet", f"--config-file={ROOT}/.clang-tidy", f"--header-filter=^{ROOT}/"]
    done = subprocess.run([*command, str(unit), "--", "-std=c++20", *flags], capture_output=True, text=True, check=False)
    print(f"clang-tidy {name}: {len(files)} files", done.stdout, done.stderr if done.returncode else "", sep="\n", end="", flush=True)
    return done.returncode == 0


def main(wanted: list[str]) -> int:
    UNITS.mkdir(exist_ok=True)
    chosen = [(name, *unit) for name, unit in units().items() if not wanted or name in wanted]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda unit: check(*unit), chosen))
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
