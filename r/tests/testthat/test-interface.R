page_of <- function(result) {
  paste(readLines(go_report(result, tempfile())), collapse = "\n")
}

test_that("options are formals, and a model's defaults apply to those that are not given", {
  expect_identical(formals(go_enrich)[c("cutoff", "algorithm")], list(cutoff = 0.05, algorithm = "classic"))
  loose <- go_load(cutoff = 1, algorithm = "elim")
  expect_gt(max(go_enrich(repair, data = loose)$p_adjusted), 0.05)
  through_dots <- function(...) go_enrich(..., data = loose)
  expect_lte(max(through_dots(repair, cutoff = 0.05)$p_adjusted), 0.05)
  expect_error(go_enrich(repair, cut = 1), "has no option 'cut'")
  expect_error(go_genes(repair, measure = c("lin", "wang")), "`measure` takes one value")
  expect_error(go_genes(repair, top = NA), "takes no NA")
  expect_error(go_genes(c("Trp53", "Brca1", "Egfr")), "go_fetch(\"mouse\")", fixed = TRUE)
})

test_that("counts are no warnings, and what is missing is one", {
  genes <- c(repair, "NOGENE1", go_genes("GABRA1", all = TRUE, top = 300)$b)
  table <- data.frame(log2FoldChange = 1, padj = rep(c(0.001, 0.5), c(5, 300)), row.names = genes)
  expect_silent(enriched <- go_enrich(table))
  expect_match(attr(enriched, "notes"), "1 gene missing", all = FALSE)
  missing <- tryCatch(go_genes(c(repair, "none", "other")), ontosim_missing = identity)
  expect_identical(missing[c("count", "examples")], list(count = 2, examples = c("none", "other")))
})

test_that("a result owns its data, also once it is saved", {
  file <- tempfile()
  writeLines(repair, file)
  enriched <- go_enrich(input = file)
  writeLines(gaba, file)
  expect_match(page_of(enriched), "BRCA1")
  expect_false(grepl("GABRA1", page_of(enriched)))
  saved <- unserialize(serialize(enriched, NULL))
  expect_identical(page_of(saved), page_of(enriched))
  expect_error(go_report(saved[1:2, ], tempfile()), "all its rows")
})

test_that("a filtered result reports the rows that are left", {
  skip_if_not_installed("dplyr")
  enriched <- go_enrich(list(repair = repair, gaba = gaba), reduce = TRUE)
  for (part in list(enriched[enriched$list == "gaba", ], dplyr::filter(enriched, list == "gaba"),
                    subset(enriched, list == "gaba", c(list, term, name)))) {
    expect_s3_class(part, "ontosim_enrichment")
    expect_match(page_of(part), "GABRA1")
    expect_false(grepl("DNA repair", page_of(part)))
  }
  reduced <- go_reduce(go_enrich(repair))
  expect_match(page_of(reduced[reduced$group %in% 2, ]), "in 1 group")
  expect_error(go_report(enriched["name"], tempfile()), "columns list, term")
})

test_that("an enrichment has clusterProfiler's layout on request", {
  enriched <- go_enrich(repair)
  table <- go_as_clusterprofiler(enriched[enriched$term == "GO:0006281", ])
  expect_named(table, c("ID", "Description", "GeneRatio", "BgRatio", "pvalue", "p.adjust", "qvalue", "geneID", "Count"))
  expect_identical(table$GeneRatio, "4/4")
  expect_identical(table$BgRatio, paste0(lengths(go_genes_of("GO:0006281")), "/18708"))
  expect_setequal(strsplit(table$geneID, "/")[[1]], repair)
  expect_identical(levels(go_as_clusterprofiler(go_enrich(list(a = repair, b = gaba)))$Cluster), c("a", "b"))
})

test_that("tiny p-values come as logarithms, and a refused threshold has its diagnostics", {
  enriched <- go_enrich(go_genes_of("signaling")[[1]], max_size = 20000)
  expect_lt(enriched$log10_p_value[1], -1000)
  mixed <- list(a = c(repair[1:2], gaba[1:2]), b = c(repair[3:4], gaba[3:4]))
  refusal <- tryCatch(go_threshold(mixed), ontosim_no_threshold = identity)
  expect_s3_class(refusal, "ontosim_input_error")
  expect_identical(refusal$result$similar_pairs, 12L)
  expect_match(page_of(refusal$result), "<svg")
})

test_that("pairs keep their row names and other columns", {
  pairs <- data.frame(x = c("BRCA1", "TP53"), y = c("BRCA2", "STC2"), note = c("u", "v"), row.names = c("p", "q"))
  expect_identical(go_genes(pairs = pairs)[c("note")], pairs["note"])
  expect_identical(rownames(go_genes(pairs = pairs, min = 0.55)), "p")
})

test_that("the graph can be walked", {
  expect_true("DNA metabolic process" %in% go_parents("DNA repair", names = TRUE)[["DNA repair"]])
  expect_identical(go_parents(c("GO:0008150", "GO:0009987")),
                   list(`GO:0008150` = character(), `GO:0009987` = "GO:0008150"))
  expect_true(all(go_children("GO:0006281")[[1]] %in% go_descendants("GO:0006281")[[1]]))
  expect_true("GO:0006281" %in% unlist(go_ancestors(go_terms_of("RAD51", branch = "BP")[[1]])))
  expect_error(go_terms_of("none"), "unknown")
})

test_that("the labels of IDs are not taken for genes", {
  expect_error(go_genes(c(p1 = 7157, p2 = 1956)), "could be IDs")
  expect_identical(rownames(go_genes(c(p1 = 7157, p2 = 1956), column = 2)), c("7157", "1956"))
  expect_identical(rownames(go_genes(c(TP53 = 12, EGFR = 25))), c("TP53", "EGFR"))
})

test_that("the user's default is kept under R_user_dir", {
  before <- Sys.getenv(c("ONTOSIM_DATA", "R_USER_DATA_DIR", "XDG_DATA_HOME"))
  on.exit(do.call(Sys.setenv, as.list(before)))
  Sys.setenv(ONTOSIM_DATA = "", R_USER_DATA_DIR = tempfile(), XDG_DATA_HOME = tempfile())
  listed <- go_data(default = "go-2026")
  expect_identical(listed$name[listed$default == "yes"], "go-2026")
  expect_identical(readLines(file.path(tools::R_user_dir("ontosim"), "default")), "go-2026")
  expect_false(dir.exists(Sys.getenv("XDG_DATA_HOME")))
})

test_that("the short list leads the print and the plot", {
  found <- go_enrich(c("BRCA1", "BRCA2", "PALB2", "RAD51", "GABRA1", "GABRA2", "GABRB1", "GABRB2"), reduce = TRUE)
  short_list <- go_short_list(found)
  expect_setequal(short_list$term, stats::na.omit(found$representative))
  expect_identical(go_short_list(found[found$group == 2, ])$term, short_list$term[2])
  expect_output(print(found), "go_short_list")
  expect_setequal(as.character(ggplot2::autoplot(found)$data$term), short_list$term)
  expect_lte(max(nchar(capture.output(print(go_reduce(found))))), 80)
  expect_error(go_short_list(go_enrich("BRCA1")), class = "ontosim_usage_error")
})

test_that("GSEA takes a named vector and gene sets, and converts to clusterProfiler's columns", {
  scores <- stats::setNames(seq(3, -3, length.out = 200), paste0("unknown", 1:200))
  sets <- list(top = names(scores)[seq(1, 40, 2)], bottom = names(scores)[181:200])
  found <- go_enrich(scores = scores, gene_sets = sets)
  converted <- go_as_clusterprofiler(found)
  expect_identical(sign(converted[c("top", "bottom"), "NES"]), c(1, -1))
  expect_identical(converted["bottom", "core_enrichment"], paste(rev(sets$bottom), collapse = "/"))
  expect_identical(ggplot2::autoplot(found)$labels$x, "Normalised enrichment score")
})
