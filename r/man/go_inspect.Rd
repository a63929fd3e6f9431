% Made by `make interfaces` from the options in src/command. Do not edit.
\name{go_inspect}
\alias{go_inspect}
\title{What a File Is}
\description{
Says what is read from a file, and how well that fits the data.
}
\usage{
go_inspect(file, ..., branch = NULL, relations = NULL, evidence = NULL,
  exclude_evidence = NULL, exclude_terms = NULL, exclude_qualifiers = NULL,
  namesakes = FALSE, keep_root = FALSE, ic = NULL, preset = NULL, taxon = NULL,
  gene_column = NULL, term_column = NULL, keep_rows = NULL, gene_map = NULL,
  strip_suffix = NULL, keep_objects = FALSE, keep_ancestors = FALSE, sheet = NULL,
  hidden_rows = NULL, encoding = NULL, threads = NULL, memory = "2G", seed = 1,
  strict = FALSE, quiet = FALSE, data = NULL)
}
\arguments{
  \item{file}{A path.}
  \item{...}{Not used, so that every option is given by its whole name.}
  \item{data}{A model from \code{\link{go_load}}, or anything that it takes as \code{source}. By default the
    data set that \code{\link{go_data}} marks.}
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
}
\value{
A list with the fields of the command's JSON.
}
\seealso{
\link{ontosim-package} for input, warnings and errors; \link{ontosim-results} for figures and reports.
}
\examples{
file <- tempfile()
writeLines(c("TP53", "BRCA1"), file)
go_inspect(file)
}
