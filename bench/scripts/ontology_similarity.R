# Arguments: genes or terms, the measure, the IDs, the OBO, the GAF, and a file for the float32 matrix.
# With "prepare" as the first, it saves what it makes of the files, which is the fastest way to start.
suppressPackageStartupMessages({
  library(ontologyIndex)
  library(ontologySimilarity)
})
arguments <- commandArgs(trailingOnly = TRUE)
saved <- file.path(dirname(arguments[6]), "ontology_similarity.RData")

if (arguments[1] == "prepare") {
  go <- get_ontology(arguments[4], propagate_relationships = c("is_a", "part_of"))
  gaf <- read.delim(arguments[5], header = FALSE, comment.char = "!", quote = "", colClasses = "character")
  gaf <- gaf[gaf$V9 == "P" & gaf$V7 != "ND" & gaf$V5 != "GO:0008150", ]
  gene_terms <- lapply(split(gaf$V5, gaf$V2), unique)
  ic <- get_term_info_content(go, gene_terms)
  save(go, gene_terms, ic, file = saved, compress = FALSE)
  quit()
}
load(saved)
ids <- readLines(arguments[3])

started <- Sys.time()
terms <- if (arguments[1] == "genes") unique(unlist(gene_terms[ids])) else ids
method <- sub("-raw", "", arguments[2])
scores <- get_term_sim_mat(go, ic, method = method, row_terms = terms, col_terms = terms)
if (arguments[1] == "genes") {
  scores <- get_sim_grid(term_sim_mat = scores, term_sets = gene_terms[ids])
}
cat(difftime(Sys.time(), started, units = "secs"), "\n")

out <- file(arguments[6], "wb")
for (column in seq_len(ncol(scores))) writeBin(unname(scores[, column]), out, size = 4)
close(out)
