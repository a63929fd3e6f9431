"""Arguments: a command, its options as JSON, and how many calls to make. It prints the median seconds of a call."""

import json
import statistics
import sys
import time
from pathlib import Path

import ontosim


def main(command: str, given: str, calls: str) -> None:
    go = ontosim.load(quiet=True)
    options = json.loads(given)
    first = [options.pop(name) for name in ("a", "b", "file") if name in options]
    # Users hold a list of names in memory.
    if "input" in options:
        path = Path(options.pop("input"))
        first.append(path if command == "reduce" or path.suffix == ".csv" else path.read_text().split())
    seconds = []
    for _ in range(int(calls)):
        started = time.perf_counter()
        result = getattr(go, command)(*first, **options)
        getattr(result, "table", None)
        seconds.append(time.perf_counter() - started)
        del result
    print(statistics.median_low(seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
