\name{go_slim}
\alias{go_slim}
\alias{print.ontosim_slim}
\alias{plot.ontosim_slim}
\title{Count Genes or Terms under a GO Slim}
\description{
Sorts genes or terms under a few broad terms: the generic slim, or with \code{slim} another by name, or your own terms.
}
\usage{
go_slim(items = NULL, ..., data = NULL)
\method{print}{ontosim_slim}(x, ...)
\method{plot}{ontosim_slim}(x, terms = 20, ...)
}
\arguments{
  \item{items}{Genes or terms, unless \code{input} names a file of them.}
  \item{...}{Options, by name: see \link{ontosim-package}. For the methods, graphical parameters.}
  \item{data}{A model from \code{\link{go_load}}, or anything that it takes as \code{source}. By default the
    data set that \code{\link{go_data}} marks.}
  \item{x}{A result.}
  \item{terms}{How many slim terms to draw.}
}
\value{
A list of \code{table}, with each slim term's count, and \code{mapping}, with each item's slim terms.
}
\examples{
plot(go_slim(c("TP53", "BRCA1", "BRCA2", "RAD51"), branch = "BP"))
}
