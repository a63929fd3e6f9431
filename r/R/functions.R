# Made by `make interfaces` from the options in src/command. Do not edit.

go_genes <- function(genes = NULL, ..., input = NULL, column = NULL, all = FALSE, vs = NULL, pairs = NULL,
                     sets = NULL, label_column = NULL, organism = NULL, output = NULL, format = NULL,
                     symbols = FALSE, top = NULL, min = NULL, shard = "1/1", report = NULL, plots = NULL,
                     similar = FALSE, verdicts = FALSE, p_values = FALSE, thresholds = NULL, measure = NULL,
                     combine = NULL, normalize = "none", set_combine = NULL, across = NULL, branch_weights = NULL,
                     informativeness = NULL, weights = NULL, alpha = NULL, beta = NULL, kernel_steps = NULL,
                     tcss_cutoff = NULL, prototypes = "frequency", prototype_genes = NULL, prototype_count = 250,
                     prototype_combine = "max", pca = TRUE, components = NULL, scale = TRUE, fit_on = NULL,
                     branch = NULL, relations = NULL, evidence = NULL, exclude_evidence = NULL,
                     exclude_terms = NULL, exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE,
                     ic = NULL, preset = NULL, sheet = NULL, hidden_rows = NULL, encoding = NULL, skip_rows = NULL,
                     threads = NULL, memory = "2G", seed = 1, strict = FALSE, quiet = FALSE, data = NULL) {
  forward(run_genes, match.call(expand.dots = FALSE))
}

go_terms <- function(terms = NULL, ..., input = NULL, column = NULL, all = FALSE, vs = NULL, pairs = NULL,
                     sets = NULL, label_column = NULL, output = NULL, format = NULL, symbols = FALSE, top = NULL,
                     min = NULL, shard = "1/1", subsumers = FALSE, report = NULL, plots = NULL, measure = NULL,
                     combine = NULL, normalize = "none", set_combine = NULL, across = NULL, branch_weights = NULL,
                     informativeness = NULL, weights = NULL, alpha = NULL, beta = NULL, kernel_steps = NULL,
                     tcss_cutoff = NULL, prototypes = "frequency", prototype_genes = NULL, prototype_count = 250,
                     prototype_combine = "max", pca = TRUE, components = NULL, scale = TRUE, fit_on = NULL,
                     branch = NULL, relations = NULL, evidence = NULL, exclude_evidence = NULL,
                     exclude_terms = NULL, exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE,
                     ic = NULL, preset = NULL, sheet = NULL, hidden_rows = NULL, encoding = NULL, skip_rows = NULL,
                     threads = NULL, memory = "2G", seed = 1, strict = FALSE, quiet = FALSE, data = NULL) {
  forward(run_terms, match.call(expand.dots = FALSE))
}

go_distances <- function(genes = NULL, ..., terms = NULL, input = NULL, column = NULL, all = FALSE, sets = NULL,
                         label_column = NULL, organism = NULL, measure = NULL, combine = NULL, normalize = "none",
                         set_combine = NULL, across = NULL, branch_weights = NULL, informativeness = NULL,
                         weights = NULL, alpha = NULL, beta = NULL, kernel_steps = NULL, tcss_cutoff = NULL,
                         prototypes = "frequency", prototype_genes = NULL, prototype_count = 250,
                         prototype_combine = "max", pca = TRUE, components = NULL, scale = TRUE, fit_on = NULL,
                         branch = NULL, relations = NULL, evidence = NULL, exclude_evidence = NULL,
                         exclude_terms = NULL, exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE,
                         ic = NULL, preset = NULL, sheet = NULL, hidden_rows = NULL, encoding = NULL,
                         skip_rows = NULL, threads = NULL, memory = "2G", seed = 1, strict = FALSE, quiet = FALSE,
                         data = NULL) {
  forward(run_distances, match.call(expand.dots = FALSE))
}

go_threshold <- function(groups = NULL, ..., example = FALSE, pairs = NULL, scores = NULL, column = NULL,
                         label_column = NULL, significance = 0.05, step = NULL, from = NULL, to = NULL,
                         draws = NULL, output = NULL, format = NULL, report = NULL, plots = NULL,
                         save_scores = NULL, save_curve = NULL, save_distributions = NULL, save_tests = NULL,
                         measure = NULL, combine = NULL, normalize = "none", set_combine = NULL, across = NULL,
                         branch_weights = NULL, informativeness = NULL, weights = NULL, alpha = NULL, beta = NULL,
                         kernel_steps = NULL, tcss_cutoff = NULL, prototypes = "frequency", prototype_genes = NULL,
                         prototype_count = 250, prototype_combine = "max", pca = TRUE, components = NULL,
                         scale = TRUE, fit_on = NULL, branch = NULL, relations = NULL, evidence = NULL,
                         exclude_evidence = NULL, exclude_terms = NULL, exclude_qualifiers = NULL,
                         namesakes = FALSE, keep_root = FALSE, ic = NULL, preset = NULL, sheet = NULL,
                         hidden_rows = NULL, encoding = NULL, skip_rows = NULL, threads = NULL, memory = "2G",
                         seed = 1, strict = FALSE, quiet = FALSE, data = NULL) {
  forward(run_threshold, match.call(expand.dots = FALSE))
}

go_compare <- function(a, b, ..., column = NULL, thresholds = NULL, output = NULL, format = NULL, p_values = FALSE,
                       report = NULL, plots = NULL, measure = NULL, combine = NULL, normalize = "none",
                       set_combine = NULL, across = NULL, branch_weights = NULL, informativeness = NULL,
                       weights = NULL, alpha = NULL, beta = NULL, kernel_steps = NULL, tcss_cutoff = NULL,
                       prototypes = "frequency", prototype_genes = NULL, prototype_count = 250,
                       prototype_combine = "max", pca = TRUE, components = NULL, scale = TRUE, fit_on = NULL,
                       branch = NULL, relations = NULL, evidence = NULL, exclude_evidence = NULL,
                       exclude_terms = NULL, exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE,
                       ic = NULL, preset = NULL, sheet = NULL, hidden_rows = NULL, encoding = NULL,
                       skip_rows = NULL, threads = NULL, memory = "2G", seed = 1, strict = FALSE, quiet = FALSE,
                       data = NULL) {
  forward(run_compare, match.call(expand.dots = FALSE))
}

go_rank <- function(seeds = NULL, ..., input = NULL, column = NULL, queries = NULL, label_column = NULL,
                    candidates = NULL, organism = NULL, output = NULL, format = NULL, top = NULL,
                    save_seeds = NULL, report = NULL, plots = NULL, measure = NULL, combine = NULL,
                    normalize = "none", set_combine = NULL, across = NULL, branch_weights = NULL,
                    informativeness = NULL, weights = NULL, alpha = NULL, beta = NULL, kernel_steps = NULL,
                    tcss_cutoff = NULL, prototypes = "frequency", prototype_genes = NULL, prototype_count = 250,
                    prototype_combine = "max", pca = TRUE, components = NULL, scale = TRUE, fit_on = NULL,
                    branch = NULL, relations = NULL, evidence = NULL, exclude_evidence = NULL,
                    exclude_terms = NULL, exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE,
                    ic = NULL, preset = NULL, sheet = NULL, hidden_rows = NULL, encoding = NULL, skip_rows = NULL,
                    threads = NULL, memory = "2G", seed = 1, strict = FALSE, quiet = FALSE, data = NULL) {
  forward(run_rank, match.call(expand.dots = FALSE))
}

go_coherence <- function(genes = NULL, ..., input = NULL, column = NULL, sets = NULL, label_column = NULL,
                         draws = NULL, output = NULL, format = NULL, measure = NULL, combine = NULL,
                         normalize = "none", set_combine = NULL, across = NULL, branch_weights = NULL,
                         informativeness = NULL, weights = NULL, alpha = NULL, beta = NULL, kernel_steps = NULL,
                         tcss_cutoff = NULL, prototypes = "frequency", prototype_genes = NULL,
                         prototype_count = 250, prototype_combine = "max", pca = TRUE, components = NULL,
                         scale = TRUE, fit_on = NULL, branch = NULL, relations = NULL, evidence = NULL,
                         exclude_evidence = NULL, exclude_terms = NULL, exclude_qualifiers = NULL,
                         namesakes = FALSE, keep_root = FALSE, ic = NULL, preset = NULL, sheet = NULL,
                         hidden_rows = NULL, encoding = NULL, skip_rows = NULL, threads = NULL, memory = "2G",
                         seed = 1, strict = FALSE, quiet = FALSE, data = NULL) {
  forward(run_coherence, match.call(expand.dots = FALSE))
}

go_cluster <- function(items = NULL, ..., input = NULL, column = NULL, all = FALSE, labels = NULL,
                       label_column = NULL, linkage = NULL, clusters = NULL, cut_similarity = NULL,
                       thresholds = NULL, output = NULL, format = NULL, save_clusters = NULL, tree = NULL,
                       report = NULL, plots = NULL, measure = NULL, combine = NULL, normalize = "none",
                       set_combine = NULL, across = NULL, branch_weights = NULL, informativeness = NULL,
                       weights = NULL, alpha = NULL, beta = NULL, kernel_steps = NULL, tcss_cutoff = NULL,
                       prototypes = "frequency", prototype_genes = NULL, prototype_count = 250,
                       prototype_combine = "max", pca = TRUE, components = NULL, scale = TRUE, fit_on = NULL,
                       branch = NULL, relations = NULL, evidence = NULL, exclude_evidence = NULL,
                       exclude_terms = NULL, exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE,
                       ic = NULL, preset = NULL, sheet = NULL, hidden_rows = NULL, encoding = NULL,
                       skip_rows = NULL, threads = NULL, memory = "2G", seed = 1, strict = FALSE, quiet = FALSE,
                       data = NULL) {
  forward(run_cluster, match.call(expand.dots = FALSE))
}

go_enrich <- function(genes = NULL, ..., input = NULL, column = NULL, universe = NULL, lists = NULL, scores = NULL,
                      label_column = NULL, decreasing = FALSE, gene_sets = NULL, set_column = NULL,
                      de_cutoff = 0.05, min_log_fold = 0, up_down = FALSE, pool = FALSE, list_column = NULL,
                      direction_column = NULL, p_scale = NULL, test = NULL, algorithm = "classic",
                      intersect_parents = FALSE, adjust = "bh", cutoff = 0.05, min_size = NULL, max_size = NULL,
                      reduce = FALSE, group_by = NULL, cut_similarity = NULL, output = NULL, format = NULL,
                      save_short_list = NULL, report = NULL, plots = NULL, measure = NULL, weights = NULL,
                      alpha = NULL, beta = NULL, kernel_steps = NULL, tcss_cutoff = NULL, branch = NULL,
                      relations = NULL, evidence = NULL, exclude_evidence = NULL, exclude_terms = NULL,
                      exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE, ic = NULL, preset = NULL,
                      sheet = NULL, hidden_rows = NULL, encoding = NULL, skip_rows = NULL, threads = NULL,
                      memory = "2G", seed = 1, strict = FALSE, quiet = FALSE, data = NULL) {
  forward(run_enrich, match.call(expand.dots = FALSE))
}

go_reduce <- function(terms = NULL, ..., input = NULL, column = NULL, lists = NULL, score_column = NULL,
                      label_column = NULL, larger_is_better = FALSE, direction_column = NULL, p_scale = NULL,
                      cutoff = 0.05, group_by = NULL, cut_similarity = NULL, gene_sets = NULL, set_column = NULL,
                      output = NULL, format = NULL, save_short_list = NULL, report = NULL, plots = NULL,
                      measure = NULL, weights = NULL, alpha = NULL, beta = NULL, kernel_steps = NULL,
                      tcss_cutoff = NULL, branch = NULL, relations = NULL, evidence = NULL,
                      exclude_evidence = NULL, exclude_terms = NULL, exclude_qualifiers = NULL, namesakes = FALSE,
                      keep_root = FALSE, ic = NULL, preset = NULL, sheet = NULL, hidden_rows = NULL,
                      encoding = NULL, skip_rows = NULL, threads = NULL, memory = "2G", seed = 1, strict = FALSE,
                      quiet = FALSE, data = NULL) {
  forward(run_reduce, match.call(expand.dots = FALSE))
}

go_embed <- function(genes = NULL, ..., input = NULL, column = NULL, all = FALSE, features = "terms", pca = NULL,
                     components = NULL, scale = NULL, output = NULL, format = NULL, dense = TRUE, symbols = FALSE,
                     save_variance = NULL, report = NULL, plots = NULL, measure = NULL, weights = NULL,
                     alpha = NULL, beta = NULL, kernel_steps = NULL, tcss_cutoff = NULL, prototypes = "frequency",
                     prototype_genes = NULL, prototype_count = 250, prototype_combine = "max", branch = NULL,
                     relations = NULL, evidence = NULL, exclude_evidence = NULL, exclude_terms = NULL,
                     exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE, ic = NULL, preset = NULL,
                     sheet = NULL, hidden_rows = NULL, encoding = NULL, skip_rows = NULL, threads = NULL,
                     memory = "2G", seed = 1, strict = FALSE, quiet = FALSE, data = NULL) {
  forward(run_embed, match.call(expand.dots = FALSE))
}

go_slim <- function(items = NULL, ..., input = NULL, column = NULL, all = FALSE, slim = "generic", output = NULL,
                    format = NULL, save_mapping = NULL, report = NULL, plots = NULL, branch = NULL,
                    relations = NULL, evidence = NULL, exclude_evidence = NULL, exclude_terms = NULL,
                    exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE, ic = NULL, preset = NULL,
                    sheet = NULL, hidden_rows = NULL, encoding = NULL, skip_rows = NULL, threads = NULL,
                    memory = "2G", seed = 1, strict = FALSE, quiet = FALSE, data = NULL) {
  forward(run_slim, match.call(expand.dots = FALSE))
}

go_search <- function(words, ..., kind = NULL, top = 20, output = NULL, format = NULL, sheet = NULL,
                      hidden_rows = NULL, encoding = NULL, threads = NULL, memory = "2G", seed = 1, strict = FALSE,
                      quiet = FALSE, data = NULL) {
  forward(run_search, match.call(expand.dots = FALSE))
}

go_info <- function(items = NULL, ..., input = NULL, column = NULL, output = NULL, format = NULL, branch = NULL,
                    relations = NULL, evidence = NULL, exclude_evidence = NULL, exclude_terms = NULL,
                    exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE, ic = NULL, preset = NULL,
                    sheet = NULL, hidden_rows = NULL, encoding = NULL, skip_rows = NULL, threads = NULL,
                    memory = "2G", seed = 1, strict = FALSE, quiet = FALSE, data = NULL) {
  forward(run_info, match.call(expand.dots = FALSE))
}

go_parents <- function(terms, ..., names = FALSE, branch = NULL, relations = NULL, evidence = NULL,
                       exclude_evidence = NULL, exclude_terms = NULL, exclude_qualifiers = NULL, namesakes = FALSE,
                       keep_root = FALSE, preset = NULL, data = NULL) {
  forward(run_parents, match.call(expand.dots = FALSE))
}

go_children <- function(terms, ..., names = FALSE, branch = NULL, relations = NULL, evidence = NULL,
                        exclude_evidence = NULL, exclude_terms = NULL, exclude_qualifiers = NULL,
                        namesakes = FALSE, keep_root = FALSE, preset = NULL, data = NULL) {
  forward(run_children, match.call(expand.dots = FALSE))
}

go_ancestors <- function(terms, ..., names = FALSE, branch = NULL, relations = NULL, evidence = NULL,
                         exclude_evidence = NULL, exclude_terms = NULL, exclude_qualifiers = NULL,
                         namesakes = FALSE, keep_root = FALSE, preset = NULL, data = NULL) {
  forward(run_ancestors, match.call(expand.dots = FALSE))
}

go_descendants <- function(terms, ..., names = FALSE, branch = NULL, relations = NULL, evidence = NULL,
                           exclude_evidence = NULL, exclude_terms = NULL, exclude_qualifiers = NULL,
                           namesakes = FALSE, keep_root = FALSE, preset = NULL, data = NULL) {
  forward(run_descendants, match.call(expand.dots = FALSE))
}

go_genes_of <- function(terms, ..., names = FALSE, branch = NULL, relations = NULL, evidence = NULL,
                        exclude_evidence = NULL, exclude_terms = NULL, exclude_qualifiers = NULL,
                        namesakes = FALSE, keep_root = FALSE, preset = NULL, data = NULL) {
  forward(run_genes_of, match.call(expand.dots = FALSE))
}

go_terms_of <- function(genes, ..., names = FALSE, branch = NULL, relations = NULL, evidence = NULL,
                        exclude_evidence = NULL, exclude_terms = NULL, exclude_qualifiers = NULL,
                        namesakes = FALSE, keep_root = FALSE, preset = NULL, data = NULL) {
  forward(run_terms_of, match.call(expand.dots = FALSE))
}

go_graph <- function(items = NULL, ..., input = NULL, column = NULL, output = NULL, format = NULL, distance = NULL,
                     branch = NULL, relations = NULL, evidence = NULL, exclude_evidence = NULL,
                     exclude_terms = NULL, exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE,
                     ic = NULL, preset = NULL, sheet = NULL, hidden_rows = NULL, encoding = NULL, skip_rows = NULL,
                     threads = NULL, memory = "2G", seed = 1, strict = FALSE, quiet = FALSE, data = NULL) {
  forward(run_graph, match.call(expand.dots = FALSE))
}

go_ic <- function(..., output = NULL, format = NULL, branch = NULL, relations = NULL, evidence = NULL,
                  exclude_evidence = NULL, exclude_terms = NULL, exclude_qualifiers = NULL, namesakes = FALSE,
                  keep_root = FALSE, ic = NULL, preset = NULL, sheet = NULL, hidden_rows = NULL, encoding = NULL,
                  threads = NULL, memory = "2G", seed = 1, strict = FALSE, quiet = FALSE, data = NULL) {
  forward(run_ic, match.call(expand.dots = FALSE))
}

go_inspect <- function(file, ..., branch = NULL, relations = NULL, evidence = NULL, exclude_evidence = NULL,
                       exclude_terms = NULL, exclude_qualifiers = NULL, namesakes = FALSE, keep_root = FALSE,
                       ic = NULL, preset = NULL, taxon = NULL, gene_column = NULL, term_column = NULL,
                       keep_rows = NULL, gene_map = NULL, strip_suffix = NULL, keep_objects = FALSE,
                       keep_ancestors = FALSE, sheet = NULL, hidden_rows = NULL, encoding = NULL, threads = NULL,
                       memory = "2G", seed = 1, strict = FALSE, quiet = FALSE, data = NULL) {
  forward(run_inspect, match.call(expand.dots = FALSE))
}

go_load <- function(source = NULL, ..., ontology = NULL, annotations = NULL, names = NULL, taxon = NULL,
                    gene_column = NULL, term_column = NULL, keep_rows = NULL, gene_map = NULL, strip_suffix = NULL,
                    keep_objects = FALSE, keep_ancestors = FALSE, sheet = NULL, hidden_rows = NULL,
                    encoding = NULL, threads = NULL, memory = "2G", seed = 1, strict = FALSE, quiet = FALSE,
                    measure = NULL, combine = NULL, normalize = "none", set_combine = NULL, across = NULL,
                    branch_weights = NULL, informativeness = NULL, weights = NULL, alpha = NULL, beta = NULL,
                    kernel_steps = NULL, tcss_cutoff = NULL, branch = NULL, relations = NULL, evidence = NULL,
                    exclude_evidence = NULL, exclude_terms = NULL, exclude_qualifiers = NULL, namesakes = FALSE,
                    keep_root = FALSE, ic = NULL, preset = NULL) {
  forward(run_load, match.call(expand.dots = FALSE))
}

go_fetch <- function(organism, release = NULL, name = NULL, base_url = NULL, quiet = FALSE, default = FALSE,
                     names = NULL, keep_objects = FALSE, threads = NULL, memory = "2G") {
  forward(run_fetch, match.call(expand.dots = FALSE))
}

go_data <- function(default = NULL) {
  forward(run_data, match.call(expand.dots = FALSE))
}
