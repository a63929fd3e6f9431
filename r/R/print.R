# Every result prints in a screenful.

shortened <- function(text, width = 45) {
  ifelse(!is.na(text) & nchar(text) > width, paste0(substr(text, 1, width - 3), "..."), text)
}

# The first `n` rows. Where the table has all the `needed` columns, only the `shown` ones.
print_rows <- function(table, n, shown = names(table), needed = character(), width = 36) {
  table <- as.data.frame(table)
  if (!all(needed %in% names(table))) shown <- names(table)
  rows <- utils::head(table[intersect(shown, names(table))], n)
  is_text <- vapply(rows, is.character, NA)
  rows[is_text] <- lapply(rows[is_text], shortened, width)
  if (nrow(rows)) print(rows, digits = 3, right = FALSE, row.names = FALSE)
  others <- setdiff(names(table), shown)
  rest <- c(if (nrow(table) > nrow(rows)) sprintf("%d more rows", nrow(table) - nrow(rows)),
            if (length(others)) paste("the columns", toString(others, width = 150)))
  if (length(rest)) writeLines(strwrap(paste("... and", paste(rest, collapse = ", and ")), exdent = 4))
}

print_summary <- function(x, n = 30, ...) {
  lines <- strsplit(attr(x, "summary"), "\n", fixed = TRUE)[[1]]
  writeLines(utils::head(lines, n))
  if (length(lines) > n) cat(sprintf("... and %d more lines, which print(x, n = Inf) shows\n", length(lines) - n))
  invisible(x)
}

print.ontosim_threshold <- print_summary
print.ontosim_comparison <- print_summary
print.ontosim_inspection <- print_summary

print.ontosim_enrichment <- function(x, n = 10, ...) {
  needed <- c("term", "name", "p_adjusted", "p_value")
  shown <- c("list", "term", "name", if (is.null(x[["nes"]])) "significant" else "nes", "p_adjusted")
  # A table that was sorted or filtered is shown as it is.
  if (all(c(needed, "group") %in% names(x)) && identical(x$term, attr(x, "parts")$keys$term)) {
    short_list <- go_short_list(x)
    cat(sprintf("<enrichment: %d rows, and %d in go_short_list()>\n", nrow(x), nrow(short_list)))
    lists <- short_list[["list"]]
    if (!is.null(lists) && nrow(short_list) > n) {
      short_list <- short_list[order(stats::ave(seq_along(lists), lists, FUN = seq_along)), ]
    }
    print_rows(short_list, n, shown)
  } else {
    cat(sprintf("<enrichment: %d rows>\n", nrow(x)))
    print_rows(x, n, shown, needed)
  }
  invisible(x)
}

print.ontosim_reduction <- function(x, n = 10, ...) {
  cat(sprintf("<reduction: %d rows>\n", nrow(x)))
  shown <- c("term", "name", "representative_name")
  print_rows(x, n, shown, needed = c(shown, "status"), width = 32)
  invisible(x)
}

print.ontosim_clustering <- function(x, n = 10, ...) {
  cat(sprintf("<clustering: %d items in $table, and %d $clusters>\n", nrow(x$table), nrow(x$clusters)))
  print_rows(x$clusters, n, c("cluster", "size", "silhouette", "name"))
  invisible(x)
}

print.ontosim_ranking <- function(x, n = 10, ...) {
  cat(sprintf("<ranking: %d hits in $table>\n", nrow(x$table)))
  print_rows(x$table, n, c("query", "rank", "id", "name", "score", "p_value"))
  invisible(x)
}

print.ontosim_slim <- function(x, n = 10, ...) {
  cat(sprintf("<slim: %d terms in $table>\n", nrow(x$table)))
  print_rows(x$table[order(-x$table$count), ], n, c("term", "name", "branch", "count", "share"))
  invisible(x)
}

print.ontosim_embedding <- function(x, ...) {
  cat(sprintf("<embedding: %d rows and %d columns in $table>\n", nrow(x$table), ncol(x$table)))
  invisible(x)
}

print.ontosim_graph <- function(x, ...) {
  cat(sprintf("<graph: %d terms in $nodes and %d edges in $edges>\n", nrow(x$nodes), nrow(x$edges)))
  invisible(x)
}
