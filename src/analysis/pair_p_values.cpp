#include <algorithm>

#include "analysis/matched_genes.hpp"
#include "base/parallel.hpp"
#include "numeric/separation.hpp"
#include "ontosim/analysis/significance.hpp"

namespace ontosim {

std::vector<double> pair_p_values(const Similarity& similarity, const Items& genes,
                                  std::span<const ScoredPair> pairs, std::uint64_t seed,
                                  const Execution& execution) {
  const MatchedGenes matched(similarity, seed);
  const std::size_t strata = matched.strata();
  std::vector<std::size_t> sizes(strata);
  const auto by_strata = group_into_lists<Index>(strata * strata, [&](auto emit) {
    for (Index i = 0; i < pairs.size(); ++i) {
      const Index a = genes.indices[pairs[i].pair.a];
      const Index b = genes.indices[pairs[i].pair.b];
      if (std::isnan(pairs[i].score) || a == b) continue;
      const auto [low, high] = std::minmax({matched.stratum_of(a), matched.stratum_of(b)});
      sizes[low] = sizes[high] = MatchedGenes::kPool;
      emit(low * strata + high, i);
    }
  });
  const MatchedGenes::Pool pool = matched.draw(sizes);
  const std::size_t bytes = pool.genes.size() * pool.genes.size() * sizeof(float);
  const Matrix<float> scores =
      similarity.matrix(pool.genes, pool.genes, after_holding(bytes, "the random pairs", execution));

  std::vector<double> p_values(pairs.size(), NAN);
  parallel_for(by_strata.size(), execution, "p-values", [&](std::size_t cell, unsigned) {
    if (by_strata[cell].empty()) return;
    const Range rows = pool.positions[cell / strata];
    const Range columns = pool.positions[cell % strata];
    std::vector<float> null;
    for (std::size_t a = rows.begin; a < rows.end; ++a) {
      for (std::size_t b = std::max(columns.begin, a + 1); b < columns.end; ++b) {
        if (!std::isnan(scores(a, b))) null.push_back(scores(a, b));
      }
    }
    sort_scores(null);
    for (const Index i : by_strata[cell]) {
      const auto as_high = null.end() - std::ranges::lower_bound(null, pairs[i].score);
      p_values[i] = static_cast<double>(as_high + 1) / static_cast<double>(null.size() + 1);
    }
  });
  return p_values;
}

}  // namespace ontosim
