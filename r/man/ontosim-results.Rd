\name{ontosim-results}
\alias{ontosim-results}
\alias{go_report}
\alias{go_short_list}
\alias{go_as_clusterprofiler}
\title{Printing, Plotting and Reporting Results}
\description{
\code{go_report} writes one self-contained HTML page with a result's figures. A result owns its data, so the page
stays true to it whatever becomes of the input. After \code{[} or dplyr's \code{filter}, it shows the terms that are left.

\code{go_short_list} gives the few terms that stand for the others, one for each group that is left.

\code{go_as_clusterprofiler} gives an enrichment the columns of clusterProfiler's tables. \code{qvalue} is \code{NA}.

\code{print(x, n = Inf)} shows every row. \code{ggplot2::autoplot(x)} gives a ggplot, which \code{plot(x)} draws;
\code{terms}, \code{groups}, \code{hits} or \code{clusters} say how many to show. For a clustering, \code{plot} draws
the tree, which \code{as.hclust} gives.
}
\usage{
go_report(result, file)
go_short_list(terms)
go_as_clusterprofiler(enrichment)
}
\arguments{
  \item{result}{That of any analysis.}
  \item{file}{A path.}
  \item{terms}{The result of \code{\link{go_reduce}}, or of \code{\link{go_enrich}} with \code{reduce = TRUE}.}
  \item{enrichment}{The result of \code{\link{go_enrich}}, or some of its rows.}
}
\value{
The path, or a data frame.
}
\examples{
enriched <- go_enrich(c("BRCA1", "BRCA2", "PALB2", "RAD51"))
go_report(enriched[enriched$annotated < 100, ], tempfile(fileext = ".html"))
go_short_list(go_reduce(enriched))
head(go_as_clusterprofiler(enriched), 3)
if (requireNamespace("ggplot2")) ggplot2::autoplot(enriched, terms = 10) + ggplot2::theme_classic()
}
