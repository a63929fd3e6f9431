// Terms with a weight on each of their ancestors, and sums of those weights over common ancestors.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "base/buffer.hpp"
#include "model/graph.hpp"

namespace ontosim {

struct WeightedAncestors {
  Lists<Node> ancestors;
  std::vector<float> weights;  ///< one per entry of ancestors.values; none is negative

  std::span<const float> weights_of(std::size_t list) const {
    return Range{ancestors.offsets[list], ancestors.offsets[list + 1]}.of(weights);
  }
  /// Each list's sum, added in the order that CommonSums uses, so that a term scores exactly 1 with itself.
  std::vector<float> totals() const;
};

/// Each set's ancestors, weighing `by_node` whichever term they are seen from.
WeightedAncestors weigh_nodes(const Graph& graph, const Lists<Node>& sets, std::span<const float> by_node);

/// Wang's S-values: each ancestor weighs the largest product of `by_edge` along a path from the term.
WeightedAncestors weigh_paths(const Graph& graph, std::span<const Node> terms,
                              std::span<const double> by_edge);

inline double published_weight(const std::string& relation) { return relation == "is_a" ? 0.8 : 0.6; }

/// Wang's edge weights, one per entry of graph.parents.values.
std::vector<double> wang_edge_weights(const Graph& graph, const Ontology& ontology,
                                      const std::map<std::string, double>& by_relation);

/// Sums over the ancestors that rows share with up to kLanes lanes.
class CommonSums {
 public:
  CommonSums(const Graph& graph, const WeightedAncestors& lists, Range lanes);

  /// One row of `out` per list in `range`: the sum of the mean of the two weights of each common ancestor.
  void fill(const WeightedAncestors& rows, Range range, float* out) const;

 private:
  std::vector<Index> mark_of_;
  Buffer marks_;
};

}  // namespace ontosim
