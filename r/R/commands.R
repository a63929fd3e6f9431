# One function for each command.

request_for <- function(command, items, data, ...) {
  new_request(command, as_model(data), c(list(input = as_names(items)), list(...)))
}

# The request stays with a result, so that its report can be made later.
with_class <- function(value, class, request, outcome) {
  structure(value, class = c(class, oldClass(value)), request = request, notes = outcome$notes, rows = nrow(value))
}

detailed <- function(class, request, outcome, tables) {
  details <- jsonlite::fromJSON(outcome$documents$json)
  details[names(tables)] <- tables
  result <- with_class(details, class, request, outcome)
  structure(result, summary = outcome$documents$text, json = outcome$documents$json)
}

go_genes <- function(genes = NULL, ..., data = NULL) {
  main_result(run(request_for("genes", genes, data, ...)))
}

go_terms <- function(terms = NULL, ..., data = NULL) {
  main_result(run(request_for("terms", terms, data, ...)))
}

go_distances <- function(genes = NULL, ..., terms = NULL, data = NULL) {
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

go_threshold <- function(groups = NULL, ..., data = NULL) {
  request <- new_request("threshold", as_model(data), list(groups = groups, ...))
  outcome <- run(request, c("text", "json", "curve"))
  detailed("ontosim_threshold", request, outcome, outcome$tables)
}

go_compare <- function(a, b, ..., data = NULL) {
  sides <- lapply(list(a, b), function(side) if (length(side) == 1) as_cells(side) else as_names(side))
  request <- new_request("compare", as_model(data), list(a_b = sides, ...))
  outcome <- run(request, c("text", "json"))
  detailed("ontosim_comparison", request, outcome, list(matches = outcome$tables$result))
}

go_rank <- function(seeds = NULL, ..., data = NULL) {
  request <- request_for("rank", seeds, data, ...)
  outcome <- run(request, "seeds")
  with_class(list(table = outcome$tables$result, seeds = outcome$tables$seeds), "ontosim_ranking", request, outcome)
}

go_coherence <- function(genes = NULL, ..., data = NULL) {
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

go_cluster <- function(items = NULL, ..., data = NULL) {
  request <- request_for("cluster", items, data, ...)
  outcome <- run(request, c("clusters", "merges", "leaves", "provenance"))
  tables <- outcome$tables
  linkage <- jsonlite::fromJSON(outcome$documents$provenance)$options$linkage
  distance <- if (is.null(tables$clusters$typical_p)) "1 - similarity" else "1 + log10(p) / 5"
  tree <- if (!is.null(tables$merges)) hclust_of(tables$merges, tables$leaves, linkage, distance)
  result <- list(table = tables$result, clusters = tables$clusters, tree = tree)
  with_class(result, "ontosim_clustering", request, outcome)
}

is_several <- function(lists) {
  is.list(lists) && is.null(dim(lists)) && !is.null(names(lists))
}

go_enrich <- function(genes = NULL, ..., data = NULL) {
  request <- if (is_several(genes)) {
    request_for("enrich", NULL, data, lists = genes, ...)
  } else {
    request_for("enrich", genes, data, ...)
  }
  outcome <- run(request)
  with_class(outcome$tables$result, "ontosim_enrichment", request, outcome)
}

go_reduce <- function(terms = NULL, ..., data = NULL) {
  lists <- if (is_several(terms)) terms
  if (is.null(data)) data <- attr(if (length(lists)) lists[[1]] else terms, "request")$model
  request <- request_for("reduce", if (is.null(lists)) terms, data, ...)
  for (name in names(lists)) request <- hold(request, "lists", name, held_table(lists[[name]], "input"))
  outcome <- run(request)
  with_class(outcome$tables$result, "ontosim_reduction", request, outcome)
}

go_embed <- function(genes = NULL, ..., dense = TRUE, data = NULL) {
  request <- request_for("embed", genes, data, dense = dense, ...)
  outcome <- run(request, "components")
  result <- list(table = main_result(outcome), variance = outcome$tables$components)
  with_class(result, "ontosim_embedding", request, outcome)
}

go_slim <- function(items = NULL, ..., data = NULL) {
  request <- request_for("slim", items, data, ...)
  outcome <- run(request, "mapping")
  with_class(list(table = outcome$tables$result, mapping = outcome$tables$mapping), "ontosim_slim", request, outcome)
}

go_search <- function(words, ..., data = NULL) {
  main_result(run(new_request("search", as_model(data), list(words = words, ...))))
}

go_info <- function(items = NULL, ..., data = NULL) {
  main_result(run(request_for("info", items, data, ...)))
}

go_graph <- function(items = NULL, ..., data = NULL) {
  request <- request_for("graph", items, data, ...)
  outcome <- run(request, c("nodes", "edges", "dot"))
  with_class(c(outcome$tables, outcome$documents), "ontosim_graph", request, outcome)
}

go_ic <- function(..., data = NULL) {
  main_result(run(request_for("ic", NULL, data, ...)))
}

go_inspect <- function(file, ..., data = NULL) {
  request <- new_request("inspect", as_model(data), list(file = file, ...))
  detailed("ontosim_inspection", request, run(request, c("text", "json")), list())
}

go_measures <- function() {
  main_result(run(new_request("measures", NULL, list())))
}

go_report <- function(result, file) {
  request <- attr(result, "request")
  if (!identical(attr(result, "rows"), nrow(result)) && !is.null(request)) {
    fail("ontosim_usage_error", "a report shows the whole result. Narrow it by the call's options, such as cutoff.")
  }
  page <- if (!is.null(request)) run_again(request, "report")$documents$report
  if (is.null(page)) {
    fail("ontosim_usage_error", "this result has no report. For a matrix, give report = FILE in its call.")
  }
  writeLines(page, file, sep = "", useBytes = TRUE)
  invisible(file)
}
