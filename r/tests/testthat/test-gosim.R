term_methods <- c(resnik = "Resnik", lin = "Lin", relevance = "relevance", simic = "simIC")
five_terms <- c("GO:0007166", "GO:0007267", "GO:0007584", "GO:0007165", "GO:0007186")
prototypes <- c("1017", "5111", "2597", "6513", "4609")

# The fixtures name each call by the command line's options.
option_in <- function(arguments, name) {
  words <- strsplit(arguments, " ")[[1]]
  words[match(paste0("--", name), words) + 1]
}

with_prototypes <- function(call, arguments) {
  call(eleven, prototypes, "max", term_methods[[option_in(arguments, "measure")]],
       pca = !grepl("no-pca", arguments), normalization = !grepl("no-scale", arguments))
}

gosim_call <- function(arguments, items) {
  method <- unname(term_methods[option_in(arguments, "measure")])
  combine <- option_in(arguments, "combine")
  if (is.na(combine)) return(getTermSim(items, method))
  if (combine == "prototypes") return(with_prototypes(getGeneSimPrototypes, arguments)$similarity)
  similarity <- switch(combine, `funsim-avg` = "funSimAvg", `funsim-max` = "funSimMax", oa = , `oa-sum` = "OA", combine)
  normalize <- option_in(arguments, "normalize")
  getGeneSim(items, NULL, similarity, method, normalize != "none",
             switch(normalize, lin = "Lin", tanimoto = "Tanimoto", "sqrt"), avg = combine == "oa")
}

test_that("scores are GOSim's", {
  scores <- by_id("scores", c("a", "b"))
  calls <- split(scores[scores$source == "gosim", ], ~arguments)
  expect_length(calls, 88)
  for (rows in calls) {
    expect_close(gosim_call(rows$arguments[1], union(rows$a, rows$b))[cbind(rows$a, rows$b)], rows$value)
  }
})

test_that("features are GOSim's, up to a component's sign", {
  for (rows in split(by_id("gosim-features", c("gene", "feature")), ~arguments)) {
    features <- with_prototypes(getGeneFeaturesPrototypes, rows$arguments[1])$features
    expect_close(abs(features[cbind(rows$gene, rows$feature)]), abs(rows$value))
  }
})

test_that("terms, subsumers, prototypes and information content are GOSim's", {
  expected <- by_id("gosim-gene-terms", "gene")
  for (gene in filterGO(unique(expected$gene))) {
    expect_setequal(gene$annotation, expected$term[expected$gene == gene$genename])
  }
  pairs <- reference("gosim-subsumers")
  expect_identical(getMinimumSubsumer(pairs$a, pairs$b), pairs$minimum)
  expect_setequal(selectPrototypes(10), by_id("gosim-prototypes", "gene")$gene)
  expected <- subset(reference("ic"), source == "gosim" & !is.na(ic))
  data("ICsBPhumanall", envir = environment())
  expect_close(unname(IC[expected$term]), expected$ic)
  expect_identical(IC[["GO:0000001"]], Inf)
})

test_that("p-values are topGO's", {
  scores <- by_id("topgo-scores", "gene")
  expected <- reference("topgo-BP")
  fisher <- suppressWarnings(GOenrichment(scores$gene[order(scores$score)[1:200]], scores$gene))
  ks <- suppressWarnings(GOenrichment(NULL, stats::setNames(scores$score, scores$gene), method = "weight01"))
  for (case in list(list(fisher, expected$elim_fisher), list(ks, expected$weight01_ks))) {
    hits <- stats::setNames(case[[2]], expected$term)[case[[2]] < 0.01]
    expect_setequal(names(case[[1]]$p.values), names(hits))
    expect_close(case[[1]]$p.values[names(hits)], hits, 1e-9)
    expect_identical(unname(lengths(case[[1]]$genes)),
                     expected$annotated[match(case[[1]]$GOTerms$go_id, expected$term)])
  }
})

test_that("the graph is that of GO.db", {
  skip_if_not_installed("GO.db")
  skip_if_not(packageVersion("GO.db") == "3.16.0")
  setOntology("CC")
  on.exit(setOntology("BP"))
  maps <- list(GO.db::GOCCANCESTOR, GO.db::GOCCOFFSPRING, GO.db::GOCCPARENTS, GO.db::GOCCCHILDREN)
  calls <- list(getAncestors, getOffsprings, getParents, getChildren)
  for (i in 1:4) {
    ours <- calls[[i]]()
    as_text <- function(lists) lapply(lists[names(ours)], function(ids) sort(paste(names(ids), ids)))
    expect_identical(as_text(ours), as_text(AnnotationDbi::as.list(maps[[i]])))
  }
})

test_that("the state governs the scores, and a failed change leaves it", {
  on.exit(setEvidenceLevel())
  usual <- getTermSim(five_terms, "Lin")
  calcICs(tempdir())
  setEvidenceLevel(c("IDA", "IMP"))
  expect_identical(getTermSim(five_terms, "Lin"),
                   go_terms(five_terms, preset = "gosim", measure = "lin", evidence = c("IDA", "IMP")))
  expect_error(setOntology("BP", DIR = tempdir()), "no file")
  setEvidenceLevel()
  expect_error(setEvidenceLevel("XYZ"), "unknown evidence")
  expect_error(setOntology("MF", DIR = tempdir()), "no file")
  setOntology("BP", DIR = tempdir())
  expect_identical(getTermSim(five_terms, "Lin"), usual)

  entry <- function(term) list(list(GOID = term, Evidence = "IDA", Ontology = "BP"))
  suppressWarnings(setEvidenceLevel("all", "coral", list(a = entry(five_terms[1]), b = entry(five_terms[2]), c = NA)))
  expect_warning(scores <- getGeneSim(c("a", "c", "b"), c("b", "a")), "1 of the genes dropped")
  expect_identical(dimnames(scores), list(c("a", "b"), c("b", "a")))
})

test_that("kernels, random prototypes, components and centres", {
  calc.diffusion.kernel("diffKernelpower", m = 3, DIR = tempdir())
  load.diffusion.kernel("diffKernelpower", tempdir())
  expect_identical(getTermSim(five_terms, "diffKernel"),
                   go_terms(five_terms, preset = "gosim", measure = "kernel-power", kernel_steps = 3))
  draw <- function(seed) {
    set.seed(seed)
    selectPrototypes(5, "random")
  }
  expect_identical(draw(1), draw(1))
  expect_false(identical(draw(1), draw(2)))
  data <- getGeneFeaturesPrototypes(eleven, prototypes, pca = FALSE, normalization = FALSE)$features
  ours <- selectPrototypes(method = "pca", data = data)
  theirs <- prcomp(data, rank. = ncol(ours$pcs))
  expect_close(abs(ours$features), abs(theirs$x))
  expect_close(ours$lambda, theirs$sdev[seq_along(ours$lambda)]^2)
  twins <- cbind(1:4, 1:4, 1:4, 4:1, 4:1, 4:1) + rep(c(-0.01, 0, 0.01), each = 4)
  expect_setequal(round(cor(selectPrototypes(method = "clustering", data = twins), 1:4), 3), c(-1, 1))
})

test_that("every call of GOSim's vignette works", {
  for (package in c("graph", "igraph", "GO.db", "org.Hs.eg.db")) skip_if_not_installed(package)
  pdf(NULL)
  on.exit(dev.off())
  two_terms <- five_terms[1:2]
  two_genes <- c("8614", "2852")

  about <- getGOInfo(eleven)
  expect_identical(dimnames(about), list(c("go_id", "Term", "Definition", "IC"), eleven))
  expect_identical(about[["Definition", 1]],
                   unname(AnnotationDbi::Definition(GO.db::GOTERM[about[["go_id", 1]]])))
  data("ICsBPhumanall", envir = environment())
  expect_identical(getGOInfo(two_genes)[["IC", 1]], IC[about[["go_id", "8614"]]])

  expect_identical(getMinimumSubsumer(two_terms[1], two_terms[2]), "GO:0023052")
  shared <- IC[["GO:0023052"]]
  largest <- max(IC[is.finite(IC)])
  lin <- 2 * shared / sum(IC[two_terms])
  expect_close(getTermSim(five_terms, method = "Resnik", verbose = FALSE)[1, 2], shared / largest)
  expect_close(getTermSim(five_terms, method = "Lin", verbose = FALSE)[1, 2], lin)
  expect_close(getTermSim(five_terms, method = "relevance", verbose = FALSE)[1, 2], lin * (1 - exp(-shared)))
  expect_identical(getTermSim(five_terms, verbose = FALSE), getTermSim(five_terms, "relevance"))
  disjunctive <- getDisjCommAnc(two_terms[1], two_terms[2])
  expect_setequal(disjunctive, c("GO:0007154", "GO:0008150", "GO:0009987", "GO:0023052"))
  expect_close(getTermSim(two_terms, method = "CoutoResnik", verbose = FALSE)[1, 2], mean(IC[disjunctive]) / largest)
  setEnrichmentFactors(alpha = 0.5, beta = 0.3)
  expect_identical(getTermSim(two_terms, method = "CoutoEnriched", verbose = FALSE),
                   go_terms(two_terms, preset = "gosim", measure = "fussimeg", beta = 0.3))
  setEnrichmentFactors()

  drawn <- igraph::igraph.from.graphNEL(getGOGraph(two_terms))
  plot(drawn, vertex.label = igraph::V(drawn)$name)
  expect_setequal(igraph::V(drawn)$name, c(two_terms, unlist(getAncestors()[two_terms])))
  expect_setequal(graph::nodes(getGOGraph(two_terms[1], prune = 2)), c("GO:0007166", "GO:0007165"))
  expect_length(getGOGraphsGenes(two_genes), 2)

  own <- about["go_id", two_genes]
  between <- getTermSim(unique(unlist(own)), "Lin")[own[[1]], own[[2]]]
  score <- function(...) getGeneSim(two_genes, similarityTerm = "Lin", verbose = FALSE, ...)[1, 2]
  best <- list(apply(between, 1, max), apply(between, 2, max))
  expect_close(score(similarity = "max"), max(between))
  expect_close(score(similarity = "funSimMax"), max(vapply(best, mean, 0)))
  expect_close(score(similarity = "hausdorff"), exp(min(unlist(best)) - 1))
  expect_lte(score(similarity = "OA", avg = FALSE), min(vapply(best, sum, 0)) / sqrt(length(between)))
  products <- tcrossprod(getGeneFeatures(two_genes))
  expect_close(score(similarity = "dot", method = "Tanimoto"), products[1, 2] / (sum(diag(products)) - products[1, 2]))

  chosen <- selectPrototypes(n = 3, verbose = FALSE)
  features <- getGeneFeaturesPrototypes(eleven, prototypes = chosen, verbose = FALSE)$features
  plot(features[, 1], features[, 2])
  expect_close(unname(rowSums(features^2)), rep(1, 11))
  three <- getGeneSimPrototypes(eleven[1:3], prototypes = chosen, similarityTerm = "Resnik", verbose = FALSE)
  expect_close(three$similarity, (tcrossprod(three$features) + 1) / 2)
  plot(hclust(as.dist(1 - three$similarity), "average"))

  # The vignette gives eleven labels for three genes, which fails in GOSim too.
  labels <- c(2, 3, 2, 3, 1, 2, 1, 1, 3, 1, 2)
  expect_error(evaluateClustering(labels, three$similarity), "11 labels")
  judged <- evaluateClustering(labels, getGeneSim(eleven))
  plot(judged$clustersil)
  expect_close(judged$clustersil[, "sil_width"], reference("gosim-silhouettes")$width)
  expect_close(judged$clusterstats["2", ], c(0.692047218, 0.083131946))

  set.seed(1)
  study <- c("8614", "9518", "780", "2852")
  universe <- union(study, sample(AnnotationDbi::keys(org.Hs.eg.db::org.Hs.egGO), 1000))
  expect_warning(enriched <- GOenrichment(study, universe), "of the genes dropped")
  expect_gt(length(enriched$p.values), 0)
  expect_true(all(vapply(enriched$genes, function(genes) any(study %in% genes), NA)))
})
