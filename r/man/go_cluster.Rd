\name{go_cluster}
\alias{go_cluster}
\alias{go_embed}
\alias{print.ontosim_clustering}
\alias{plot.ontosim_clustering}
\alias{as.hclust.ontosim_clustering}
\alias{print.ontosim_embedding}
\alias{plot.ontosim_embedding}
\title{Clusters and Feature Vectors}
\description{
\code{go_cluster} finds the modules in a gene list, and gives other genes the cluster \code{NA}. For terms, or with a
\code{measure} or \code{linkage}, it cuts the whole tree at the best silhouette, or else at \code{clusters} or
\code{cut_similarity}. With \code{labels} it evaluates given clusters. \code{go_embed} describes genes by their terms,
or with \code{features = "prototypes"} by their similarity to prototypes; \code{pca} gives principal components.
}
\usage{
go_cluster(items = NULL, ..., data = NULL)
go_embed(genes = NULL, ..., dense = TRUE, data = NULL)
\method{print}{ontosim_clustering}(x, ...)
\method{plot}{ontosim_clustering}(x, ...)
\method{as.hclust}{ontosim_clustering}(x, ...)
\method{print}{ontosim_embedding}(x, ...)
\method{plot}{ontosim_embedding}(x, ...)
}
\arguments{
  \item{items, genes}{Names, or a data frame with a column of them.}
  \item{dense}{If false, term vectors come as rows of gene, term and value.}
  \item{...}{Options, by name: see \link{ontosim-package}. For the methods, graphical parameters.}
  \item{data}{A model from \code{\link{go_load}}, or anything that it takes as \code{source}. By default the
    data set that \code{\link{go_data}} marks.}
  \item{x}{A result.}
}
\value{
A list with \code{table}, \code{clusters} and the \code{\link{hclust}} \code{tree}; or with the matrix
\code{table} and the components' \code{variance}.
}
\examples{
genes <- c("BRCA1", "BRCA2", "PALB2", "GABRA1", "GABRA2", "GABRB1")
plot(go_cluster(genes))
plot(go_embed(genes, pca = TRUE))
}
