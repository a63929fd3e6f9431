# Data sets, with the defaults that the user gave for them.

# The bundled folder, the default model once it is loaded, and the advice that was given already.
session <- new.env(parent = emptyenv())

bundled_folder <- function() {
  if (is.null(session$folder)) session$folder <- system.file("bundled", package = "ontosim")
  session$folder
}

new_model <- function(outcome, defaults) {
  model <- list(bytes = outcome$bytes, fingerprint = outcome$fingerprint, defaults = defaults, open = new.env())
  structure(model, class = "ontosim_model")
}

workspace_of <- function(model) {
  model$open$workspace <- checked(
    .Call(C_open_workspace, model$open$workspace, model$bytes, model$fingerprint, bundled_folder())
  )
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
  if (!nzchar(advice) || advice %in% session$advice) return()
  session$advice <- c(session$advice, advice)
  message("ontosim: ", advice)
}

installed_go_db <- function() {
  path <- system.file("extdata", "GO.sqlite", package = "GO.db")
  if (nzchar(path)) path
}

go_load <- function(source = NULL, ...) {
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
  model <- new_model(outcome, options[is.na(sections) | sections %in% "Running"])
  # A wrong default shows now.
  if (length(model$defaults)) run(new_request("genes", model, model$defaults), "similarity")
  model
}

go_fetch <- function(organism, release = NULL, name = NULL, base_url = NULL, quiet = FALSE, names = NULL,
                     keep_objects = FALSE, default = FALSE) {
  options <- list(organism = organism, release = release, name = name, base_url = base_url, quiet = quiet,
                  names = names, keep_objects = keep_objects, default = default)
  session$default <- NULL
  new_model(run(new_request("fetch", NULL, options)), list())
}

go_data <- function(default = NULL) {
  session$default <- NULL
  main_result(run(new_request("data", NULL, list(default = default))))
}

go_save <- function(data, file) {
  run(new_request("index", as_model(data), list(output = file)))
  invisible(file)
}

print.ontosim_model <- function(x, ...) {
  cat(run(new_request("info", x, list()), "text")$documents$text)
  invisible(x)
}

# download.file() gives no headers, so they are asked for again. Retry-After holds seconds or a date.
seconds_to_wait <- function(url) {
  headers <- tryCatch(curlGetHeaders(url), error = function(failure) character())
  value <- trimws(sub("^[^:]*:", "", grep("^retry-after:", headers, ignore.case = TRUE, value = TRUE)))
  if (!length(value)) return(0L)
  if (grepl("^[0-9]+$", value[1])) return(as.integer(min(as.numeric(value[1]), .Machine$integer.max)))
  parts <- strsplit(value[1], "[ :]")[[1]]
  then <- ISOdatetime(parts[4], match(parts[3], month.abb), parts[2], parts[5], parts[6], parts[7], "GMT")
  as.integer(max(0, difftime(then, Sys.time(), units = "secs"), na.rm = TRUE))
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
  stated <- regmatches(failures, regexpr("(?<=')[45][0-9]{2}(?= )|(?<=response )407", failures, perl = TRUE))
  status <- as.integer(c(stated, if (length(failures)) 0 else 200)[1])
  list(status = status, failure = c(failures, "")[1],
       retry_after = if (status %in% c(429, 503)) seconds_to_wait(url) else 0L)
}
