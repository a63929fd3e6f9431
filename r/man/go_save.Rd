\name{go_save}
\alias{go_save}
\title{Store a Data Set}
\description{
Writes a model's data set as a file that every front end, and every later version, can open.
}
\usage{
go_save(data, file)
}
\arguments{
  \item{data}{A model from \code{\link{go_load}}, or anything that it takes as \code{source}.}
  \item{file}{A path.}
}
\value{
The path.
}
\examples{
go_load(go_save(list(a = "GO:0007166", b = "GO:0007267"), tempfile()))
}
