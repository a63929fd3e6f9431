% Made by `make interfaces` from the options in src/command. Do not edit.
\name{go_enrich}
\alias{go_enrich}
\title{Enriched Terms}
\description{
Tests a list against a \code{universe}, each of \code{lists}, or genes with \code{scores}. Signed scores get GSEA. \code{gene_sets} takes the place of the ontology.
}
\usage{
go_enrich(genes = NULL, ..., input = NULL, column = NULL, universe = NULL, lists = NULL,
  scores = NULL, label_column = NULL, decreasing = FALSE, gene_sets = NULL,
  set_column = NULL, de_cutoff = 0.05, min_log_fold = 0, up_down = FALSE, pool = FALSE,
  list_column = NULL, direction_column = NULL, p_scale = NULL, test = NULL,
  algorithm = "classic", intersect_parents = FALSE, adjust = "bh", cutoff = 0.05,
  min_size = NULL, max_size = NULL, reduce = FALSE, group_by = NULL,
  cut_similarity = NULL, output = NULL, format = NULL, save_short_list = NULL,
  report = NULL, plots = NULL, measure = NULL, weights = NULL, alpha = NULL,
  beta = NULL, kernel_steps = NULL, tcss_cutoff = NULL, branch = NULL, relations = NULL,
  evidence = NULL, exclude_evidence = NULL, exclude_terms = NULL,
  exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE, ic = NULL,
  preset = NULL, sheet = NULL, hidden_rows = NULL, encoding = NULL, skip_rows = NULL,
  threads = NULL, memory = "2G", seed = 1, strict = FALSE, quiet = FALSE, data = NULL)
}
\arguments{
  \item{genes}{Names, a named list of them, topGO's named factor, or the results of DESeq2, edgeR, limma or
    Seurat.}
  \item{...}{Not used, so that every option is given by its whole name.}
  \item{data}{A model from \code{\link{go_load}}, or anything that it takes as \code{source}. By default the
    data set that \code{\link{go_data}} marks.}
  \item{input}{A list or table of genes; - is standard input.}
  \item{column}{The table's column, by header or number. Default: found by its content.}
  \item{universe}{The genes that could have been in the list, or all for every annotated one. Default: the
    tested genes of a DESeq2, edgeR or limma table, or else all annotated genes.}
  \item{lists}{Several lists: a table of gene and group, a table of markers, or a GMT file.}
  \item{scores}{All genes with their scores: a ranked list, or a table of tested genes.}
  \item{label_column}{The column of groups, of scores, or with \code{input} of adjusted p-values or marks.}
  \item{decreasing}{Under KS, large scores are the interesting ones.}
  \item{gene_sets}{Your own sets in place of the ontology, such as Reactome's, KEGG's or Hallmark: a GMT file,
    or a table of set and gene.}
  \item{set_column}{In that table, the column of sets. Default: found by its content.}
  \item{de_cutoff}{A gene is significant below this adjusted p. Default: 0.05.}
  \item{min_log_fold}{And from this absolute log fold change on. Default: 0.}
  \item{up_down}{Always give a raised and a lowered list, also for clusters' markers.}
  \item{pool}{Test the raised and the lowered genes together, and not apart.}
  \item{list_column}{The column of comparisons or clusters.}
  \item{direction_column}{The column of log fold changes, other signed scores, or up and down.}
  \item{p_scale}{How p-values are written: plain, log10, neglog10. Default: as the header says.}
  \item{test}{How a term is tested: fisher (Fisher's test), ks (the Kolmogorov-Smirnov test), gsea (preranked
    GSEA). Default: fisher for lists, gsea for scores of both signs, and else ks.}
  \item{algorithm}{How the graph is taken into account: classic (each term on its own), elim (without the
    genes of descendants with p at most 0.01), weight (with the genes of better children weighed down),
    weight01 (without the genes of any child), lea (without the genes of better children and grandchildren),
    parentchild (against the genes of its parents). Default: classic.}
  \item{intersect_parents}{For parentchild: the genes of all parents, not of any.}
  \item{adjust}{For multiple testing: bh, by, holm, bonferroni, none. Default: bh.}
  \item{cutoff}{List the terms at or below this adjusted p. Default: 0.05.}
  \item{min_size}{The fewest genes of the universe in a term. Default: 5, and 15 for GSEA.}
  \item{max_size}{The most. Default: 500.}
  \item{reduce}{Find the short list of terms that explains the study, and file the others under them.}
  \item{group_by}{How terms are grouped: genes (under the term that has its genes), similarity (by semantic
    similarity alone). Default: genes, or similarity with \code{cut_similarity} or \code{measure}.}
  \item{cut_similarity}{By similarity, terms stay together while their mean is at least this, so a higher one
    gives more groups. Default: 0.35.}
  \item{output}{Write the result to this file, whose extension picks the format.}
  \item{format}{Of the written result: tsv, csv, json. Default: tsv.}
  \item{save_short_list}{With reduce = TRUE, write one row for each of those terms.}
  \item{report}{Also write one self-contained HTML page.}
  \item{plots}{Also write that page's figures to this folder, as SVG files.}
  \item{measure}{How two terms are scored. go_measures() describes them: wang, resnik, resnik-raw, lin,
    jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-jiang-conrath, xgrasm, fussimeg,
    gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock, gene-jaccard, kappa, tcss, kernel-laplacian,
    kernel-power, kernel-lle, kernel-exp. Default: wang.}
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
  \item{sheet}{A workbook's sheet. Default: found by its content.}
  \item{hidden_rows}{What becomes of the rows that a workbook's filter hides: keep, drop.}
  \item{encoding}{Of text files, such as cp1252. Default: UTF-8.}
  \item{skip_rows}{Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'.}
  \item{threads}{How many to work with. Default: one for each processor.}
  \item{memory}{The most to use, such as 500M. Default: 2G.}
  \item{seed}{For every random draw. Default: 1.}
  \item{strict}{Make any missing gene or term an error.}
  \item{quiet}{Give no note, warning or progress.}
}
\value{
A data frame with one row per term. With \code{reduce = TRUE}, \code{\link{go_short_list}} gives the few that explain the study. \code{\link{go_as_clusterprofiler}} gives it the columns of clusterProfiler.
}
\seealso{
\link{ontosim-package} for input, warnings and errors; \link{ontosim-results} for figures and reports.
}
\examples{
go_enrich(c("BRCA1", "BRCA2", "PALB2", "RAD51"))
}
