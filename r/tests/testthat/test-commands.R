test_that("a matrix keeps the order given, with NA and a warning for a missing gene", {
  expect_warning(scores <- go_genes(c("TP53", NA, "672")), "1 gene missing, unknown", class = "ontosim_note")
  expect_identical(dimnames(scores), rep(list(c("TP53", "<NA>", "672")), 2))
  expect_identical(scores[2, 1], NA_real_)
  expect_close(scores[1, 3], 0.569963)
  expect_silent(go_genes(c("TP53", "none"), quiet = TRUE))
})

test_that("rectangles, distances and pairs are parts of the square", {
  genes <- go_genes("TP53", all = TRUE, top = 70)$b
  square <- go_genes(genes)
  expect_identical(go_genes(genes, vs = genes[1:3]), square[, 1:3])
  expect_identical(go_genes(as.numeric(genes[1:2]), vs = I(genes[5])), square[1:2, 5, drop = FALSE])
  expect_equal(go_distances(genes), as.dist(1 - square), ignore_attr = "call")
  expect_error(go_distances(genes, terms = "GO:0007166"), "not both")
  pairs <- data.frame(a = genes[1:4], b = factor(genes[5:8]))[c(1, 1:4), ]
  expect_identical(go_genes(pairs = pairs)$similarity, square[as.matrix(pairs)])
})

test_that("options reach the core, and its errors come back with classes", {
  lin <- go_load(measure = "lin")
  expect_close(go_genes(c("STC2", "GPER1"), data = lin)[1, 2], 0.388387)
  expect_close(go_genes(c("STC2", "GPER1"), measure = "wang", data = lin)[1, 2], 0.350658)
  expect_gt(go_genes(c("STC2", "GPER1"), weights = c(is_a = 0.9))[1, 2], 0.36)
  expect_error(go_genes("TP53", measur = "lin"), "Did you mean 'measure'", class = "ontosim_usage_error")
  expect_error(go_genes("none"), "no gene is usable", class = "ontosim_input_error")
  expect_error(go_genes(character()), "no gene is usable")
  expect_error(go_genes("TP53", "lin"), "needs its name")
})

test_that("annotations may be a list, a data frame, a file or a stored model", {
  frame <- data.frame(term = c("GO:0007166", "GO:0007267"), gene = c("a", "b"))
  file <- tempfile()
  write.csv(frame, file)
  model <- go_load(annotations = file, quiet = TRUE)
  stored <- unserialize(serialize(model, NULL))
  for (data in list(model, stored, go_save(model, tempfile()), frame, split(frame$term, frame$gene))) {
    expect_close(suppressWarnings(go_genes(c("a", "b"), data = data))[1, 2], 0.617136)
  }
  expect_identical(go_inspect(file)$pairs, 2L)
})

test_that("an OrgDb gives the scores of the release that it holds", {
  skip_if_not_installed("org.Hs.eg.db")
  skip_if_not(packageVersion("org.Hs.eg.db") == "3.16.0")
  expect_identical(go_genes(repair, data = go_load(org.Hs.eg.db::org.Hs.eg.db, quiet = TRUE)), go_genes(repair))
})

test_that("a tree is that of hclust", {
  for (linkage in c("average", "ward")) {
    ours <- as.hclust(go_cluster(eleven, linkage = linkage))
    theirs <- hclust(go_distances(eleven), ours$method)
    expect_close(c(cophenetic(ours)), c(cophenetic(theirs)))
    expect_identical(cutree(ours, 1:5), cutree(theirs, 1:5))
  }
})

test_that("groups may be a list or a named vector, and a threshold judges pairs", {
  groups <- list(repair = repair, gaba = gaba)
  found <- go_threshold(groups, quiet = TRUE)
  labels <- stats::setNames(rep(1:2, each = 4), c(repair, gaba))
  expect_identical(go_threshold(labels, quiet = TRUE)$threshold, found$threshold)
  expect_identical(go_cluster(labels = labels)$clusters$size, c(4L, 4L))
  expect_match(go_compare("GABRA1", "GABRA2", thresholds = found)$pattern, "^[+]")
  expect_match(go_compare(repair, gaba, thresholds = found)$pattern, "^-")
})

test_that("a table of differential expression is enriched and reduced", {
  genes <- c(repair, go_genes("GABRA1", all = TRUE, top = 300)$b)
  table <- data.frame(log2FoldChange = 1, padj = rep(c(0.001, 0.5), c(4, 300)), row.names = genes)
  enriched <- go_enrich(table, quiet = TRUE)
  expect_identical(enriched$p_value, go_enrich(repair, universe = genes, min_size = 5, quiet = TRUE)$p_value)
  enriched <- go_enrich(repair, quiet = TRUE)
  reduced <- go_reduce(enriched, group_by = "similarity", quiet = TRUE)
  expect_identical(reduced$term, enriched$term)
  by_term <- stats::setNames(enriched$p_adjusted, enriched$term)
  expect_identical(go_reduce(by_term, group_by = "similarity", quiet = TRUE)$group, reduced$group)
})

test_that("every result prints in a screenful, plots and has a report", {
  skip_if_not_installed("ggplot2")
  enriched <- go_enrich(repair, quiet = TRUE)
  results <- list(go_threshold(example = TRUE, quiet = TRUE), go_compare("STC2", "GPER1"), go_cluster(eleven),
                  go_cluster(eleven[1:2]), go_cluster(c(repair, gaba, "STC2")), go_rank(gaba, top = 5),
                  enriched, go_reduce(enriched, quiet = TRUE),
                  go_embed(eleven, pca = TRUE), go_slim(repair), go_enrich(list(repair = repair, gaba = gaba)))
  pdf(NULL)
  on.exit(dev.off())
  for (result in results) {
    expect_true(length(capture.output(print(result))) %in% 1:32)
    expect_s3_class(ggplot2::autoplot(result), "ggplot")
    expect_identical(plot(result), result)
    expect_match(readLines(go_report(result, tempfile())), "<svg", all = FALSE)
  }
  expect_identical(sum(plot(go_graph(c("GO:0007166", "GO:0007267")))$nodes$minimum_subsumer), 1L)
})

test_that("children of a fork give the same scores", {
  genes <- go_genes("TP53", all = TRUE, top = 300)$b
  scores <- go_genes(genes, threads = 2)
  of_children <- parallel::mclapply(1:2, function(i) go_genes(genes, threads = 2), mc.cores = 2)
  expect_identical(of_children, list(scores, scores))
})

test_that("an interrupt ends a long job, and leaves no file", {
  file <- tempfile(fileext = ".npy")
  system(sprintf("sh -c 'sleep 1; kill -INT %d'", Sys.getpid()), wait = FALSE)
  ended <- tryCatch(go_genes(all = TRUE, combine = "oa", output = file), interrupt = function(signal) "interrupted")
  expect_identical(ended, "interrupted")
  expect_length(list.files(tempdir(), "[.](npy|part)$", all.files = TRUE), 0)
})

test_that("names win over counts, but row numbers do not", {
  counts <- data.frame(n = c(12L, 25L, 30L), row.names = c(7157L, 672L, 675L))
  expect_identical(rownames(go_genes(counts, quiet = TRUE)), rownames(counts))
  expect_identical(rownames(go_genes(cbind(counts, hit = gaba[1:3]), quiet = TRUE)), gaba[1:3])
  expect_identical(rownames(go_genes(table(gaba))), gaba)
  expect_identical(is.na(go_genes(pairs = rbind(gaba[1:2], NA), quiet = TRUE)$similarity), c(FALSE, TRUE))
  expect_error(go_genes(pairs = combn(gaba, 2)), "one pair a row")
})

test_that("several lists stay apart, and topGO's factor is a study", {
  enriched <- go_enrich(list(repair = repair, gaba = gaba), quiet = TRUE)
  reduced <- go_reduce(split(enriched[-1], enriched$list), quiet = TRUE)
  expect_true(all(c("p_adjusted_repair", "p_adjusted_gaba") %in% names(reduced)))
  marks <- factor(stats::setNames(rep(1:0, each = 4), c(repair, gaba)))
  expect_identical(go_enrich(marks, cutoff = 1, min_size = 2, quiet = TRUE)$p_value,
                   go_enrich(repair, universe = names(marks), cutoff = 1, min_size = 2, quiet = TRUE)$p_value)
})

test_that("terms are found and sorted under a slim", {
  expect_equal(go_search("DNA repair", top = 1)$id, "GO:0006281")
  slim <- go_slim(c("BRCA1", "RAD51"), slim = c("DNA repair", "photosynthesis"), branch = "BP")
  expect_equal(slim$table$count, c(2, 0, 0))
  expect_equal(slim$mapping$gene, c("BRCA1", "RAD51"))
  expect_true("human-2022" %in% go_data()$name)
})

test_that("genes are ranked, modules leave others alone, and a threshold may be a number", {
  ranking <- go_rank(gaba, top = 3)
  expect_match(ranking$table$name, "^GABR")
  expect_setequal(ranking$seeds$name, gaba)
  hits <- go_rank(queries = list(mismatch = c("GO:0006298", "GO:0030983")), candidates = c("TP53", "MSH2"))$table
  expect_identical(hits$id, c("MSH2", "TP53"))
  expect_identical(is.na(go_cluster(c(repair, gaba, "STC2"))$table$cluster), rep(c(FALSE, TRUE), c(8, 1)))
  expect_identical(go_compare("STC2", "GPER1", thresholds = 0.35)$verdict, "similar")
  expect_identical(go_compare("STC2", "GPER1", thresholds = c(0.36, 0.5))$pattern, "- - +")
})

test_that("R's own shapes are read as they are meant, or refused", {
  scores <- go_genes(sets = list(c1 = repair, c2 = gaba), vs = list(c1 = I("STC2"), c2 = repair))
  expect_close(scores["c1", "c2"], 1)
  expect_lt(scores["c2", "c1"], 0.5)
  counts <- matrix(c(12, 25, 30, 7157), 2, dimnames = list(repair[1:2], c("x", "y")))
  expect_identical(rownames(go_genes(counts, quiet = TRUE)), repair[1:2])
  expect_error(go_genes(sets = list(a = repair, a = gaba)), "two sets")
  expect_error(go_genes(pairs = utils::combn(repair, 2)), "t(pairs)", fixed = TRUE)
  expect_error(go_genes(repair, taxon = "mouse"), "for loading", class = "ontosim_usage_error")
})
