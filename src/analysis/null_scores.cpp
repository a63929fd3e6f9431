#include "analysis/null_scores.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "numeric/separation.hpp"
#include "ontosim/analysis/significance.hpp"
#include "ontosim/analysis/verdict.hpp"

namespace ontosim {
namespace {

// The scores of one pool's stratum with another's.
struct PoolBlock {
  const Matrix<float>& scores;
  std::span<const Index> row_genes;
  std::span<const Index> column_genes;
  Range rows;
  Range columns;
  /// Whether the rows' stratum is the higher.
  bool turned;
  bool one_stratum;

  // Within one stratum, each pair comes once.
  template <class Visit>
  void each(const Visit& visit) const {
    for (std::size_t i = 0; i < rows.size(); ++i) {
      for (std::size_t j = one_stratum ? i + 1 : 0; j < columns.size(); ++j) {
        const Pair genes{row_genes[rows.begin + i], column_genes[columns.begin + j]};
        visit(turned ? Pair{genes.b, genes.a} : genes, scores(rows.begin + i, columns.begin + j));
      }
    }
  }
};

std::vector<Pair> best_pairs_of(const PoolBlock& block, const NullScores& null) {
  constexpr std::size_t kMostPairs = 100;
  const float least = null.least_with(kSimilarLevel);
  std::vector<Pair> best;
  block.each([&](Pair genes, float score) {
    if (score >= least) best.push_back(genes);
  });
  std::ranges::sort(best, {}, [](Pair pair) { return std::pair(pair.a, pair.b); });
  std::vector<Pair> spread(std::min(kMostPairs, best.size()));
  for (std::size_t i = 0; i < spread.size(); ++i) spread[i] = best[i * best.size() / spread.size()];
  return spread;
}

}  // namespace

NullScores::NullScores(std::vector<float> scores) : scores_(std::move(scores)) {
  std::erase_if(scores_, [](float score) { return std::isnan(score); });
  sort_scores(scores_);
}

double NullScores::p_value(float score) const {
  const auto as_high = static_cast<std::size_t>(scores_.end() - std::ranges::lower_bound(scores_, score));
  return std::isnan(score) ? NAN : share_of(as_high + 1, size() + 1);
}

double NullScores::share_reaching(float score) const {
  return share_of(static_cast<std::size_t>(scores_.end() - std::ranges::lower_bound(scores_, score)), size());
}

float NullScores::least_with(double p) const {
  const auto too_common =
      std::ranges::partition_point(scores_, [&](float score) { return p_value(score) > p; });
  if (too_common == scores_.begin() || p_value(INFINITY) > p) return INFINITY;
  return std::nextafter(*(too_common - 1), INFINITY);
}

RandomPairs::RandomPairs(const Similarity& similarity, std::span<const Index> some,
                         std::span<const Index> others, const Execution& execution)
    : matched_(similarity, execution),
      nulls_(matched_.strata() * matched_.strata()),
      best_pairs_(nulls_.size()) {
  const MatchedGenes::Pool rows = matched_.spread(some);
  const MatchedGenes::Pool columns = matched_.spread(others);
  if (rows.genes.size() == 0 || columns.genes.size() == 0) return;
  const std::size_t bytes = 2 * rows.genes.size() * columns.genes.size() * sizeof(float);
  const Matrix<float> scores =
      similarity.matrix(rows.genes, columns.genes, after_holding(bytes, "the random pairs", execution));
  parallel_for(cells(), execution, "random pairs", [&](std::size_t at, unsigned) {
    std::size_t row = at / matched_.strata();
    std::size_t column = at % matched_.strata();
    if (row > column) return;
    if (rows.positions[row].size() == 0 || columns.positions[column].size() == 0) std::swap(row, column);
    const PoolBlock block{scores,
                          rows.genes.indices,
                          columns.genes.indices,
                          rows.positions[row],
                          columns.positions[column],
                          row > column,
                          row == column};
    std::vector<float> null;
    null.reserve(block.rows.size() * block.columns.size());
    block.each([&](Pair, float score) { null.push_back(score); });
    nulls_[at] = NullScores(std::move(null));
    best_pairs_[at] = best_pairs_of(block, nulls_[at]);
  });
}

double RandomPairs::p_value(Index a, Index b, float score) const {
  return std::isnan(score) || a == b ? NAN : of(a, b).p_value(score);
}

std::vector<double> pair_p_values(const Similarity& similarity, const Items& genes,
                                  std::span<const ScoredPair> pairs, const Execution& execution) {
  const RandomPairs random(similarity, genes.indices, genes.indices, execution);
  std::vector<double> p_values(pairs.size());
  std::ranges::transform(pairs, p_values.begin(), [&](const ScoredPair& scored) {
    return random.p_value(genes.indices[scored.pair.a], genes.indices[scored.pair.b], scored.score);
  });
  return p_values;
}

}  // namespace ontosim
