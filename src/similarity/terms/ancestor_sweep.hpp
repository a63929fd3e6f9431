// The largest value among common ancestors, for every row and lane in one pass down the graph.
#pragma once

#include <span>
#include <vector>

#include "model/graph.hpp"

namespace ontosim {

class AncestorSweep {
 public:
  /// `rows` ascend. In a panel they come first, followed by their other ancestors.
  AncestorSweep(const Graph& graph, std::span<const Node> rows);

  std::size_t height() const { return order_.size(); }

  /// Each lane is a set of terms. Sets each cell to the largest of `values` (by node, not negative) over
  /// the row's ancestors that are also ancestors of a term in the lane; to 0 if there is none.
  void run(const Lists<Node>& sets, Range lanes, std::span<const float> values, float* panel) const;

 private:
  const Graph& graph_;
  std::vector<Index> step_of_;  ///< by node
  std::vector<Index> order_;    ///< by step: the panel row
  Lists<Index> parents_;        ///< by step: the parents' panel rows
};

}  // namespace ontosim
