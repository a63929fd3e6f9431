\name{go_info}
\alias{go_info}
\alias{go_search}
\alias{go_graph}
\alias{go_ic}
\alias{print.ontosim_graph}
\alias{plot.ontosim_graph}
\title{What Is Known of Genes and Terms}
\description{
A gene's terms or a term's relatives; the graph of their ancestors, pruned by \code{distance}; and every term's
information content. \code{go_search} finds terms by name, synonym or definition, and genes by symbol or full name.
}
\usage{
go_info(items = NULL, ..., data = NULL)
go_search(words, ..., data = NULL)
go_graph(items = NULL, ..., data = NULL)
go_ic(..., data = NULL)
\method{print}{ontosim_graph}(x, ...)
\method{plot}{ontosim_graph}(x, ...)
}
\arguments{
  \item{items}{Genes or terms, unless \code{input} names a file of them.}
  \item{words}{Words, or their beginnings, in any order.}
  \item{...}{Options, by name: see \link{ontosim-package}. For the methods, graphical parameters.}
  \item{data}{A model from \code{\link{go_load}}, or anything that it takes as \code{source}. By default the
    data set that \code{\link{go_data}} marks.}
  \item{x}{A graph.}
}
\value{
A data frame, or for a graph a list of \code{nodes}, \code{edges} and the text \code{dot}.
}
\examples{
head(go_info("STC2"))
go_search("DNA repair", top = 3)
plot(go_graph(c("GO:0007166", "GO:0007267")))
head(go_ic())
}
