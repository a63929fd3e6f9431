# GOSim keeps the branch, the evidence and the information content as the state of the session.

gosim <- list2env(list(ontology = "BP", evidences = "all", organism = "human", alpha = 0.5, beta = 0.5))

utils::globalVariables(c("org.Hs.egORGANISM", "org.Hs.egGO"))

# GOSim's functions are about human genes by Entrez ID, whatever the user's default is.
gosim_model <- function(given = gosim$model) {
  if (!is.null(given)) return(given)
  if (is.null(gosim$human)) gosim$human <- load_quietly("human-2022")
  gosim$human
}

# A command under that state. The functions say themselves which genes they drop.
gosim_request <- function(command, ..., ic = gosim$ic) {
  state <- list(preset = "gosim", branch = gosim$ontology, ic = ic, quiet = TRUE,
                evidence = if (!"all" %in% gosim$evidences) gosim$evidences)
  new_request(command, gosim_model(), c(state, list(...)))
}

gosim_run <- function(...) {
  run(gosim_request(...))
}

gosim_choice <- function(what, name, choices) {
  if (length(name) != 1 || !name %in% names(choices)) {
    fail("ontosim_usage_error", "unknown ", what, " '", name[1], "'. Choose from: ", toString(names(choices)), ".")
  }
  choices[[name]]
}

gosim_file <- function(folder, stem) {
  file.path(folder, paste0(stem, gosim$ontology, gosim$organism, paste(gosim$evidences, collapse = "_"), ".rda"))
}

stored_object <- function(path, name) {
  if (!file.exists(path)) fail("ontosim_input_error", "there is no file ", path, ".")
  stored <- new.env()
  load(path, stored)
  stored[[name]]
}

# GOSim writes Inf for a term without annotations.
ic_vector <- function(table) {
  stats::setNames(ifelse(is.na(table$ic), Inf, table$ic), table$term)
}

# For data("ICsBPhumanall") and its twins.
bundled_ic <- function(branch) {
  ic_vector(go_ic(preset = "gosim", branch = branch, quiet = TRUE, data = gosim_model(NULL)))
}

# GOSim also takes a list that has, for each gene, its entries with GOID and Evidence.
annotation_frame <- function(gomap) {
  gomap <- Filter(is.list, gomap)
  field <- function(name) unlist(lapply(gomap, lapply, `[[`, name), use.names = FALSE)
  data.frame(gene = rep(names(gomap), lengths(gomap)), term = field("GOID"), evidence = field("Evidence"))
}

setOntology <- function(ont = "BP", loadIC = TRUE, DIR = NULL) {
  before <- gosim$ontology
  gosim$ontology <- gosim_choice("ontology", ont, c(BP = "BP", MF = "MF", CC = "CC"))
  on.exit(gosim$ontology <- before)
  ic <- if (loadIC && !is.null(DIR)) stored_object(gosim_file(DIR, "ICs"), "IC")
  on.exit()
  gosim$ic <- if (!is.null(ic)) ic[is.finite(ic)]
  invisible()
}

setEvidenceLevel <- function(evidences = "all", organism = org.Hs.egORGANISM, gomap = org.Hs.egGO) {
  model <- NULL
  if (!missing(gomap)) {
    is_entries <- is.list(gomap) && !is.object(gomap) && any(vapply(gomap, is.list, NA))
    if (is_entries) gomap <- annotation_frame(gomap)
    model <- if (inherits(gomap, "ontosim_model")) gomap else go_load(annotations = gomap)
  } else if (!missing(organism) && !tolower(organism) %in% c("human", "homo sapiens")) {
    fail("ontosim_usage_error", "give the annotations of ", organism, " as gomap.")
  }
  # An unknown code fails here, and leaves the state as it was.
  codes <- if (!"all" %in% evidences) evidences
  call_core(C_require_defaults, new_request("load", gosim_model(model), list(evidence = codes)))
  gosim$model <- model
  gosim$evidences <- evidences
  gosim$organism <- if (missing(organism)) "human" else organism
  gosim$ic <- NULL
  invisible()
}

setEnrichmentFactors <- function(alpha = 0.5, beta = 0.5) {
  gosim$alpha <- alpha
  gosim$beta <- beta
  invisible()
}

calcICs <- function(DIR = ".") {
  ic <- ic_vector(gosim_run("ic", ic = NULL)$table)
  save(list = "IC", envir = list2env(list(IC = ic)), file = gosim_file(DIR, "ICs"))
  invisible()
}

kernel_measure <- function(method) {
  gosim_choice("kernel", method, c(diffKernelLapl = "kernel-laplacian", diffKernelpower = "kernel-power",
                                   diffKernelLLE = "kernel-lle", diffKernelexpm = "kernel-exp"))
}

# The core computes what a call needs of a kernel, so the file holds only the choices.
calc.diffusion.kernel <- function(method = "diffKernelLapl", m = 7, normalization.method = "sqrt", DIR = ".") {
  measure <- kernel_measure(method)
  gosim_choice("normalization of a kernel", normalization.method, c(sqrt = "sqrt"))
  kernel <- list(measure = measure, kernel_steps = if (measure %in% c("kernel-power", "kernel-exp")) m)
  save(kernel, file = gosim_file(DIR, method))
  invisible()
}

load.diffusion.kernel <- function(method = "diffKernelLapl", DIR = NULL) {
  path <- gosim_file(if (is.null(DIR)) "." else DIR, method)
  kernel <- if (!is.null(DIR) || file.exists(path)) stored_object(path, "kernel")
  gosim$kernel <- if (is.null(kernel)) list(measure = kernel_measure(method)) else kernel
  invisible()
}
