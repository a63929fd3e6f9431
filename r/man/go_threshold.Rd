\name{go_threshold}
\alias{go_threshold}
\alias{go_compare}
\alias{print.ontosim_threshold}
\alias{plot.ontosim_threshold}
\alias{print.ontosim_comparison}
\alias{plot.ontosim_comparison}
\title{From Which Score On Genes Are Similar}
\description{
\code{go_threshold} learns the threshold from groups of genes known to be alike, from \code{pairs} with labels,
from another tool's \code{scores}, or with \code{example = TRUE} from six bundled families. Other functions take
its result as \code{thresholds}, and \code{output = "FILE.json"} stores it. A published threshold is
given as a number. \code{go_compare} gives the scores and the verdict of two genes or sets, and what they share. Without
\code{thresholds} it judges their relatedness against random pairs.
}
\usage{
go_threshold(groups = NULL, ..., data = NULL)
go_compare(a, b, ..., data = NULL)
\method{print}{ontosim_threshold}(x, ...)
\method{plot}{ontosim_threshold}(x, ...)
\method{print}{ontosim_comparison}(x, ...)
\method{plot}{ontosim_comparison}(x, terms = 12, ...)
}
\arguments{
  \item{groups}{A list of genes named by group, a vector of groups named by gene, a data frame or a file.}
  \item{a, b}{A gene, or several genes or terms.}
  \item{...}{Options, by name: see \link{ontosim-package}. For the methods, graphical parameters.}
  \item{data}{A model from \code{\link{go_load}}, or anything that it takes as \code{source}. By default the
    data set that \code{\link{go_data}} marks.}
  \item{x}{A result.}
  \item{terms}{How many terms of each side to draw.}
}
\value{
A list with the fields of the command's JSON, such as \code{threshold}, \code{auc} and \code{curve}, or
\code{similarity}, \code{verdict} and \code{matches}.
}
\examples{
found <- go_threshold(example = TRUE, quiet = TRUE)
found$threshold
plot(found)
go_compare("STC2", "GPER1", thresholds = found)
}
