library(testthat)
library(ontosim)

test_check("ontosim")
