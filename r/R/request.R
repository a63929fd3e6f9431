# From R's arguments to a request of the core, and its run.

known_options <- new.env(parent = emptyenv())

fail <- function(class, ...) {
  stop(errorCondition(paste0(...), class = c(class, "ontosim_error")))
}

note <- function(text, kind = "missing", count = 0, examples = character()) {
  warning(warningCondition(text, count = count, examples = examples,
                           class = c(paste0("ontosim_", kind), "ontosim_note")))
}

warn <- function(warnings) {
  for (kind in names(warnings)) note(warnings[[kind]]$message, kind, warnings[[kind]]$count, warnings[[kind]]$examples)
}

checked <- function(value) {
  if (!is.list(value) || is.null(value[["failure"]])) return(value)
  if (is.null(value$outcome)) fail(value$failure, value$message)
  stop(errorCondition(value$message, result = as_threshold(value$outcome),
                      class = c("ontosim_no_threshold", value$failure, "ontosim_error")))
}

# Calls `implementation` with only those arguments that the user gave, so that a model's defaults apply to the rest.
forward <- function(implementation, call) {
  given <- setdiff(names(call), c("", "..."))
  rest <- if (!is.null(call[["..."]])) list(quote(...))
  if (sum(nzchar(names(call[["..."]]))) < length(call[["..."]])) {
    fail("ontosim_usage_error", "every option needs its name, such as measure = \"lin\".")
  }
  eval(as.call(c(substitute(implementation), sapply(given, as.name, simplify = FALSE), rest)), parent.frame())
}

# "load" takes the options of every command.
options_of <- function(command) {
  if (is.null(known_options[[command]])) {
    known_options[[command]] <- .Call(C_command_options, if (command == "load") "" else command)
  }
  known_options[[command]]
}

# Names that must not be taken for a file's, though there may be only one.
as_names <- function(values) {
  if (is.character(values)) I(values) else values
}

is_path <- function(value) {
  is.character(value) && !inherits(value, "AsIs") && is.null(dim(value)) && is.null(names(value))
}

# A form that src/conversions.hpp knows, with the value in that form.
as_form <- function(form, value) {
  list(list(form = form, value = value))
}

as_table <- function(value, keyword, takes_names, name = "") {
  as_form("table", c(list(name = name), cells_of(value, keyword, takes_names)))
}

input_form <- function(value, keyword, option) {
  if (inherits(value, c("AnnotationDb", "AnnDbBimap"))) value <- AnnotationDbi::dbfile(value)
  if (is_path(value) && (option$repeats || length(value) == 1)) return(as_form("texts", enc2utf8(path.expand(value))))
  as_table(value, keyword, option$type == "names")
}

# An option that repeats takes a list of its inputs. The tables of `lists` go by their names.
input_forms <- function(value, keyword, option) {
  if (!option$repeats || !is.list(value)) return(input_form(value, keyword, option))
  if (is.null(names(value))) return(do.call(c, lapply(value, input_form, keyword, option)))
  if (keyword != "lists" || !is_several(value)) return(input_form(value, keyword, option))
  do.call(c, Map(as_table, value, "input", TRUE, names(value), USE.NAMES = FALSE))
}

plain_forms <- function(value, keyword, type) {
  if (inherits(value, "ontosim_threshold")) return(as_form("thresholds", attr(value, "json")))
  value <- unlist(value)
  if (anyNA(value)) fail("ontosim_usage_error", "`", keyword, "` takes no NA.")
  if (is.logical(value)) return(as_form("flags", value))
  are_weights <- type == "weights" && !is.null(names(value))
  if (is.numeric(value)) return(as_form(if (are_weights) "weights" else "numbers", value + 0))
  texts <- enc2utf8(as.character(value))
  if (type %in% c("output", "thresholds")) texts <- path.expand(texts)
  as_form(if (length(texts) == 1 && !inherits(value, "AsIs")) "typed" else "texts", texts)
}

option_entries <- function(keyword, value, option, is_default) {
  type <- if (is.null(option)) "text" else option$type
  forms <- if (type %in% c("names", "table")) input_forms(value, keyword, option) else plain_forms(value, keyword, type)
  lapply(forms, c, list(keyword = keyword, is_default = is_default))
}

new_request <- function(command, model, options) {
  known <- options_of(command)
  given <- options[!vapply(options, is.null, NA)]
  defaults <- model$defaults[setdiff(intersect(names(model$defaults), names(known)), names(given))]
  all <- c(defaults, given)
  entries <- lapply(seq_along(all), function(i) {
    option_entries(names(all)[i], all[[i]], known[[names(all)[i]]], i <= length(defaults))
  })
  list(command = command, model = model, options = as.list(do.call(c, entries)))
}

console <- function() {
  if (is.null(session$folder)) session$folder <- system.file("bundled", package = "ontosim")
  list(bundled_folder = session$folder, users_folder = path.expand(tools::R_user_dir("ontosim")), client = download,
       shows_progress = interactive())
}

# For the core's calls that take a request, a model and the console.
call_core <- function(routine, request, ...) {
  settings <- console()
  checked(.Call(routine, request, if (!is.null(request$model)) workspace_of(request$model, settings), settings, ...))
}

run <- function(request, distances = FALSE) {
  outcome <- call_core(C_run_request, request, distances)
  if (!outcome$is_quiet) {
    advise(outcome$notes$advice$message)
    warn(outcome$warnings)
  }
  if (!is.null(outcome$table)) outcome$table <- list2DF(outcome$table)
  outcome
}

table_of <- function(outcome, name) {
  if (name %in% outcome$table_names) list2DF(checked(.Call(C_result_table, outcome$handle, name)))
}

document_of <- function(outcome, name) {
  checked(.Call(C_result_document, outcome$handle, name))
}

main_result <- function(outcome) {
  if (is.null(outcome$matrix)) outcome$table else outcome$matrix
}
