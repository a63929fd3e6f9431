#include "similarity/terms/weighted_ancestors.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "model/paths.hpp"
#include "similarity/simd.hpp"

namespace ontosim {

std::vector<float> WeightedAncestors::totals() const {
  std::vector<float> sums;
  for (std::size_t list = 0; list < ancestors.size(); ++list) {
    const auto own = weights_of(list);
    sums.push_back(std::accumulate(own.begin(), own.end(), 0.0F));
  }
  return sums;
}

WeightedAncestors weigh_nodes(const Graph& graph, const Lists<Node>& sets, std::span<const float> by_node) {
  WeightedAncestors lists{.ancestors = with_ancestors(graph, sets)};
  lists.weights.reserve(lists.ancestors.values.size());
  for (const Node node : lists.ancestors.values) lists.weights.push_back(by_node[node]);
  return lists;
}

WeightedAncestors weigh_paths(const Graph& graph, std::span<const Node> terms,
                              std::span<const double> by_edge) {
  const auto paths = climb(
      graph, terms, 1.0, [&](double value, Node, Index edge) { return value * by_edge[edge]; },
      std::greater{});
  return {paths.ancestors, {paths.values.begin(), paths.values.end()}};
}

std::vector<double> wang_edge_weights(const Graph& graph, const Ontology& ontology,
                                      const std::map<std::string, double>& by_relation) {
  std::vector<double> of_relation;
  for (const std::string& name : ontology.relations.to_vector()) {
    of_relation.push_back(by_relation.contains(name) ? by_relation.at(name) : published_weight(name));
  }
  std::vector<double> by_edge;
  by_edge.reserve(graph.relations.size());
  for (const Index relation : graph.relations) by_edge.push_back(of_relation[relation]);
  return by_edge;
}

CommonSums::CommonSums(const Graph& graph, const WeightedAncestors& lists, Range lanes)
    : mark_of_(graph.size(), kNone) {
  Index marked = 0;
  for (std::size_t lane = lanes.begin; lane < lanes.end; ++lane) {
    for (const Node node : lists.ancestors[lane]) {
      if (mark_of_[node] == kNone) mark_of_[node] = marked++;
    }
  }
  float* marks = marks_.reserve(marked * kLanes);
  std::fill_n(marks, marked * kLanes, std::numeric_limits<float>::lowest());
  for (std::size_t lane = lanes.begin; lane < lanes.end; ++lane) {
    const auto nodes = lists.ancestors[lane];
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      marks[mark_of_[nodes[i]] * kLanes + lane - lanes.begin] = lists.weights_of(lane)[i];
    }
  }
}

void CommonSums::fill(const WeightedAncestors& rows, Range range, float* out) const {
  simd::sum_marked(rows.ancestors, rows.weights.data(), range, mark_of_.data(), marks_.data(), out);
}

}  // namespace ontosim
