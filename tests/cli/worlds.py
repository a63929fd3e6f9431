"""Small ontologies with annotations, as files."""

import random
from dataclasses import dataclass

RELATIONS = ("is_a", "is_a", "is_a", "part_of", "regulates", "has_part")


def obo(edges, spaces=None, extra=""):
    """`edges` maps each term to its (relation, parent) pairs."""
    text = "format-version: 1.2\nontology: toy\n"
    for term, parents in edges.items():
        text += f"\n[Term]\nid: {term}\nname: term {term}\nnamespace: {(spaces or {}).get(term, 'first')}\n"
        for relation, parent in parents:
            text += f"is_a: {parent}\n" if relation == "is_a" else f"relationship: {relation} {parent}\n"
    return text + extra


def gaf_row(gene, term, evidence="IDA", qualifier="", symbol="", aliases="", taxon=1, database="DB"):
    return [
        database,
        gene,
        symbol,
        qualifier,
        term,
        "ref",
        evidence,
        "",
        "P",
        "",
        aliases,
        "gene",
        f"taxon:{taxon}",
        "20200101",
        "DB",
    ]


@dataclass
class World:
    edges: dict
    spaces: dict
    rows: list

    @property
    def genes(self):
        return sorted({gene for gene, *_ in self.rows})

    def save(self, ontosim):
        """Returns the options that read it."""
        ontosim.write("toy.obo", obo(self.edges, self.spaces))
        ontosim.write("toy.gaf", [gaf_row(*row) for row in self.rows])
        return "--ontology toy.obo --annotations toy.gaf"


def random_world(seed, terms=26, genes=14, roots=1):
    """Two namespaces with some edges between them. IDs say nothing about the order of the graph."""
    draw = random.Random(seed)
    ids = [f"T:{number:03}" for number in draw.sample(range(1000), terms + 8)]
    edges, spaces = {}, {}
    for space, members, tops in (("first", ids[:terms], roots), ("second", ids[terms:], 1)):
        for i, term in enumerate(members):
            spaces[term] = space
            edges[term] = [] if i < tops else [("is_a", draw.choice(members[max(0, i - 9) : i]))]
            if i >= tops:
                others = members[:i] + (ids[:3] if space == "second" else [])
                edges[term] += [
                    (draw.choice(RELATIONS), draw.choice(others)) for _ in range(draw.choice((0, 1, 1, 2)))
                ]
    rows = [
        (f"g{gene:02}", term, evidence, "NOT" if draw.random() < 0.08 else "")
        for gene in range(genes)
        for term in draw.sample(ids[: terms - 3] + ids[terms:], draw.randint(1, 6))
        for evidence in draw.sample(("IDA", "IEA", "TAS", "IMP", "ND"), draw.randint(1, 2))
    ]
    rows += [("root-only", ids[0], "IDA", ""), ("root-too", ids[0], "IEA", "")]
    return World(dict(draw.sample(sorted(edges.items()), len(edges))), spaces, rows)
