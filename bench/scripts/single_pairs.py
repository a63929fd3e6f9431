"""Arguments: a seed, the OBO and the GAF. It prints the rows of a table of microseconds for one pair in a loop."""

import random
import sys
import time
from collections.abc import Callable

import go3

import ontosim


def microseconds(score: Callable[[str, str], object], pairs: list[list[str]]) -> str:
    score(*pairs[0])
    started = time.perf_counter()
    for a, b in pairs:
        score(a, b)
    return f"{(time.perf_counter() - started) / len(pairs) * 1e6:.1f}"


def main(seed: str, obo: str, gaf: str) -> None:
    go3.load_go_terms(obo)
    counter = go3.build_term_counter(go3.load_gaf(gaf))
    draw = random.Random(seed)
    for measure in ("lin", "wang"):
        go = ontosim.load(measure=measure)
        peers: dict[str, Callable[[str, str], object]] = {
            "genes": lambda a, b: go3.compare_genes(a, b, "BP", measure, "bma", counter),  # noqa: B023
            "terms": lambda a, b: go3.semantic_similarity(a, b, measure, counter),  # noqa: B023
        }
        for kind, peer in peers.items():
            ids = list(getattr(go, kind)(all=True, shard="1/100000").columns)
            pairs = [draw.sample(ids, 2) for _ in range(10_000)]
            print(
                f"| two {kind}, {measure} | {microseconds(go.similarity, pairs)} | {microseconds(peer, pairs)} |"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
