"""Each known tool's table, as its own header has it, and the options that name the roles in any other."""

import random

import pytest

UP, DOWN = ["BRCA1", "BRCA2", "RAD51"], ["GABRA1", "GABRA2"]
REST = ["ALB", "INS", "HBB", "RHO", "MYH7"]
GENES = (
    [(gene, 2, 0.001) for gene in UP]
    + [(gene, -2, 0.001) for gene in DOWN]
    + [(gene, 0.1, 0.9) for gene in REST]
)
EVERY_TERM = "--cutoff 1 --min-size 1"

# The header, and a row for a gene g with the fold change f and the adjusted p. Raw p-values would make all significant.
GENE_TOOLS = {
    "deseq2": (",gene_length,baseMean,log2FoldChange,pvalue,padj", "{g},7157,9.5,{f},0.001,{p}"),
    "edger": ("logFC,logCPM,PValue,FDR", "{g},{f},3.5,0.001,{p}"),
    "limma": ("ID,logFC,AveExpr,t,P.Value,adj.P.Val,B", "{g},{f},3.5,1,0.001,{p},1"),
    "geo2r": ("ID,adj.P.Val,P.Value,logFC,Gene.symbol", "1956,{p},0.001,{f},{g}///NOSUCH"),
    "cuffdiff": (
        "test_id,gene_id,gene,sample_1,sample_2,status,log2(fold_change),p_value,q_value",
        "X{g},X{g},{g},ctl,trt,OK,{f},0.001,{p}",
    ),
    "sleuth": ("target_id,ext_gene,pval,qval,b", "t{g},{g},0.001,{p},{f}"),
    "seurat": (",p_val,avg_log2FC,pct.1,pct.2,p_val_adj", "{g},0.001,{f},0.5,0.1,{p}"),
    "scanpy": (",names,scores,logfoldchanges,pvals,pvals_adj", "3,{g},1,{f},0.001,{p}"),
}


def hits(ontosim, call):
    """Each list's genes, and the universe's size."""
    rows = [
        row
        for row in ontosim.rows(f"enrich {call} {EVERY_TERM} --max-size 99999")
        if row["name"] == "biological_process"
    ]
    return {row.get("list"): sorted(row["genes"].split(",")) for row in rows}, int(rows[0]["annotated"])


def gene_table(ontosim, header, row):
    return ontosim.write("table.csv", [header, *(row.format(g=g, f=f, p=p) for g, f, p in GENES)])


@pytest.mark.parametrize("tool", GENE_TOOLS)
def test_a_tools_genes_are_tested_apart_by_direction(ontosim, tool):
    table = gene_table(ontosim, *GENE_TOOLS[tool])
    assert hits(ontosim, f"-i {table}") == ({"up": UP, "down": DOWN}, 10)
    assert ontosim.json(f"inspect {table}")["tool"] == tool


def test_every_role_can_be_named(ontosim):
    rows = [f"{g},EGFR,{f},{9 if p < 0.5 else 0.1},{'no' if g == 'RAD51' else 'ok'}" for g, f, p in GENES]
    ontosim.write("own.csv", ["who,other,change,strength,flag", *rows])
    roles = "--column who --label-column strength --p-scale neglog10 --direction-column change --skip-rows flag!=OK"
    assert hits(ontosim, f"-i own.csv {roles}") == ({"up": UP[:2], "down": DOWN}, 9)


def test_a_screen_and_a_proteome(ontosim):
    rows = [f"{g},{p if f < 0 else 1},{f},{p if f > 0 else 1},{f}" for g, f, p in GENES]
    ontosim.write("screen.csv", ["id,neg|fdr,neg|lfc,pos|fdr,pos|lfc", *rows])
    assert hits(ontosim, "-i screen.csv") == ({"neg down": DOWN, "pos up": UP}, 10)
    rows = [
        "P38398;P38398-2,BRCA1,9,0,,",
        "P02768,ALB,9,0,,+",
        "REV__P1,,1,1,+,",
        "P51587;P04637,BRCA2;TP53,9,0.5,,",
    ]
    ontosim.write(
        "groups.csv",
        ["Majority protein IDs,Gene names,Peptides,Q-value,Reverse,Potential contaminant", *rows],
    )
    assert hits(ontosim, "-i groups.csv") == ({None: ["P38398", "P51587"]}, 18708)


def test_markers_are_the_raised_genes_of_each_cluster(ontosim):
    rows = [f"{g}.{c},{f * sign},{p},{c},{g}" for c, sign in ((10, 1), (2, -1)) for g, f, p in GENES]
    ontosim.write("seurat.csv", [",avg_log2FC,p_val_adj,cluster,gene", *rows])
    wide = [f"{i},{g},{-f},{p},{g},{f},{p}" for i, (g, f, p) in enumerate(GENES)]
    ontosim.write(
        "wide.csv", [",2_names,2_logfoldchanges,2_pvals_adj,10_names,10_logfoldchanges,10_pvals_adj", *wide]
    )
    markers = {"2": DOWN, "10": UP}
    assert hits(ontosim, "-i seurat.csv") == hits(ontosim, "--lists seurat.csv") == (markers, 18708)
    assert hits(ontosim, "-i wide.csv") == (markers, 10)
    assert list(hits(ontosim, "-i seurat.csv --up-down")[0]) == ["2 up", "2 down", "10 up", "10 down"]
    assert [row["genes"] for row in ontosim.rows("coherence --sets seurat.csv")] == ["2", "3"]


def test_stacked_comparisons_are_found_under_any_header(ontosim):
    rows = [
        f"{g},{p if f * sign > 0 else 0.9},{name}"
        for name, sign in (("late", -1), ("early", 1))
        for g, f, p in GENES
    ]
    ontosim.write("stacked.csv", ["gene,padj,when", *rows])
    assert hits(ontosim, "-i stacked.csv") == ({"early": UP, "late": DOWN}, 10)
    ontosim.write("respelt.csv", ["gene,padj,contrast", *rows[:-1], rows[-1].upper()])
    assert hits(ontosim, "-i respelt.csv") == hits(ontosim, "-i stacked.csv")
    assert "stacks several comparisons" in ontosim.error("enrich --scores stacked.csv")
    assert ontosim.rows(f"enrich --scores stacked.csv --skip-rows when=late {EVERY_TERM}")


@pytest.mark.optimised
@pytest.mark.parametrize("spread", [1, 0.01], ids=["independent probes", "probes that agree"])
def test_many_rows_do_not_lift_a_gene(ontosim, spread):
    draw = random.Random(1)
    many = {gene["id"] for gene in ontosim.json("info GO:0006281")["items"][0]["genes"]}
    rows = []
    for gene in sorted(many | set(draw.sample(ontosim.json("genes TP53 --all")["columns"], 4000))):
        level = draw.gauss(0, 1 - spread)
        rows += [(gene, draw.gauss(level, spread)) for _ in range(8 if gene in many else 1)]
    ontosim.write("probes.tsv", rows)
    assert (
        ontosim.rows("enrich --scores probes.tsv")
        == ontosim.rows("enrich --scores probes.tsv --decreasing")
        == []
    )


TERMS = [
    ("GO:0006281", "DNA repair", 1e-5),
    ("GO:0006302", "double-strand break repair", 1e-9),
    ("GO:0007267", "cell-cell signaling", 0.1),
]
# A row for the term t with the name n and the adjusted p, whose log10 is l. A raw p-value of 1e-20 would group all.
TERM_TOOLS = {
    "clusterprofiler": (
        "ID\tDescription\tGeneRatio\tpvalue\tp.adjust\tgeneID",
        "{t}\t{n}\t3/9\t1e-20\t{p}\t672/675",
    ),
    "fgsea": ("pathway\tpval\tpadj\tES\tNES", "{t}\t1e-20\t{p}\t0.5\t2"),
    "gseapy": ("Name\tTerm\tES\tNES\tNOM p-val\tFDR q-val", "prerank\t{n} ({t})\t0.5\t2\t1e-20\t{p}"),
    "gsea": (
        "NAME\tSIZE\tES\tNES\tNOM p-val\tFDR q-val\tFWER p-val",
        "{n}%GOBP%{t}\t9\t-0.5\t-2\t1e-20\t{p}\t1e-20",
    ),
    "gprofiler": ("source\tterm_name\tterm_id\tadjusted_p_value\tterm_size", "GO:BP\t{n}\t{t}\t{p}\t9"),
    "enrichr": (
        "Term\tOverlap\tP-value\tAdjusted P-value\tOld Adjusted P-value",
        "{n} ({t})\t3/9\t1e-20\t{p}\t0",
    ),
    "david": ("Category\tTerm\tCount\tPValue\tBenjamini", "GOTERM_BP_DIRECT\t{t}~{n}\t3\t1e-20\t{p}"),
    "panther": (
        "Analysis Type:\tOverrepresentation\nGO biological process complete\tHomo sapiens - REFLIST (20592)\tup (over/under)\tup (raw P-value)\tup (FDR)",
        "{n} ({t})\t9\t+\t1e-20\t{p}",
    ),
    "metascape": ("GroupID\tTerm\tDescription\tLogP\tLog(q-value)", "1_Member\t{t}\t{n}\t-20\t{l}"),
    "shinygo": (
        "Enrichment FDR\tnGenes\tPathway\tURL",
        "{p}\t3\t{t} {n}\thttp://amigo.geneontology.org/amigo/term/{t}",
    ),
    "string": ("#term ID\tterm description\tstrength\tfalse discovery rate", "{t}\t{n}\t0.5\t{p}"),
    "revigo": ("TermID\tName\tValue\tUniqueness\tDispensability", "{t}\t{n}\t{l}\t0.9\t0"),
    "revigo old": ("term_ID,description,log10 p-value,uniqueness,dispensability", "{t},{n},{l},0.9,0"),
    "bingo": ("File created with BiNGO\nBRCA1\tBRCA2\nGO-ID\tp-value\tcorr p-value\tx", "{b}\t1e-20\t{p}\t3"),
    "go_mwu": ("delta.rank pval term name p.adj", '900 1e-20 "{t};GO:0008150" "{n}" {p}'),
    "goatools": ("# GO\tNS\tenrichment\tp_uncorrected\tp_fdr_bh", "..{t}\tBP\te\t1e-20\t{p}"),
    "topgo": (
        "GO.ID\tTerm\tAnnotated\tSignificant\tExpected\tRank in classic\telim",
        "{t}\t{n}\t9\t1\t0.01\t1\t{p}",
    ),
    "goseq": ("category\tover_represented_pvalue\tunder_represented_pvalue", "{t}\t{p}\t1e-20"),
}


@pytest.mark.parametrize("tool", TERM_TOOLS)
def test_a_tools_terms_are_reduced_within_the_cutoff(ontosim, tool):
    header, row = TERM_TOOLS[tool]
    ontosim.write(
        "table",
        [header, *(row.format(t=t, b=int(t[3:]), n=n, p=p, l=f"{p:.0e}".split("e")[1]) for t, n, p in TERMS)],
    )
    rows = ontosim.rows("reduce -i table")
    assert [row["representative"] for row in rows] == ["GO:0006302", "GO:0006302", "NA"]
    assert [float(list(row.values())[-2]) for row in rows] == pytest.approx([p for _, _, p in TERMS])
    assert ontosim.json("inspect table")["tool"] == tool.split()[0]


@pytest.mark.parametrize(
    ("column", "up", "down"),
    [("NES", 2, -2), ("direction", "enriched", "depleted"), ("list", "a up", "a down")],
)
def test_opposite_terms_never_share_a_group(ontosim, column, up, down):
    ontosim.write("table", [("term", "padj", column), ("GO:0006281", 0.01, up), ("GO:0006302", 0.001, down)])
    assert [(row["group"], row["direction"]) for row in ontosim.rows("reduce -i table")] == [
        ("2", "up"),
        ("1", "down"),
    ]


@pytest.mark.parametrize(
    ("call", "option"),
    [
        ("enrich --scores table.csv", "--up-down"),
        ("enrich --lists groups.tsv", "--de-cutoff 0.1"),
        ("enrich TP53", "--pool"),
        ("enrich TP53", "--measure lin"),
        ("enrich TP53", "--cut-similarity 0.5"),
        ("genes TP53", "--column 2"),
        ("genes TP53", "--encoding cp1252"),
        ("genes -i table.csv", "--label-column 2"),
        ("genes -i table.csv", "--sheet one"),
        ("reduce GO:0006281", "--cutoff 0.1"),
        ("threshold --example", "--skip-rows a=b"),
        ("threshold --scores table.csv", "--branch MF"),
    ],
)
def test_an_option_without_effect_is_an_error(ontosim, call, option):
    gene_table(ontosim, *GENE_TOOLS["deseq2"])
    ontosim.write("groups.tsv", [(gene, "x") for gene in UP])
    assert ontosim.error(f"{call} {option}", 2).startswith(option.split()[0])
