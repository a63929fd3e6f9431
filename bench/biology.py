"""Measures ontosim's answers against groups of genes that are known to belong together, and prints Markdown tables.

docs/relatedness.md defines the figures. For example:

    biology.py --ontology go-basic.obo --annotations gene2go.gz --taxon 9606 --groups complexes.tsv pathways.tsv
    biology.py --ontology hp.obo --annotations phenotype.hpoa --cases patients.tsv
"""

import argparse
import itertools
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import ontosim

Options = dict[str, Any]
MEASURES: dict[str, Options] = {
    "relatedness": {"combine": "relatedness"},
    "Wang, BMA, BP": {"measure": "wang"},
    "Wang, BMA, all branches": {"measure": "wang", "branch": "all"},
    "Resnik, BMA, all branches": {"measure": "resnik", "branch": "all"},
    "Resnik, max, all branches": {"measure": "resnik", "combine": "max", "branch": "all"},
    "simGIC, all branches": {"combine": "simgic", "branch": "all"},
}
DEPTH_EDGES = [0, 2, 5, 15, 40, np.inf]


def pairs_within(sizes: Iterable[int]) -> float:
    return sum(size * (size - 1) / 2 for size in sizes)


def adjusted_rand(table: pd.DataFrame) -> float:
    """Of the columns `planted` and `cluster`. A gene with NA in one is paired with no other there."""
    both = pairs_within(table.value_counts(["planted", "cluster"]))
    planted, found = (pairs_within(table[column].value_counts()) for column in ("planted", "cluster"))
    by_chance = planted * found / pairs_within([len(table)])
    return (both - by_chance) / ((planted + found) / 2 - by_chance)


class Benchmark:
    """Every measure meets the same draws."""

    def __init__(self, go: ontosim.Model, files: list[Path], options: Options, seed: int) -> None:
        self.go, self.options, self.random = go, options, np.random.default_rng(seed)
        facts = go.info(go.genes(all=True, top=1)["a"].tolist(), branch=go.ic()["branch"][0])
        self.depths = facts.loc[facts["role"] == "terms", "query"].value_counts().sort_index()
        self.genes = self.depths.index.to_numpy()
        self.sources = [self.read_groups(file) for file in files]

    def read_groups(self, file: Path) -> list[list[str]]:
        rows = pd.read_table(file, header=None, usecols=[0, 1], dtype=str, comment="#").drop_duplicates()
        return [sorted(genes) for _, genes in rows[rows[0].isin(self.genes)].groupby(1)[0]]

    def over_sources(self, figure: Callable[[list[list[str]]], float], sizes: range) -> float:
        return float(
            np.mean([figure([group for group in groups if len(group) in sizes]) for groups in self.sources])
        )

    def sample(self, items: list[Any], count: int) -> list[Any]:
        return [items[i] for i in self.random.choice(len(items), min(count, len(items)), replace=False)]

    @staticmethod
    def fellows(groups: list[list[str]]) -> dict[str, list[str]]:
        pairs = pd.DataFrame({pair for group in groups for pair in itertools.permutations(group, 2)})
        return {str(gene): sorted(others) for gene, others in pairs.groupby(0)[1]}

    def neighbours(self, groups: list[list[str]]) -> float:
        fellows = self.fellows(groups)
        scores = self.go.genes(self.sample(list(fellows), 1000), vs=self.genes, **self.options).fillna(-1)
        precisions = []
        for gene, row in scores.iterrows():
            places = row.drop(gene).rank(method="max", ascending=False)[fellows[str(gene)]]
            precisions.append((places.rank(method="max") / places).mean())
        return float(np.mean(precisions))

    def share_similar(self, pairs: list[tuple[str, str]]) -> float:
        return len(self.go.genes(pairs=pairs, similar=True, **self.options)) / len(pairs)

    def recall(self, groups: list[list[str]]) -> float:
        return self.share_similar(
            [(gene, self.sample(others, 1)[0]) for gene, others in self.fellows(groups).items()]
        )

    def by_chance(self) -> Iterator[float]:
        classes = self.depths.groupby(pd.cut(self.depths, DEPTH_EDGES), observed=True)
        large = [members.index for _, members in classes if len(members) >= 100]
        for some, others in itertools.combinations_with_replacement(large, 2):
            drawn = zip(self.random.choice(some, 20_000), self.random.choice(others, 20_000), strict=True)
            yield self.share_similar([(a, b) for a, b in drawn if a != b])

    def seeds(self, groups: list[list[str]]) -> float:
        shuffled = [self.sample(group, len(group)) for group in self.sample(groups, 50)]
        queries = {f"group {i}": group[1::2] for i, group in enumerate(shuffled)}
        hits = self.go.rank(queries=queries, top=100, **self.options).table
        found = [hits.loc[hits["query"] == name, "id"] for name in queries]
        return float(
            np.mean([np.isin(group[::2], ids).mean() for group, ids in zip(shuffled, found, strict=True)])
        )

    def clusters_of(self, genes: list[str]) -> pd.DataFrame:
        table = self.go.cluster(genes, **self.options).table
        return table.assign(cluster=table["cluster"].where(table["cluster"].duplicated(keep=False)))

    def planted(self, groups: list[list[str]]) -> float:
        indices = []
        for _ in range(20):
            group_of = {gene: i for i, group in enumerate(self.sample(groups, 6)) for gene in group}
            table = self.clusters_of(sorted({*group_of, *self.sample(list(self.genes), len(group_of))}))
            indices.append(adjusted_rand(table.assign(planted=table["gene"].map(group_of))))
        return float(np.mean(indices))

    def row(self) -> dict[str, str]:
        chance = list(self.by_chance())
        lists = [self.clusters_of(self.sample(list(self.genes), 200)) for _ in range(20)]
        return {
            "Neighbours": f"{self.over_sources(self.neighbours, range(2, 101)):.2f}",
            "Similar by chance": f"{min(chance):.1%} to {max(chance):.1%}",
            "Recall": f"{self.over_sources(self.recall, range(2, 101)):.2f}",
            "Seeds": f"{self.over_sources(self.seeds, range(6, 51)):.2f}",
            "Planted": f"{self.over_sources(self.planted, range(8, 41)):.2f}",
            "Random genes clustered": f"{pd.concat(lists)['cluster'].notna().mean():.2f}",
        }


def diagnoses(go: ontosim.Model, file: Path, options: Options) -> dict[str, str]:
    cases = pd.read_table(file, header=0, names=["query", "id", "terms"], dtype=str)
    queries = dict(zip(cases["query"], cases["terms"].str.split(","), strict=True))
    ranks = cases.merge(go.rank(queries=queries, top=10, **options).table, on=["query", "id"])["rank"]
    return {
        "Diagnosis first": f"{(ranks == 1).sum() / len(cases):.2f}",
        "In the first ten": f"{len(ranks) / len(cases):.2f}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    for option in ("--ontology", "--annotations", "--taxon"):
        parser.add_argument(option, help="as for ontosim")
    evidence = parser.add_mutually_exclusive_group(required=True)
    evidence.add_argument(
        "--groups", type=Path, nargs="+", help="TSV of gene ID and group, one for each source"
    )
    evidence.add_argument(
        "--cases", type=Path, help="TSV with a header: case, diagnosis, and terms between commas"
    )
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    go = ontosim.load(ontology=given.ontology, annotations=given.annotations, taxon=given.taxon, quiet=True)
    for i, (name, options) in enumerate(MEASURES.items()):
        row = (
            diagnoses(go, given.cases, options)
            if given.cases
            else Benchmark(go, given.groups, options, given.seed).row()
        )
        if i == 0:
            print("| Measure |", " | ".join(row), "|\n" + "|---" * (len(row) + 1) + "|")
        print(f"| {name} |", " | ".join(row.values()), "|", flush=True)


if __name__ == "__main__":
    main()
