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

held_frame <- function(frame) {
  if (is.character(attr(frame, "row.names")) && !has_row_numbers(frame)) {
    frame <- data.frame(name = rownames(frame), frame, check.names = FALSE)
  }
  joined <- function(column) if (is.list(column)) vapply(column, paste, "", collapse = ",") else column
  list(header = enc2utf8(names(frame)), columns = lapply(lapply(unname(frame), joined), as_cells))
}

# Row numbers turn into text where rows are repeated or bound together.
has_row_numbers <- function(frame) {
  all(grepl("^[0-9]+([.][0-9]+)?$", rownames(frame))) && !all(vapply(frame, is.double, NA))
}

held_matrix <- function(cells) {
  list(header = as.character(colnames(cells)), columns = unname(lapply(split(cells, col(cells)), as_cells)))
}

held_groups <- function(groups) {
  members <- lapply(groups, function(cells) if (length(cells)) as_cells(cells) else "")
  columns <- list(as_cells(rep(names(groups), lengths(members))), unlist(members, use.names = FALSE))
  list(header = c("group", "name"), columns = columns)
}

# With `by_name`, a named vector gives each name a value. Otherwise it is a list.
held_table <- function(value, by_name) {
  if (is.matrix(value)) return(held_matrix(value))
  if (length(dim(value)) == 2) return(held_frame(as.data.frame(value)))
  if (is.list(value) && !is.null(names(value))) return(held_groups(value))
  if (by_name && !is.null(names(value))) {
    return(list(header = c("name", "value"), columns = list(as_cells(names(value)), as_cells(value))))
  }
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
  if (inherits(value, c("AnnotationDb", "AnnDbBimap"))) value <- AnnotationDbi::dbfile(value)
  if (is_path(value) && (repeats || length(value) == 1)) {
    return(add_texts(request, keyword, path.expand(value), is_default))
  }
  number <- length(request$held) + 1
  name <- if (keyword == "a_b") paste("set", number) else sprintf("<%s>", keyword)
  if (name %in% request$values) name <- sprintf("<%s %d>", keyword, number)
  lists_names <- keyword %in% c("input", "vs", "universe", "prototype_genes", "a_b")
  by_name <- !lists_names || (request$command == "reduce" && is.numeric(value))
  request$held[[number]] <- c(list(name = name), held_table(value, by_name))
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
  outcome <- checked(.Call(C_run_request, request, workspace, distances, interactive(), download))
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
