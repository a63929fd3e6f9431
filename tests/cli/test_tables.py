"""Lists and tables as people and programs save them."""

import gzip

import openpyxl
import pytest

GENES = ["TP53", "NOSUCH", "BRCA1", "EGFR"]


@pytest.mark.parametrize(
    "content",
    [
        "TP53\nNOSUCH\nBRCA1\nEGFR",
        "\ufeffTP53\r\n\r\nNOSUCH \r\n BRCA1\u00a0\r\nEGFR\r\n",
        "TP53\rNOSUCH\rBRCA1\rEGFR\r",
        "TP53\nNOSUCH\nBRCA1\nEGFR\n".encode("utf-16"),
        gzip.compress(b"TP53\nNOSUCH\nBRCA1\nEGFR\n"),
        "TP53, NOSUCH, BRCA1, EGFR\n",
        "TP53 NOSUCH\nBRCA1 EGFR\n",
        "TP53,NOSUCH\nBRCA1,EGFR\n",
        "TP53 NOSUCH BRCA1\nEGFR\n",
        "# my genes\nTP53\nNOSUCH\n# more\nBRCA1\nEGFR\n",
        "Hits of the second screen\n\nGene symbol\nTP53\nNOSUCH\nBRCA1\nEGFR\n",
        '"","x"\n"1","TP53"\n"2","NOSUCH"\n"3","BRCA1"\n"4","EGFR"\n',
        '"logFC" "p"\n"TP53" 1 0.1\n"NOSUCH" 2 0.2\n"BRCA1" 9 0.3\n"EGFR" 2 NA\n',
        "Table 2;;\n;;\nrank;Gene;fold\n1;TP53;1,5\n2;NOSUCH;2,5\n3;BRCA1;3\n4;EGFR;0,5\n",
        'count,note,symbol\n12,"a, ""b""\nc",TP53\n13,,NOSUCH\n9,,BRCA1\n10,,EGFR\n',
        "TP53\t12\nNOSUCH\t13\nBRCA1\t9\nEGFR\t10\n",
        "gene\nTP53, NOSUCH\nBRCA1, EGFR\n",
        "Symbols\nTP53 NOSUCH\nBRCA1 EGFR\n",
    ],
    ids=range(18),
)
def test_a_list_of_genes(ontosim, content):
    assert ontosim.json(f"genes -i {ontosim.write('list', content)}")["rows"] == GENES


def test_row_names_beside_other_genes_have_two_readings(ontosim):
    table = ontosim.write("table.csv", [",target", "TP53,MDM2", "BRCA1,ATM"])
    assert "Pick one with --column" in ontosim.error(f"genes -i {table}")


def test_an_unknown_first_name_is_no_header(ontosim):
    assert ontosim.json(f"genes -i {ontosim.write('list', ['NOSUCH', 'TP53'])}")["rows"] == ["NOSUCH", "TP53"]
    ontosim.write("pairs", [("NOSUCH", "TP53"), ("TP53", "EGFR")])
    assert len(ontosim.rows("genes --pairs pairs")) == 2


def test_standard_input_and_columns(ontosim):
    assert ontosim.run("genes -i -", input="TP53\n").stdout == "gene\tTP53\nTP53\t1.000000\n"
    ontosim.write("table", [("bait", "prey"), ("TP53", "EGFR"), ("BRCA1", "BRCA2")])
    assert ontosim.json("genes -i table --column PREY")["rows"] == ["EGFR", "BRCA2"]
    assert "no column 'other'" in ontosim.error("genes -i table --column other")


@pytest.mark.parametrize(
    ("call", "content", "message"),
    [
        ("genes -i", "", "is empty"),
        ("genes -i", "gene\tcount\nYAL001C\t10\nYAL002W\t12\n", "another organism"),
        ("genes -i", ",mean,padj\nZm1,10,1\nZm2,12,0.5\nZm3,13,1\n", "another organism"),
        ("genes --pairs", "YAL001C\tYAL002W\t10\t12\nYAL003W\tYAL005C\t13\t14\n", "another organism"),
        ("genes --pairs", "TP53 BRCA1\nEGFR\tMYC\nMAX\tMYC\n", "line 1: a pair needs two names"),
        ("threshold", "gene\tcluster\nYAL001C\t1\nYAL002W\t1\nYAL003W\t2\nYAL004W\t2\n", "another organism"),
        ("genes -i", "gene\n", "no rows"),
        ("genes -i", "7157\t12\n672\t15\n", "--column"),
        ("genes -i", b"PK\x03\x04\x00", "cut off"),
        ("genes -i", b"\x7fELF\x00", "not a text file"),
        ("genes -i", b"\xfd7zXZ\x00", "compressed by xz"),
        ("genes --pairs", "TP53\nEGFR\n", "line 1: a pair needs two names"),
        ("genes --pairs", "TP53\tEGFR\nTP53\tBRCA1\nEGFR\n", "line 3: a pair needs two names"),
        ("threshold", "TP53\nEGFR\n", "a column of groups"),
        ("threshold", "TP53\tone\tleft\nEGFR\ttwo\tright\n", "--label-column"),
        ("threshold", "TP53\tone\nEGFR\tone\n", "no dissimilar pair"),
        ("threshold --pairs", "TP53\tEGFR\t1\nTP53\tBRCA1\t0\nEGFR\tBRCA1\tperhaps\n", "line 3: 'perhaps'"),
        (
            "threshold --scores",
            "x\t0.5\tintra\ny\t0.4\tinter\ny\t0.4.1\tinter\n",
            "line 3: '0.4.1' is not a number",
        ),
    ],
)
def test_a_table_that_cannot_be_used(ontosim, call, content, message):
    assert message in ontosim.error(f"{call} {ontosim.write('table', content)}")


@pytest.mark.parametrize(
    "content",
    [
        "STC2\tGPER1\nTP53\tEGFR\n",
        "bait,prey\nSTC2,GPER1\nTP53,EGFR\n",
        "TF\ttarget\nSTC2\tGPER1\nTP53\tEGFR\n",
        "STC2 GPER1\nTP53   EGFR\n",
        "weight,gene1,gene2\n7,STC2,GPER1\n12,TP53,EGFR\n",
        ",a,b\n0,STC2,GPER1\n1,TP53,EGFR\n",
        "bait\tprey\tscore\nSTC2\tGPER1\t900\nTP53\tEGFR\t12\n",
        "STC2\tENSG00000113739\tGPER1\tENSG00000164850\nTP53\tENSG00000141510\tEGFR\tENSG00000146648\n",
    ],
)
def test_a_list_of_pairs(ontosim, content):
    assert [
        (row["a"], row["b"]) for row in ontosim.rows(f"genes --pairs {ontosim.write('pairs', content)}")
    ] == [("STC2", "GPER1"), ("TP53", "EGFR")]


def layouts(families):
    groups = {name: [gene for gene, group in families if group == name] for _, name in families}
    number = {name: i for i, name in enumerate(groups, start=1)}
    longest = max(map(len, groups.values()))
    return {
        "no header": families,
        "swapped": [("Family", "Symbol"), *((group, gene) for gene, group in families)],
        "numbered": [f"{gene},{number[group]}" for gene, group in families],
        "lettered": [f"{gene};{'_abcdef'[number[group]]}" for gene, group in families],
        "spaces": [f"{gene} {group}" for gene, group in families],
        "letter case": [
            (gene.lower(), group.upper() if i % 2 else group) for i, (gene, group) in enumerate(families)
        ],
        "more columns": [
            "PANTHER families",
            "",
            ("n", "note", "gene", "group"),
            *((i, "x", *row) for i, row in enumerate(families)),
        ],
        "gmt": [(name, "about", *genes) for name, genes in groups.items()],
        "gmt with na": [(name, "na", *genes) for name, genes in groups.items()],
        "gmt without descriptions": [(name, *genes) for name, genes in groups.items()],
        "wide": [
            tuple(groups),
            *(tuple((genes + [""] * longest)[i] for genes in groups.values()) for i in range(longest)),
        ],
    }


def test_groups_in_any_layout(ontosim, families):
    for name, rows in layouts(families).items():
        found = ontosim.json(f"threshold {ontosim.write('groups', list(rows))} --draws 0")
        assert (found["groups"], found["similar_pairs"], found["dissimilar_pairs"]) == (6, 3386, 11149), name


@pytest.mark.parametrize(
    "content",
    [
        "gaba,hdacs\n2554,3065\n2555,3066\n2556,8841\n",
        "x: 2554 2555 2556\ny: 3065 3066 8841\n",
        "5,2554\n5,2555\n5,2556\n9,3065\n9,3066\n9,8841\n",
    ],
)
def test_groups_of_numeric_ids(ontosim, content):
    expected = ontosim.json("compare 2554,2555,2556 3065,3066,8841")["similarity"]
    assert ontosim.matrix(f"genes --sets {ontosim.write('groups', content)}")[0] == pytest.approx(
        [1, expected], abs=1e-6
    )


def test_a_repeated_bait_is_no_label(ontosim):
    ontosim.write("pairs", [(7157, 672, 900), (7157, 1956, 12), (7157, 675, 13)])
    assert [(row["a"], row["b"]) for row in ontosim.rows("genes --pairs pairs")] == [
        ("7157", "672"),
        ("7157", "1956"),
        ("7157", "675"),
    ]


def test_a_table_of_another_shape_is_refused(ontosim):
    ontosim.write("pairs.csv", ["a,b,label", "TP53,BRCA1,1", "ALB,INS,0", "BRCA2,PALB2,1", "EGFR,INS,0"])
    assert "Give it with --pairs" in ontosim.error("threshold pairs.csv")
    assert "pairs.csv is a file" in ontosim.error("genes pairs.csv")
    ontosim.write("sideways.csv", ["TP53,BRCA1,ATM", "BRCA2,ATR,CHEK1"])
    assert "more than two columns hold names" in ontosim.error("genes --pairs sideways.csv")


@pytest.mark.parametrize(
    ("content", "sizes"),
    [
        ("repair,gaba\nBRCA1,GABRA1\nBRCA2,GABRA2\nRAD51,NA\nATM,NaN\n", {"repair": 4, "gaba": 2}),
        ("repair,gaba\nBRCA1,GABRA1\nBRCA2,GABRA2\nRAD51\nATM\nATR\nPALB2\n", {"repair": 6, "gaba": 2}),
        ("C2,C3\nBRCA1,GABRA1\nBRCA2,GABRA2\n", {"C2": 2, "C3": 2}),
        ('pathway,genes\nx,"BRCA1, BRCA2"\ny,GABRA1/GABRA2/GABRB1\n', {"x": 2, "y": 3}),
        ("group,gene\n#1,BRCA1\n#1,BRCA2\n# a remark\n#2,INS\n#2,ALB\n", {"#1": 2, "#2": 2}),
        ("gene,cluster,padj\nBRCA1,x,0.01\nBRCA2,x,0.9\nINS,y,0.02\nALB,y,0.6\n", {"x": 2, "y": 2}),
    ],
)
def test_groups_as_they_come(ontosim, content, sizes):
    rows = ontosim.rows(f"coherence --sets {ontosim.write('groups', content)} --draws 9")
    assert {row["set"]: int(row["genes"]) for row in rows} == sizes


@pytest.mark.parametrize(
    ("content", "genes"),
    [
        ("NCBI\tdirection\n672\tup\n675\tup\n7157\tdown\n", ["672", "675", "7157"]),
        ("hgnc_id\n11998\n1100\n", ["HGNC:11998", "HGNC:1100"]),
        ("Protein IDs\tx\nP04637;Q00987\t1.5\nP38398;P38398-2\t2.5\n", ["P04637", "P38398"]),
        ("symbol,id\nTP53,ENSG00000141510\nBRCA1,ENSG00000000000\n", ["ENSG00000141510", "BRCA1"]),
    ],
)
def test_names_are_read_by_their_content(ontosim, content, genes):
    assert ontosim.json(f"genes -i {ontosim.write('table', content)} --strict")["rows"] == genes


@pytest.mark.parametrize(
    ("call", "content", "message"),
    [
        ("enrich -i", "Up,Down\nBRCA1,GABRA1\nBRCA2,NOSUCH\n", "'Up' (100% known), 'Down' (50% known)"),
        ("enrich --scores", "TP53\t5,200\nEGFR\t9\n", "decimals or thousands"),
        ("genes -i", "Alb\nGem\nFli1\nTrp53\n", "mouse or rat symbols"),
        ("genes -i", "id,symbol\nENSMUSG00000059552,TRP53\nENSMUSG00000017146,BRCA1\n", "IDs of mouse"),
        ("genes -i", "CDC28\nRAD9\nCDC2\nRAD54\nSIR2\nGAL4\nCLB2\nSTE12\nHO\nPHO5\n", "only as aliases"),
        ("genes -i", gzip.compress(b"TP53\n") + b"EGFR\n", "not compressed"),
    ],
)
def test_two_readings_are_refused(ontosim, call, content, message):
    assert message in ontosim.error(f"{call} {ontosim.write('table', content)}")


def test_commas_in_numbers(ontosim):
    def best(*scores):
        ontosim.write("scores", list(zip(("BRCA1", "INS", "ALB"), scores, strict=True)))
        rows = ontosim.rows("enrich --scores scores --decreasing --min-size 3 --cutoff 1")
        return rows[0]["genes"]

    assert best("5,200", "900", "1,000") == best("5,200", "0,9", "1,000") == "BRCA1,ALB,INS"


def test_namesakes_go_by_symbol_and_never_by_alias(ontosim):
    found = ontosim.json("genes Alb Fli1 Trp53 --namesakes --symbols")
    assert (found["rows"], found["similarity"][0][2]) == (["ALB", "FLI1", "Trp53"], None)
    found = ontosim.json("genes alb fli1 p53 NA --symbols")
    assert (found["rows"], found["similarity"][0][3]) == (["ALB", "FLI1", "TP53", "NA"], None)
    assert "1 gene found by an alias or a former symbol: p53 [TP53]" in found["notes"]


def test_a_workbooks_sheets_filters_and_merged_cells(ontosim):
    book = openpyxl.Workbook()
    book.active.append(["The genes after a knock-out of TP53"])
    sheet = book.create_sheet("hits")
    for row in (("group", "gene"), ("x", "BRCA1"), (None, "BRCA2_x000D_"), ("y", "INS"), ("y", "ALB")):
        sheet.append(row)
    sheet.merge_cells("A2:A3")
    book.save(ontosim.folder / "book.xlsx")
    assert [row["genes"] for row in ontosim.rows("coherence --sets book.xlsx")] == ["2", "2"]
    sheet.row_dimensions[5].hidden = True
    book.create_sheet("others").append(["EGFR"])
    book.save(ontosim.folder / "book.xlsx")
    assert "'hits', 'others' could each be meant" in ontosim.error("genes -i book.xlsx")
    assert "1 hidden row" in ontosim.error("genes -i book.xlsx --sheet hits")
    for choice, count in (("keep", 4), ("drop", 3)):
        assert len(ontosim.json(f"genes -i book.xlsx --sheet HITS --hidden-rows {choice}")["rows"]) == count


def test_sets_of_one_name_are_not_one_set(ontosim):
    ontosim.write("a.gmt", [("c1", "", "BRCA1", "BRCA2"), ("c2", "", "INS")])
    ontosim.write("b.gmt", [("c1", "", "RAD51"), ("c2", "", "ALB")])
    assert len(ontosim.rows("genes --sets a.gmt --vs b.gmt --min 0")) == 4
