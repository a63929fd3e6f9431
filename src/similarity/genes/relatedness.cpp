#include "similarity/genes/relatedness.hpp"

#include <algorithm>

namespace ontosim {

TermWeighting relatedness_weighting(const Branch& branch, bool rows_are_queries) {
  constexpr float kInherited = 0.25F;
  if (rows_are_queries) return {branch.of_ic(std::identity{}), kInherited, 0, -0.1F};
  const std::vector<Index> genes = branch.genes_at_or_below();
  std::vector<float> weights(genes.size());
  std::ranges::transform(genes, weights.begin(),
                         [](Index count) { return 1 / std::sqrt(static_cast<float>(std::max(count, 1U))); });
  if (branch.graph.root != kNone) weights[branch.graph.root] = 0;
  return {std::move(weights), kInherited, -0.25F, -0.25F};
}

}  // namespace ontosim
