% Made by `make interfaces` from the options in src/command. Do not edit.
\name{go_reduce}
\alias{go_reduce}
\title{A Long List of Terms Made Short}
\description{
Groups terms by their genes and their similarity, and names each group by its best.
}
\usage{
go_reduce(terms = NULL, ..., input = NULL, column = NULL, lists = NULL,
  score_column = NULL, label_column = NULL, larger_is_better = FALSE,
  direction_column = NULL, p_scale = NULL, cutoff = 0.05, group_by = NULL,
  cut_similarity = NULL, gene_sets = NULL, set_column = NULL, output = NULL,
  format = NULL, save_short_list = NULL, report = NULL, plots = NULL, measure = NULL,
  weights = NULL, alpha = NULL, beta = NULL, kernel_steps = NULL, tcss_cutoff = NULL,
  branch = NULL, relations = NULL, evidence = NULL, exclude_evidence = NULL,
  exclude_terms = NULL, exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE,
  ic = NULL, preset = NULL, sheet = NULL, hidden_rows = NULL, encoding = NULL,
  skip_rows = NULL, threads = NULL, memory = "2G", seed = 1, strict = FALSE,
  quiet = FALSE, data = NULL)
}
\arguments{
  \item{terms}{IDs, p-values named by term, a table of both, or a named list of tables.}
  \item{...}{Not used, so that every option is given by its whole name.}
  \item{data}{A model from \code{\link{go_load}}, or anything that it takes as \code{source}. By default the
    data set that \code{\link{go_data}} marks.}
  \item{input}{A list or table of terms; - is standard input.}
  \item{column}{The table's column, by header or number. Default: found by its content.}
  \item{lists}{Several tables instead, each one list.}
  \item{score_column}{The columns of scores. Default: adjusted p-values, or else raw ones, or else every
    column of p-values.}
  \item{label_column}{The column that says which list a row is of. Default: list, cluster or query.}
  \item{larger_is_better}{The scores are no p-values, and the largest wins.}
  \item{direction_column}{The column of log fold changes, other signed scores, or up and down.}
  \item{p_scale}{How p-values are written: plain, log10, neglog10. Default: as the header says.}
  \item{cutoff}{Terms with no p-value at or below this stay ungrouped. Default: 0.05.}
  \item{group_by}{How terms are grouped: genes (under the term that has its genes), similarity (by semantic
    similarity alone). Default: genes, or similarity with \code{cut_similarity} or \code{measure}.}
  \item{cut_similarity}{By similarity, terms stay together while their mean is at least this, so a higher one
    gives more groups. Default: 0.35.}
  \item{gene_sets}{Your own sets in place of the ontology, such as Reactome's, KEGG's or Hallmark: a GMT file,
    or a table of set and gene.}
  \item{set_column}{In that table, the column of sets. Default: found by its content.}
  \item{output}{Write the result to this file, whose extension picks the format.}
  \item{format}{Of the written result: tsv, csv, json. Default: tsv.}
  \item{save_short_list}{Write one row for each group.}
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
  \item{branch}{BP, MF, CC, all, or another ontology's namespace. Default: all.}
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
A data frame with one row per term. \code{\link{go_short_list}} gives one for each group.
}
\seealso{
\link{ontosim-package} for input, warnings and errors; \link{ontosim-results} for figures and reports.
}
\examples{
go_reduce(go_enrich(c("BRCA1", "BRCA2", "PALB2", "RAD51")))
}
