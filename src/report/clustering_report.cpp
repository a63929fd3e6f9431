#include <fmt/format.h>

#include <algorithm>

#include "base/arrays.hpp"
#include "ontosim/base/text.hpp"
#include "report/charts.hpp"
#include "report/page.hpp"
#include "report/picture_data.hpp"

namespace ontosim {
namespace {

constexpr const char* kEvidenceTitle = "-log10 p, over 5";

// By cluster. The largest have a colour of their own, and the rest are grey.
std::vector<Block> cluster_blocks(const Clustering& result) {
  std::vector<Index> by_size = indices(result.clusters.size());
  std::ranges::stable_sort(by_size, std::greater{}, [&](Index k) { return result.clusters[k].size; });
  std::vector<Block> blocks(by_size.size());
  for (std::size_t rank = 0; rank < by_size.size(); ++rank) {
    const Cluster& cluster = result.clusters[by_size[rank]];
    std::string first_name = cluster.names.empty() ? "" : cluster.names.front();
    if (cluster.size == 1) {
      const auto leaf = std::ranges::find(result.cluster_of, by_size[rank]) - result.cluster_of.begin();
      first_name = result.leaves.caption(static_cast<std::size_t>(leaf));
    }
    // A long label is a name already, and leaves no room for another.
    const bool label_only = first_name.empty() || text_width(cluster.label) > kBlockLabelRoom / 4;
    blocks[by_size[rank]] = {label_only ? cluster.label : cluster.label + ": " + first_name, cluster.size,
                             block_colour(rank)};
  }
  return blocks;
}

// In a unit square, with x the height. Merges too small to see are left out.
std::vector<std::array<Point, 4>> dendrogram_of(const Clustering& result) {
  const std::size_t leaves = result.order.size();
  std::vector<Point> top(leaves);
  std::vector<std::size_t> sizes(leaves, 1);
  for (std::size_t i = 0; i < leaves; ++i) top[result.order[i]] = {0, share_of(2 * i + 1, 2 * leaves)};
  std::vector<std::array<Point, 4>> forks;
  for (const auto& [a, b, height] : result.tree) {
    const double x = height > 0 ? height / result.tree.back().height : 0;
    if ((sizes[a] + sizes[b]) * MatrixOverview::kMostCells > leaves &&
        std::min(sizes[a], sizes[b]) * 600 > leaves) {
      forks.push_back({top[a], Point{x, top[a].y}, Point{x, top[b].y}, top[b]});
      top[a] = {x, (top[a].y + top[b].y) / 2};
    } else {
      top[a] = top[sizes[a] < sizes[b] ? b : a];
    }
    sizes[a] += sizes[b];
  }
  return forks;
}

Svg draw_map(const Clustering& result, const ComponentMap& map, const std::vector<Block>& blocks) {
  constexpr std::size_t kMostPoints = 4000;
  std::vector<LabelledPoint> points;
  for (std::size_t leaf = 0; leaf < result.leaves.size(); leaf += result.leaves.size() / kMostPoints + 1) {
    points.push_back(
        {{map.coordinates(leaf, 0), map.coordinates(leaf, 1)},
         result.leaves.caption(leaf),
         result.cluster_of[leaf] == kNone ? colour::kFaint : blocks[result.cluster_of[leaf]].colour});
  }
  std::vector<Key> keys;
  for (const Block& block : blocks) {
    if (block.colour != block_colour(SIZE_MAX)) keys.push_back({fitted(block.name, 270), block.colour});
  }
  return component_map(std::move(points), map.explained, std::move(keys));
}

void add_figures(const Clustering& result, Page& page, const Execution& execution) {
  const Items ordered = result.leaves.subset(result.order);
  const Matrix<float> overview = overview_of(*result.closeness, ordered, execution);
  const std::string noun = noun_of(result.items.kind);
  const bool has_tree = !result.tree.empty() && !result.has_modules;
  const std::vector<Block> by_cluster = cluster_blocks(result);
  std::vector<Block> blocks;
  std::vector<float> widths;
  std::vector<std::string> labels;
  for (std::size_t i = 0; i < result.order.size(); i += blocks.back().size) {
    blocks.push_back(by_cluster[result.cluster_of[result.order[i]]]);
    for (const Index leaf : std::span(result.order).subspan(i, blocks.back().size)) {
      widths.push_back(result.silhouettes[leaf]);
      labels.push_back(result.leaves.caption(leaf));
    }
    std::ranges::sort(std::span(widths).subspan(i), std::greater{});
  }
  const char* value_title = labels.size() > overview.rows() ? "Mean similarity" : "Similarity";
  const std::string items = counted(result.order.size(), noun);
  page.figure(
      "heat-map",
      heat_map({"Similarity within and between clusters",
                overview.view(),
                labels,
                labels,
                {},
                items,
                result.by_evidence ? kEvidenceTitle : value_title,
                blocks,
                has_tree ? dendrogram_of(result) : std::vector<std::array<Point, 4>>()}),
      fmt::format("The {}s, cluster by cluster{}. The largest clusters are labelled.{}", noun,
                  has_tree ? ", with their tree on the left" : "", blocks_caption(labels.size(), noun)));
  if (!std::isnan(result.mean_silhouette)) {
    page.figure(
        "silhouettes", silhouette_chart(blocks, widths, result.mean_silhouette),
        fmt::format("A {} near 1 fits its cluster well, and one below 0 is closer to another.", noun));
  }
  page.figure("map",
              draw_map(result, map_of(*result.closeness, result.leaves, ordered, execution), by_cluster),
              fmt::format("Principal components of each {0}'s similarities to up to 200 {0}s; at most 4,000 "
                          "are drawn. The six largest clusters have a colour.",
                          noun));
}

void add_unclustered_figure(const Clustering& result, Page& page, const Execution& execution) {
  const Matrix<float> overview = overview_of(*result.closeness, result.leaves, execution);
  const std::vector<std::string> labels = result.leaves.captions();
  const std::string genes = counted(result.leaves.size(), "gene");
  page.figure(
      "heat-map",
      heat_map({"How related the genes are", overview.view(), labels, labels, {}, genes, kEvidenceTitle}),
      "The genes in the order given. None form a module." + blocks_caption(labels.size(), "gene"));
}

std::string clustering_answer(const Clustering& result, const std::string& clusters) {
  if (result.has_modules) return describe(result) + ".";
  if (std::isnan(result.mean_silhouette)) return clusters + ".";
  return fmt::format("{}. The mean silhouette is {:.3f}.", clusters, result.mean_silhouette);
}

}  // namespace

Report report(const Clustering& result, const Similarity& similarity, const Provenance& provenance,
              const Execution& execution) {
  const std::string noun = noun_of(result.items.kind);
  const std::string answer = fmt::format("{} in {} {}", counted(result.leaves.size(), noun),
                                         counted(result.clusters.size(), "cluster"), result.method);
  Page page(fmt::format("Clusters of {}s", noun), clustering_answer(result, answer));
  page.table(cluster_table(result), 300, result.clusters.size() > 25 ? "The clusters and their names" : "");

  if (result.order.empty()) {
    add_unclustered_figure(result, page, execution);
  } else {
    add_figures(result, page, execution);
  }
  page.table(member_table(result), 500, fmt::format("The {}s and their clusters", noun));
  page.missing(result.items.missing);
  if (result.items.kind == ItemKind::term) page.glossary(similarity.model().data(), result.leaves.labels);
  return page.finish(
      fmt::format(
          "{} On the distance {}, we took {}. Silhouettes follow Rousseeuw (1987, "
          "Journal of Computational and Applied Mathematics 20:53).{}",
          scoring_methods(similarity, result.items.kind),
          result.by_evidence
              ? "1 + log10(p) / 5, with each pair's p-value against random pairs that are annotated as deeply"
              : "1 - similarity",
          result.has_modules ? describe(result) : answer,
          result.items.kind == ItemKind::gene
              ? " Clusters were named by their most enriched terms among all annotated genes "
                "(Fisher's test)."
              : ""),
      provenance);
}

}  // namespace ontosim
