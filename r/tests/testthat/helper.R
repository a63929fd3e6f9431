reference <- function(name, ...) {
  read.delim(test_path("reference", paste0(name, ".tsv.gz")), ...)
}

by_id <- function(name, ids) {
  reference(name, colClasses = stats::setNames(rep("character", length(ids)), ids))
}

# Each within a tolerance, which is relative above 1.
expect_close <- function(actual, expected, tolerance = 1e-5) {
  testthat::expect_length(actual, length(expected))
  testthat::expect_lt(max(abs(actual - expected) / pmax(1, abs(expected))), tolerance)
}

eleven <- c("207", "208", "596", "901", "780", "3169", "9518", "2852", "26353", "8614", "7494")
repair <- c("BRCA1", "BRCA2", "PALB2", "RAD51")
gaba <- c("GABRA1", "GABRA2", "GABRB1", "GABRB2")
