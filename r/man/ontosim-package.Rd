\name{ontosim-package}
\alias{ontosim-package}
\title{Gene Ontology Semantic Similarity}
\description{
Each function \code{go_COMMAND} is the command line's command of that name, with the same defaults and numbers.
Its options are the command's, with \code{_} for \code{-}: \code{--keep-root} is \code{keep_root = TRUE}.

Where a command takes a file, one string names it. A longer vector, a named vector, a named list, a matrix or a
data frame stands in its place, and \code{I("TP53")} is a list of one name.

What was dropped or assumed comes as warnings of the class \code{ontosim_note}, which \code{quiet = TRUE} turns
off. Errors have the class \code{ontosim_input_error} or \code{ontosim_usage_error}.

Scripts for GOSim run as they are: see \link{GOSim}.
}
\section{Options of most functions}{
\describe{
  \item{\code{branch}}{\code{"BP"}, \code{"MF"}, \code{"CC"}, several, or \code{"all"}.}
  \item{\code{measure}, \code{combine}}{How terms and genes are scored; \code{\link{go_measures}} lists them.}
  \item{\code{relations}}{The edges to follow; by default is_a and part_of.}
  \item{\code{evidence}, \code{exclude_evidence}}{Codes, or groups such as \code{"experimental"}.}
  \item{\code{exclude_terms}, \code{keep_root}}{Which annotations count.}
  \item{\code{ic}}{A model of information content, or a vector of it named by term.}
  \item{\code{preset}}{Another tool's choices, such as \code{"gosemsim"}.}
  \item{\code{report}, \code{plots}}{An HTML file, and a folder for its figures.}
  \item{\code{threads}, \code{memory}, \code{seed}}{Resources, and the seed of every random draw.}
  \item{\code{strict}}{Whether a missing gene or term is an error.}
}
}
