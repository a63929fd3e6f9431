// Topological clustering semantic similarity (Jain and Bader 2010), in the form that GOSemSim gives it.
#include <algorithm>
#include <cmath>

#include "similarity/terms/lane_marks.hpp"
#include "similarity/terms/measures.hpp"

namespace ontosim::terms {
namespace {

// A term heads a cluster if enough terms lie below it, unless a parent holds hardly more.
std::vector<bool> cluster_heads(const Branch& branch, double cutoff) {
  constexpr double kLeastStep = 1.2;
  const Graph& graph = branch.graph;
  std::vector<Node> informative = indices(graph.size());
  std::erase_if(informative, [&](Node node) { return !branch.has_ic(node); });
  const std::vector<Index> below = count_at_or_below(graph, singletons(informative));
  const auto rarity = [&](Node node) { return -std::log10(share_of(below[node], informative.size())); };
  const auto passes = [&](Node node) { return branch.has_ic(node) && rarity(node) <= cutoff; };
  std::vector<bool> heads(graph.size());
  for (const Node node : informative) {
    heads[node] =
        passes(node) && std::ranges::none_of(graph.parents[node], [&](Node parent) {
          return passes(parent) && rarity(parent) > 0 && rarity(node) / rarity(parent) <= kLeastStep;
        });
  }
  return heads;
}

// A term lies in the clusters of its most specific heads, or else in that of the virtual root.
Lists<Node> clusters_of_terms(const Graph& graph, const std::vector<bool>& heads) {
  const Lists<Node> ancestors = with_ancestors(graph, singletons(indices(graph.size())));
  ListsBuilder<Node> clusters;
  std::vector<Node> own;
  for (Node node = 0; node < graph.size(); ++node) {
    own.clear();
    for (auto head = ancestors[node].rbegin(); head != ancestors[node].rend(); ++head) {
      const auto is_below = [&](Node lower) { return std::ranges::binary_search(ancestors[lower], *head); };
      if (heads[*head] && std::ranges::none_of(own, is_below)) own.push_back(*head);
    }
    if (own.empty()) own.push_back(static_cast<Node>(graph.size()));
    clusters.add(own);
  }
  return clusters.finish();
}

// Each term's IC over the largest in its cluster; the best of those, if it lies in several.
std::vector<float> term_scores(const Branch& branch, double cutoff) {
  const Lists<Node> clusters = clusters_of_terms(branch.graph, cluster_heads(branch, cutoff));
  std::vector<double> largest(clusters.size() + 1);
  for (Node node = 0; node < clusters.size(); ++node) {
    for (const Node head : clusters[node]) largest[head] = std::fmax(largest[head], branch.ic[node]);
  }
  std::vector<float> scores(clusters.size());
  for (Node node = 0; node < clusters.size(); ++node) {
    for (const Node head : clusters[node])
      scores[node] = std::fmax(scores[node], static_cast<float>(branch.ic[node] / largest[head]));
  }
  return scores;
}

}  // namespace

std::unique_ptr<TermMeasure> tcss(const Branch& branch, const Ontology&, const MeasureOptions& options) {
  // Jain and Bader's cut-offs for human.
  const double cutoff = options.tcss_cutoff.value_or(branch.name == "CC" ? 3.2 : 3.5);
  return measure_from(
      [&branch](std::span<const Node> terms) { return with_ancestors(branch.graph, singletons(terms)); },
      [scores = term_scores(branch, cutoff)](const Lists<Node>& of_rows, auto rows,
                                             const Lists<Node>& of_lanes, auto lanes,
                                             MatrixView<float> panel) {
        const std::vector<std::uint64_t> below = lane_masks(of_lanes, scores.size());
        const std::vector<std::uint64_t> at = lane_masks(singletons(lanes), scores.size());
        for (std::size_t row = 0; row < rows.size(); ++row) {
          const auto out = panel.row(row);
          for (const Node node : of_rows[row])
            for_each_bit(below[node],
                         [&](std::size_t lane) { out[lane] = std::max(out[lane], scores[node]); });
          // Where one term lies above the other, it alone counts.
          for (const Node node : of_rows[row]) {
            for_each_bit(node == rows[row] ? below[node] : at[node],
                         [&](std::size_t lane) { out[lane] = scores[node]; });
          }
        }
      });
}

}  // namespace ontosim::terms
