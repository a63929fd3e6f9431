% Made by `make interfaces` from the options in src/command. Do not edit.
\name{go_data}
\alias{go_data}
\title{The Data Sets at Hand}
\description{
Lists them, and chooses the default. Those that the command line or Python fetched are found too.
}
\usage{
go_data(default = NULL)
}
\arguments{
  \item{default}{Make this data set the one that your runs take.}
}
\value{
A data frame with one row per data set.
}
\seealso{
\link{ontosim-package} for input, warnings and errors; \link{ontosim-results} for figures and reports.
}
\examples{
go_data()
}
