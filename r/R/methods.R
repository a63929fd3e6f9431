# How results print and plot. go_report() has the figures that are fit for a paper.

print_summary <- function(x, ...) {
  cat(attr(x, "summary"))
  invisible(x)
}

print.ontosim_threshold <- print_summary
print.ontosim_comparison <- print_summary
print.ontosim_inspection <- print_summary

print.ontosim_clustering <- function(x, ...) {
  print(x$clusters, ...)
  invisible(x)
}

print.ontosim_ranking <- function(x, ...) {
  print(x$table[x$table$rank <= 10, c("query", "rank", "id", "name", "score", "p_value")], ...)
  invisible(x)
}

print.ontosim_slim <- function(x, ...) {
  print(x$table[x$table$count > 0, c("term", "name", "branch", "count", "share")], ...)
  invisible(x)
}

print.ontosim_embedding <- function(x, ...) {
  cat(sprintf("<embedding: %d rows and %d columns in $table>\n", nrow(x$table), ncol(x$table)))
  invisible(x)
}

print.ontosim_graph <- function(x, ...) {
  cat(sprintf("<graph: %d terms in $nodes and %d edges in $edges>\n", nrow(x$nodes), nrow(x$edges)))
  invisible(x)
}

as.hclust.ontosim_clustering <- function(x, ...) {
  if (is.null(x$tree)) fail("ontosim_usage_error", "given clusters have no tree.")
  x$tree
}

colours <- function(count) {
  rep_len(unname(grDevices::palette.colors(8)[c(6, 7, 4, 8, 2, 3)]), count)
}

shortened <- function(text, width = 45) {
  ifelse(nchar(text) > width, paste0(substr(text, 1, width - 3), "..."), text)
}

# The first value is on top.
plot_bars <- function(values, labels, axis_label, col = colours(1), ...) {
  if (!length(values)) fail("ontosim_usage_error", "there is nothing to plot.")
  labels <- shortened(labels)
  before <- graphics::par(mai = c(0.9, max(graphics::strwidth(labels, "inches", 0.8)) + 0.4, 0.6, 0.3))
  on.exit(graphics::par(before))
  graphics::barplot(rev(values), names.arg = rev(labels), horiz = TRUE, las = 1, cex.names = 0.8,
                    col = rev(col), border = NA, xlab = axis_label, ...)
}

plot.ontosim_threshold <- function(x, ...) {
  rates <- 100 * x$curve[c("false_negative_rate", "false_positive_rate", "sum")]
  graphics::matplot(x$curve$threshold, rates, type = "l", lty = 1, lwd = 2, col = colours(3),
                    xlab = "Threshold", ylab = "Errors, %", ...)
  graphics::abline(v = x$threshold, lty = 2)
  graphics::legend("top", c("false negatives", "false positives", "sum"), col = colours(3), lwd = 2,
                   bg = "white")
  invisible(x)
}

plot.ontosim_comparison <- function(x, terms = 12, ...) {
  sides <- unique(x$matches$side)
  best <- do.call(rbind, lapply(sides, function(side) utils::head(x$matches[x$matches$side == side, ], terms)))
  plot_bars(best$similarity, paste0(best$side, ": ", best$name), "Best match on the other side",
            col = colours(2)[match(best$side, sides)], ...)
  invisible(x)
}

plot.ontosim_clustering <- function(x, ...) {
  if (is.null(x$tree)) {
    plot_bars(x$clusters$silhouette, x$clusters$cluster, "Mean silhouette", ...)
    return(invisible(x))
  }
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

plot.ontosim_ranking <- function(x, hits = 20, ...) {
  best <- utils::head(x$table[x$table$query == x$table$query[1], ], hits)
  plot_bars(best$score, ifelse(is.na(best$name), best$id, best$name), "Score", ...)
  invisible(x)
}

plot.ontosim_enrichment <- function(x, terms = 20, ...) {
  best <- utils::head(x[order(x$p_value), ], terms)
  labels <- if (is.null(best[["list"]])) best$name else paste0(best$list, ": ", best$name)
  plot_bars(-log10(pmax(best$p_adjusted, .Machine$double.xmin)), labels, "-log10 adjusted p", ...)
  invisible(x)
}

plot.ontosim_reduction <- function(x, groups = 20, ...) {
  sizes <- utils::head(tabulate(x$group), groups)
  plot_bars(sizes, x$representative_name[match(seq_along(sizes), x$group)], "Terms in the group", ...)
  invisible(x)
}

plot.ontosim_slim <- function(x, terms = 20, ...) {
  largest <- utils::head(x$table[order(-x$table$count), ], terms)
  largest <- largest[largest$count > 0, ]
  plot_bars(largest$count, paste0(largest$branch, ": ", largest$name), "Count", ...)
  invisible(x)
}

plot.ontosim_embedding <- function(x, ...) {
  if (nrow(x$variance) < 2) fail("ontosim_usage_error", "a plot needs two components. Give pca = TRUE.")
  axes <- sprintf("%s (%.0f%%)", x$variance$component, 100 * x$variance$explained)
  plot(x$table[, 1:2], pch = 16, col = colours(1), xlab = axes[1], ylab = axes[2], ...)
  if (nrow(x$table) <= 50) graphics::text(x$table[, 1:2], rownames(x$table), pos = 3, cex = 0.8, xpd = NA)
  invisible(x)
}

plot.ontosim_graph <- function(x, ...) {
  child <- match(x$edges$child, x$nodes$id)
  parent <- match(x$edges$parent, x$nodes$id)
  # Parents come before their children.
  depth <- integer(nrow(x$nodes))
  for (i in seq_along(child)) depth[child[i]] <- max(depth[child[i]], depth[parent[i]] + 1L)
  across <- stats::ave(as.double(depth), depth, FUN = function(level) (seq_along(level) - 0.5) / length(level))
  before <- graphics::par(mar = c(1, 1, 2, 1))
  on.exit(graphics::par(before))
  plot(across, -depth, type = "n", xlim = 0:1, ylim = c(-max(depth) - 0.5, 0.2), axes = FALSE, xlab = "",
       ylab = "", ...)
  graphics::segments(across[child], -depth[child], across[parent], -depth[parent], col = "grey70",
                     lty = ifelse(x$edges$relation == "is_a", 1, 2))
  role <- ifelse(!is.na(x$nodes$given_by), 1, ifelse(x$nodes$minimum_subsumer == 1, 2, 3))
  graphics::points(across, -depth, pch = 16, cex = 1.5, col = c(colours(2), "grey50")[role])
  labels <- vapply(strwrap(x$nodes$name, 22, simplify = FALSE), paste, "", collapse = "\n")
  graphics::text(across, -depth, labels, pos = 1, cex = 0.7)
  graphics::legend("topleft", c("given", "minimum subsumer"), pch = 16, col = colours(2), bty = "n")
  invisible(x)
}
