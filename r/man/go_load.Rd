\name{go_load}
\alias{go_load}
\alias{go_fetch}
\alias{go_data}
\alias{go_save}
\alias{go_inspect}
\alias{print.ontosim_model}
\alias{print.ontosim_inspection}
\title{Load, Download, Store and Inspect Data}
\description{
Every function uses the default data set, at first the bundled \code{"human-2022"}, unless it is given \code{data}.
\code{go_data} lists the data sets at hand, and chooses the default. \code{go_fetch} downloads
GO with an organism's annotations, and keeps them for \code{go_load(name)}. \code{go_inspect} says what a file is
and how well it fits the data.
}
\usage{
go_load(source = NULL, ...)
go_fetch(organism, release = NULL, name = NULL, base_url = NULL, quiet = FALSE,
  names = NULL, keep_objects = FALSE, default = FALSE)
go_data(default = NULL)
go_save(data, file)
go_inspect(file, ..., data = NULL)
\method{print}{ontosim_model}(x, ...)
\method{print}{ontosim_inspection}(x, ...)
}
\arguments{
  \item{source}{A data set's name or file, an OrgDb, a data frame of genes and terms, or a list of terms
    named by gene. An OrgDb is read with the installed GO.db.}
  \item{...}{\code{ontology}, \code{annotations} and \code{names} take files; \code{taxon},
    \code{keep_rows}, \code{gene_map} and \code{strip_suffix} say how to read them. Any other option, such
    as \code{branch}, becomes a default of the model.}
  \item{organism}{Such as \code{"mouse"}, or a UniProt code such as \code{"MACMU"}.}
  \item{release}{A date; by default the current release.}
  \item{name}{The data set's name; by default the organism's.}
  \item{base_url}{A mirror.}
  \item{quiet}{Whether to leave out the notes.}
  \item{names}{Further files of names and IDs.}
  \item{keep_objects}{Whether complexes and RNAcentral's sequences count as genes.}
  \item{default}{For \code{go_fetch}, whether to make the data set your default; for \code{go_data}, the name or
    file to make it. The command line and Python then take it too.}
  \item{data}{A model from \code{\link{go_load}}, or anything that it takes as \code{source}. By default the
    data set that \code{\link{go_data}} marks.}
  \item{file}{A path.}
  \item{x}{What to print.}
}
\value{
A model, which \code{saveRDS} can store and workers can share. \code{go_inspect} returns a list,
\code{go_data} a data frame, and \code{go_save} the path.
}
\examples{
mine <- go_load(list(a = c("GO:0007166", "GO:0006281"), b = "GO:0007267"), quiet = TRUE)
go_genes(c("a", "b"), data = mine)
go_inspect(go_save(mine, tempfile()))
go_data()
\dontrun{mouse <- go_fetch("mouse")}
}
