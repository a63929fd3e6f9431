// Thresholds to judge scores by, and the verdicts that they give.
#pragma once

#include <array>
#include <string>

#include "ontosim/analysis/threshold.hpp"
#include "ontosim/analysis/verdict.hpp"

namespace ontosim {

struct Calibration {
  /// Where it came from, for the user.
  std::string source;
  double threshold = NAN;
  double particularity_threshold = NAN;
  double random_pair_share = NAN;
  /// What it was made with.
  Release release;
  Settings settings;

  /// Its kind is none if the similarity is missing, or a particularity that it has a threshold for.
  Verdict verdict(float similarity, std::array<float, 2> particularity) const;
};

/// Thresholds from a paper or another tool, for which the user vouches. The second may be NaN.
Calibration given_thresholds(double threshold, double particularity_threshold, const Similarity& similarity);

/// An InputError if the result has no threshold.
Calibration calibration_of(const ThresholdResult& result, std::string source);

/// An InputError that names each difference if the calibration was made with other data or options.
void require_fit(const Calibration& calibration, const Similarity& similarity);

}  // namespace ontosim
