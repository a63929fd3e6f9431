# GOSemSim on Debian's GO.db and org.Hs.eg.db, which hold the bundled release.
# Arguments: the branch, its name for a term measure, a file of terms, and a file for the float32 matrix.
# It prints the seconds that loading and then scoring took.
started <- Sys.time()
suppressPackageStartupMessages(library(GOSemSim))
arguments <- commandArgs(trailingOnly = TRUE)
terms <- readLines(arguments[3])
data <- suppressMessages(godata("org.Hs.eg.db", ont = arguments[1], processTCSS = arguments[2] == "TCSS"))
loaded <- Sys.time()

scores <- termSim(terms, terms, data, method = arguments[2])
done <- Sys.time()

writeBin(as.vector(scores), arguments[4], size = 4)
cat(difftime(loaded, started, units = "secs"), difftime(done, loaded, units = "secs"), "\n")
