% Made by `make interfaces` from the options in src/command. Do not edit.
\name{go_load}
\alias{go_load}
\title{Load Data}
\description{
Every function uses the default data set, at first the bundled \code{"human-2022"}, unless it is given a model as \code{data}.
}
\usage{
go_load(source = NULL, ..., ontology = NULL, annotations = NULL, names = NULL,
  taxon = NULL, gene_column = NULL, term_column = NULL, keep_rows = NULL,
  gene_map = NULL, strip_suffix = NULL, keep_objects = FALSE, keep_ancestors = FALSE,
  sheet = NULL, hidden_rows = NULL, encoding = NULL, threads = NULL, memory = "2G",
  seed = 1, strict = FALSE, quiet = FALSE, measure = NULL, combine = NULL,
  normalize = "none", set_combine = NULL, across = NULL, branch_weights = NULL,
  informativeness = NULL, weights = NULL, alpha = NULL, beta = NULL,
  kernel_steps = NULL, tcss_cutoff = NULL, branch = NULL, relations = NULL,
  evidence = NULL, exclude_evidence = NULL, exclude_terms = NULL,
  exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE, ic = NULL,
  preset = NULL)
}
\arguments{
  \item{source}{A data set's name or file, an OrgDb, a data frame of genes and terms, or a list of terms named
    by gene. An OrgDb is read with the installed GO.db.}
  \item{...}{Options of any other function. Like those on the model and the measure, they become defaults of
    the model.}
  \item{ontology}{OBO, OBO Graphs JSON, GO.sqlite, or that of a data set. Default: go-2026, with
    \code{annotations}.}
  \item{annotations}{GAF, GPAD, gene2go, an OrgDb, GMT, hpoa, or any table of genes and terms.}
  \item{names}{HGNC's table (hgnc is the bundled copy), NCBI's gene_info or a GPI, for more symbols, aliases
    and IDs.}
  \item{taxon}{Keep only the rows of these NCBI taxa, such as 9606 or mouse.}
  \item{gene_column}{In a table of annotations. Default: found by its content.}
  \item{term_column}{The same for the terms.}
  \item{keep_rows}{Keep only its rows with, for example, 'ARGOT_PPV>=0.5'.}
  \item{gene_map}{Fold transcripts or proteins into genes, by a table of both.}
  \item{strip_suffix}{Or by cutting each ID at the last place of this text, such as .t or _i.}
  \item{keep_objects}{Count complexes and RNAcentral's sequences as genes.}
  \item{keep_ancestors}{Keep the ancestors that tools such as eggNOG-mapper list beside each term.}
  \item{sheet}{A workbook's sheet. Default: found by its content.}
  \item{hidden_rows}{What becomes of the rows that a workbook's filter hides: keep, drop.}
  \item{encoding}{Of text files, such as cp1252. Default: UTF-8.}
  \item{threads}{How many to work with. Default: one for each processor.}
  \item{memory}{The most to use, such as 500M. Default: 2G.}
  \item{seed}{For every random draw. Default: 1.}
  \item{strict}{Make any missing gene or term an error.}
  \item{quiet}{Give no note, warning or progress.}
  \item{measure}{How two terms are scored. go_measures() describes them: wang, resnik, resnik-raw, lin,
    jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-jiang-conrath, xgrasm, fussimeg,
    gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock, gene-jaccard, kappa, tcss, kernel-laplacian,
    kernel-power, kernel-lle, kernel-exp. Default: wang.}
  \item{combine}{How two genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa, oa-sum, dot,
    simgic, simui, overlap, relatedness, prototypes. Default: bma.}
  \item{normalize}{By the genes' scores with themselves: none, sqrt, lin, tanimoto. Default: none.}
  \item{set_combine}{How two sets of genes are scored: bma, funsim-avg, funsim-max, max, mean, hausdorff, oa,
    oa-sum. Default: as \code{combine}, or else bma.}
  \item{across}{Over several branches: mean-all (a branch that either gene lacks counts 0), mean (of those
    that both have), sum. Default: mean-all, and sum for relatedness.}
  \item{branch_weights}{For that mean, such as BP=2,MF=1.}
  \item{informativeness}{What particularity weighs terms by: sv (Wang's semantic value), ic. Default: sv with
    wang, else ic.}
  \item{weights}{Wang's edge weights. Default: is_a=0.8,part_of=0.6.}
  \item{alpha}{fussimeg's weight of depth. Default: 0.5.}
  \item{beta}{fussimeg's weight of density. Default: 0.5.}
  \item{kernel_steps}{For kernel-power and kernel-exp. Default: 7.}
  \item{tcss_cutoff}{The topological IC at which tcss cuts the graph. Default: 3.5, and 3.2 in CC.}
  \item{branch}{BP, MF, CC, all, or another ontology's namespace. Default: BP, and all for relatedness.}
  \item{relations}{Edges to follow; all adds the regulates relations. Default: is_a and part_of.}
  \item{evidence}{Keep only these evidence codes, or groups of them: experimental (EXP IDA IPI IMP IGI IEP HTP
    HDA HMP HGI HEP), high-throughput (HTP HDA HMP HGI HEP), phylogenetic (IBA IBD IKR IRD), computational
    (ISS ISO ISA ISM IGC RCA), author (TAS NAS), curator (IC ND), electronic (IEA).}
  \item{exclude_evidence}{Drop these codes or groups.}
  \item{exclude_terms}{Drop annotations made to these terms.}
  \item{exclude_qualifiers}{Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of.}
  \item{namesakes}{Let another organism's symbols stand for the genes with the same symbol, as Brca1 for
    BRCA1.}
  \item{keep_root}{Count ND rows and annotations to the root.}
  \item{ic}{Information content, from a table of term and IC or by a model: genes (-ln of the share of genes
    at or below the term), annotations (the same over (gene, term, evidence) rows, as in GOSim), descendants
    (-ln of the share of terms at or below the term), seco (the same, scaled from 0 to 1), zhou (the mean of
    seco and the term's depth on a log scale), universal (the parents' IC plus ln of their numbers of
    children, summed). Default: genes.}
  \item{preset}{The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given),
    topgo (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
    annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a study gene
    count as tests), simona (annotations to the root), goatools (only the relation is_a).}
}
\value{
A model, which \code{saveRDS} can store and workers can share. To keep one across versions, use \code{\link{go_save}}.
}
\seealso{
\link{ontosim-package} for input, warnings and errors; \link{ontosim-results} for figures and reports.
}
\examples{
mine <- go_load(list(a = c("GO:0007166", "GO:0006281"), b = "GO:0007267"))
go_genes(c("a", "b"), data = mine)
}
