// The cut that best separates a high sample from a low one, and how it moves when units are reweighted.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "base/arrays.hpp"

namespace ontosim {

/// A score that belongs to two units. Under resampling it counts the product of their weights times.
struct Observation {
  float score;
  Index a;
  Index b;
};

/// By score; ties keep no particular order.
void sort_scores(std::span<Observation> observations);
void sort_scores(std::span<float> scores);

struct Cut {
  double threshold = NAN;
  double missed_high = NAN;  ///< the share of the high sample at or below the threshold
  double passed_low = NAN;   ///< the share of the low sample at or above it
};

class Separation {
 public:
  /// Both samples are sorted and outlive this. The candidates are the ascending `grid` or, if it is empty,
  /// the midpoints of all gaps between neighbouring scores.
  Separation(std::span<const Observation> high, std::span<const Observation> low,
             std::vector<double> grid = {});

  /// The lowest candidate with the least sum of the two shares. NaN if there is none.
  Cut best(std::span<const Index> weights) const;
  /// The unweighted shares at any threshold.
  Cut at(double threshold) const;
  /// The area under the ROC curve: the chance that a high score exceeds a low one, ties counting half.
  double auc() const;

 private:
  struct Candidate {
    Index high_end;
    Index low_end;
  };
  double midpoint_at(Candidate candidate, std::span<const Index> weights) const;

  std::span<const Observation> high_;
  std::span<const Observation> low_;
  std::vector<double> grid_;
  std::vector<Candidate> candidates_;
};

}  // namespace ontosim
