# ontologySimilarity on the bundled files, by its fastest route.
# Arguments: genes or terms, lin or resnik, a file of IDs, and a file for the float32 matrix.
# It prints the seconds that loading and then scoring took.
started <- Sys.time()
suppressPackageStartupMessages({
  library(ontologyIndex)
  library(ontologySimilarity)
})
arguments <- commandArgs(trailingOnly = TRUE)
ids <- readLines(arguments[3])

go <- get_ontology("data/go.obo.gz", propagate_relationships = c("is_a", "part_of"))
gaf <- read.delim("data/human.gaf.gz", header = FALSE, comment.char = "!", quote = "",
                  colClasses = "character")
gaf <- gaf[gaf$V9 == "P" & gaf$V7 != "ND" & gaf$V5 != "GO:0008150", ]
gene_terms <- lapply(split(gaf$V5, gaf$V2), unique)
ic <- get_term_info_content(go, gene_terms)
loaded <- Sys.time()

terms <- if (arguments[1] == "genes") unique(unlist(gene_terms[ids])) else ids
scores <- get_term_sim_mat(go, ic, method = arguments[2], row_terms = terms, col_terms = terms)
if (arguments[1] == "genes") {
  scores <- get_sim_grid(term_sim_mat = scores, term_sets = gene_terms[ids])
}
done <- Sys.time()

out <- file(arguments[4], "wb")
for (column in seq_len(ncol(scores))) writeBin(unname(scores[, column]), out, size = 4)
close(out)
cat(difftime(loaded, started, units = "secs"), difftime(done, loaded, units = "secs"), "\n")
