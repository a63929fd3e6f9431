"""What must never change a result: the order of rows and columns, an unrelated column, padding and the dialect."""

import csv
import io
import random

import pytest


def tables(ontosim, draw):
    """By the call that reads it: a header and rows. The first is long, and mostly without an adjusted p."""
    universe = ontosim.json("genes TP53 --all --symbols")["columns"]
    genes = draw.sample(universe, 900)
    repair = [gene["name"] for gene in ontosim.json("info GO:0006281")["items"][0]["genes"]][:60]
    terms = [row["term"] for row in ontosim.rows(f"enrich {' '.join(repair)}")][:40]
    tested = [
        (gene, 1.5, 0.001, "" if i < 600 else 0.9) for i, gene in enumerate(genes) if gene not in repair
    ]
    return {
        "enrich -i": (
            ["gene", "log2FoldChange", "pvalue", "padj"],
            tested + [(gene, 2.5, 1e-9, 0.001) for gene in repair],
        ),
        "enrich --scores": (
            ["hit", "score"],
            [(gene, draw.random() + (gene not in repair)) for gene in sorted({*genes, *repair})],
        ),
        "coherence -i": (["what", "depth"], [(gene, draw.randrange(9999)) for gene in repair[:20]]),
        "enrich --lists": (["symbol", "module"], [(gene, "xy"[i % 2]) for i, gene in enumerate(repair)]),
        "genes --pairs": (
            ["one", "two", "weight"],
            [(a, b, 0.5) for a, b in zip(genes[:30], repair, strict=False)],
        ),
        "reduce -i": (["ID", "padj", "Count"], [(term, draw.random() / 30, 7) for term in terms]),
        "genes --all --annotations": (["locus", "GO"], [(f"g{draw.randrange(9)}", term) for term in terms]),
    }


def disturbed(header, rows, draw):
    extras = {
        "length": lambda: draw.randrange(200, 9000),
        "remark": lambda: draw.choice(["", "see above", "cat", "NA"]),
        "chrom": lambda: f"chr{draw.randrange(1, 23)}",
        "mass": lambda: 1 + draw.random() * 90,
    }
    name = draw.choice(list(extras))
    table = [[*header, name], *([*row, extras[name]()] for row in draw.sample(rows, len(rows)))]
    table += [["NA"] * len(table[0])] * draw.randrange(3)
    order = draw.sample(range(len(table[0])), len(table[0]))
    return [[row[i] for i in order] for row in table]


def result(ontosim, call, table, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(table)
    rows = ontosim.rows(f"{call} {ontosim.write('table', text.getvalue())}")
    assert rows
    return sorted(sorted(row.values()) for row in rows)


@pytest.mark.optimised
@pytest.mark.parametrize("seed", range(2))
def test_a_disturbed_table_gives_the_same_result(ontosim, seed):
    draw = random.Random(seed)
    for call, (header, rows) in tables(ontosim, draw).items():
        expected = result(ontosim, call, [header, *rows], "\t")
        for separator in "\t,;":
            table = disturbed(header, rows, draw)
            assert result(ontosim, call, table, separator) == expected, (call, table[:3])


def test_row_names_and_remarks_do_not_shift_the_header(ontosim):
    call = "enrich -i table --min-size 1 --cutoff 1"
    rows = [
        ("ALB", 1, 0.001, ""),
        ("BRCA1", 1, 0.001, 0.01),
        *((gene, 1, 0.001, 0.9) for gene in ("INS", "HBB")),
    ]
    header = ("log2FoldChange", "pvalue", "padj")
    ontosim.write("table", [("gene", *header), *rows])
    expected = ontosim.rows(call)
    remarked = [(*rows[0], "odd"), *rows[1:]]
    for table in ([header, *rows], [("gene", *header), *remarked], [header, *remarked]):
        ontosim.write("table", table)
        assert ontosim.rows(call) == expected
