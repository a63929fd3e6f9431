# Arguments: a command, its options as JSON, and how many calls to make. It prints the median seconds of a call.
library(ontosim, lib.loc = "build/R")
arguments <- commandArgs(trailingOnly = TRUE)
options <- c(jsonlite::parse_json(arguments[2]), quiet = TRUE)
# Users hold a list of names in memory.
if (!is.null(options$input) && arguments[1] != "reduce" && !endsWith(options$input, ".csv")) {
  options <- c(list(readLines(options$input)), options[names(options) != "input"])
}
seconds <- replicate(as.integer(arguments[3]), {
  if (arguments[3] != "1") gc()
  started <- Sys.time()
  do.call(paste0("go_", arguments[1]), options)
  difftime(Sys.time(), started, units = "secs")
})
cat(sort(seconds)[ceiling(length(seconds) / 2)], "\n")
