# R's containers as the core's tables.

# Numbers keep all their digits, and gene 100000 does not become 1e+05.
as_cells <- function(values, missing = "") {
  cells <- if (is.double(values) && !is.object(values)) sprintf("%.17g", values) else as.character(values)
  cells[is.na(values)] <- missing
  enc2utf8(cells)
}

# Numbers stay numbers.
as_column <- function(values) {
  if (is.list(values)) values <- vapply(values, paste, "", collapse = ",")
  if (is.numeric(values) && !is.object(values)) as.double(values) else as_cells(values)
}

frame_cells <- function(frame, keyword) {
  header <- enc2utf8(names(frame))
  columns <- lapply(unname(as.list(frame)), as_column)
  if (.row_names_info(frame) <= 0 || keyword == "pairs") return(list(header = header, columns = columns))
  list(header = c("", header), columns = c(list(as_cells(rownames(frame))), columns))
}

matrix_cells <- function(cells, keyword) {
  if (keyword == "pairs" && nrow(cells) == 2 && ncol(cells) > 2 && is.null(colnames(cells))) {
    fail("ontosim_usage_error", "pairs takes one pair a row, not one a column. Give t(pairs).")
  }
  if (!is.null(rownames(cells)) && keyword != "pairs") return(frame_cells(as.data.frame(cells), keyword))
  list(header = as.character(colnames(cells)), columns = unname(lapply(split(cells, col(cells)), as_column)))
}

mapping_cells <- function(mapping, keyword) {
  header <- if (is.list(mapping)) c("group", "name") else c("name", "value")
  if (is.list(mapping) && keyword != "annotations" && anyDuplicated(names(mapping))) {
    fail("ontosim_usage_error", "two sets are '", names(mapping)[anyDuplicated(names(mapping))], "'. Rename one.")
  }
  members <- if (is.list(mapping)) lapply(mapping, function(cells) if (length(cells)) as_cells(cells) else "")
  columns <- if (is.list(mapping)) {
    list(rep(names(mapping), lengths(members)), unlist(members, use.names = FALSE))
  } else {
    list(names(mapping), unname(c(mapping)))
  }
  list(header = if (keyword == "annotations") c("gene", "term") else header, columns = lapply(columns, as_column))
}

# Where a list of names is wanted, a vector is one, unless it gives numbers or marks to names.
marks_its_names <- function(value) {
  is.list(value) || is.numeric(value) || is.logical(value) || identical(levels(value), c("0", "1"))
}

cells_of <- function(value, keyword, takes_names) {
  if (is.matrix(value)) return(matrix_cells(value, keyword))
  if (length(dim(value)) == 2) return(frame_cells(as.data.frame(value), keyword))
  if (!is.null(names(value)) && (!takes_names || marks_its_names(value))) return(mapping_cells(value, keyword))
  list(header = character(), columns = list(as_cells(unlist(value), missing = "<NA>")))
}
