\name{go_measures}
\alias{go_measures}
\title{Every Measure}
\description{
The names that \code{measure} and \code{combine} take, with their ranges, needs and sources.
}
\usage{
go_measures()
}
\value{
A data frame with one row per measure. \code{kernel} says whether its matrices are positive semidefinite.
}
\examples{
head(go_measures())
}
