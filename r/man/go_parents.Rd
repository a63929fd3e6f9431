% Made by `make interfaces` from the options in src/command. Do not edit.
\name{go_parents}
\alias{go_parents}
\alias{go_children}
\alias{go_ancestors}
\alias{go_descendants}
\alias{go_genes_of}
\alias{go_terms_of}
\title{Walk the Graph}
\description{
A term's parents, children, ancestors or descendants; the genes at or below a term; and the terms that a gene is
annotated to directly.
}
\usage{
go_parents(terms, ..., names = FALSE, branch = NULL, relations = NULL, evidence = NULL,
  exclude_evidence = NULL, exclude_terms = NULL, exclude_qualifiers = NULL,
  namesakes = FALSE, keep_root = FALSE, preset = NULL, data = NULL)
go_children(terms, ..., names = FALSE, branch = NULL, relations = NULL, evidence = NULL,
  exclude_evidence = NULL, exclude_terms = NULL, exclude_qualifiers = NULL,
  namesakes = FALSE, keep_root = FALSE, preset = NULL, data = NULL)
go_ancestors(terms, ..., names = FALSE, branch = NULL, relations = NULL,
  evidence = NULL, exclude_evidence = NULL, exclude_terms = NULL,
  exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE, preset = NULL,
  data = NULL)
go_descendants(terms, ..., names = FALSE, branch = NULL, relations = NULL,
  evidence = NULL, exclude_evidence = NULL, exclude_terms = NULL,
  exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE, preset = NULL,
  data = NULL)
go_genes_of(terms, ..., names = FALSE, branch = NULL, relations = NULL, evidence = NULL,
  exclude_evidence = NULL, exclude_terms = NULL, exclude_qualifiers = NULL,
  namesakes = FALSE, keep_root = FALSE, preset = NULL, data = NULL)
go_terms_of(genes, ..., names = FALSE, branch = NULL, relations = NULL, evidence = NULL,
  exclude_evidence = NULL, exclude_terms = NULL, exclude_qualifiers = NULL,
  namesakes = FALSE, keep_root = FALSE, preset = NULL, data = NULL)
}
\arguments{
  \item{terms}{IDs or names of terms. One that is unknown is an error.}
  \item{names}{Whether to give names and symbols, and not IDs.}
  \item{genes}{IDs, symbols or aliases.}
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
  \item{preset}{The choices of another tool: gosim (as topgo, with prototypes fitted on the genes given),
    topgo (all relations, IC by annotations, and annotations to the root), gosemsim (all relations, IC by
    annotations, and annotations to the root), clusterprofiler (as gosemsim, and only terms with a study gene
    count as tests), simona (annotations to the root), goatools (only the relation is_a).}
}
\value{
A list with one character vector for each term or gene.
}
\seealso{
\link{ontosim-package} for input, warnings and errors; \link{ontosim-results} for figures and reports.
}
\examples{
go_parents("DNA repair", names = TRUE)
lengths(go_genes_of(c("GO:0006281", "GO:0006302")))
go_terms_of("STC2", branch = "MF")
}
