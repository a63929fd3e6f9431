% Made by `make interfaces` from the options in src/command. Do not edit.
\name{go_search}
\alias{go_search}
\title{Find Terms and Genes}
\description{
Finds terms by name, synonym or definition, and genes by symbol or full name.
}
\usage{
go_search(words, ..., kind = NULL, top = 20, output = NULL, format = NULL, sheet = NULL,
  hidden_rows = NULL, encoding = NULL, threads = NULL, memory = "2G", seed = 1,
  strict = FALSE, quiet = FALSE, data = NULL)
}
\arguments{
  \item{words}{Words, or their beginnings, in any order.}
  \item{...}{Not used, so that every option is given by its whole name.}
  \item{data}{A model from \code{\link{go_load}}, or anything that it takes as \code{source}. By default the
    data set that \code{\link{go_data}} marks.}
  \item{kind}{What to find: terms, genes. Default: both.}
  \item{top}{The most to list. Default: 20.}
  \item{output}{Write the result to this file, whose extension picks the format.}
  \item{format}{Of the written result: tsv, csv, json. Default: tsv.}
  \item{sheet}{A workbook's sheet. Default: found by its content.}
  \item{hidden_rows}{What becomes of the rows that a workbook's filter hides: keep, drop.}
  \item{encoding}{Of text files, such as cp1252. Default: UTF-8.}
  \item{threads}{How many to work with. Default: one for each processor.}
  \item{memory}{The most to use, such as 500M. Default: 2G.}
  \item{seed}{For every random draw. Default: 1.}
  \item{strict}{Make any missing gene or term an error.}
  \item{quiet}{Give no note, warning or progress.}
}
\value{
A data frame, best first.
}
\seealso{
\link{ontosim-package} for input, warnings and errors; \link{ontosim-results} for figures and reports.
}
\examples{
go_search("DNA repair", top = 3)
}
