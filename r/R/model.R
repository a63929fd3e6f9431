# Data sets, with the defaults that the user gave for them.

# The bundled folder, the default model once it is loaded, and the advice that was given already.
session <- new.env(parent = emptyenv())

# The bytes are only made when the model is serialised. In an environment, nothing else reads them.
new_model <- function(outcome, defaults) {
  structure(list(defaults = defaults, data = list2env(outcome$model, parent = emptyenv())), class = "ontosim_model")
}

workspace_of <- function(model, settings) {
  data <- model$data
  if (!is.environment(data)) {
    fail("ontosim_input_error", "this model was saved by another version. Load it again, and store it with go_save().")
  }
  data$workspace <- checked(.Call(C_open_workspace, data$workspace, data$bytes, data$fingerprint, settings))
}

as_model <- function(data) {
  if (inherits(data, "ontosim_model")) return(data)
  if (!is.null(data)) return(go_load(data))
  if (is.null(session$default)) session$default <- load_quietly()
  session$default
}

# The first call on it gives any advice, unless that call is quiet too.
load_quietly <- function(name = NULL) {
  new_model(run(new_request("index", NULL, list(data = name, quiet = TRUE))), list())
}

advise <- function(advice) {
  if (is.null(advice) || advice %in% session$advice) return()
  session$advice <- c(session$advice, advice)
  message("ontosim: ", advice)
}

installed_go_db <- function() {
  path <- system.file("extdata", "GO.sqlite", package = "GO.db")
  if (nzchar(path)) path
}

run_load <- function(source = NULL, ...) {
  options <- list(...)
  keyword <- if (is_path(source)) "data" else "annotations"
  if (!is.null(source)) {
    if (!is.null(options[[keyword]])) fail("ontosim_usage_error", "give a source or ", keyword, ", not both.")
    options[[keyword]] <- source
  }
  # An OrgDb is built for the GO.db of its own Bioconductor release.
  if (inherits(options$annotations, c("AnnotationDb", "AnnDbBimap")) && is.null(options$ontology)) {
    options$ontology <- installed_go_db()
  }
  sections <- vapply(options_of("index"), function(option) option$section, "")[names(options)]
  outcome <- run(new_request("index", NULL, options[!is.na(sections)]))
  model <- new_model(outcome, options[is.na(sections) | sections %in% "running"])
  # A wrong default shows now.
  if (length(model$defaults)) call_core(C_require_defaults, new_request("load", model, model$defaults))
  model
}

run_fetch <- function(organism, ...) {
  session$default <- NULL
  new_model(run(new_request("fetch", NULL, list(organism = organism, ...))), list())
}

run_data <- function(default = NULL) {
  session$default <- NULL
  main_result(run(new_request("data", NULL, list(default = default))))
}

go_save <- function(data, file) {
  run(new_request("index", as_model(data), list(output = file)))
  invisible(file)
}

print.ontosim_model <- function(x, ...) {
  cat(document_of(run(new_request("info", x, list(quiet = TRUE))), "text"))
  invisible(x)
}
