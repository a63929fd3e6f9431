// The p-values of enrichment scores, against random sets of the same size.
#pragma once

#include <array>
#include <optional>

#include "numeric/splitting.hpp"
#include "ontosim/base/execution.hpp"

namespace ontosim {

/// The null distribution changes smoothly with a set's size. So from 30 members on, it is sampled only at
/// sizes a fifth apart, and log p is interpolated between them. A result does not depend on
/// which other sets are tested.
class GseaNull {
 public:
  static constexpr std::size_t kSamples = 5000;
  /// Smaller p-values are given as this.
  static constexpr double kSmallestP = 1e-100;

  struct Observed {
    std::size_t size;
    double score;
  };

  /// For sets of up to `largest` members, which is less than the number of items.
  GseaNull(const RunningSum& walk, std::size_t largest, std::uint64_t seed, const Execution& execution);

  const RunningSum& walk() const { return walks_[0]; }
  /// The score over the absolute mean of the random ones of its sign.
  double normalised(Observed set) const;
  /// Of a score as far from 0, among the random ones of its sign. Below `floor` it is not refined.
  double log_p(Observed set, double floor = kSmallestP);
  /// Does the work of log_p() for all of these, in parallel.
  void prepare(std::span<const Observed> sets, const Execution& execution);

 private:
  /// One sign at one size.
  struct Tail {
    /// By sample: how far the sum goes in this direction.
    std::vector<double> reach;
    /// The absolute scores of the samples of this sign, ascending.
    std::vector<double> scores;
    double mean = NAN;
    /// Splitting starts from the samples that reach beyond this.
    double first_level = 0;
    std::optional<Splitting> splitting;
  };
  /// A size that was sampled, and its weight in the interpolation.
  struct Neighbour {
    std::size_t tail;
    double weight;
  };

  std::vector<Index> draw(std::size_t sample, std::size_t size) const;
  void add_sample(std::size_t sample);
  void summarise(std::size_t tail);
  std::array<Neighbour, 2> neighbours_of(Observed set) const;
  double log_p_at(std::size_t tail, double score, double floor);
  Splitting start_splitting(std::size_t tail) const;

  /// From the top, and from the bottom.
  std::array<RunningSum, 2> walks_;
  std::uint64_t seed_;
  std::vector<std::size_t> sizes_;
  /// For each of `sizes_`, the positive and then the negative one.
  std::vector<Tail> tails_;
};

}  // namespace ontosim
