# GOSim's functions on similarity, features, clusters and enrichment.

term_options <- function(method) {
  measure <- gosim_choice("term similarity", method, c(
    Resnik = "resnik", JiangConrath = "jiang-conrath", Lin = "lin", relevance = "relevance", simIC = "simic",
    GIC = "gic", CoutoEnriched = "fussimeg", CoutoResnik = "grasm-resnik", CoutoLin = "grasm-lin",
    CoutoJiangConrath = "grasm-jiang-conrath", diffKernel = "kernel-laplacian"
  ))
  if (method == "diffKernel" && !is.null(gosim$kernel)) return(gosim$kernel)
  c(list(measure = measure), if (measure == "fussimeg") list(alpha = gosim$alpha, beta = gosim$beta))
}

gene_measure <- function(similarity, avg = TRUE) {
  gosim_choice("gene similarity", similarity, c(
    max = "max", mean = "mean", OA = if (avg) "oa" else "oa-sum", funSimMax = "funsim-max",
    funSimAvg = "funsim-avg", hausdorff = "hausdorff", dot = "dot"
  ))
}

gosim_matrix <- function(command, ...) {
  do.call(gosim_run, c(list(command), ...))$matrix
}

getTermSim <- function(termlist, method = "relevance", verbose = FALSE) {
  scores <- gosim_matrix("terms", list(input = I(as.character(termlist))), term_options(method))
  missing <- rownames(scores)[is.na(diag(scores))]
  if (length(missing)) {
    note(sprintf("NA for terms that are unknown, outside %s or without annotations: %s", gosim$ontology,
                 toString(missing, width = 200)))
  }
  scores
}

getGeneSim <- function(genelist1, genelist2 = NULL, similarity = "funSimMax", similarityTerm = "relevance",
                       normalization = TRUE, method = "sqrt", avg = (similarity == "OA"), verbose = FALSE) {
  normalize <- if (normalization) gosim_choice("method", method, c(sqrt = "sqrt", Lin = "lin", Tanimoto = "tanimoto"))
  options <- list(input = usable_genes(genelist1), vs = if (!is.null(genelist2)) usable_genes(genelist2),
                  combine = gene_measure(similarity, avg), normalize = normalize)
  gosim_matrix("genes", options, if (similarity != "dot") term_options(similarityTerm))
}

getGeneFeatures <- function(genelist, pca = FALSE, normalization = FALSE, verbose = FALSE) {
  gosim_matrix("embed", list(input = usable_genes(genelist), dense = TRUE, pca = pca, scale = normalization))
}

as_points <- function(data) {
  if (!is.matrix(data) || !is.numeric(data)) fail("ontosim_usage_error", "this method needs a matrix as data.")
  data + 0
}

selectPrototypes <- function(n = 250, method = "frequency", data = NULL, verbose = FALSE) {
  gosim_choice("method", method, c(frequency = 1, random = 2, pca = 3, clustering = 4))
  if (method == "clustering") {
    centres <- t(checked(.Call(C_centres_of_columns, as_points(data))))
    return(structure(centres, dimnames = list(rownames(data), NULL)))
  }
  if (method == "pca") {
    found <- checked(.Call(C_components_of_columns, t(as_points(data))))
    rownames(found$coordinates) <- rownames(data)
    rownames(found$loadings) <- colnames(data)
    return(list(features = found$coordinates, pcs = found$loadings, lambda = found$variances))
  }
  seed <- if (method == "random") sample.int(.Machine$integer.max, 1)
  call_core(C_prototype_genes, gosim_request("genes", combine = "prototypes", prototypes = method, prototype_count = n,
                                             seed = seed, ic = NULL))
}

prototype_options <- function(genelist, prototypes, similarity, similarityTerm, pca, normalization) {
  if (is.null(prototypes)) prototypes <- selectPrototypes()
  c(list(input = usable_genes(genelist), prototype_genes = usable_genes(prototypes),
         prototype_combine = gene_measure(similarity), pca = pca, scale = normalization),
    term_options(similarityTerm))
}

prototype_features <- function(options) {
  list(features = gosim_matrix("embed", options, features = "prototypes"),
       prototypes = as.vector(unclass(options$prototype_genes)))
}

getGeneFeaturesPrototypes <- function(genelist, prototypes = NULL, similarity = "max",
                                      similarityTerm = "JiangConrath", pca = TRUE, normalization = TRUE,
                                      verbose = FALSE) {
  prototype_features(prototype_options(genelist, prototypes, similarity, similarityTerm, pca, normalization))
}

getGeneSimPrototypes <- function(genelist, prototypes = NULL, similarity = "max",
                                 similarityTerm = "JiangConrath", pca = TRUE, normalization = TRUE,
                                 verbose = FALSE) {
  options <- prototype_options(genelist, prototypes, similarity, similarityTerm, pca, normalization)
  c(list(similarity = gosim_matrix("genes", options, combine = "prototypes")), rev(prototype_features(options)))
}

evaluateClustering <- function(clust, Sim) {
  if (length(clust) != nrow(Sim) || nrow(Sim) != ncol(Sim)) {
    fail("ontosim_usage_error", "clust has ", length(clust), " labels, but Sim is ", nrow(Sim), " x ", ncol(Sim), ".")
  }
  labels <- unique(clust)
  statistics <- vapply(labels, function(label) {
    within <- Sim[clust == label, clust == label]
    c(stats::median(within), stats::mad(within))
  }, numeric(2))
  numbers <- if (is.numeric(clust)) clust else as.integer(factor(clust))
  dimnames(statistics) <- list(c("median within cluster similarity", "similarity mad"), labels)
  list(clusterstats = t(statistics), clustersil = cluster::silhouette(numbers, stats::as.dist(1 - Sim)))
}

GOenrichment <- function(genesOfInterest, allgenes, cutoff = 0.01, method = "elim") {
  enrich <- function(...) gosim_run("enrich", ..., adjust = "none", min_size = 1)$table
  scored <- is.numeric(allgenes) && !is.null(names(allgenes))
  universe <- usable_genes(if (scored) names(allgenes) else allgenes)
  given <- if (scored) list(scores = allgenes) else list(input = usable_genes(genesOfInterest), universe = universe)
  hits <- do.call(enrich, c(given, list(algorithm = method, cutoff = cutoff)))
  hits <- hits[hits$p_value < cutoff, ]
  # With the universe as the study, each term lists all its genes.
  members <- enrich(input = universe, universe = universe, cutoff = 1)
  list(GOTerms = data.frame(go_id = hits$term, Term = hits$name, Definition = definitions_of(hits$term)),
       p.values = stats::setNames(hits$p_value, hits$term),
       genes = stats::setNames(strsplit(members$genes[match(hits$term, members$term)], ",", fixed = TRUE), hits$term))
}
