# What each function of functions.R does with its arguments.

request_for <- function(command, items, data, ...) {
  new_request(command, as_model(data), c(list(input = as_names(items)), list(...)))
}

# Where the pairs were a data frame, each row keeps its name and its other columns.
scores_of <- function(outcome, pairs) {
  scores <- main_result(outcome)
  if (is.null(outcome$input_rows) || !is.data.frame(pairs)) return(scores)
  others <- as.data.frame(pairs)[outcome$input_rows$rows, -outcome$input_rows$name_columns, drop = FALSE]
  names(others) <- paste0(names(others), ifelse(names(others) %in% names(scores), "_input", ""))
  structure(list2DF(c(scores, others), nrow(scores)), row.names = attr(others, "row.names"))
}

run_genes <- function(genes = NULL, ..., pairs = NULL, data = NULL) {
  scores_of(run(request_for("genes", genes, data, pairs = pairs, ...)), pairs)
}

run_terms <- function(terms = NULL, ..., pairs = NULL, data = NULL) {
  scores_of(run(request_for("terms", terms, data, pairs = pairs, ...)), pairs)
}

run_distances <- function(genes = NULL, ..., terms = NULL, data = NULL) {
  if (!is.null(genes) && !is.null(terms)) {
    fail("ontosim_usage_error", "give genes or terms, not both.")
  }
  request <- if (is.null(terms)) request_for("genes", genes, data, ...) else request_for("terms", terms, data, ...)
  outcome <- run(request, distances = TRUE)
  if (is.null(outcome$matrix)) {
    fail("ontosim_usage_error", "distances take no option that lists pairs or writes a file.")
  }
  outcome$matrix
}

as_threshold <- function(outcome) {
  detailed("ontosim_threshold", outcome, list(curve = table_of(outcome, "curve")))
}

run_threshold <- function(groups = NULL, ..., data = NULL) {
  as_threshold(run(new_request("threshold", as_model(data), list(groups = groups, ...))))
}

run_compare <- function(a, b, ..., data = NULL) {
  sides <- lapply(list(a, b), function(side) if (length(side) == 1) as_cells(side) else as_names(side))
  outcome <- run(new_request("compare", as_model(data), list(sides = sides, ...)))
  detailed("ontosim_comparison", outcome, list(matches = outcome$table))
}

run_rank <- function(seeds = NULL, ..., data = NULL) {
  outcome <- run(request_for("rank", seeds, data, ...))
  as_result(list(table = outcome$table, seeds = table_of(outcome, "seeds")), "ontosim_ranking", outcome)
}

run_coherence <- function(genes = NULL, ..., data = NULL) {
  main_result(run(request_for("coherence", genes, data, ...)))
}

hclust_of <- function(merges, leaves, linkage, distance) {
  # The core numbers leaves from 0 and goes on with merges; hclust has negative leaves.
  sides <- cbind(merges$left, merges$right)
  merge <- ifelse(sides < nrow(leaves), -sides - 1L, sides - nrow(leaves) + 1L)
  structure(
    list(merge = merge, height = merges$height, order = order(leaves$position), labels = leaves$label,
         method = if (linkage == "ward") "ward.D2" else linkage, dist.method = distance),
    class = "hclust"
  )
}

run_cluster <- function(items = NULL, ..., data = NULL) {
  outcome <- run(request_for("cluster", items, data, ...))
  clusters <- table_of(outcome, "clusters")
  merges <- table_of(outcome, "merges")
  distance <- if (is.null(clusters$typical_p)) "1 - similarity" else "1 + log10(p) / 5"
  tree <- if (!is.null(merges)) hclust_of(merges, table_of(outcome, "leaves"), outcome$settings$linkage, distance)
  as_result(list(table = outcome$table, clusters = clusters, tree = tree), "ontosim_clustering", outcome)
}

is_several <- function(lists) {
  is.list(lists) && is.null(dim(lists)) && !is.null(names(lists))
}

request_for_lists <- function(command, items, data, ...) {
  if (is_several(items)) return(request_for(command, NULL, data, lists = items, ...))
  request_for(command, items, data, ...)
}

run_enrich <- function(genes = NULL, ..., data = NULL) {
  request <- request_for_lists("enrich", genes, data, ...)
  as_term_table("ontosim_enrichment", run(request), request$model)
}

run_reduce <- function(terms = NULL, ..., data = NULL) {
  if (is.null(data)) data <- attr(if (is_several(terms)) terms[[1]] else terms, "parts")$model
  request <- request_for_lists("reduce", terms, data, ...)
  as_term_table("ontosim_reduction", run(request), request$model)
}

run_embed <- function(genes = NULL, ..., dense = TRUE, data = NULL) {
  outcome <- run(request_for("embed", genes, data, dense = dense, ...))
  result <- list(table = main_result(outcome), variance = table_of(outcome, "components"))
  as_result(result, "ontosim_embedding", outcome)
}

run_slim <- function(items = NULL, ..., data = NULL) {
  outcome <- run(request_for("slim", items, data, ...))
  as_result(list(table = outcome$table, mapping = table_of(outcome, "mapping")), "ontosim_slim", outcome)
}

run_search <- function(words, ..., data = NULL) {
  main_result(run(new_request("search", as_model(data), list(words = words, ...))))
}

run_info <- function(items = NULL, ..., data = NULL) {
  main_result(run(request_for("info", items, data, ...)))
}

relatives_in <- function(role) {
  function(terms, ..., genes, names = FALSE, data = NULL) {
    items <- as_cells(if (role == "terms") genes else terms, missing = "<NA>")
    found <- call_core(C_relatives, new_request("info", as_model(data), list(...)), role, items)
    warn(found$warnings)
    labels <- if (names) ifelse(is.na(found$name), found$id, found$name) else found$id
    stats::setNames(split(as.character(labels), factor(rep(seq_along(items), found$counts), seq_along(items))), items)
  }
}

run_parents <- relatives_in("parents")
run_children <- relatives_in("children")
run_ancestors <- relatives_in("ancestors")
run_descendants <- relatives_in("offspring")
run_genes_of <- relatives_in("genes")
run_terms_of <- relatives_in("terms")

run_graph <- function(items = NULL, ..., data = NULL) {
  outcome <- run(request_for("graph", items, data, ...))
  graph <- list(edges = table_of(outcome, "edges"), nodes = table_of(outcome, "nodes"),
                dot = document_of(outcome, "dot"))
  as_result(graph, "ontosim_graph", outcome)
}

run_ic <- function(..., data = NULL) {
  main_result(run(request_for("ic", NULL, data, ...)))
}

run_inspect <- function(file, ..., data = NULL) {
  detailed("ontosim_inspection", run(new_request("inspect", as_model(data), list(file = file, ...))), list())
}

go_measures <- function() {
  main_result(run(new_request("measures", NULL, list())))
}
