\name{go_genes}
\alias{go_genes}
\alias{go_terms}
\alias{go_distances}
\alias{go_coherence}
\alias{go_measures}
\title{How Alike Genes and Terms Are}
\description{
\code{all = TRUE} and \code{vs} give the columns of a rectangle, and \code{sets} compares sets of genes.
With \code{pairs}, \code{top}, \code{min} or \code{similar = TRUE} the result lists pairs, to which
\code{verdicts} and \code{p_values} add columns. With \code{output} it goes to that file instead.

\code{go_coherence} tests whether genes, or those of each of \code{sets}, are more alike than random genes.
}
\usage{
go_genes(genes = NULL, ..., data = NULL)
go_terms(terms = NULL, ..., data = NULL)
go_distances(genes = NULL, ..., terms = NULL, data = NULL)
go_coherence(genes = NULL, ..., data = NULL)
go_measures()
}
\arguments{
  \item{genes, terms}{IDs, symbols or aliases, or a data frame with a column of them. A file is given as
    \code{input}.}
  \item{...}{Options, by name: see \link{ontosim-package}.}
  \item{data}{A model from \code{\link{go_load}}, or anything that it takes as \code{source}. By default the
    data set that \code{\link{go_data}} marks.}
}
\value{
A named matrix in the order given, with \code{NA} for a missing item, or a data frame.
\code{go_distances} gives 1 - similarity as a \code{\link{dist}}.
}
\examples{
go_genes(c("TP53", "BRCA1", "BRCA2"), measure = "lin")
go_genes("STC2", all = TRUE, top = 3)
go_terms(c("GO:0007166", "GO:0007267"))
hclust(go_distances(c("TP53", "BRCA1", "BRCA2", "STC2")))
go_coherence(c("BRCA1", "BRCA2", "PALB2"))
head(go_measures())
}
