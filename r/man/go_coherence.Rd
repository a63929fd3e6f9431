% Made by `make interfaces` from the options in src/command. Do not edit.
\name{go_coherence}
\alias{go_coherence}
\title{Whether Genes Belong Together}
\description{
Tests whether genes, or those of each of \code{sets}, are more alike than random genes that are annotated as deeply.
}
\usage{
go_coherence(genes = NULL, ..., input = NULL, column = NULL, sets = NULL,
  label_column = NULL, draws = NULL, output = NULL, format = NULL, measure = NULL,
  combine = NULL, normalize = "none", set_combine = NULL, across = NULL,
  branch_weights = NULL, informativeness = NULL, weights = NULL, alpha = NULL,
  beta = NULL, kernel_steps = NULL, tcss_cutoff = NULL, prototypes = "frequency",
  prototype_genes = NULL, prototype_count = 250, prototype_combine = "max", pca = TRUE,
  components = NULL, scale = TRUE, fit_on = NULL, branch = NULL, relations = NULL,
  evidence = NULL, exclude_evidence = NULL, exclude_terms = NULL,
  exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE, ic = NULL,
  preset = NULL, sheet = NULL, hidden_rows = NULL, encoding = NULL, skip_rows = NULL,
  threads = NULL, memory = "2G", seed = 1, strict = FALSE, quiet = FALSE, data = NULL)
}
\arguments{
  \item{genes}{IDs, symbols or aliases, or a data frame with a column of them. A file is given as
    \code{input}.}
  \item{...}{Not used, so that every option is given by its whole name.}
  \item{data}{A model from \code{\link{go_load}}, or anything that it takes as \code{source}. By default the
    data set that \code{\link{go_data}} marks.}
  \item{input}{A list or table of genes; - is standard input.}
  \item{column}{The table's column, by header or number. Default: found by its content.}
  \item{sets}{Several sets: a table of gene and group, or a GMT file.}
  \item{label_column}{The column of groups.}
  \item{draws}{Random sets for each. Default: 999, fewer for very large sets.}
  \item{output}{Write the result to this file, whose extension picks the format.}
  \item{format}{Of the written result: tsv, csv, json. Default: tsv.}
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
  \item{prototypes}{How they are chosen: frequency (the best annotated genes), random, mixture. Default:
    frequency.}
  \item{prototype_genes}{Your own list of them.}
  \item{prototype_count}{How many to choose. Default: 250.}
  \item{prototype_combine}{How a gene and a prototype are scored: bma, funsim-avg, funsim-max, max, mean,
    hausdorff, oa, oa-sum. Default: max.}
  \item{pca}{Reduce the features to principal components. Default: on.}
  \item{components}{How many of those. Default: enough for 95\% of the variance.}
  \item{scale}{Score by the angle, and not by the plain dot product. Default: on.}
  \item{fit_on}{Fit PCA on all annotated genes, or as GOSim on those given: all, given. Default: all.}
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
A data frame with one row per set.
}
\seealso{
\link{ontosim-package} for input, warnings and errors; \link{ontosim-results} for figures and reports.
}
\examples{
go_coherence(c("BRCA1", "BRCA2", "PALB2"))
}
