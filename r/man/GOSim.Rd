\name{GOSim}
\alias{GOSim}
\alias{setOntology}
\alias{setEvidenceLevel}
\alias{setEnrichmentFactors}
\alias{calcICs}
\alias{getAncestors}
\alias{getOffsprings}
\alias{getParents}
\alias{getChildren}
\alias{getGOInfo}
\alias{filterGO}
\alias{getGOGraph}
\alias{getGOGraphsGenes}
\alias{getMinimumSubsumer}
\alias{getDisjCommAnc}
\alias{getTermSim}
\alias{getGeneSim}
\alias{getGeneFeatures}
\alias{selectPrototypes}
\alias{getGeneFeaturesPrototypes}
\alias{getGeneSimPrototypes}
\alias{evaluateClustering}
\alias{GOenrichment}
\alias{calc.diffusion.kernel}
\alias{load.diffusion.kernel}
\title{GOSim's Functions}
\description{
A script for GOSim runs after changing its \code{library} line. These functions use \code{preset = "gosim"}, and
keep the branch, the evidence and the information content as the state of the session: at first human BP with all
evidence. \link{GOSim-differences} lists where the results differ.
}
\usage{
setOntology(ont = "BP", loadIC = TRUE, DIR = NULL)
setEvidenceLevel(evidences = "all", organism = org.Hs.egORGANISM,
  gomap = org.Hs.egGO)
setEnrichmentFactors(alpha = 0.5, beta = 0.5)
calcICs(DIR = ".")
getAncestors()
getOffsprings()
getParents()
getChildren()
getGOInfo(geneIDs)
filterGO(genelist)
getGOGraph(term, prune = Inf)
getGOGraphsGenes(genelist, prune = Inf)
getMinimumSubsumer(term1, term2)
getDisjCommAnc(term1, term2)
getTermSim(termlist, method = "relevance", verbose = FALSE)
getGeneSim(genelist1, genelist2 = NULL, similarity = "funSimMax",
  similarityTerm = "relevance", normalization = TRUE, method = "sqrt",
  avg = (similarity == "OA"), verbose = FALSE)
getGeneFeatures(genelist, pca = FALSE, normalization = FALSE, verbose = FALSE)
selectPrototypes(n = 250, method = "frequency", data = NULL, verbose = FALSE)
getGeneFeaturesPrototypes(genelist, prototypes = NULL, similarity = "max",
  similarityTerm = "JiangConrath", pca = TRUE, normalization = TRUE,
  verbose = FALSE)
getGeneSimPrototypes(genelist, prototypes = NULL, similarity = "max",
  similarityTerm = "JiangConrath", pca = TRUE, normalization = TRUE,
  verbose = FALSE)
evaluateClustering(clust, Sim)
GOenrichment(genesOfInterest, allgenes, cutoff = 0.01, method = "elim")
calc.diffusion.kernel(method = "diffKernelLapl", m = 7,
  normalization.method = "sqrt", DIR = ".")
load.diffusion.kernel(method = "diffKernelLapl", DIR = NULL)
}
\arguments{
  \item{ont}{\code{"BP"}, \code{"MF"} or \code{"CC"}.}
  \item{loadIC}{Whether to read the information content in \code{DIR}. Otherwise it is computed.}
  \item{DIR}{The folder of the files of \code{calcICs} and \code{calc.diffusion.kernel}.}
  \item{evidences}{Evidence codes, or \code{"all"}.}
  \item{organism}{A name, for file names.}
  \item{gomap}{A map such as \code{org.Mm.egGO}, that map as a list, a file or data frame of annotations, or
    a model from \code{\link{go_load}}. If missing, the bundled release.}
  \item{alpha, beta}{CoutoEnriched's weights of depth and density.}
  \item{geneIDs, genelist, genelist1, genelist2}{Genes. Those without a term are dropped, with a warning.}
  \item{term, term1, term2, termlist}{IDs of terms.}
  \item{prune}{Only ancestors at a smaller distance are kept.}
  \item{method}{For \code{getTermSim}, as \code{similarityTerm}. For \code{getGeneSim}: sqrt, Lin or
    Tanimoto. For \code{selectPrototypes}: frequency, random, pca or clustering. For \code{GOenrichment}:
    classic, elim, weight, weight01, lea or parentchild. For kernels: diffKernelLapl, diffKernelpower,
    diffKernelLLE or diffKernelexpm.}
  \item{similarity}{max, mean, OA, funSimMax, funSimAvg, hausdorff or dot.}
  \item{similarityTerm}{Resnik, JiangConrath, Lin, relevance, simIC, GIC, CoutoEnriched, CoutoResnik,
    CoutoLin, CoutoJiangConrath or diffKernel.}
  \item{normalization}{Whether scores are normalised by the genes' own, or vectors to length 1.}
  \item{avg}{Whether OA is divided by the larger number of terms.}
  \item{verbose}{Has no effect.}
  \item{pca}{Whether to give principal components.}
  \item{n}{How many prototypes.}
  \item{data}{A matrix of genes by features, for pca and clustering.}
  \item{prototypes}{Genes; by default the 250 best annotated.}
  \item{clust}{One label for each row of \code{Sim}.}
  \item{Sim}{A square matrix of similarities.}
  \item{genesOfInterest}{The study.}
  \item{allgenes}{The universe, or scores named by gene for the Kolmogorov-Smirnov test.}
  \item{cutoff}{Terms below this raw p-value are listed.}
  \item{m}{The steps of diffKernelpower and diffKernelexpm.}
  \item{normalization.method}{Only sqrt.}
}
\value{
\tabular{ll}{
\code{getAncestors}, \code{getParents} and their reverses \tab a list of IDs for each term \cr
\code{getGOInfo} \tab a matrix of lists: go_id, Term, Definition and IC by gene \cr
\code{filterGO} \tab for each gene, \code{annotation} and \code{genename} \cr
\code{getGOGraph}, \code{getGOGraphsGenes} \tab a \code{graphNEL} from child to parent, or a list of them \cr
\code{getMinimumSubsumer}, \code{getDisjCommAnc} \tab IDs \cr
\code{getTermSim}, \code{getGeneSim}, \code{getGeneFeatures} \tab a matrix \cr
\code{selectPrototypes} \tab genes; or \code{features}, \code{pcs} and \code{lambda}; or centres \cr
\code{getGeneFeaturesPrototypes} \tab \code{features} and \code{prototypes} \cr
\code{getGeneSimPrototypes} \tab those two and \code{similarity} \cr
\code{evaluateClustering} \tab \code{clusterstats} and \code{clustersil} \cr
\code{GOenrichment} \tab \code{GOTerms}, \code{p.values} and \code{genes}
}
}
\examples{
getTermSim(c("GO:0007166", "GO:0007267"), method = "Resnik")
getGeneSim(c("8614", "2852"), similarity = "OA", similarityTerm = "Lin")
getMinimumSubsumer("GO:0007166", "GO:0007267")
}
