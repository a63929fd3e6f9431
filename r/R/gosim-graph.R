# GOSim's functions on terms, their graph and the genes' annotations.

# GO.db hangs the root from a term "all".
links_above <- function(role) {
  terms <- gosim_run("ic")$table$term
  found <- call_core(C_relatives, gosim_request("info"), role, terms)
  links <- data.frame(term = rep(terms, found$counts), above = found$id)
  under_all <- if (role == "parents") terms[found$counts == 0] else terms
  top <- data.frame(term = under_all, above = "all")
  if (role == "ancestors") return(list(terms = terms, links = rbind(links, top)))
  # A parent stands once for each relation.
  relations <- strsplit(found$links, ", ", fixed = TRUE)
  links <- links[rep(seq_along(relations), lengths(relations)), ]
  links$relation <- gsub("_", " ", sub("is_a", "isa", unlist(relations)))
  list(terms = terms, links = rbind(links, cbind(top, relation = "isa")))
}

by_term <- function(role, key, value) {
  found <- links_above(role)
  lists <- split(stats::setNames(found$links[[value]], found$links$relation), factor(found$links[[key]], found$terms))
  lists[lengths(lists) == 0] <- NA
  lists
}

getAncestors <- function() {
  by_term("ancestors", "term", "above")
}

getOffsprings <- function() {
  by_term("ancestors", "above", "term")
}

getParents <- function() {
  by_term("parents", "term", "above")
}

getChildren <- function() {
  by_term("parents", "above", "term")
}

definitions_of <- function(terms) {
  definitions <- table_of(gosim_run("ic"), "definitions")
  definitions$definition[match(terms, definitions$term)]
}

# The rows of each gene's terms. As in GOSim, a gene without any is dropped.
gene_terms <- function(genes) {
  genes <- as_cells(genes, missing = "<NA>")
  rows <- tryCatch(gosim_run("info", input = I(unique(genes)))$table, ontosim_input_error = function(none) {
    data.frame(query = character(), role = character(), id = character())
  })
  rows <- rows[rows$role == "terms", ]
  dropped <- unique(setdiff(genes, rows$query))
  if (length(dropped)) {
    note(sprintf("%d of the genes dropped, unknown, ambiguous or without a term in %s: %s", length(dropped),
                 gosim$ontology, toString(dropped, width = 200)))
  }
  list(genes = genes[genes %in% rows$query], rows = rows, positions = split(seq_len(nrow(rows)), rows$query))
}

usable_genes <- function(genes) {
  genes <- gene_terms(genes)$genes
  if (!length(genes)) fail("ontosim_input_error", "no gene has a term in ", gosim$ontology, ".")
  I(genes)
}

filterGO <- function(genelist) {
  found <- gene_terms(genelist)
  Map(function(gene, at) list(annotation = found$rows$id[at], genename = gene), found$genes,
      found$positions[found$genes], USE.NAMES = FALSE)
}

getGOInfo <- function(geneIDs) {
  found <- gene_terms(geneIDs)
  rows <- found$rows
  definitions <- definitions_of(rows$id)
  vapply(found$positions[found$genes], function(at) {
    list(rows$id[at], rows$name[at], definitions[at], stats::setNames(rows$ic[at], rows$id[at]))
  }, list(go_id = NULL, Term = NULL, Definition = NULL, IC = NULL))
}

getGOGraph <- function(term, prune = Inf) {
  if (!requireNamespace("graph", quietly = TRUE)) {
    fail("ontosim_usage_error", "getGOGraph needs Bioconductor's package graph. go_graph does not.")
  }
  within <- function(distance) {
    distance <- if (is.finite(distance)) max(0, ceiling(distance))
    outcome <- gosim_run("graph", input = I(term), distance = distance)
    list(nodes = table_of(outcome, "nodes"), edges = table_of(outcome, "edges"))
  }
  tables <- within(prune - 1)
  parents <- split(tables$edges$parent, factor(tables$edges$child, tables$nodes$id))
  nearer <- if (is.finite(prune)) within(prune - 2) else tables
  roots <- intersect(nearer$nodes$id, names(parents)[lengths(parents) == 0])
  if (prune > 1 && length(roots)) parents[c(roots, "all")] <- c(rep(list("all"), length(roots)), list(character()))
  graph::graphNEL(names(parents), lapply(parents, function(ids) list(edges = unique(ids))), "directed")
}

getGOGraphsGenes <- function(genelist, prune = Inf) {
  lapply(filterGO(genelist), function(gene) getGOGraph(gene$annotation, prune))
}

subsumers <- function(term1, term2) {
  gosim_run("terms", pairs = cbind(a = term1, b = term2), subsumers = TRUE)$table
}

getMinimumSubsumer <- function(term1, term2) {
  subsumers(term1, term2)$minimum_subsumer
}

getDisjCommAnc <- function(term1, term2) {
  strsplit(subsumers(term1, term2)$disjunctive_ancestors, ",", fixed = TRUE)[[1]]
}
