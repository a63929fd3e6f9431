% Made by `make interfaces` from the options in src/command. Do not edit.
\name{go_fetch}
\alias{go_fetch}
\title{Download an Organism's Annotations}
\description{
Downloads GO with an organism's annotations, and keeps them for \code{go_load(name)} under
\code{tools::R_user_dir("ontosim")}, or in the folder that the variable \code{ONTOSIM_DATA} names.
}
\usage{
go_fetch(organism, release = NULL, name = NULL, base_url = NULL, quiet = FALSE,
  default = FALSE, names = NULL, keep_objects = FALSE, threads = NULL, memory = "2G")
}
\arguments{
  \item{organism}{Such as \code{"mouse"}, or a UniProt code such as \code{"MACMU"}.}
  \item{default}{Make it the data set that your runs take.}
  \item{release}{The date of one of GO's releases. Default: the current one.}
  \item{name}{The data set's name. Default: the organism's.}
  \item{base_url}{A mirror of geneontology.org's releases.}
  \item{names}{More files of names and IDs.}
  \item{keep_objects}{Count complexes and RNAcentral's sequences as genes.}
  \item{threads}{How many to work with. Default: one for each processor.}
  \item{memory}{The most to use, such as 500M. Default: 2G.}
  \item{quiet}{Give no note, warning or progress.}
}
\value{
A model, as from \code{\link{go_load}}.
}
\seealso{
\link{ontosim-package} for input, warnings and errors; \link{ontosim-results} for figures and reports.
}
\examples{
\dontrun{mouse <- go_fetch("mouse")}
}
