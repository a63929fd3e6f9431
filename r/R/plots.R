# Results as ggplots, which the user can restyle. NAMESPACE makes these the methods of ggplot2::autoplot().

utils::globalVariables(".data")

# Okabe and Ito's, which colour-blind readers can tell apart.
colours <- function(count) {
  rep_len(unname(grDevices::palette.colors(8)[c(6, 7, 4, 8, 2, 3)]), count)
}

new_plot <- function(rows, ...) {
  if (!nrow(rows)) fail("ontosim_usage_error", "there is nothing to plot.")
  ggplot2::ggplot(as.data.frame(rows), ggplot2::aes(...)) + ggplot2::theme_bw()
}

first_of_each <- function(rows, groups, count) {
  rows[stats::ave(seq_len(nrow(rows)), groups, FUN = seq_along) <= count, , drop = FALSE]
}

# The first row is on top. Rows may share a label.
plot_bars <- function(values, labels, axis_label, panels = NULL) {
  rows <- data.frame(value = values, place = factor(seq_along(values), rev(seq_along(values))))
  rows$panel <- if (!is.null(panels)) factor(panels, unique(panels))
  new_plot(rows, .data$value, .data$place) +
    ggplot2::geom_col(fill = colours(1)) +
    ggplot2::scale_y_discrete(labels = stats::setNames(shortened(labels, 60), seq_along(values))) +
    ggplot2::labs(x = axis_label, y = NULL) +
    if (!is.null(panels)) ggplot2::facet_grid(panel ~ ., scales = "free_y", space = "free_y")
}

plot_threshold <- function(object, ...) {
  kinds <- c(false_negative_rate = "false negatives", false_positive_rate = "false positives", sum = "sum")
  rows <- data.frame(threshold = rep(object$curve$threshold, 3), rate = 100 * unlist(object$curve[names(kinds)]),
                     errors = rep(unname(kinds), each = nrow(object$curve)))
  new_plot(rows, .data$threshold, .data$rate, colour = .data$errors) +
    ggplot2::geom_line() +
    ggplot2::geom_vline(xintercept = as.double(object$threshold), linetype = "dashed") +
    ggplot2::scale_colour_manual(values = colours(3)) +
    ggplot2::labs(x = "Threshold", y = "Errors, %", colour = NULL)
}

plot_comparison <- function(object, terms = 12, ...) {
  best <- first_of_each(object$matches, object$matches$side, terms)
  plot_bars(best$similarity, best$name, "Best match on the other side", best$side)
}

plot_clustering <- function(object, clusters = 20, ...) {
  largest <- utils::head(object$clusters[order(-object$clusters$size), ], clusters)
  labels <- ifelse(is.na(largest$name), largest$cluster, paste0(largest$cluster, ": ", largest$name))
  alone <- sum(is.na(object$table$cluster))
  plot_bars(c(largest$size, if (alone) alone), c(labels, if (alone) "in no cluster"), "Members")
}

plot_ranking <- function(object, hits = 20, ...) {
  best <- utils::head(object$table[object$table$query == object$table$query[1], ], hits)
  plot_bars(best$score, ifelse(is.na(best$name), best$id, best$name), paste("Score against", best$query[1]))
}

# The best terms of each list and direction. After a reduction, the best of each group.
leading_terms <- function(rows, count) {
  if (!is.null(rows[["group"]]) && !all(is.na(rows$group))) {
    rows <- rows[!is.na(rows$group), ]
    rows <- rows[sort(unlist(lapply(split(seq_len(nrow(rows)), rows$group), function(i) {
      i[which.max(rows$term[i] == rows$representative[i])]
    }))), ]
  }
  parts <- paste(rows$list, rows[["direction"]])
  unique(first_of_each(rows, parts, max(1, count %/% length(unique(parts))))$term)
}

plot_lists <- function(rows) {
  new_plot(rows, .data$list, .data$term, size = .data$size, colour = .data$evidence) +
    ggplot2::geom_point() +
    ggplot2::scale_colour_viridis_c(direction = -1, end = 0.9) +
    ggplot2::scale_x_discrete(guide = ggplot2::guide_axis(angle = 45), drop = FALSE) +
    ggplot2::labs(x = NULL, colour = "-log10 adjusted p")
}

plot_gsea <- function(rows) {
  rows$term <- stats::reorder(rows$term, rows$nes)
  new_plot(rows, .data$nes, .data$term, size = .data$size, colour = .data$direction) +
    ggplot2::geom_vline(xintercept = 0, colour = "grey50") +
    ggplot2::geom_point() +
    ggplot2::scale_colour_manual(values = stats::setNames(colours(2), c("down", "up"))) +
    ggplot2::labs(x = "Normalised enrichment score", colour = NULL)
}

plot_enrichment <- function(object, terms = 20, ...) {
  rows <- as.data.frame(object)
  if (is.null(rows[["list"]])) rows$list <- rep("", nrow(rows))
  rows$list <- factor(rows$list, unique(rows$list))
  rows <- rows[order(rows$list, rows$log10_p_value), ]
  best <- leading_terms(rows, if (missing(terms)) max(terms, 3 * nlevels(rows$list)) else terms)
  rows <- rows[rows$term %in% best, ]
  rows$term <- factor(rows$term, rev(best))
  rows$size <- ifelse(is.na(rows$significant), rows$annotated, rows$significant)
  rows$evidence <- -rows$log10_p_adjusted
  plot <- if (nlevels(rows$list) > 1) {
    plot_lists(rows)
  } else if (!is.null(rows[["nes"]])) {
    plot_gsea(rows)
  } else {
    new_plot(rows, .data$evidence, .data$term, size = .data$size) +
      ggplot2::geom_point(colour = colours(1)) +
      ggplot2::expand_limits(x = 0) +
      ggplot2::labs(x = "-log10 adjusted p")
  }
  if (length(unique(rows$branch)) > 1) {
    plot <- plot + ggplot2::facet_grid(branch ~ ., scales = "free_y", space = "free_y")
  }
  plot + ggplot2::scale_y_discrete(labels = stats::setNames(shortened(rows$name, 60), rows$term)) +
    ggplot2::scale_size_area() + ggplot2::labs(y = NULL, size = "Genes")
}

plot_reduction <- function(object, groups = 20, ...) {
  best <- utils::head(sort(unique(object$group)), groups)
  plot_bars(tabulate(match(object$group, best), length(best)), object$representative_name[match(best, object$group)],
            "Terms in the group")
}

plot_slim <- function(object, terms = 20, ...) {
  largest <- utils::head(object$table[order(-object$table$count), ], terms)
  largest <- largest[largest$count > 0, ]
  plot_bars(largest$count, largest$name, "Count", largest$branch)
}

plot_embedding <- function(object, ...) {
  if (nrow(object$variance) < 2) fail("ontosim_usage_error", "a plot needs two components. Give pca = TRUE.")
  axes <- sprintf("%s (%.0f%%)", object$variance$component, 100 * object$variance$explained)
  rows <- data.frame(x = object$table[, 1], y = object$table[, 2], gene = rownames(object$table), row.names = NULL)
  new_plot(rows[!is.na(rows$x), ], .data$x, .data$y, label = .data$gene) +
    ggplot2::geom_point(colour = colours(1)) +
    ggplot2::scale_x_continuous(expand = ggplot2::expansion(0.1)) +
    ggplot2::labs(x = axes[1], y = axes[2]) +
    if (nrow(rows) <= 50) ggplot2::geom_text(vjust = -0.7, size = 3, check_overlap = TRUE)
}

plot_graph <- function(object, ...) {
  nodes <- object$nodes
  child <- match(object$edges$child, nodes$id)
  parent <- match(object$edges$parent, nodes$id)
  # Parents come before their children.
  depth <- integer(nrow(nodes))
  for (i in seq_along(child)) depth[child[i]] <- max(depth[child[i]], depth[parent[i]] + 1L)
  nodes$x <- stats::ave(as.double(depth), depth, FUN = function(level) (seq_along(level) - 0.5) / length(level))
  nodes$y <- -depth
  nodes$role <- ifelse(nodes$minimum_subsumer == 1, "minimum subsumer", "other")
  nodes$role[!is.na(nodes$given_by)] <- "given"
  nodes$label <- vapply(strwrap(nodes$name, 22, simplify = FALSE), paste, "", collapse = "\n")
  edges <- data.frame(nodes[child, c("x", "y")], to = nodes[parent, c("x", "y")], relation = object$edges$relation)
  new_plot(nodes, .data$x, .data$y) +
    ggplot2::geom_segment(ggplot2::aes(xend = .data$to.x, yend = .data$to.y, linetype = .data$relation), edges,
                          colour = "grey50") +
    ggplot2::geom_label(ggplot2::aes(label = .data$label, fill = .data$role), size = 3, key_glyph = "rect") +
    ggplot2::scale_fill_manual(values = c(given = "#BFE0F5", `minimum subsumer` = "#F9D9A0", other = "grey96")) +
    ggplot2::xlim(0, 1) + ggplot2::labs(fill = NULL, linetype = NULL) + ggplot2::theme_void()
}

plot_result <- function(x, ...) {
  if (!requireNamespace("ggplot2", quietly = TRUE)) {
    fail("ontosim_usage_error", "plots need the package ggplot2. go_report() writes figures without it.")
  }
  print(ggplot2::autoplot(x, ...))
  invisible(x)
}

# ggplot2 draws no tree.
plot.ontosim_clustering <- function(x, ...) {
  if (is.null(x$tree)) return(plot_result(x, ...))
  leaves <- length(x$tree$labels)
  if (leaves > 2) {
    plot(x$tree, labels = if (leaves > 80) FALSE, hang = -1, xlab = "", sub = "", ...)
  } else {
    plot(stats::as.dendrogram(x$tree), ...)
  }
  if (leaves > 2 && nrow(x$clusters) < leaves) frame_clusters(x)
  invisible(x)
}

# Not rect.hclust, which has no place for leaves outside every cluster.
frame_clusters <- function(x) {
  cluster <- x$table$cluster[match(x$tree$labels, x$table[[1]])][x$tree$order]
  places <- split(seq_along(cluster), cluster)
  members <- lapply(places, function(own) -x$tree$order[own])
  for (i in seq_along(places)) {
    inside <- members[[i]]
    for (step in seq_along(x$tree$height)) if (all(x$tree$merge[step, ] %in% inside)) inside <- c(inside, step)
    graphics::rect(min(places[[i]]) - 0.4, graphics::par("usr")[3], max(places[[i]]) + 0.4,
                   max(x$tree$height[inside[inside > 0]], min(x$tree$height)) + 0.02 * diff(range(x$tree$height)),
                   border = colours(i)[i])
  }
}
