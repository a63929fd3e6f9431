"""Writes the generated files of the Python and R packages. With --check, names those that are out of date instead."""

import sys
from pathlib import Path

import for_python
import for_r
from declarations import read_functions, read_options


def main() -> int:
    functions, options = read_functions(), read_options()
    files = {
        str(for_python.PATH): for_python.signatures(functions, options),
        **for_r.files(functions, options),
    }
    stale = [
        Path(name)
        for name, text in files.items()
        if not Path(name).exists() or Path(name).read_text() != text
    ]
    if "--check" in sys.argv:
        for path in stale:
            print(f"{path} is out of date. Run `make interfaces`.")
        return 1 if stale else 0
    for path in stale:
        path.write_text(files[str(path)])
    return 0


if __name__ == "__main__":
    sys.exit(main())
