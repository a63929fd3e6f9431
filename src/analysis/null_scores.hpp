// What chance gives: the scores of random pairs that are annotated as deeply as given ones.
#pragma once

#include <span>
#include <vector>

#include "analysis/matched_genes.hpp"

namespace ontosim {

class NullScores {
 public:
  NullScores() = default;
  /// Those that are NaN are left out.
  explicit NullScores(std::vector<float> scores);

  std::size_t size() const { return scores_.size(); }
  /// The share that score at least as much, counting the given score itself. NaN for NaN.
  double p_value(float score) const;
  double share_reaching(float score) const;
  /// The lowest score with a p-value of at most `p`; infinite if there is none.
  float least_with(double p) const;

 private:
  std::vector<float> scores_;  ///< ascending
};

/// The null of any pair of one of some genes with one of some others. A pair's does not depend on those
/// lists.
class RandomPairs {
 public:
  RandomPairs(const Similarity& similarity, std::span<const Index> some, std::span<const Index> others,
              const Execution& execution);

  const MatchedGenes& matched() const { return matched_; }
  /// Of two strata, in either order.
  std::size_t cell(Index a, Index b) const { return std::min(a, b) * matched_.strata() + std::max(a, b); }
  std::size_t cells() const { return nulls_.size(); }
  const NullScores& of_cell(std::size_t cell) const { return nulls_[cell]; }
  /// Of two annotated genes.
  const NullScores& of(Index a, Index b) const {
    return nulls_[cell(matched_.stratum_of(a), matched_.stratum_of(b))];
  }
  /// NaN for a missing score, and for a gene with itself.
  double p_value(Index a, Index b, float score) const;

  /// Some of a cell's most similar pairs, as genes' numbers, that of the lower stratum first.
  const std::vector<Pair>& best_pairs(std::size_t cell) const { return best_pairs_[cell]; }

 private:
  MatchedGenes matched_;
  std::vector<NullScores> nulls_;
  std::vector<std::vector<Pair>> best_pairs_;
};

}  // namespace ontosim
