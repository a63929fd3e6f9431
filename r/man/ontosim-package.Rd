\name{ontosim-package}
\alias{ontosim-package}
\title{Gene Ontology Semantic Similarity}
\description{
Each function \code{go_COMMAND} is the command line's command of that name, with the same options, defaults and
numbers. Start with \code{\link{go_genes}}, \code{\link{go_compare}}, \code{\link{go_cluster}} or
\code{\link{go_enrich}}. Scripts for GOSim run as they are: see \link{GOSim}.
}
\section{Input}{
Where an option takes a file, one string names it. A longer vector, a named vector, a named list, a matrix or a
data frame stands in its place, and \code{I("TP53")} is a list of one name.
}
\section{Warnings and errors}{
What you should act on is a warning of the class \code{ontosim_note}, at most one of each kind for a call:
\describe{
  \item{\code{ontosim_missing}}{Some of your items are left out, or have no score.}
  \item{\code{ontosim_assumed}}{The input was read in a way that you should check.}
  \item{\code{ontosim_caution}}{The result may mislead.}
}
Each has a \code{count} and \code{examples}, and \code{quiet = TRUE} turns them off. Plain counts are in
\code{attr(result, "notes")}. Errors have the class \code{ontosim_input_error} or \code{ontosim_usage_error}.
}
