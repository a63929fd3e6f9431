"""The signatures and help of model.py. Made by `make interfaces` from the options in src/command. Do not edit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    import dask.array
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray

    from ontosim import results
    from ontosim._types import File, Names, Table, Thresholds, Weights, Words
    from ontosim.model import Model


def load(
    source: Table | None = None,
    *,
    ontology: Table | None = None,
    annotations: Table | None = None,
    names: Table | None = None,
    taxon: Words | None = None,
    gene_column: str | int | None = None,
    term_column: Words | None = None,
    keep_rows: Words | None = None,
    gene_map: Table | None = None,
    strip_suffix: str | int | None = None,
    keep_objects: bool = False,
    keep_ancestors: bool = False,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
    measure: Literal[
        "wang",
        "resnik",
        "resnik-raw",
        "lin",
        "jiang-conrath",
        "relevance",
        "simic",
        "faith",
        "grasm-resnik",
        "grasm-lin",
        "grasm-jiang-conrath",
        "xgrasm",
        "fussimeg",
        "gogo",
        "aic",
        "gic",
        "ancestor-jaccard",
        "wu-palmer",
        "rada",
        "leacock",
        "gene-jaccard",
        "kappa",
        "tcss",
        "kernel-laplacian",
        "kernel-power",
        "kernel-lle",
        "kernel-exp",
    ]
    | None = None,
    combine: Literal[
        "bma",
        "funsim-avg",
        "funsim-max",
        "max",
        "mean",
        "hausdorff",
        "oa",
        "oa-sum",
        "dot",
        "simgic",
        "simui",
        "overlap",
        "relatedness",
        "prototypes",
    ]
    | None = None,
    normalize: Literal["none", "sqrt", "lin", "tanimoto"] = "none",
    set_combine: Literal["bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"]
    | None = None,
    across: Literal["mean-all", "mean", "sum"] | None = None,
    branch_weights: Weights | None = None,
    informativeness: Literal["sv", "ic"] | None = None,
    weights: Weights | None = None,
    alpha: float | None = None,
    beta: float | None = None,
    kernel_steps: int | None = None,
    tcss_cutoff: float | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    **defaults: Any,
) -> Model:
    """The default data set, or other data.

    `source` is a data set's name or file, `{gene: terms}`, or a data frame of genes and terms. Files go by
    `ontology=`, `annotations=` and `names=`. Any other option, such as `branch="MF"`, becomes a default of the
    model's methods.

    Parameters
    ----------
    ontology
        OBO, OBO Graphs JSON, GO.sqlite, or that of a data set. Default: go-2026, with `annotations`.
    annotations
        GAF, GPAD, gene2go, an OrgDb, GMT, hpoa, or any table of genes and terms.
    names
        HGNC's table (hgnc is the bundled copy), NCBI's gene_info or a GPI, for more symbols, aliases
        and IDs.
    taxon
        Keep only the rows of these NCBI taxa, such as 9606 or mouse.
    gene_column
        In a table of annotations. Default: found by its content.
    term_column
        The same for the terms.
    keep_rows
        Keep only its rows with, for example, 'ARGOT_PPV>=0.5'.
    gene_map
        Fold transcripts or proteins into genes, by a table of both.
    strip_suffix
        Or by cutting each ID at the last place of this text, such as .t or _i.
    keep_objects
        Count complexes and RNAcentral's sequences as genes.
    keep_ancestors
        Keep the ancestors that tools such as eggNOG-mapper list beside each term.
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    measure
        How two terms are scored. ontosim.measures() describes them: wang, resnik, resnik-raw, lin,
        jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-jiang-conrath, xgrasm,
        fussimeg, gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock, gene-jaccard, kappa, tcss,
        kernel-laplacian, kernel-power, kernel-lle, kernel-exp. Default: wang.
    combine
        How two genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum, dot,
        simgic, simui, overlap, relatedness, prototypes. Default: bma.
    normalize
        By the genes' scores with themselves: none, sqrt, lin, tanimoto. Default: none.
    set_combine
        How two sets of genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum.
        Default: as `combine`, or else bma.
    across
        Over several branches: mean-all (a branch that either gene lacks counts 0), mean (of those that
        both have), sum. Default: mean-all, and sum for relatedness.
    branch_weights
        For that mean, such as BP=2,MF=1.
    informativeness
        What particularity weighs terms by: sv (Wang's semantic value), ic. Default: sv with wang, else
        ic.
    weights
        Wang's edge weights. Default: is_a=0.8,part_of=0.6.
    alpha
        fussimeg's weight of depth. Default: 0.5.
    beta
        fussimeg's weight of density. Default: 0.5.
    kernel_steps
        For kernel-power and kernel-exp. Default: 7.
    tcss_cutoff
        The topological IC at which tcss cuts the graph. Default: 3.5, and 3.2 in CC.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: BP, and all for relatedness.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    """
    raise NotImplementedError


def fetch(
    organism: str | int,
    *,
    default: bool = False,
    release: str | int | None = None,
    name: str | int | None = None,
    base_url: str | int | None = None,
    names: Table | None = None,
    keep_objects: bool = False,
    threads: int | None = None,
    memory: str | int = "2G",
    quiet: bool = False,
) -> Model:
    """Downloads GO with an organism's annotations, and keeps them for `load(name)`. The name is by default the
    organism's. With `default=True`, `load()` and every other front end take them from now on.

    Parameters
    ----------
    default
        Make it the data set that your runs take.
    release
        The date of one of GO's releases. Default: the current one.
    name
        The data set's name. Default: the organism's.
    base_url
        A mirror of geneontology.org's releases.
    names
        More files of names and IDs.
    keep_objects
        Count complexes and RNAcentral's sequences as genes.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def data(
    *,
    default: Table | None = None,
) -> pd.DataFrame:
    """The data sets at hand, with their dates. `default=` makes one of them, or a file, the one that `load()` takes.

    Parameters
    ----------
    default
        Make this data set the one that your runs take.
    """
    raise NotImplementedError


def similarity(
    self: Model,
    a: str | int,
    b: str | int,
    *,
    measure: Literal[
        "wang",
        "resnik",
        "resnik-raw",
        "lin",
        "jiang-conrath",
        "relevance",
        "simic",
        "faith",
        "grasm-resnik",
        "grasm-lin",
        "grasm-jiang-conrath",
        "xgrasm",
        "fussimeg",
        "gogo",
        "aic",
        "gic",
        "ancestor-jaccard",
        "wu-palmer",
        "rada",
        "leacock",
        "gene-jaccard",
        "kappa",
        "tcss",
        "kernel-laplacian",
        "kernel-power",
        "kernel-lle",
        "kernel-exp",
    ]
    | None = None,
    combine: Literal[
        "bma",
        "funsim-avg",
        "funsim-max",
        "max",
        "mean",
        "hausdorff",
        "oa",
        "oa-sum",
        "dot",
        "simgic",
        "simui",
        "overlap",
        "relatedness",
        "prototypes",
    ]
    | None = None,
    normalize: Literal["none", "sqrt", "lin", "tanimoto"] = "none",
    set_combine: Literal["bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"]
    | None = None,
    across: Literal["mean-all", "mean", "sum"] | None = None,
    branch_weights: Weights | None = None,
    informativeness: Literal["sv", "ic"] | None = None,
    weights: Weights | None = None,
    alpha: float | None = None,
    beta: float | None = None,
    kernel_steps: int | None = None,
    tcss_cutoff: float | None = None,
    prototypes: Literal["frequency", "random", "mixture"] = "frequency",
    prototype_genes: Table | None = None,
    prototype_count: int = 250,
    prototype_combine: Literal[
        "bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"
    ] = "max",
    pca: bool = True,
    components: int | None = None,
    scale: bool = True,
    fit_on: Literal["all", "given"] | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> float:
    """The score of two genes or two terms, or NaN with a warning. Quick enough for loops, though
    `genes(pairs=...)` is far quicker for many pairs.

    Parameters
    ----------
    measure
        How two terms are scored. ontosim.measures() describes them: wang, resnik, resnik-raw, lin,
        jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-jiang-conrath, xgrasm,
        fussimeg, gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock, gene-jaccard, kappa, tcss,
        kernel-laplacian, kernel-power, kernel-lle, kernel-exp. Default: wang.
    combine
        How two genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum, dot,
        simgic, simui, overlap, relatedness, prototypes. Default: bma.
    normalize
        By the genes' scores with themselves: none, sqrt, lin, tanimoto. Default: none.
    set_combine
        How two sets of genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum.
        Default: as `combine`, or else bma.
    across
        Over several branches: mean-all (a branch that either gene lacks counts 0), mean (of those that
        both have), sum. Default: mean-all, and sum for relatedness.
    branch_weights
        For that mean, such as BP=2,MF=1.
    informativeness
        What particularity weighs terms by: sv (Wang's semantic value), ic. Default: sv with wang, else
        ic.
    weights
        Wang's edge weights. Default: is_a=0.8,part_of=0.6.
    alpha
        fussimeg's weight of depth. Default: 0.5.
    beta
        fussimeg's weight of density. Default: 0.5.
    kernel_steps
        For kernel-power and kernel-exp. Default: 7.
    tcss_cutoff
        The topological IC at which tcss cuts the graph. Default: 3.5, and 3.2 in CC.
    prototypes
        How they are chosen: frequency (the best annotated genes), random, mixture. Default: frequency.
    prototype_genes
        Your own list of them.
    prototype_count
        How many to choose. Default: 250.
    prototype_combine
        How a gene and a prototype are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa,
        oa-sum. Default: max.
    pca
        Reduce the features to principal components. Default: on.
    components
        How many of those. Default: enough for 95% of the variance.
    scale
        Score by the angle, and not by the plain dot product. Default: on.
    fit_on
        Fit PCA on all annotated genes, or as GOSim on those given: all, given. Default: all.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: BP, and all for relatedness.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def genes(
    self: Model,
    genes: Names | None = None,
    *,
    input: Table | None = None,
    column: Words | None = None,
    all: bool = False,
    vs: Table | None = None,
    pairs: Table | None = None,
    sets: Table | None = None,
    label_column: str | int | None = None,
    organism: Words | None = None,
    output: File | None = None,
    format: Literal["tsv", "csv", "json", "npy", "graphml"] | None = None,
    symbols: bool = False,
    top: int | None = None,
    min: float | None = None,
    shard: str | int = "1/1",
    report: File | None = None,
    plots: File | None = None,
    similar: bool = False,
    verdicts: bool = False,
    p_values: bool = False,
    thresholds: Thresholds | None = None,
    measure: Literal[
        "wang",
        "resnik",
        "resnik-raw",
        "lin",
        "jiang-conrath",
        "relevance",
        "simic",
        "faith",
        "grasm-resnik",
        "grasm-lin",
        "grasm-jiang-conrath",
        "xgrasm",
        "fussimeg",
        "gogo",
        "aic",
        "gic",
        "ancestor-jaccard",
        "wu-palmer",
        "rada",
        "leacock",
        "gene-jaccard",
        "kappa",
        "tcss",
        "kernel-laplacian",
        "kernel-power",
        "kernel-lle",
        "kernel-exp",
    ]
    | None = None,
    combine: Literal[
        "bma",
        "funsim-avg",
        "funsim-max",
        "max",
        "mean",
        "hausdorff",
        "oa",
        "oa-sum",
        "dot",
        "simgic",
        "simui",
        "overlap",
        "relatedness",
        "prototypes",
    ]
    | None = None,
    normalize: Literal["none", "sqrt", "lin", "tanimoto"] = "none",
    set_combine: Literal["bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"]
    | None = None,
    across: Literal["mean-all", "mean", "sum"] | None = None,
    branch_weights: Weights | None = None,
    informativeness: Literal["sv", "ic"] | None = None,
    weights: Weights | None = None,
    alpha: float | None = None,
    beta: float | None = None,
    kernel_steps: int | None = None,
    tcss_cutoff: float | None = None,
    prototypes: Literal["frequency", "random", "mixture"] = "frequency",
    prototype_genes: Table | None = None,
    prototype_count: int = 250,
    prototype_combine: Literal[
        "bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"
    ] = "max",
    pca: bool = True,
    components: int | None = None,
    scale: bool = True,
    fit_on: Literal["all", "given"] | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    skip_rows: Words | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> pd.DataFrame:
    """How alike genes are: a matrix in the order given, with NaN for a missing gene.

    `all=True` and `vs=` give the columns, and `sets=` compares sets. With `pairs=`, `top=`, `min=` or
    `similar=True` the result is a table of a, b and similarity. A data frame of pairs keeps its index
    and its other columns. With `output=` the result goes to that file instead.

    Parameters
    ----------
    input
        A list or table of genes; - is standard input.
    column
        The table's column, by header or number. Default: found by its content.
    all
        Every annotated gene; beside named genes, these are the columns.
    vs
        The columns of a rectangle.
    pairs
        Score the pairs in a table instead.
    sets
        Compare sets of genes instead: a table of gene and group, or a GMT file. `vs` then gives sets
        too.
    label_column
        The column of groups.
    organism
        In a data set of several, all=True takes only these, such as mouse.
    output
        Write the result to this file, whose extension picks the format.
    format
        Of the written result: tsv, csv, json, npy, graphml. Default: tsv.
    symbols
        Label a matrix by symbols or names, and not as given.
    top
        List so many best partners of each row.
    min
        List the pairs that score this or more.
    shard
        Only one of N runs of rows, counted from 1, such as 2/8. Default: 1/1.
    report
        Also write one self-contained HTML page.
    plots
        Also write that page's figures to this folder, as SVG files.
    similar
        List the pairs whose verdict is similar.
    verdicts
        Add both particularities, the pattern and the verdict.
    p_values
        Add p-values against random pairs that are annotated as deeply.
    thresholds
        Judge by the result of Model.threshold(), or by a published threshold of similarity, alone or
        with one of particularity. Default: against random pairs that are annotated as deeply.
    measure
        How two terms are scored. ontosim.measures() describes them: wang, resnik, resnik-raw, lin,
        jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-jiang-conrath, xgrasm,
        fussimeg, gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock, gene-jaccard, kappa, tcss,
        kernel-laplacian, kernel-power, kernel-lle, kernel-exp. Default: wang.
    combine
        How two genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum, dot,
        simgic, simui, overlap, relatedness, prototypes. Default: bma.
    normalize
        By the genes' scores with themselves: none, sqrt, lin, tanimoto. Default: none.
    set_combine
        How two sets of genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum.
        Default: as `combine`, or else bma.
    across
        Over several branches: mean-all (a branch that either gene lacks counts 0), mean (of those that
        both have), sum. Default: mean-all, and sum for relatedness.
    branch_weights
        For that mean, such as BP=2,MF=1.
    informativeness
        What particularity weighs terms by: sv (Wang's semantic value), ic. Default: sv with wang, else
        ic.
    weights
        Wang's edge weights. Default: is_a=0.8,part_of=0.6.
    alpha
        fussimeg's weight of depth. Default: 0.5.
    beta
        fussimeg's weight of density. Default: 0.5.
    kernel_steps
        For kernel-power and kernel-exp. Default: 7.
    tcss_cutoff
        The topological IC at which tcss cuts the graph. Default: 3.5, and 3.2 in CC.
    prototypes
        How they are chosen: frequency (the best annotated genes), random, mixture. Default: frequency.
    prototype_genes
        Your own list of them.
    prototype_count
        How many to choose. Default: 250.
    prototype_combine
        How a gene and a prototype are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa,
        oa-sum. Default: max.
    pca
        Reduce the features to principal components. Default: on.
    components
        How many of those. Default: enough for 95% of the variance.
    scale
        Score by the angle, and not by the plain dot product. Default: on.
    fit_on
        Fit PCA on all annotated genes, or as GOSim on those given: all, given. Default: all.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: BP, and all for relatedness.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    skip_rows
        Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def terms(
    self: Model,
    terms: Names | None = None,
    *,
    input: Table | None = None,
    column: Words | None = None,
    all: bool = False,
    vs: Table | None = None,
    pairs: Table | None = None,
    sets: Table | None = None,
    label_column: str | int | None = None,
    output: File | None = None,
    format: Literal["tsv", "csv", "json", "npy", "graphml"] | None = None,
    symbols: bool = False,
    top: int | None = None,
    min: float | None = None,
    shard: str | int = "1/1",
    subsumers: bool = False,
    report: File | None = None,
    plots: File | None = None,
    measure: Literal[
        "wang",
        "resnik",
        "resnik-raw",
        "lin",
        "jiang-conrath",
        "relevance",
        "simic",
        "faith",
        "grasm-resnik",
        "grasm-lin",
        "grasm-jiang-conrath",
        "xgrasm",
        "fussimeg",
        "gogo",
        "aic",
        "gic",
        "ancestor-jaccard",
        "wu-palmer",
        "rada",
        "leacock",
        "gene-jaccard",
        "kappa",
        "tcss",
        "kernel-laplacian",
        "kernel-power",
        "kernel-lle",
        "kernel-exp",
    ]
    | None = None,
    combine: Literal[
        "bma",
        "funsim-avg",
        "funsim-max",
        "max",
        "mean",
        "hausdorff",
        "oa",
        "oa-sum",
        "dot",
        "simgic",
        "simui",
        "overlap",
        "relatedness",
        "prototypes",
    ]
    | None = None,
    normalize: Literal["none", "sqrt", "lin", "tanimoto"] = "none",
    set_combine: Literal["bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"]
    | None = None,
    across: Literal["mean-all", "mean", "sum"] | None = None,
    branch_weights: Weights | None = None,
    informativeness: Literal["sv", "ic"] | None = None,
    weights: Weights | None = None,
    alpha: float | None = None,
    beta: float | None = None,
    kernel_steps: int | None = None,
    tcss_cutoff: float | None = None,
    prototypes: Literal["frequency", "random", "mixture"] = "frequency",
    prototype_genes: Table | None = None,
    prototype_count: int = 250,
    prototype_combine: Literal[
        "bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"
    ] = "max",
    pca: bool = True,
    components: int | None = None,
    scale: bool = True,
    fit_on: Literal["all", "given"] | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    skip_rows: Words | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> pd.DataFrame:
    """How alike terms are, in the same shapes as `genes`.

    Parameters
    ----------
    input
        A list or table of terms; - is standard input.
    column
        The table's column, by header or number. Default: found by its content.
    all
        Every annotated term; beside named terms, these are the columns.
    vs
        The columns of a rectangle.
    pairs
        Score the pairs in a table instead.
    sets
        Compare sets of terms instead: a table of term and group, or a GMT file. `vs` then gives sets
        too.
    label_column
        The column of groups.
    output
        Write the result to this file, whose extension picks the format.
    format
        Of the written result: tsv, csv, json, npy, graphml. Default: tsv.
    symbols
        Label a matrix by symbols or names, and not as given.
    top
        List so many best partners of each row.
    min
        List the pairs that score this or more.
    shard
        Only one of N runs of rows, counted from 1, such as 2/8. Default: 1/1.
    subsumers
        List pairs, with their minimum subsumer and disjunctive common ancestors.
    report
        Also write one self-contained HTML page.
    plots
        Also write that page's figures to this folder, as SVG files.
    measure
        How two terms are scored. ontosim.measures() describes them: wang, resnik, resnik-raw, lin,
        jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-jiang-conrath, xgrasm,
        fussimeg, gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock, gene-jaccard, kappa, tcss,
        kernel-laplacian, kernel-power, kernel-lle, kernel-exp. Default: wang.
    combine
        How two genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum, dot,
        simgic, simui, overlap, relatedness, prototypes. Default: bma.
    normalize
        By the genes' scores with themselves: none, sqrt, lin, tanimoto. Default: none.
    set_combine
        How two sets of genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum.
        Default: as `combine`, or else bma.
    across
        Over several branches: mean-all (a branch that either gene lacks counts 0), mean (of those that
        both have), sum. Default: mean-all, and sum for relatedness.
    branch_weights
        For that mean, such as BP=2,MF=1.
    informativeness
        What particularity weighs terms by: sv (Wang's semantic value), ic. Default: sv with wang, else
        ic.
    weights
        Wang's edge weights. Default: is_a=0.8,part_of=0.6.
    alpha
        fussimeg's weight of depth. Default: 0.5.
    beta
        fussimeg's weight of density. Default: 0.5.
    kernel_steps
        For kernel-power and kernel-exp. Default: 7.
    tcss_cutoff
        The topological IC at which tcss cuts the graph. Default: 3.5, and 3.2 in CC.
    prototypes
        How they are chosen: frequency (the best annotated genes), random, mixture. Default: frequency.
    prototype_genes
        Your own list of them.
    prototype_count
        How many to choose. Default: 250.
    prototype_combine
        How a gene and a prototype are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa,
        oa-sum. Default: max.
    pca
        Reduce the features to principal components. Default: on.
    components
        How many of those. Default: enough for 95% of the variance.
    scale
        Score by the angle, and not by the plain dot product. Default: on.
    fit_on
        Fit PCA on all annotated genes, or as GOSim on those given: all, given. Default: all.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: BP, and all for relatedness.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    skip_rows
        Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def distances(
    self: Model,
    genes: Names | None = None,
    *,
    terms: Names | None = None,
    input: Table | None = None,
    column: Words | None = None,
    all: bool = False,
    sets: Table | None = None,
    label_column: str | int | None = None,
    organism: Words | None = None,
    measure: Literal[
        "wang",
        "resnik",
        "resnik-raw",
        "lin",
        "jiang-conrath",
        "relevance",
        "simic",
        "faith",
        "grasm-resnik",
        "grasm-lin",
        "grasm-jiang-conrath",
        "xgrasm",
        "fussimeg",
        "gogo",
        "aic",
        "gic",
        "ancestor-jaccard",
        "wu-palmer",
        "rada",
        "leacock",
        "gene-jaccard",
        "kappa",
        "tcss",
        "kernel-laplacian",
        "kernel-power",
        "kernel-lle",
        "kernel-exp",
    ]
    | None = None,
    combine: Literal[
        "bma",
        "funsim-avg",
        "funsim-max",
        "max",
        "mean",
        "hausdorff",
        "oa",
        "oa-sum",
        "dot",
        "simgic",
        "simui",
        "overlap",
        "relatedness",
        "prototypes",
    ]
    | None = None,
    normalize: Literal["none", "sqrt", "lin", "tanimoto"] = "none",
    set_combine: Literal["bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"]
    | None = None,
    across: Literal["mean-all", "mean", "sum"] | None = None,
    branch_weights: Weights | None = None,
    informativeness: Literal["sv", "ic"] | None = None,
    weights: Weights | None = None,
    alpha: float | None = None,
    beta: float | None = None,
    kernel_steps: int | None = None,
    tcss_cutoff: float | None = None,
    prototypes: Literal["frequency", "random", "mixture"] = "frequency",
    prototype_genes: Table | None = None,
    prototype_count: int = 250,
    prototype_combine: Literal[
        "bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"
    ] = "max",
    pca: bool = True,
    components: int | None = None,
    scale: bool = True,
    fit_on: Literal["all", "given"] | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    skip_rows: Words | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> NDArray[np.float64]:
    """1 - similarity, in the condensed form that `scipy.cluster.hierarchy.linkage` takes.

    Parameters
    ----------
    input
        A list or table of genes; - is standard input.
    column
        The table's column, by header or number. Default: found by its content.
    all
        Every annotated gene; beside named genes, these are the columns.
    sets
        Compare sets of genes instead: a table of gene and group, or a GMT file. `vs` then gives sets
        too.
    label_column
        The column of groups.
    organism
        In a data set of several, all=True takes only these, such as mouse.
    measure
        How two terms are scored. ontosim.measures() describes them: wang, resnik, resnik-raw, lin,
        jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-jiang-conrath, xgrasm,
        fussimeg, gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock, gene-jaccard, kappa, tcss,
        kernel-laplacian, kernel-power, kernel-lle, kernel-exp. Default: wang.
    combine
        How two genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum, dot,
        simgic, simui, overlap, relatedness, prototypes. Default: bma.
    normalize
        By the genes' scores with themselves: none, sqrt, lin, tanimoto. Default: none.
    set_combine
        How two sets of genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum.
        Default: as `combine`, or else bma.
    across
        Over several branches: mean-all (a branch that either gene lacks counts 0), mean (of those that
        both have), sum. Default: mean-all, and sum for relatedness.
    branch_weights
        For that mean, such as BP=2,MF=1.
    informativeness
        What particularity weighs terms by: sv (Wang's semantic value), ic. Default: sv with wang, else
        ic.
    weights
        Wang's edge weights. Default: is_a=0.8,part_of=0.6.
    alpha
        fussimeg's weight of depth. Default: 0.5.
    beta
        fussimeg's weight of density. Default: 0.5.
    kernel_steps
        For kernel-power and kernel-exp. Default: 7.
    tcss_cutoff
        The topological IC at which tcss cuts the graph. Default: 3.5, and 3.2 in CC.
    prototypes
        How they are chosen: frequency (the best annotated genes), random, mixture. Default: frequency.
    prototype_genes
        Your own list of them.
    prototype_count
        How many to choose. Default: 250.
    prototype_combine
        How a gene and a prototype are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa,
        oa-sum. Default: max.
    pca
        Reduce the features to principal components. Default: on.
    components
        How many of those. Default: enough for 95% of the variance.
    scale
        Score by the angle, and not by the plain dot product. Default: on.
    fit_on
        Fit PCA on all annotated genes, or as GOSim on those given: all, given. Default: all.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: BP, and all for relatedness.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    skip_rows
        Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def lazy_genes(
    self: Model,
    genes: Names | None = None,
    *,
    rows_per_chunk: int | None = None,
    input: Table | None = None,
    column: Words | None = None,
    all: bool = False,
    vs: Table | None = None,
    sets: Table | None = None,
    label_column: str | int | None = None,
    organism: Words | None = None,
    measure: Literal[
        "wang",
        "resnik",
        "resnik-raw",
        "lin",
        "jiang-conrath",
        "relevance",
        "simic",
        "faith",
        "grasm-resnik",
        "grasm-lin",
        "grasm-jiang-conrath",
        "xgrasm",
        "fussimeg",
        "gogo",
        "aic",
        "gic",
        "ancestor-jaccard",
        "wu-palmer",
        "rada",
        "leacock",
        "gene-jaccard",
        "kappa",
        "tcss",
        "kernel-laplacian",
        "kernel-power",
        "kernel-lle",
        "kernel-exp",
    ]
    | None = None,
    combine: Literal[
        "bma",
        "funsim-avg",
        "funsim-max",
        "max",
        "mean",
        "hausdorff",
        "oa",
        "oa-sum",
        "dot",
        "simgic",
        "simui",
        "overlap",
        "relatedness",
        "prototypes",
    ]
    | None = None,
    normalize: Literal["none", "sqrt", "lin", "tanimoto"] = "none",
    set_combine: Literal["bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"]
    | None = None,
    across: Literal["mean-all", "mean", "sum"] | None = None,
    branch_weights: Weights | None = None,
    informativeness: Literal["sv", "ic"] | None = None,
    weights: Weights | None = None,
    alpha: float | None = None,
    beta: float | None = None,
    kernel_steps: int | None = None,
    tcss_cutoff: float | None = None,
    prototypes: Literal["frequency", "random", "mixture"] = "frequency",
    prototype_genes: Table | None = None,
    prototype_count: int = 250,
    prototype_combine: Literal[
        "bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"
    ] = "max",
    pca: bool = True,
    components: int | None = None,
    scale: bool = True,
    fit_on: Literal["all", "given"] | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    skip_rows: Words | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> tuple[dask.array.Array, pd.Index[str], pd.Index[str]]:
    """The matrix of `genes` as a Dask array, with its row and column labels. Nothing is scored until a chunk is
    computed. It needs `ontosim[dask]`.

    Parameters
    ----------
    input
        A list or table of genes; - is standard input.
    column
        The table's column, by header or number. Default: found by its content.
    all
        Every annotated gene; beside named genes, these are the columns.
    vs
        The columns of a rectangle.
    sets
        Compare sets of genes instead: a table of gene and group, or a GMT file. `vs` then gives sets
        too.
    label_column
        The column of groups.
    organism
        In a data set of several, all=True takes only these, such as mouse.
    measure
        How two terms are scored. ontosim.measures() describes them: wang, resnik, resnik-raw, lin,
        jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-jiang-conrath, xgrasm,
        fussimeg, gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock, gene-jaccard, kappa, tcss,
        kernel-laplacian, kernel-power, kernel-lle, kernel-exp. Default: wang.
    combine
        How two genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum, dot,
        simgic, simui, overlap, relatedness, prototypes. Default: bma.
    normalize
        By the genes' scores with themselves: none, sqrt, lin, tanimoto. Default: none.
    set_combine
        How two sets of genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum.
        Default: as `combine`, or else bma.
    across
        Over several branches: mean-all (a branch that either gene lacks counts 0), mean (of those that
        both have), sum. Default: mean-all, and sum for relatedness.
    branch_weights
        For that mean, such as BP=2,MF=1.
    informativeness
        What particularity weighs terms by: sv (Wang's semantic value), ic. Default: sv with wang, else
        ic.
    weights
        Wang's edge weights. Default: is_a=0.8,part_of=0.6.
    alpha
        fussimeg's weight of depth. Default: 0.5.
    beta
        fussimeg's weight of density. Default: 0.5.
    kernel_steps
        For kernel-power and kernel-exp. Default: 7.
    tcss_cutoff
        The topological IC at which tcss cuts the graph. Default: 3.5, and 3.2 in CC.
    prototypes
        How they are chosen: frequency (the best annotated genes), random, mixture. Default: frequency.
    prototype_genes
        Your own list of them.
    prototype_count
        How many to choose. Default: 250.
    prototype_combine
        How a gene and a prototype are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa,
        oa-sum. Default: max.
    pca
        Reduce the features to principal components. Default: on.
    components
        How many of those. Default: enough for 95% of the variance.
    scale
        Score by the angle, and not by the plain dot product. Default: on.
    fit_on
        Fit PCA on all annotated genes, or as GOSim on those given: all, given. Default: all.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: BP, and all for relatedness.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    skip_rows
        Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def threshold(
    self: Model,
    groups: Table | None = None,
    *,
    example: bool = False,
    pairs: Table | None = None,
    scores: Table | None = None,
    column: Words | None = None,
    label_column: str | int | None = None,
    significance: float = 0.05,
    step: float | None = None,
    from_: float | None = None,
    to: float | None = None,
    draws: int | None = None,
    output: File | None = None,
    format: Literal["text", "json"] | None = None,
    report: File | None = None,
    plots: File | None = None,
    save_scores: File | None = None,
    save_curve: File | None = None,
    save_distributions: File | None = None,
    save_tests: File | None = None,
    measure: str | Sequence[str] | None = None,
    combine: str | Sequence[str] | None = None,
    normalize: Literal["none", "sqrt", "lin", "tanimoto"] = "none",
    set_combine: Literal["bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"]
    | None = None,
    across: Literal["mean-all", "mean", "sum"] | None = None,
    branch_weights: Weights | None = None,
    informativeness: Literal["sv", "ic"] | None = None,
    weights: Weights | None = None,
    alpha: float | None = None,
    beta: float | None = None,
    kernel_steps: int | None = None,
    tcss_cutoff: float | None = None,
    prototypes: Literal["frequency", "random", "mixture"] = "frequency",
    prototype_genes: Table | None = None,
    prototype_count: int = 250,
    prototype_combine: Literal[
        "bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"
    ] = "max",
    pca: bool = True,
    components: int | None = None,
    scale: bool = True,
    fit_on: Literal["all", "given"] | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    skip_rows: Words | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> results.Threshold:
    """From which score on genes are similar, learnt from `{group: genes}`, from `pairs=` with labels, from
    another tool's `scores=`, or from the bundled families with `example=True`.

    Parameters
    ----------
    example
        Use the six bundled PANTHER families.
    pairs
        A table of two genes and a label, such as 1 or 0.
    scores
        Another tool's scores: comparison, value, and intra or inter.
    column
        The column of genes or scores, by header or number.
    label_column
        The column of groups or labels.
    significance
        The level at which the scores of similar pairs (S) must be above the others (N). Default: 0.05.
    step
        Sample thresholds on a grid. Default: the exact minimum.
    from_
        The grid's start. Default: tau_N.
    to
        The grid's end, which is left out. Default: tau_S.
    draws
        For resampling; 0 for none. Default: 200, fewer on very large inputs.
    output
        Write the result to this file, whose extension picks the format.
    format
        Of the written result: text, json. Default: text.
    report
        Also write one self-contained HTML page.
    plots
        Also write that page's figures to this folder, as SVG files.
    save_scores
        Write every S and N score.
    save_curve
        Write FN, FP and their sum against the threshold.
    save_distributions
        Write each distribution's boxplot statistics.
    save_tests
        Write Welch's test between every two distributions.
    measure
        How two terms are scored. Several, or all, are ranked. ontosim.measures() describes them: wang,
        resnik, resnik-raw, lin, jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-
        jiang-conrath, xgrasm, fussimeg, gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock,
        gene-jaccard, kappa, tcss, kernel-laplacian, kernel-power, kernel-lle, kernel-exp. Default:
        wang.
    combine
        How two genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum, dot,
        simgic, simui, overlap, relatedness, prototypes. Default: bma.
    normalize
        By the genes' scores with themselves: none, sqrt, lin, tanimoto. Default: none.
    set_combine
        How two sets of genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum.
        Default: as `combine`, or else bma.
    across
        Over several branches: mean-all (a branch that either gene lacks counts 0), mean (of those that
        both have), sum. Default: mean-all, and sum for relatedness.
    branch_weights
        For that mean, such as BP=2,MF=1.
    informativeness
        What particularity weighs terms by: sv (Wang's semantic value), ic. Default: sv with wang, else
        ic.
    weights
        Wang's edge weights. Default: is_a=0.8,part_of=0.6.
    alpha
        fussimeg's weight of depth. Default: 0.5.
    beta
        fussimeg's weight of density. Default: 0.5.
    kernel_steps
        For kernel-power and kernel-exp. Default: 7.
    tcss_cutoff
        The topological IC at which tcss cuts the graph. Default: 3.5, and 3.2 in CC.
    prototypes
        How they are chosen: frequency (the best annotated genes), random, mixture. Default: frequency.
    prototype_genes
        Your own list of them.
    prototype_count
        How many to choose. Default: 250.
    prototype_combine
        How a gene and a prototype are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa,
        oa-sum. Default: max.
    pca
        Reduce the features to principal components. Default: on.
    components
        How many of those. Default: enough for 95% of the variance.
    scale
        Score by the angle, and not by the plain dot product. Default: on.
    fit_on
        Fit PCA on all annotated genes, or as GOSim on those given: all, given. Default: all.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: BP, and all for relatedness.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    skip_rows
        Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def compare(
    self: Model,
    a: Names,
    b: Names,
    *,
    column: Words | None = None,
    thresholds: Thresholds | None = None,
    output: File | None = None,
    format: Literal["text", "json", "tsv", "csv"] | None = None,
    p_values: bool = False,
    report: File | None = None,
    plots: File | None = None,
    measure: Literal[
        "wang",
        "resnik",
        "resnik-raw",
        "lin",
        "jiang-conrath",
        "relevance",
        "simic",
        "faith",
        "grasm-resnik",
        "grasm-lin",
        "grasm-jiang-conrath",
        "xgrasm",
        "fussimeg",
        "gogo",
        "aic",
        "gic",
        "ancestor-jaccard",
        "wu-palmer",
        "rada",
        "leacock",
        "gene-jaccard",
        "kappa",
        "tcss",
        "kernel-laplacian",
        "kernel-power",
        "kernel-lle",
        "kernel-exp",
    ]
    | None = None,
    combine: Literal[
        "bma",
        "funsim-avg",
        "funsim-max",
        "max",
        "mean",
        "hausdorff",
        "oa",
        "oa-sum",
        "dot",
        "simgic",
        "simui",
        "overlap",
        "relatedness",
        "prototypes",
    ]
    | None = None,
    normalize: Literal["none", "sqrt", "lin", "tanimoto"] = "none",
    set_combine: Literal["bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"]
    | None = None,
    across: Literal["mean-all", "mean", "sum"] | None = None,
    branch_weights: Weights | None = None,
    informativeness: Literal["sv", "ic"] | None = None,
    weights: Weights | None = None,
    alpha: float | None = None,
    beta: float | None = None,
    kernel_steps: int | None = None,
    tcss_cutoff: float | None = None,
    prototypes: Literal["frequency", "random", "mixture"] = "frequency",
    prototype_genes: Table | None = None,
    prototype_count: int = 250,
    prototype_combine: Literal[
        "bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"
    ] = "max",
    pca: bool = True,
    components: int | None = None,
    scale: bool = True,
    fit_on: Literal["all", "given"] | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    skip_rows: Words | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> results.Comparison:
    """Two genes, or two sets of genes or terms: their scores, a verdict, and the terms behind them.

    Parameters
    ----------
    column
        A file's column, by header or number.
    thresholds
        Judge by the result of Model.threshold(), or by a published threshold of similarity, alone or
        with one of particularity. Default: against random pairs that are annotated as deeply.
    output
        Write the result to this file, whose extension picks the format.
    format
        Of the written result: text, json, tsv, csv. Default: text.
    p_values
        Give the p-value under `thresholds` too.
    report
        Also write one self-contained HTML page.
    plots
        Also write that page's figures to this folder, as SVG files.
    measure
        How two terms are scored. ontosim.measures() describes them: wang, resnik, resnik-raw, lin,
        jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-jiang-conrath, xgrasm,
        fussimeg, gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock, gene-jaccard, kappa, tcss,
        kernel-laplacian, kernel-power, kernel-lle, kernel-exp. Default: wang.
    combine
        How two genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum, dot,
        simgic, simui, overlap, relatedness, prototypes. Default: bma.
    normalize
        By the genes' scores with themselves: none, sqrt, lin, tanimoto. Default: none.
    set_combine
        How two sets of genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum.
        Default: as `combine`, or else bma.
    across
        Over several branches: mean-all (a branch that either gene lacks counts 0), mean (of those that
        both have), sum. Default: mean-all, and sum for relatedness.
    branch_weights
        For that mean, such as BP=2,MF=1.
    informativeness
        What particularity weighs terms by: sv (Wang's semantic value), ic. Default: sv with wang, else
        ic.
    weights
        Wang's edge weights. Default: is_a=0.8,part_of=0.6.
    alpha
        fussimeg's weight of depth. Default: 0.5.
    beta
        fussimeg's weight of density. Default: 0.5.
    kernel_steps
        For kernel-power and kernel-exp. Default: 7.
    tcss_cutoff
        The topological IC at which tcss cuts the graph. Default: 3.5, and 3.2 in CC.
    prototypes
        How they are chosen: frequency (the best annotated genes), random, mixture. Default: frequency.
    prototype_genes
        Your own list of them.
    prototype_count
        How many to choose. Default: 250.
    prototype_combine
        How a gene and a prototype are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa,
        oa-sum. Default: max.
    pca
        Reduce the features to principal components. Default: on.
    components
        How many of those. Default: enough for 95% of the variance.
    scale
        Score by the angle, and not by the plain dot product. Default: on.
    fit_on
        Fit PCA on all annotated genes, or as GOSim on those given: all, given. Default: all.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: BP, and all for relatedness.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    skip_rows
        Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def rank(
    self: Model,
    seeds: Names | None = None,
    *,
    input: Table | None = None,
    column: Words | None = None,
    queries: Table | None = None,
    label_column: str | int | None = None,
    candidates: Table | None = None,
    organism: Words | None = None,
    output: File | None = None,
    format: Literal["tsv", "csv", "json"] | None = None,
    top: int | None = None,
    save_seeds: File | None = None,
    report: File | None = None,
    plots: File | None = None,
    measure: Literal[
        "wang",
        "resnik",
        "resnik-raw",
        "lin",
        "jiang-conrath",
        "relevance",
        "simic",
        "faith",
        "grasm-resnik",
        "grasm-lin",
        "grasm-jiang-conrath",
        "xgrasm",
        "fussimeg",
        "gogo",
        "aic",
        "gic",
        "ancestor-jaccard",
        "wu-palmer",
        "rada",
        "leacock",
        "gene-jaccard",
        "kappa",
        "tcss",
        "kernel-laplacian",
        "kernel-power",
        "kernel-lle",
        "kernel-exp",
    ]
    | None = None,
    combine: Literal[
        "bma",
        "funsim-avg",
        "funsim-max",
        "max",
        "mean",
        "hausdorff",
        "oa",
        "oa-sum",
        "dot",
        "simgic",
        "simui",
        "overlap",
        "relatedness",
        "prototypes",
    ]
    | None = None,
    normalize: Literal["none", "sqrt", "lin", "tanimoto"] = "none",
    set_combine: Literal["bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"]
    | None = None,
    across: Literal["mean-all", "mean", "sum"] | None = None,
    branch_weights: Weights | None = None,
    informativeness: Literal["sv", "ic"] | None = None,
    weights: Weights | None = None,
    alpha: float | None = None,
    beta: float | None = None,
    kernel_steps: int | None = None,
    tcss_cutoff: float | None = None,
    prototypes: Literal["frequency", "random", "mixture"] = "frequency",
    prototype_genes: Table | None = None,
    prototype_count: int = 250,
    prototype_combine: Literal[
        "bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"
    ] = "max",
    pca: bool = True,
    components: int | None = None,
    scale: bool = True,
    fit_on: Literal["all", "given"] | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    skip_rows: Words | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> results.Ranking:
    """What else is like this: all genes against seed genes or one set of terms, or against each of
    `queries={name: terms}`.

    Parameters
    ----------
    input
        A list or table of seed genes, or one query's terms; - is standard input.
    column
        The table's column, by header or number. Default: found by its content.
    queries
        Several sets of terms, such as patients, or of seeds: a table of query and term, or a GMT file.
    label_column
        The column of queries.
    candidates
        Rank only these genes. Default: every annotated one.
    organism
        In a data set of several, rank only these, such as mouse.
    output
        Write the result to this file, whose extension picks the format.
    format
        Of the written result: tsv, csv, json. Default: tsv.
    top
        List only so many for each query. Default: all.
    save_seeds
        Write where each seed ranks when it is left out.
    report
        Also write one self-contained HTML page.
    plots
        Also write that page's figures to this folder, as SVG files.
    measure
        How two terms are scored. ontosim.measures() describes them: wang, resnik, resnik-raw, lin,
        jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-jiang-conrath, xgrasm,
        fussimeg, gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock, gene-jaccard, kappa, tcss,
        kernel-laplacian, kernel-power, kernel-lle, kernel-exp. Default: wang.
    combine
        How two genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum, dot,
        simgic, simui, overlap, relatedness, prototypes. Default: relatedness, or bma with `measure`.
    normalize
        By the genes' scores with themselves: none, sqrt, lin, tanimoto. Default: none.
    set_combine
        How two sets of genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum.
        Default: as `combine`, or else bma.
    across
        Over several branches: mean-all (a branch that either gene lacks counts 0), mean (of those that
        both have), sum. Default: mean-all, and sum for relatedness.
    branch_weights
        For that mean, such as BP=2,MF=1.
    informativeness
        What particularity weighs terms by: sv (Wang's semantic value), ic. Default: sv with wang, else
        ic.
    weights
        Wang's edge weights. Default: is_a=0.8,part_of=0.6.
    alpha
        fussimeg's weight of depth. Default: 0.5.
    beta
        fussimeg's weight of density. Default: 0.5.
    kernel_steps
        For kernel-power and kernel-exp. Default: 7.
    tcss_cutoff
        The topological IC at which tcss cuts the graph. Default: 3.5, and 3.2 in CC.
    prototypes
        How they are chosen: frequency (the best annotated genes), random, mixture. Default: frequency.
    prototype_genes
        Your own list of them.
    prototype_count
        How many to choose. Default: 250.
    prototype_combine
        How a gene and a prototype are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa,
        oa-sum. Default: max.
    pca
        Reduce the features to principal components. Default: on.
    components
        How many of those. Default: enough for 95% of the variance.
    scale
        Score by the angle, and not by the plain dot product. Default: on.
    fit_on
        Fit PCA on all annotated genes, or as GOSim on those given: all, given. Default: all.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: BP, and all for relatedness.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    skip_rows
        Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def coherence(
    self: Model,
    genes: Names | None = None,
    *,
    input: Table | None = None,
    column: Words | None = None,
    sets: Table | None = None,
    label_column: str | int | None = None,
    draws: int | None = None,
    output: File | None = None,
    format: Literal["tsv", "csv", "json"] | None = None,
    measure: Literal[
        "wang",
        "resnik",
        "resnik-raw",
        "lin",
        "jiang-conrath",
        "relevance",
        "simic",
        "faith",
        "grasm-resnik",
        "grasm-lin",
        "grasm-jiang-conrath",
        "xgrasm",
        "fussimeg",
        "gogo",
        "aic",
        "gic",
        "ancestor-jaccard",
        "wu-palmer",
        "rada",
        "leacock",
        "gene-jaccard",
        "kappa",
        "tcss",
        "kernel-laplacian",
        "kernel-power",
        "kernel-lle",
        "kernel-exp",
    ]
    | None = None,
    combine: Literal[
        "bma",
        "funsim-avg",
        "funsim-max",
        "max",
        "mean",
        "hausdorff",
        "oa",
        "oa-sum",
        "dot",
        "simgic",
        "simui",
        "overlap",
        "relatedness",
        "prototypes",
    ]
    | None = None,
    normalize: Literal["none", "sqrt", "lin", "tanimoto"] = "none",
    set_combine: Literal["bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"]
    | None = None,
    across: Literal["mean-all", "mean", "sum"] | None = None,
    branch_weights: Weights | None = None,
    informativeness: Literal["sv", "ic"] | None = None,
    weights: Weights | None = None,
    alpha: float | None = None,
    beta: float | None = None,
    kernel_steps: int | None = None,
    tcss_cutoff: float | None = None,
    prototypes: Literal["frequency", "random", "mixture"] = "frequency",
    prototype_genes: Table | None = None,
    prototype_count: int = 250,
    prototype_combine: Literal[
        "bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"
    ] = "max",
    pca: bool = True,
    components: int | None = None,
    scale: bool = True,
    fit_on: Literal["all", "given"] | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    skip_rows: Words | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> pd.DataFrame:
    """Whether a set's genes, or those of each of `sets=`, are more alike than random genes with as many terms.

    Parameters
    ----------
    input
        A list or table of genes; - is standard input.
    column
        The table's column, by header or number. Default: found by its content.
    sets
        Several sets: a table of gene and group, or a GMT file.
    label_column
        The column of groups.
    draws
        Random sets for each. Default: 999, fewer for very large sets.
    output
        Write the result to this file, whose extension picks the format.
    format
        Of the written result: tsv, csv, json. Default: tsv.
    measure
        How two terms are scored. ontosim.measures() describes them: wang, resnik, resnik-raw, lin,
        jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-jiang-conrath, xgrasm,
        fussimeg, gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock, gene-jaccard, kappa, tcss,
        kernel-laplacian, kernel-power, kernel-lle, kernel-exp. Default: wang.
    combine
        How two genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum, dot,
        simgic, simui, overlap, relatedness, prototypes. Default: bma.
    normalize
        By the genes' scores with themselves: none, sqrt, lin, tanimoto. Default: none.
    set_combine
        How two sets of genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum.
        Default: as `combine`, or else bma.
    across
        Over several branches: mean-all (a branch that either gene lacks counts 0), mean (of those that
        both have), sum. Default: mean-all, and sum for relatedness.
    branch_weights
        For that mean, such as BP=2,MF=1.
    informativeness
        What particularity weighs terms by: sv (Wang's semantic value), ic. Default: sv with wang, else
        ic.
    weights
        Wang's edge weights. Default: is_a=0.8,part_of=0.6.
    alpha
        fussimeg's weight of depth. Default: 0.5.
    beta
        fussimeg's weight of density. Default: 0.5.
    kernel_steps
        For kernel-power and kernel-exp. Default: 7.
    tcss_cutoff
        The topological IC at which tcss cuts the graph. Default: 3.5, and 3.2 in CC.
    prototypes
        How they are chosen: frequency (the best annotated genes), random, mixture. Default: frequency.
    prototype_genes
        Your own list of them.
    prototype_count
        How many to choose. Default: 250.
    prototype_combine
        How a gene and a prototype are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa,
        oa-sum. Default: max.
    pca
        Reduce the features to principal components. Default: on.
    components
        How many of those. Default: enough for 95% of the variance.
    scale
        Score by the angle, and not by the plain dot product. Default: on.
    fit_on
        Fit PCA on all annotated genes, or as GOSim on those given: all, given. Default: all.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: BP, and all for relatedness.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    skip_rows
        Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def cluster(
    self: Model,
    items: Names | None = None,
    *,
    input: Table | None = None,
    column: Words | None = None,
    all: bool = False,
    labels: Table | None = None,
    label_column: str | int | None = None,
    linkage: Literal["average", "complete", "single", "ward"] | None = None,
    clusters: int | None = None,
    cut_similarity: float | None = None,
    thresholds: Thresholds | None = None,
    output: File | None = None,
    format: Literal["tsv", "csv", "json"] | None = None,
    save_clusters: File | None = None,
    tree: File | None = None,
    report: File | None = None,
    plots: File | None = None,
    measure: Literal[
        "wang",
        "resnik",
        "resnik-raw",
        "lin",
        "jiang-conrath",
        "relevance",
        "simic",
        "faith",
        "grasm-resnik",
        "grasm-lin",
        "grasm-jiang-conrath",
        "xgrasm",
        "fussimeg",
        "gogo",
        "aic",
        "gic",
        "ancestor-jaccard",
        "wu-palmer",
        "rada",
        "leacock",
        "gene-jaccard",
        "kappa",
        "tcss",
        "kernel-laplacian",
        "kernel-power",
        "kernel-lle",
        "kernel-exp",
    ]
    | None = None,
    combine: Literal[
        "bma",
        "funsim-avg",
        "funsim-max",
        "max",
        "mean",
        "hausdorff",
        "oa",
        "oa-sum",
        "dot",
        "simgic",
        "simui",
        "overlap",
        "relatedness",
        "prototypes",
    ]
    | None = None,
    normalize: Literal["none", "sqrt", "lin", "tanimoto"] = "none",
    set_combine: Literal["bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"]
    | None = None,
    across: Literal["mean-all", "mean", "sum"] | None = None,
    branch_weights: Weights | None = None,
    informativeness: Literal["sv", "ic"] | None = None,
    weights: Weights | None = None,
    alpha: float | None = None,
    beta: float | None = None,
    kernel_steps: int | None = None,
    tcss_cutoff: float | None = None,
    prototypes: Literal["frequency", "random", "mixture"] = "frequency",
    prototype_genes: Table | None = None,
    prototype_count: int = 250,
    prototype_combine: Literal[
        "bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"
    ] = "max",
    pca: bool = True,
    components: int | None = None,
    scale: bool = True,
    fit_on: Literal["all", "given"] | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    skip_rows: Words | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> results.Clustering:
    """The modules in a gene list, terms in named clusters, or with `labels=` how good given clusters are.

    Parameters
    ----------
    input
        A list or table of genes or terms; - is standard input.
    column
        The table's column, by header or number. Default: found by its content.
    all
        Every annotated gene.
    labels
        Evaluate these clusters instead: a table of name and cluster, or a GMT file.
    label_column
        The column of clusters.
    linkage
        With this, a cut or a measure, every item is in a cluster: average, complete, single, ward.
        Default: modules of related genes, by average linkage.
    clusters
        Cut into so many clusters.
    cut_similarity
        Cut where the clusters' similarity falls below this.
    thresholds
        Cut at the result of Model.threshold(), or at this number.
    output
        Write the result to this file, whose extension picks the format.
    format
        Of the written result: tsv, csv, json. Default: tsv.
    save_clusters
        Write one row per cluster, with its statistics and name.
    tree
        Write the tree as Newick.
    report
        Also write one self-contained HTML page.
    plots
        Also write that page's figures to this folder, as SVG files.
    measure
        How two terms are scored. ontosim.measures() describes them: wang, resnik, resnik-raw, lin,
        jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-jiang-conrath, xgrasm,
        fussimeg, gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock, gene-jaccard, kappa, tcss,
        kernel-laplacian, kernel-power, kernel-lle, kernel-exp. Default: wang.
    combine
        How two genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum, dot,
        simgic, simui, overlap, relatedness, prototypes. Default: bma.
    normalize
        By the genes' scores with themselves: none, sqrt, lin, tanimoto. Default: none.
    set_combine
        How two sets of genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum.
        Default: as `combine`, or else bma.
    across
        Over several branches: mean-all (a branch that either gene lacks counts 0), mean (of those that
        both have), sum. Default: mean-all, and sum for relatedness.
    branch_weights
        For that mean, such as BP=2,MF=1.
    informativeness
        What particularity weighs terms by: sv (Wang's semantic value), ic. Default: sv with wang, else
        ic.
    weights
        Wang's edge weights. Default: is_a=0.8,part_of=0.6.
    alpha
        fussimeg's weight of depth. Default: 0.5.
    beta
        fussimeg's weight of density. Default: 0.5.
    kernel_steps
        For kernel-power and kernel-exp. Default: 7.
    tcss_cutoff
        The topological IC at which tcss cuts the graph. Default: 3.5, and 3.2 in CC.
    prototypes
        How they are chosen: frequency (the best annotated genes), random, mixture. Default: frequency.
    prototype_genes
        Your own list of them.
    prototype_count
        How many to choose. Default: 250.
    prototype_combine
        How a gene and a prototype are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa,
        oa-sum. Default: max.
    pca
        Reduce the features to principal components. Default: on.
    components
        How many of those. Default: enough for 95% of the variance.
    scale
        Score by the angle, and not by the plain dot product. Default: on.
    fit_on
        Fit PCA on all annotated genes, or as GOSim on those given: all, given. Default: all.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: BP, and all for relatedness.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    skip_rows
        Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def enrich(
    self: Model,
    genes: Names | None = None,
    *,
    input: Table | None = None,
    column: Words | None = None,
    universe: Table | None = None,
    lists: Table | None = None,
    scores: Table | None = None,
    label_column: str | int | None = None,
    decreasing: bool = False,
    gene_sets: Table | None = None,
    set_column: str | int | None = None,
    de_cutoff: float = 0.05,
    min_log_fold: float = 0.0,
    up_down: bool = False,
    pool: bool = False,
    list_column: str | int | None = None,
    direction_column: str | int | None = None,
    p_scale: Literal["plain", "log10", "neglog10"] | None = None,
    test: Literal["fisher", "ks", "gsea"] | None = None,
    algorithm: Literal["classic", "elim", "weight", "weight01", "lea", "parentchild"] = "classic",
    intersect_parents: bool = False,
    adjust: Literal["bh", "by", "holm", "bonferroni", "none"] = "bh",
    cutoff: float = 0.05,
    min_size: int | None = None,
    max_size: int | None = None,
    reduce: bool = False,
    group_by: Literal["genes", "similarity"] | None = None,
    cut_similarity: float | None = None,
    output: File | None = None,
    format: Literal["tsv", "csv", "json"] | None = None,
    save_short_list: File | None = None,
    report: File | None = None,
    plots: File | None = None,
    measure: Literal[
        "wang",
        "resnik",
        "resnik-raw",
        "lin",
        "jiang-conrath",
        "relevance",
        "simic",
        "faith",
        "grasm-resnik",
        "grasm-lin",
        "grasm-jiang-conrath",
        "xgrasm",
        "fussimeg",
        "gogo",
        "aic",
        "gic",
        "ancestor-jaccard",
        "wu-palmer",
        "rada",
        "leacock",
        "gene-jaccard",
        "kappa",
        "tcss",
        "kernel-laplacian",
        "kernel-power",
        "kernel-lle",
        "kernel-exp",
    ]
    | None = None,
    weights: Weights | None = None,
    alpha: float | None = None,
    beta: float | None = None,
    kernel_steps: int | None = None,
    tcss_cutoff: float | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    skip_rows: Words | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> results.TermTable:
    """The terms that are over-represented in a list, in the significant genes of a DESeq2, edgeR or limma
    table, in each of `lists=` or of an AnnData's `rank_genes_groups`, or at the ends of `scores=`.
    With `reduce=True` the result has a `short_list`, and `gene_sets=` takes the place of the ontology.

    Parameters
    ----------
    input
        A list or table of genes; - is standard input.
    column
        The table's column, by header or number. Default: found by its content.
    universe
        The genes that could have been in the list, or all for every annotated one. Default: the tested
        genes of a DESeq2, edgeR or limma table, or else all annotated genes.
    lists
        Several lists: a table of gene and group, a table of markers, or a GMT file.
    scores
        All genes with their scores: a ranked list, or a table of tested genes.
    label_column
        The column of groups, of scores, or with `input` of adjusted p-values or marks.
    decreasing
        Under KS, large scores are the interesting ones.
    gene_sets
        Your own sets in place of the ontology, such as Reactome's, KEGG's or Hallmark: a GMT file, or a
        table of set and gene.
    set_column
        In that table, the column of sets. Default: found by its content.
    de_cutoff
        A gene is significant below this adjusted p. Default: 0.05.
    min_log_fold
        And from this absolute log fold change on. Default: 0.
    up_down
        Always give a raised and a lowered list, also for clusters' markers.
    pool
        Test the raised and the lowered genes together, and not apart.
    list_column
        The column of comparisons or clusters.
    direction_column
        The column of log fold changes, other signed scores, or up and down.
    p_scale
        How p-values are written: plain, log10, neglog10. Default: as the header says.
    test
        How a term is tested: fisher (Fisher's test), ks (the Kolmogorov-Smirnov test), gsea (preranked
        GSEA). Default: fisher for lists, gsea for scores of both signs, and else ks.
    algorithm
        How the graph is taken into account: classic (each term on its own), elim (without the genes of
        descendants with p at most 0.01), weight (with the genes of better children weighed down),
        weight01 (without the genes of any child), lea (without the genes of better children and
        grandchildren), parentchild (against the genes of its parents). Default: classic.
    intersect_parents
        For parentchild: the genes of all parents, not of any.
    adjust
        For multiple testing: bh, by, holm, bonferroni, none. Default: bh.
    cutoff
        List the terms at or below this adjusted p. Default: 0.05.
    min_size
        The fewest genes of the universe in a term. Default: 5, and 15 for GSEA.
    max_size
        The most. Default: 500.
    reduce
        Find the short list of terms that explains the study, and file the others under them.
    group_by
        How terms are grouped: genes (under the term that has its genes), similarity (by semantic
        similarity alone). Default: genes, or similarity with `cut_similarity` or `measure`.
    cut_similarity
        By similarity, terms stay together while their mean is at least this, so a higher one gives more
        groups. Default: 0.35.
    output
        Write the result to this file, whose extension picks the format.
    format
        Of the written result: tsv, csv, json. Default: tsv.
    save_short_list
        With reduce=True, write one row for each of those terms.
    report
        Also write one self-contained HTML page.
    plots
        Also write that page's figures to this folder, as SVG files.
    measure
        How two terms are scored. ontosim.measures() describes them: wang, resnik, resnik-raw, lin,
        jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-jiang-conrath, xgrasm,
        fussimeg, gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock, gene-jaccard, kappa, tcss,
        kernel-laplacian, kernel-power, kernel-lle, kernel-exp. Default: wang.
    weights
        Wang's edge weights. Default: is_a=0.8,part_of=0.6.
    alpha
        fussimeg's weight of depth. Default: 0.5.
    beta
        fussimeg's weight of density. Default: 0.5.
    kernel_steps
        For kernel-power and kernel-exp. Default: 7.
    tcss_cutoff
        The topological IC at which tcss cuts the graph. Default: 3.5, and 3.2 in CC.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: BP, and all for relatedness.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    skip_rows
        Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def reduce(
    self: Model,
    terms: Names | results.TermTable | None = None,
    *,
    input: Table | None = None,
    column: Words | None = None,
    lists: Table | None = None,
    score_column: Words | None = None,
    label_column: str | int | None = None,
    larger_is_better: bool = False,
    direction_column: str | int | None = None,
    p_scale: Literal["plain", "log10", "neglog10"] | None = None,
    cutoff: float = 0.05,
    group_by: Literal["genes", "similarity"] | None = None,
    cut_similarity: float | None = None,
    gene_sets: Table | None = None,
    set_column: str | int | None = None,
    output: File | None = None,
    format: Literal["tsv", "csv", "json"] | None = None,
    save_short_list: File | None = None,
    report: File | None = None,
    plots: File | None = None,
    measure: Literal[
        "wang",
        "resnik",
        "resnik-raw",
        "lin",
        "jiang-conrath",
        "relevance",
        "simic",
        "faith",
        "grasm-resnik",
        "grasm-lin",
        "grasm-jiang-conrath",
        "xgrasm",
        "fussimeg",
        "gogo",
        "aic",
        "gic",
        "ancestor-jaccard",
        "wu-palmer",
        "rada",
        "leacock",
        "gene-jaccard",
        "kappa",
        "tcss",
        "kernel-laplacian",
        "kernel-power",
        "kernel-lle",
        "kernel-exp",
    ]
    | None = None,
    weights: Weights | None = None,
    alpha: float | None = None,
    beta: float | None = None,
    kernel_steps: int | None = None,
    tcss_cutoff: float | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    skip_rows: Words | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> results.TermTable:
    """The few terms that stand for all the others, from a list, any table of terms and p-values, or
    `{name: table}`.

    Parameters
    ----------
    input
        A list or table of terms; - is standard input.
    column
        The table's column, by header or number. Default: found by its content.
    lists
        Several tables instead, each one list.
    score_column
        The columns of scores. Default: adjusted p-values, or else raw ones, or else every column of
        p-values.
    label_column
        The column that says which list a row is of. Default: list, cluster or query.
    larger_is_better
        The scores are no p-values, and the largest wins.
    direction_column
        The column of log fold changes, other signed scores, or up and down.
    p_scale
        How p-values are written: plain, log10, neglog10. Default: as the header says.
    cutoff
        Terms with no p-value at or below this stay ungrouped. Default: 0.05.
    group_by
        How terms are grouped: genes (under the term that has its genes), similarity (by semantic
        similarity alone). Default: genes, or similarity with `cut_similarity` or `measure`.
    cut_similarity
        By similarity, terms stay together while their mean is at least this, so a higher one gives more
        groups. Default: 0.35.
    gene_sets
        Your own sets in place of the ontology, such as Reactome's, KEGG's or Hallmark: a GMT file, or a
        table of set and gene.
    set_column
        In that table, the column of sets. Default: found by its content.
    output
        Write the result to this file, whose extension picks the format.
    format
        Of the written result: tsv, csv, json. Default: tsv.
    save_short_list
        Write one row for each group.
    report
        Also write one self-contained HTML page.
    plots
        Also write that page's figures to this folder, as SVG files.
    measure
        How two terms are scored. ontosim.measures() describes them: wang, resnik, resnik-raw, lin,
        jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-jiang-conrath, xgrasm,
        fussimeg, gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock, gene-jaccard, kappa, tcss,
        kernel-laplacian, kernel-power, kernel-lle, kernel-exp. Default: wang.
    weights
        Wang's edge weights. Default: is_a=0.8,part_of=0.6.
    alpha
        fussimeg's weight of depth. Default: 0.5.
    beta
        fussimeg's weight of density. Default: 0.5.
    kernel_steps
        For kernel-power and kernel-exp. Default: 7.
    tcss_cutoff
        The topological IC at which tcss cuts the graph. Default: 3.5, and 3.2 in CC.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: all.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    skip_rows
        Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def embed(
    self: Model,
    genes: Names | None = None,
    *,
    input: Table | None = None,
    column: Words | None = None,
    all: bool = False,
    features: Literal["terms", "prototypes"] = "terms",
    pca: bool | None = None,
    components: int | None = None,
    scale: bool | None = None,
    output: File | None = None,
    format: Literal["tsv", "csv", "json", "npy"] | None = None,
    dense: bool = True,
    symbols: bool = False,
    save_variance: File | None = None,
    report: File | None = None,
    plots: File | None = None,
    measure: Literal[
        "wang",
        "resnik",
        "resnik-raw",
        "lin",
        "jiang-conrath",
        "relevance",
        "simic",
        "faith",
        "grasm-resnik",
        "grasm-lin",
        "grasm-jiang-conrath",
        "xgrasm",
        "fussimeg",
        "gogo",
        "aic",
        "gic",
        "ancestor-jaccard",
        "wu-palmer",
        "rada",
        "leacock",
        "gene-jaccard",
        "kappa",
        "tcss",
        "kernel-laplacian",
        "kernel-power",
        "kernel-lle",
        "kernel-exp",
    ]
    | None = None,
    weights: Weights | None = None,
    alpha: float | None = None,
    beta: float | None = None,
    kernel_steps: int | None = None,
    tcss_cutoff: float | None = None,
    prototypes: Literal["frequency", "random", "mixture"] = "frequency",
    prototype_genes: Table | None = None,
    prototype_count: int = 250,
    prototype_combine: Literal[
        "bma", "funsim-avg", "funsim-max", "max", "mean", "hausdorff", "oa", "oa-sum"
    ] = "max",
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    skip_rows: Words | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> results.Embedding:
    """Genes as feature vectors. With `dense=False`, term vectors come as rows of gene, term and value.

    Parameters
    ----------
    input
        A list or table of genes; - is standard input.
    column
        The table's column, by header or number. Default: found by its content.
    all
        Every annotated gene.
    features
        What describes a gene: terms (each term's IC, ancestors included), prototypes (the similarity to
        each prototype gene). Default: terms.
    pca
        Give principal components. Default: on for prototypes.
    components
        How many of those. Default: enough for 95% of the variance.
    scale
        Give each vector length 1. Default: on for prototypes.
    output
        Write the result to this file, whose extension picks the format.
    format
        Of the written result: tsv, csv, json, npy. Default: tsv.
    dense
        Give term vectors as a matrix, as npy always does, and not as rows of gene, term and value.
    symbols
        Label a matrix's rows by symbols, and not as given.
    save_variance
        Write the variance that each component explains.
    report
        Also write one self-contained HTML page.
    plots
        Also write that page's figures to this folder, as SVG files.
    measure
        How two terms are scored. ontosim.measures() describes them: wang, resnik, resnik-raw, lin,
        jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-jiang-conrath, xgrasm,
        fussimeg, gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock, gene-jaccard, kappa, tcss,
        kernel-laplacian, kernel-power, kernel-lle, kernel-exp. Default: jiang-conrath.
    weights
        Wang's edge weights. Default: is_a=0.8,part_of=0.6.
    alpha
        fussimeg's weight of depth. Default: 0.5.
    beta
        fussimeg's weight of density. Default: 0.5.
    kernel_steps
        For kernel-power and kernel-exp. Default: 7.
    tcss_cutoff
        The topological IC at which tcss cuts the graph. Default: 3.5, and 3.2 in CC.
    prototypes
        How they are chosen: frequency (the best annotated genes), random, mixture. Default: frequency.
    prototype_genes
        Your own list of them.
    prototype_count
        How many to choose. Default: 250.
    prototype_combine
        How a gene and a prototype are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa,
        oa-sum. Default: max.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: BP, and all for relatedness.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    skip_rows
        Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def slim(
    self: Model,
    items: Names | None = None,
    *,
    input: Table | None = None,
    column: Words | None = None,
    all: bool = False,
    slim: Table = "generic",
    output: File | None = None,
    format: Literal["tsv", "csv", "json"] | None = None,
    save_mapping: File | None = None,
    report: File | None = None,
    plots: File | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    skip_rows: Words | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> results.Slim:
    """Genes or terms, counted under the broad terms of a GO slim: the generic one, or `slim=` a name or terms.

    Parameters
    ----------
    input
        A list or table of genes or terms; - is standard input.
    column
        The table's column, by header or number. Default: found by its content.
    all
        Every annotated gene.
    slim
        A slim of the ontology, such as plant or yeast; terms between commas; or a list or OBO file of
        them. Default: generic.
    output
        Write the result to this file, whose extension picks the format.
    format
        Of the written result: tsv, csv, json. Default: tsv.
    save_mapping
        Write each gene or term with its slim terms.
    report
        Also write one self-contained HTML page.
    plots
        Also write that page's figures to this folder, as SVG files.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: all.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    skip_rows
        Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def search(
    self: Model,
    words: str,
    *,
    kind: Literal["terms", "genes"] | None = None,
    top: int = 20,
    output: File | None = None,
    format: Literal["tsv", "csv", "json"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> pd.DataFrame:
    """Terms by name, synonym or definition, and genes by symbol or full name, best first.

    Parameters
    ----------
    kind
        What to find: terms, genes. Default: both.
    top
        The most to list. Default: 20.
    output
        Write the result to this file, whose extension picks the format.
    format
        Of the written result: tsv, csv, json. Default: tsv.
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def info(
    self: Model,
    items: Names,
    *,
    input: Table | None = None,
    column: Words | None = None,
    output: File | None = None,
    format: Literal["text", "tsv", "csv", "json"] | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    skip_rows: Words | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> pd.DataFrame:
    """A gene's terms with their evidence; a term's parents, children, ancestors, offspring and genes.

    Parameters
    ----------
    input
        A list or table of genes or terms; - is standard input.
    column
        The table's column, by header or number. Default: found by its content.
    output
        Write the result to this file, whose extension picks the format.
    format
        Of the written result: text, tsv, csv, json. Default: text.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: all.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    skip_rows
        Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def parents(
    self: Model,
    term: str,
    *,
    names: bool = False,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
) -> list[str]:
    """The IDs of a term's parents, or with `names` their names.

    Parameters
    ----------
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: all.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    """
    raise NotImplementedError


def children(
    self: Model,
    term: str,
    *,
    names: bool = False,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
) -> list[str]:
    """The IDs of a term's children, or with `names` their names.

    Parameters
    ----------
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: all.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    """
    raise NotImplementedError


def ancestors(
    self: Model,
    term: str,
    *,
    names: bool = False,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
) -> list[str]:
    """The IDs of all terms above a term, or with `names` their names.

    Parameters
    ----------
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: all.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    """
    raise NotImplementedError


def descendants(
    self: Model,
    term: str,
    *,
    names: bool = False,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
) -> list[str]:
    """The IDs of all terms below a term, or with `names` their names.

    Parameters
    ----------
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: all.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    """
    raise NotImplementedError


def terms_of(
    self: Model,
    gene: str | int,
    *,
    names: bool = False,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
) -> list[str]:
    """The IDs of the terms that a gene is annotated to directly, or with `names` their names.

    Parameters
    ----------
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: all.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    """
    raise NotImplementedError


def genes_of(
    self: Model,
    term: str,
    *,
    names: bool = False,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
) -> list[str]:
    """The IDs of the genes at or below a term, or with `names` their symbols.

    Parameters
    ----------
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: all.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    """
    raise NotImplementedError


def graph(
    self: Model,
    items: Names,
    *,
    input: Table | None = None,
    column: Words | None = None,
    output: File | None = None,
    format: Literal["dot", "graphml", "json", "svg"] | None = None,
    distance: int | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    skip_rows: Words | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> results.Graph:
    """The ancestors of terms or genes, with their subsumers marked.

    Parameters
    ----------
    input
        A list or table of terms or genes; - is standard input.
    column
        The table's column, by header or number. Default: found by its content.
    output
        Write the result to this file, whose extension picks the format.
    format
        Of the written result: dot, graphml, json, svg. Default: dot.
    distance
        Keep only the ancestors within so many edges of a given term.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: BP, and all for relatedness.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    skip_rows
        Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def ic(
    self: Model,
    *,
    output: File | None = None,
    format: Literal["tsv", "csv", "json"] | None = None,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> pd.DataFrame:
    """Every term's information content.

    Parameters
    ----------
    output
        Write the result to this file, whose extension picks the format.
    format
        Of the written result: tsv, csv, json. Default: tsv.
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: BP, and all for relatedness.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError


def inspect(
    self: Model,
    path: File,
    *,
    branch: Words | None = None,
    relations: Words | None = None,
    evidence: Words | None = None,
    exclude_evidence: Words | None = None,
    exclude_terms: Words | None = None,
    exclude_qualifiers: Words | None = None,
    namesakes: bool = False,
    keep_root: bool = False,
    ic: Table | None = None,
    preset: Literal["gosim", "topgo", "gosemsim", "clusterprofiler", "simona", "goatools"] | None = None,
    taxon: Words | None = None,
    gene_column: str | int | None = None,
    term_column: Words | None = None,
    keep_rows: Words | None = None,
    gene_map: Table | None = None,
    strip_suffix: str | int | None = None,
    keep_objects: bool = False,
    keep_ancestors: bool = False,
    sheet: Words | None = None,
    hidden_rows: Literal["keep", "drop"] | None = None,
    encoding: str | int | None = None,
    threads: int | None = None,
    memory: str | int = "2G",
    seed: int = 1,
    strict: bool = False,
    quiet: bool = False,
) -> dict[str, Any]:
    """What a file is, what is read from it, and how well that fits this model.

    Parameters
    ----------
    branch
        BP, MF, CC, all, or another ontology's namespace. Default: all.
    relations
        Edges to follow; all adds the regulates relations. Default: is_a and part_of.
    evidence
        Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP HDA
        HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD),
        computational (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).
    exclude_evidence
        Drop these codes or groups.
    exclude_terms
        Drop annotations made to these terms.
    exclude_qualifiers
        Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.
    namesakes
        Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1.
    keep_root
        Count ND rows and annotations to the root.
    ic
        Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
        at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim),
        descendants (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to
        1), zhou (the mean of seco and the term's depth on a log scale), universal (the parents' IC plus
        ln of their numbers of children, summed). Default: genes.
    preset
        The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given), topgo
        (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
        annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a
        study gene count as tests), simona (annotations to the root), goatools (only the relation is_a).
    taxon
        Keep only the rows of these NCBI taxa, such as 9606 or mouse.
    gene_column
        In a table of annotations. Default: found by its content.
    term_column
        The same for the terms.
    keep_rows
        Keep only its rows with, for example, 'ARGOT_PPV>=0.5'.
    gene_map
        Fold transcripts or proteins into genes, by a table of both.
    strip_suffix
        Or by cutting each ID at the last place of this text, such as .t or _i.
    keep_objects
        Count complexes and RNAcentral's sequences as genes.
    keep_ancestors
        Keep the ancestors that tools such as eggNOG-mapper list beside each term.
    sheet
        A workbook's sheet. Default: found by its content.
    hidden_rows
        What becomes of the rows that a workbook's filter hides: keep, drop.
    encoding
        Of text files, such as cp1252. Default: UTF-8.
    threads
        How many to work with. Default: one for each processor.
    memory
        The most to use, such as 500M. Default: 2G.
    seed
        For every random draw. Default: 1.
    strict
        Make any missing gene or term an error.
    quiet
        Give no note, warning or progress.
    """
    raise NotImplementedError
