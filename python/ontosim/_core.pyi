from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

# A name, whether it counts, numbers or codes, and the texts that codes stand for.
Column: TypeAlias = tuple[str, bool, NDArray[Any], list[str] | None]
Client: TypeAlias = Callable[[str, str, str, int, Callable[[float], bool]], tuple[int, str, int]]

version: str

class Workspace: ...

class Similarity:
    def pair(self, a: str, b: str, /) -> tuple[float, list[str]]: ...

class Outcome(TypedDict):
    matrix: tuple[NDArray[Any], str, list[str], list[str]] | None
    tables: dict[str, list[Column]]
    documents: dict[str, str]
    figures: dict[str, str]
    notes: list[str]
    warnings: list[str]
    advice: str
    workspace: Workspace | None
    similarity: Similarity | None

def run(
    command: str,
    options: Sequence[tuple[str, bytes, bool]],
    held: Sequence[tuple[str, list[str], Sequence[list[str] | NDArray[np.float64]]]],
    parts: Sequence[str],
    workspace: Workspace | None,
    condensed: bool,
    show: Callable[[str], object],
    client: Client,
) -> Outcome: ...
def options_of(command: str, /) -> list[tuple[str, bool, bool, str]]: ...
def main(arguments: list[bytes], client: Client, /) -> int: ...
