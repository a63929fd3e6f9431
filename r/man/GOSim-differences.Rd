\name{GOSim-differences}
\alias{GOSim-differences}
\title{Where Results Differ from Those of GOSim 1.43}
\description{
The functions of \link{GOSim} give its numbers where it follows its own formulas, and the formulas where it does not.
}
\section{Scores}{
\describe{
  \item{JiangConrath, CoutoJiangConrath, CoutoEnriched, CoutoResnik}{Information content is divided by its largest
    value. Unscaled, nearly all pairs score 0 under the first three.}
  \item{hausdorff}{Distances are 1 - similarity. GOSim takes the similarities themselves.}
  \item{GIC}{The two terms count among their own ancestors.}
  \item{getDisjCommAnc, and the Couto measures}{Of a term and its ancestor, the ancestor counts. The root can be
    disjunctive, and \code{"all"} never is.}
  \item{Lin}{The root scores 1 with itself.}
  \item{Normalisation}{The diagonal is not forced to 1, and unnormalised scores are not capped.}
  \item{Two lists in getGeneSim}{Genes that are in both stay in the columns.}
  \item{Kernels}{Each edge has its own weight, and no term is lost. Nothing needs computing beforehand, so the file
    holds only the choices.}
  \item{Prototypes}{\code{verbose} does not change OA. One prototype gives one column. A principal component may have
    the other sign. \code{"clustering"} fits 2 to 20 diagonal Gaussians, whatever \code{n}.}
  \item{GOenrichment}{It needs no topGO. Its three parts are in one order, and empty without a hit. Tied scores do not
    depend on their order.}
}
}
\section{Data and state}{
\describe{
  \item{Release}{By default the bundled one, of 2022. \code{setEvidenceLevel(gomap = org.Hs.egGO)} takes the installed one.}
  \item{Information content}{It is computed from the annotations and evidence in use, so it is never stale.}
  \item{Definitions}{They come from your ontology or an installed GO.db, and are otherwise \code{NA}.}
  \item{Unknown or unannotated terms}{They score \code{NA}, with a warning.}
  \item{getGeneFeatures}{A term that is 0 for every gene has no column.}
  \item{setOntology}{It leaves alpha and beta as they are.}
  \item{evaluateClustering}{It is an error if the labels do not fit the matrix.}
}
}
