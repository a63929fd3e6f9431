# GOSemSim on Debian's GO.db and org.Hs.eg.db, which hold the bundled release.
# Arguments: genes or terms, the measure, the IDs, two unused files, and a file for the float32 matrix.
suppressPackageStartupMessages(library(GOSemSim))
arguments <- commandArgs(trailingOnly = TRUE)
method <- c(lin = "Lin", `jiang-conrath` = "Jiang", relevance = "Rel")[[arguments[2]]]
ids <- readLines(arguments[3])
data <- suppressMessages(godata("org.Hs.eg.db", ont = "BP"))

started <- Sys.time()
scores <- if (arguments[1] == "terms") {
  termSim(ids, ids, data, method = method)
} else {
  mgeneSim(ids, data, measure = method, drop = NULL, verbose = FALSE)
}
cat(difftime(Sys.time(), started, units = "secs"), "\n")

at <- match(ids, rownames(scores))
writeBin(as.vector(scores[at, at]), arguments[6], size = 4)
