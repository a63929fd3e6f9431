\name{IC}
\alias{IC}
\alias{ICsBPhumanall}
\alias{ICsMFhumanall}
\alias{ICsCChumanall}
\docType{data}
\title{Information Content, as GOSim Counts It}
\description{
Each of these data sets defines \code{IC} for one branch of the bundled human release, from all evidence.
}
\format{A vector named by term, with \code{Inf} for a term without annotations.}
\examples{
data("ICsBPhumanall")
IC["GO:0007166"]
}
\keyword{datasets}
