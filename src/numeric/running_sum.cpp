#include "numeric/running_sum.hpp"

#include <algorithm>
#include <cmath>

namespace ontosim {

double RunningSum::Extremes::score() const {
  if (std::abs(highest + lowest) < kRounding) return 0;
  return highest > -lowest ? highest : lowest;
}

// No weight is 0, so a set of items that all score 0 still has a walk.
RunningSum::RunningSum(std::span<const double> scores) {
  constexpr double kLargestWeight = 0x1p36;
  double largest = 0;
  for (const double score : scores) largest = std::max(largest, std::abs(score));
  weights_.reserve(scores.size());
  for (const double score : scores)
    weights_.push_back(score == 0 ? 1
                                  : std::max(1LL, std::llround(std::abs(score) / largest * kLargestWeight)));
}

RunningSum RunningSum::reversed() const {
  RunningSum other = *this;
  std::ranges::reverse(other.weights_);
  return other;
}

std::int64_t RunningSum::total_weight(std::span<const Index> ranks) const {
  std::int64_t total = 0;
  for (const Index rank : ranks) total += weights_[rank];
  return total;
}

RunningSum::Extremes RunningSum::extremes(std::span<const Index> ranks, std::int64_t total) const {
  const double per_weight = 1 / static_cast<double>(total);
  const double per_other = share_of(1, size() - ranks.size());
  Extremes found{.highest = -1, .lowest = 1};
  std::int64_t weight = 0;
  double gained = 0;
  for (Index i = 0; i < ranks.size(); ++i) {
    const double lost = (ranks[i] - i) * per_other;
    found.members_before_lowest = gained - lost < found.lowest ? i : found.members_before_lowest;
    found.lowest = std::min(found.lowest, gained - lost);
    weight += weights_[ranks[i]];
    gained = static_cast<double>(weight) * per_weight;
    found.members_to_highest = gained - lost > found.highest ? i + 1 : found.members_to_highest;
    found.highest = std::max(found.highest, gained - lost);
  }
  return found;
}

std::vector<std::pair<double, double>> RunningSum::steps(std::span<const Index> ranks) const {
  const auto total = static_cast<double>(total_weight(ranks));
  std::vector<std::pair<double, double>> sums;
  double gained = 0;
  for (Index i = 0; i < ranks.size(); ++i) {
    const double before = gained - share_of(ranks[i] - i, size() - ranks.size());
    const double rise = static_cast<double>(weights_[ranks[i]]) / total;
    sums.emplace_back(before, before + rise);
    gained += rise;
  }
  return sums;
}

}  // namespace ontosim
