"""Checks that a layer includes only the layers before it, and a front end only public headers."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LAYERS = re.findall(r"^ontosim_layer\((\w+)", (ROOT / "src/CMakeLists.txt").read_text(), re.MULTILINE)
INCLUDE = re.compile(r'^#include [<"](ontosim/)?(\w+)/', re.MULTILINE)


def faults_in(folder: Path, allowed: list[str], public_only: bool) -> Iterator[str]:
    for path in sorted(folder.rglob("*.[ch]pp")):
        for public, layer in INCLUDE.findall(path.read_text()):
            if layer == "hwy" and folder.name != "similarity":
                yield f"{path}: vector code belongs in src/similarity"
            elif layer in LAYERS and layer not in allowed:
                yield f"{path}: includes the later layer {layer}"
            elif layer in LAYERS and public_only and not public:
                yield f"{path}: includes a private header of {layer}"


def main() -> int:
    faults: list[str] = []
    for front_end in ("cli", "python", "r/src"):
        faults += faults_in(ROOT / front_end, LAYERS, public_only=True)
    for count, layer in enumerate(LAYERS, start=1):
        faults += faults_in(ROOT / "src" / layer, LAYERS[:count], public_only=False)
        faults += faults_in(ROOT / "include/ontosim" / layer, LAYERS[:count], public_only=True)
    print("\n".join(faults) or "layers: " + " < ".join(LAYERS))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
