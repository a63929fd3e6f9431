\name{go_enrich}
\alias{go_enrich}
\alias{go_reduce}
\alias{go_report}
\alias{plot.ontosim_enrichment}
\alias{plot.ontosim_reduction}
\title{Enriched Terms, and Long Lists Made Short}
\description{
\code{go_enrich} tests a list against a \code{universe}, each of \code{lists}, or genes with \code{scores}, by an
\code{algorithm} of topGO's. \code{go_reduce} groups terms whose similarity reaches \code{cut_similarity}.
\code{go_report} writes the HTML page of these, of a threshold, a comparison, a clustering or an embedding, by
running the analysis again.
}
\usage{
go_enrich(genes = NULL, ..., data = NULL)
go_reduce(terms = NULL, ..., data = NULL)
go_report(result, file)
\method{plot}{ontosim_enrichment}(x, terms = 20, ...)
\method{plot}{ontosim_reduction}(x, groups = 20, ...)
}
\arguments{
  \item{genes}{Names, a named list of them, topGO's named factor, or the results of DESeq2, edgeR or
    limma.}
  \item{terms}{IDs, p-values named by term, a table of both, or a named list of tables.
    For \code{plot}, how many to draw.}
  \item{groups}{How many groups to draw.}
  \item{...}{Options, by name: see \link{ontosim-package}. For the methods, graphical parameters.}
  \item{data}{A model from \code{\link{go_load}}, or anything that it takes as \code{source}. By default the
    data set that \code{\link{go_data}} marks.}
  \item{result, x}{A result.}
  \item{file}{A path.}
}
\value{
A data frame with one row per term. \code{go_report} returns the path.
}
\examples{
enriched <- go_enrich(c("BRCA1", "BRCA2", "PALB2", "RAD51"), quiet = TRUE)
plot(enriched)
reduced <- go_reduce(enriched, quiet = TRUE)
go_report(reduced, tempfile(fileext = ".html"))
}
