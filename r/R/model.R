# Data sets, with the defaults that the user gave for them.

bundled <- new.env(parent = emptyenv())

new_model <- function(bytes, defaults) {
  model <- list(bytes = bytes, defaults = defaults, open = if (length(bytes)) new.env() else bundled)
  structure(model, class = "ontosim_model")
}

workspace_of <- function(model) {
  model$open$workspace <- checked(.Call(C_open_workspace, model$open$workspace, model$bytes))
}

as_model <- function(data) {
  if (is.null(data)) return(new_model(raw(), list()))
  if (inherits(data, "ontosim_model")) data else go_load(data)
}

installed_go_db <- function() {
  path <- system.file("extdata", "GO.sqlite", package = "GO.db")
  if (nzchar(path)) path
}

go_load <- function(source = NULL, ...) {
  options <- list(...)
  if (!is.null(source)) options[[if (is_path(source)) "data" else "annotations"]] <- source
  # An OrgDb is built for the GO.db of its own Bioconductor release.
  if (inherits(options$annotations, c("AnnotationDb", "AnnDbBimap")) && is.null(options$ontology)) {
    options$ontology <- installed_go_db()
  }
  sections <- vapply(options_of("index"), function(option) option$section, "")[names(options)]
  outcome <- run(new_request("index", NULL, options[!is.na(sections)]))
  model <- new_model(outcome$bytes, options[is.na(sections) | sections %in% "Running"])
  # A wrong default shows now.
  if (length(model$defaults)) run(new_request("genes", model, model$defaults), "similarity")
  model
}

go_fetch <- function(organism, release = NULL, name = NULL, base_url = NULL, quiet = FALSE) {
  options <- list(organism = organism, release = release, name = name, base_url = base_url, quiet = quiet)
  new_model(run(new_request("fetch", NULL, options))$bytes, list())
}

go_save <- function(data, file) {
  run(new_request("index", as_model(data), list(output = file)))
  invisible(file)
}

print.ontosim_model <- function(x, ...) {
  cat(run(new_request("info", x, list()), "text")$documents$text)
  invisible(x)
}

# The HTTP client that the core fetches with. R gives the status only in the text of a warning.
download <- function(url, user_agent, path) {
  before <- options(timeout = max(3600, getOption("timeout")), HTTPUserAgent = user_agent)
  on.exit(options(before))
  failures <- character()
  remember <- function(condition) {
    failures <<- c(failures, conditionMessage(condition))
    tryInvokeRestart("muffleWarning")
  }
  tryCatch(
    withCallingHandlers(
      utils::download.file(url, path, "libcurl", quiet = !interactive(), mode = "wb"),
      warning = remember
    ),
    error = remember
  )
  status <- regmatches(failures, regexpr("(?<=')[45][0-9]{2}(?= )", failures, perl = TRUE))
  list(status = as.integer(c(status, if (length(failures)) 0 else 200)[1]), failure = c(failures, "")[1])
}
