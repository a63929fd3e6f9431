\name{go_rank}
\alias{go_rank}
\alias{print.ontosim_ranking}
\alias{plot.ontosim_ranking}
\title{What Else Is Like This}
\description{
Ranks all genes, or \code{candidates}, against seed genes or a set of terms. \code{queries} takes several sets, such as
patients, as a named list or a data frame. \code{top} limits the hits of each.
}
\usage{
go_rank(seeds = NULL, ..., data = NULL)
\method{print}{ontosim_ranking}(x, ...)
\method{plot}{ontosim_ranking}(x, hits = 20, ...)
}
\arguments{
  \item{seeds}{Genes or terms, unless \code{input} or \code{queries} gives them.}
  \item{...}{Options, by name: see \link{ontosim-package}. For the methods, graphical parameters.}
  \item{data}{A model from \code{\link{go_load}}, or anything that it takes as \code{source}. By default the
    data set that \code{\link{go_data}} marks.}
  \item{x}{A result.}
  \item{hits}{How many hits of the first query to draw.}
}
\value{
A list of \code{table}, with each hit's score, p-value and terms, and \code{seeds}, with the rank of each seed when it
is left out.
}
\examples{
go_rank(c("BRCA1", "BRCA2", "PALB2", "RAD51"), top = 10)
}
