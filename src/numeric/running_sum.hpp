// The statistic of gene set enrichment analysis (Subramanian et al. 2005, PNAS 102:15545).
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/arrays.hpp"

namespace ontosim {

/// Down a ranking, a member of the set adds its share of the members' weight, and any other item subtracts an
/// equal step.
class RunningSum {
 public:
  /// Two sets with the same score may differ in its last bits.
  static constexpr double kRounding = 1e-12;

  struct Extremes {
    double highest = 0;
    double lowest = 0;
    /// How many members stand up to the first maximum, and before the first minimum.
    std::size_t members_to_highest = 0;
    std::size_t members_before_lowest = 0;

    /// The enrichment score: whichever is further from 0. A draw gives 0.
    double score() const;
  };

  /// The scores, from the top of the ranking down. Their absolute values are the weights.
  explicit RunningSum(std::span<const double> scores);
  RunningSum reversed() const;

  std::size_t size() const { return weights_.size(); }
  std::int64_t weight(Index rank) const { return weights_[rank]; }
  std::int64_t total_weight(std::span<const Index> ranks) const;

  /// The members' ranks ascend. There is at least one, and at least one item is no member.
  Extremes extremes(std::span<const Index> ranks) const { return extremes(ranks, total_weight(ranks)); }
  Extremes extremes(std::span<const Index> ranks, std::int64_t total) const;
  /// The sum just before and just after each member.
  std::vector<std::pair<double, double>> steps(std::span<const Index> ranks) const;

 private:
  /// Whole numbers, so that sums are exact in any order.
  std::vector<std::int64_t> weights_;
};

}  // namespace ontosim
