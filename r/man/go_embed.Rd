% Made by `make interfaces` from the options in src/command. Do not edit.
\name{go_embed}
\alias{go_embed}
\title{Genes as Feature Vectors}
\description{
Describes genes by their terms, or with \code{features = "prototypes"} by their similarity to prototypes.
}
\usage{
go_embed(genes = NULL, ..., input = NULL, column = NULL, all = FALSE,
  features = "terms", pca = NULL, components = NULL, scale = NULL, output = NULL,
  format = NULL, dense = TRUE, symbols = FALSE, save_variance = NULL, report = NULL,
  plots = NULL, measure = NULL, weights = NULL, alpha = NULL, beta = NULL,
  kernel_steps = NULL, tcss_cutoff = NULL, prototypes = "frequency",
  prototype_genes = NULL, prototype_count = 250, prototype_combine = "max",
  branch = NULL, relations = NULL, evidence = NULL, exclude_evidence = NULL,
  exclude_terms = NULL, exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE,
  ic = NULL, preset = NULL, sheet = NULL, hidden_rows = NULL, encoding = NULL,
  skip_rows = NULL, threads = NULL, memory = "2G", seed = 1, strict = FALSE,
  quiet = FALSE, data = NULL)
}
\arguments{
  \item{genes}{IDs, symbols or aliases, or a data frame with a column of them. A file is given as
    \code{input}.}
  \item{...}{Not used, so that every option is given by its whole name.}
  \item{data}{A model from \code{\link{go_load}}, or anything that it takes as \code{source}. By default the
    data set that \code{\link{go_data}} marks.}
  \item{input}{A list or table of genes; - is standard input.}
  \item{column}{The table's column, by header or number. Default: found by its content.}
  \item{all}{Every annotated gene.}
  \item{features}{What describes a gene: terms (each term's IC, ancestors included), prototypes (the
    similarity to each prototype gene). Default: terms.}
  \item{pca}{Give principal components. Default: on for prototypes.}
  \item{components}{How many of those. Default: enough for 95\% of the variance.}
  \item{scale}{Give each vector length 1. Default: on for prototypes.}
  \item{output}{Write the result to this file, whose extension picks the format.}
  \item{format}{Of the written result: tsv, csv, json, npy. Default: tsv.}
  \item{dense}{Give term vectors as a matrix, as npy always does, and not as rows of gene, term and value.}
  \item{symbols}{Label a matrix's rows by symbols, and not as given.}
  \item{save_variance}{Write the variance that each component explains.}
  \item{report}{Also write one self-contained HTML page.}
  \item{plots}{Also write that page's figures to this folder, as SVG files.}
  \item{measure}{How two terms are scored. go_measures() describes them: wang, resnik, resnik-raw, lin,
    jiang-conrath, relevance, simic, faith, grasm-resnik, grasm-lin, grasm-jiang-conrath, xgrasm, fussimeg,
    gogo, aic, gic, ancestor-jaccard, wu-palmer, rada, leacock, gene-jaccard, kappa, tcss, kernel-laplacian,
    kernel-power, kernel-lle, kernel-exp. Default: jiang-conrath.}
  \item{weights}{Wang's edge weights. Default: is_a=0.8,part_of=0.6.}
  \item{alpha}{fussimeg's weight of depth. Default: 0.5.}
  \item{beta}{fussimeg's weight of density. Default: 0.5.}
  \item{kernel_steps}{For kernel-power and kernel-exp. Default: 7.}
  \item{tcss_cutoff}{The topological IC at which tcss cuts the graph. Default: 3.5, and 3.2 in CC.}
  \item{prototypes}{How they are chosen: frequency (the best annotated genes), random, mixture. Default:
    frequency.}
  \item{prototype_genes}{Your own list of them.}
  \item{prototype_count}{How many to choose. Default: 250.}
  \item{prototype_combine}{How a gene and a prototype are scored: bma, funsim-avg, funsim-max, max, mean,
    hausdorff, oa, oa-sum. Default: max.}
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
A list with the matrix \code{table} and the components' \code{variance}.
}
\seealso{
\link{ontosim-package} for input, warnings and errors; \link{ontosim-results} for figures and reports.
}
\examples{
go_embed(c("BRCA1", "BRCA2", "PALB2", "GABRA1", "GABRA2"), pca = TRUE)$table
}
