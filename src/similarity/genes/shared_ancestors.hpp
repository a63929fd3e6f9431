// Sums a weight over the terms that two genes share, ancestors included.
#pragma once

#include <cmath>

#include "similarity/scorer.hpp"

namespace ontosim {

/// A shared term adds its weight, times `inherited` for each of the two that has it only as an ancestor. The
/// sum is multiplied by each one's number of own terms to a power.
struct TermWeighting {
  std::vector<float> weights;  ///< by node
  /// A power of two, so that the order of the factors cannot change a bit.
  float inherited = 1;
  float row_power = 0;
  float column_power = 0;

  static float scale(std::size_t own_terms, float power) {
    return own_terms == 0 ? NAN : static_cast<float>(std::pow(static_cast<double>(own_terms), power));
  }
};

/// Each set with all its ancestors, ascending, as twice the node, plus 1 where it is only inherited.
Lists<Index> marked_closures(const Graph& graph, const Lists<Node>& sets);

/// The graph must outlive the result.
std::unique_ptr<SetMeasure> shared_ancestors(const Graph& graph, TermWeighting weighting);

}  // namespace ontosim
