# Results: what they carry, their reports, and their other layouts.

# The page is only made when a result is serialised. In an environment, nothing else reads it.
as_result <- function(value, class, outcome) {
  parts <- list2env(outcome[c("handle", "page")], parent = emptyenv())
  notes <- vapply(outcome$notes, function(note) note$message, "", USE.NAMES = FALSE)
  structure(value, class = c(class, oldClass(value)), parts = parts, notes = notes)
}

detailed <- function(class, outcome, tables) {
  json <- document_of(outcome, "json")
  details <- jsonlite::fromJSON(json)
  details[names(tables)] <- tables
  structure(as_result(details, class, outcome), summary = document_of(outcome, "text"), json = json)
}

as_term_table <- function(class, outcome, model) {
  if (is.null(outcome$table)) return(invisible())
  result <- as_result(outcome$table, c(class, "ontosim_terms"), outcome)
  parts <- attr(result, "parts")
  parts$keys <- outcome$table[intersect(c("list", "term", "direction"), names(outcome$table))]
  parts$sizes <- table_of(outcome, "sizes")
  parts$short_list <- table_of(outcome, "short_list")
  parts$groups <- outcome$table[["group"]]
  parts$model <- model
  result
}

`[.ontosim_terms` <- function(x, ...) {
  part <- NextMethod()
  if (is.data.frame(part)) structure(part, parts = attr(x, "parts"), notes = attr(x, "notes")) else part
}

# Where each of its rows stood in the whole result, however it was filtered or sorted.
rows_of <- function(terms) {
  keys <- attr(terms, "parts")$keys
  if (is.null(keys) || !all(names(keys) %in% names(terms))) {
    fail("ontosim_usage_error", "this needs a result with its columns ", toString(union(names(keys), "term")), ".")
  }
  as_text <- function(table) do.call(paste, c(unclass(table)[names(keys)], sep = "\t"))
  if (identical(as_text(terms), as_text(keys))) return(seq_len(nrow(keys)))
  rows <- match(as_text(terms), as_text(keys))
  # x[x$group == 1, ] has an empty row for each term without a group.
  if (anyNA(rows[!is.na(terms$term)])) {
    fail("ontosim_usage_error", "some of these rows are not of the result that the table came from.")
  }
  rows
}

go_report <- function(result, file) {
  parts <- attr(result, "parts")
  if (is.null(parts$page)) {
    fail("ontosim_usage_error", "this result has no report. For a matrix, give report = FILE in its call.")
  }
  rows <- if (!is.null(parts$keys)) sort(unique(rows_of(result)))
  if (length(rows) == NROW(parts$keys)) rows <- NULL
  page <- checked(.Call(C_result_report, parts$handle, rows))
  if (is.null(page) && (!is.null(rows) || !length(parts$page))) {
    fail("ontosim_usage_error", "a result that was saved or came from a worker has only the report of all its rows.")
  }
  writeBin(if (is.null(page)) parts$page else charToRaw(page), file)
  invisible(file)
}

go_short_list <- function(terms) {
  short_list <- attr(terms, "parts")$short_list
  if (is.null(short_list)) {
    fail("ontosim_usage_error", "this takes what go_reduce() gives, or go_enrich(reduce = TRUE).")
  }
  groups <- attr(terms, "parts")$groups[rows_of(terms)]
  `rownames<-`(short_list[short_list$group %in% groups, ], NULL)
}

gsea_as_clusterprofiler <- function(enrichment, genes) {
  data.frame(
    setSize = enrichment$annotated, enrichmentScore = enrichment$es, NES = enrichment$nes,
    pvalue = enrichment$p_value, p.adjust = enrichment$p_adjusted, qvalue = rep(NA_real_, nrow(enrichment)),
    core_enrichment = genes
  )
}

lists_as_clusterprofiler <- function(enrichment, genes) {
  sizes <- attr(enrichment, "parts")$sizes[rows_of(enrichment), ]
  data.frame(
    GeneRatio = sprintf("%d/%d", enrichment$significant, sizes$study),
    BgRatio = sprintf("%d/%d", enrichment$annotated, sizes$universe),
    pvalue = enrichment$p_value, p.adjust = enrichment$p_adjusted, qvalue = rep(NA_real_, nrow(enrichment)),
    geneID = genes, Count = enrichment$significant
  )
}

go_as_clusterprofiler <- function(enrichment) {
  if (!inherits(enrichment, "ontosim_enrichment") || anyNA(enrichment$significant)) {
    fail("ontosim_usage_error", "this takes what go_enrich() gives for lists of genes, or under GSEA.")
  }
  genes <- if (is.null(enrichment[["gene_names"]])) enrichment$genes else enrichment$gene_names
  statistics <- if (is.null(enrichment[["nes"]])) lists_as_clusterprofiler else gsea_as_clusterprofiler
  table <- data.frame(ONTOLOGY = enrichment$branch, ID = enrichment$term, Description = enrichment$name,
                      statistics(enrichment, chartr(",", "/", genes)))
  if (length(unique(table$ONTOLOGY)) < 2) table$ONTOLOGY <- NULL
  lists <- enrichment[["list"]]
  if (is.null(lists)) `rownames<-`(table, table$ID) else cbind(Cluster = factor(lists, unique(lists)), table)
}

as.hclust.ontosim_clustering <- function(x, ...) {
  if (is.null(x$tree)) fail("ontosim_usage_error", "given clusters have no tree.")
  x$tree
}
