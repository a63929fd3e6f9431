# GOSemSim on Debian's GO.db and org.Hs.eg.db, which hold the bundled release.
# Arguments: genes or terms, the measure, the IDs, two unused files, and a file for the float32 matrix.
# With "prepare" as the first, it saves its information content, which is the fastest way to start.
suppressPackageStartupMessages(library(GOSemSim))
arguments <- commandArgs(trailingOnly = TRUE)
saved <- file.path(dirname(arguments[6]), "gosemsim.RData")

if (arguments[1] == "prepare") {
  data <- suppressMessages(godata("org.Hs.eg.db", ont = "BP"))
  save(data, file = saved, compress = FALSE)
  quit()
}
load(saved)
method <- c(lin = "Lin", `jiang-conrath` = "Jiang", relevance = "Rel")[[arguments[2]]]
ids <- readLines(arguments[3])

started <- Sys.time()
scores <- if (arguments[1] == "terms") {
  termSim(ids, ids, data, method = method)
} else {
  mgeneSim(ids, data, measure = method, drop = NULL, verbose = FALSE)
}
cat(difftime(Sys.time(), started, units = "secs"), "\n")

# Its BMA is the maximum if a gene has one term, so those genes stay out of the comparison.
genes <- unique(data@geneAnno[c("ENTREZID", "GO")])$ENTREZID
at <- match(ifelse(arguments[1] == "terms" | ids %in% genes[duplicated(genes)], ids, NA), rownames(scores))
writeBin(as.vector(scores[at, at]), arguments[6], size = 4)
