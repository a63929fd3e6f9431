# From R's arguments to a request of the core, and its run.

known_options <- new.env(parent = emptyenv())

fail <- function(class, ...) {
  stop(errorCondition(paste0(...), class = c(class, "ontosim_error")))
}

note <- function(text) {
  warning(warningCondition(text, class = "ontosim_note"))
}

checked <- function(value) {
  if (is.list(value) && !is.null(value[["failure"]])) fail(value$failure, value$message)
  value
}

options_of <- function(command) {
  if (is.null(known_options[[command]])) known_options[[command]] <- .Call(C_command_options, command)
  known_options[[command]]
}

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

held_frame <- function(frame, keyword) {
  header <- enc2utf8(names(frame))
  columns <- lapply(unname(as.list(frame)), as_column)
  if (.row_names_info(frame) <= 0 || keyword == "pairs") return(list(header = header, columns = columns))
  list(header = c("", header), columns = c(list(as_cells(rownames(frame))), columns))
}

held_matrix <- function(cells, keyword) {
  if (keyword == "pairs" && nrow(cells) == 2 && ncol(cells) > 2 && is.null(colnames(cells))) {
    fail("ontosim_usage_error", "pairs takes one pair a row, not one a column. Give t(pairs).")
  }
  if (!is.null(rownames(cells)) && keyword != "pairs") return(held_frame(as.data.frame(cells), keyword))
  list(header = as.character(colnames(cells)), columns = unname(lapply(split(cells, col(cells)), as_column)))
}

held_mapping <- function(mapping, keyword) {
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
names_its_values <- function(value, keyword) {
  marks <- is.numeric(value) || is.logical(value) || identical(levels(value), c("0", "1"))
  is.list(value) || marks || !keyword %in% c("input", "vs", "universe", "prototype_genes", "a_b", "candidates")
}

held_table <- function(value, keyword) {
  if (is.matrix(value)) return(held_matrix(value, keyword))
  if (length(dim(value)) == 2) return(held_frame(as.data.frame(value), keyword))
  if (!is.null(names(value)) && names_its_values(value, keyword)) return(held_mapping(value, keyword))
  list(header = character(), columns = list(as_cells(unlist(value), missing = "<NA>")))
}

# Names that must not be taken for a file's, though there may be only one.
as_names <- function(values) {
  if (is.character(values)) I(values) else values
}

is_path <- function(value) {
  is.character(value) && !inherits(value, "AsIs") && is.null(dim(value)) && is.null(names(value))
}

add_texts <- function(request, keyword, texts, is_default) {
  request$keywords <- c(request$keywords, rep(keyword, length(texts)))
  request$values <- c(request$values, enc2utf8(texts))
  request$is_default <- c(request$is_default, rep(is_default, length(texts)))
  request
}

add_input <- function(request, keyword, value, repeats, is_default) {
  if (inherits(value, "ontosim_threshold")) value <- I(attr(value, "json"))
  if (keyword == "thresholds" && is.numeric(value)) value <- paste(as_cells(value), collapse = ",")
  if (inherits(value, c("AnnotationDb", "AnnDbBimap"))) value <- AnnotationDbi::dbfile(value)
  if (is_path(value) && (repeats || length(value) == 1)) {
    return(add_texts(request, keyword, path.expand(value), is_default))
  }
  number <- length(request$held) + 1
  name <- if (keyword == "a_b") paste("set", number) else sprintf("<%s>", keyword)
  if (name %in% request$values) name <- sprintf("<%s %d>", keyword, number)
  hold(request, keyword, name, held_table(value, keyword), is_default)
}

hold <- function(request, keyword, name, table, is_default = FALSE) {
  request$held <- c(request$held, list(c(list(name = name), table)))
  add_texts(request, keyword, name, is_default)
}

option_texts <- function(keyword, value) {
  texts <- if (is.logical(value)) tolower(value) else as_cells(value)
  if (is.numeric(value) && !is.null(names(value))) texts <- paste0(names(value), "=", texts)
  if (keyword %in% c("output", "report", "plots", "tree")) path.expand(texts) else texts
}

add_option <- function(request, keyword, value, is_default) {
  option <- options_of(request$command)[[keyword]]
  repeats <- isTRUE(option$repeats)
  if (!isTRUE(option$is_input)) {
    texts <- option_texts(keyword, value)
    return(add_texts(request, keyword, if (repeats) texts else paste(texts, collapse = ","), is_default))
  }
  several <- repeats && is.list(value) && is.null(names(value))
  for (one in if (several) value else list(value)) request <- add_input(request, keyword, one, repeats, is_default)
  request
}

new_request <- function(command, model, options) {
  if (length(options) && (is.null(names(options)) || !all(nzchar(names(options))))) {
    fail("ontosim_usage_error", "every option needs its name, such as measure = \"lin\".")
  }
  request <- list(command = command, model = model, keywords = character(), values = character(),
                  is_default = logical(), held = list())
  given <- Filter(Negate(is.null), options)
  defaults <- model$defaults[setdiff(names(model$defaults), names(given))]
  for (keyword in names(defaults)) request <- add_option(request, keyword, defaults[[keyword]], TRUE)
  for (i in seq_along(given)) request <- add_option(request, names(given)[i], given[[i]], FALSE)
  request
}

run <- function(request, parts = character(), distances = FALSE, warn = TRUE) {
  request$parts <- parts
  workspace <- if (!is.null(request$model)) workspace_of(request$model)
  outcome <- checked(.Call(C_run_request, request, workspace, distances, interactive(), download, bundled_folder()))
  advise(outcome$advice)
  if (warn) for (text in outcome$warnings) note(text)
  outcome$tables <- lapply(outcome$tables, list2DF)
  outcome
}

# For one more part of the same result: no file is written again, and no note repeated.
run_again <- function(request, part) {
  kept <- !grepl("^(output|report|plots|tree|save_.*)$", request$keywords)
  for (field in c("keywords", "values", "is_default")) request[[field]] <- request[[field]][kept]
  run(request, part, warn = FALSE)
}

main_result <- function(outcome) {
  if (is.null(outcome$matrix)) outcome$tables$result else outcome$matrix
}
