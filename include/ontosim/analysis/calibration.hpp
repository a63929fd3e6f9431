// Thresholds to judge scores by, and the verdicts that they give.
#pragma once

#include <optional>
#include <string>

#include "ontosim/analysis/threshold.hpp"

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

  /// Three signs, such as "+ - +": similarity, Par(A,B) and Par(B,A). Empty if a value is missing.
  std::string pattern(float similarity, float particularity_a, float particularity_b) const;
};

/// A pattern in plain words; empty for an empty pattern.
std::string verdict(const std::string& pattern, const std::string& a, const std::string& b);

/// An InputError if the result has no threshold.
Calibration calibration_of(const ThresholdResult& result, std::string source);

/// An InputError that names each difference if the calibration was made with other data or options.
void require_fit(const Calibration& calibration, const Similarity& similarity);

/// Calibrates on `families` if they apply: to human genes in BP. Either way, `notes` says what happened.
std::optional<Calibration> default_calibration(const Similarity& similarity, const Groups& families,
                                               std::uint64_t seed, const Execution& execution, Notes& notes);

}  // namespace ontosim
