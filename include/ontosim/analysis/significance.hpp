// A well-studied gene resembles everything. These tests compare genes with random ones that are annotated
// as deeply.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ontosim/analysis/labelled_pairs.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

/// For each pair of positions in `genes`, the share of matched random pairs that score at least as much,
/// counting the pair itself. It does not depend on the other pairs. NaN for a missing score, and for a gene
/// with itself.
std::vector<double> pair_p_values(const Similarity& similarity, const Items& genes,
                                  std::span<const ScoredPair> pairs, const Execution& execution = {});

struct CoherenceOptions {
  static constexpr std::uint64_t kUsualDraws = 999;

  /// By default kUsualDraws, and fewer for very large sets.
  std::optional<std::uint64_t> draws;
  std::uint64_t seed = 1;
  bool strict = false;
};

struct Coherence {
  std::string name;
  std::size_t genes = 0;
  /// The mean similarity of the set's pairs, and the mean of that over the random sets.
  double mean = NAN;
  double expected = NAN;
  double p_value = NAN;
  double adjusted_p_value = NAN;
  std::size_t draws = 0;
};

struct CoherenceResult {
  std::vector<Coherence> sets;
  std::vector<MissingItem> missing;
  Notes notes;
};

/// A set with fewer than two usable genes keeps its row, with NaN.
CoherenceResult test_coherence(const Similarity& similarity, const Groups& sets,
                               const CoherenceOptions& options = {}, const Execution& execution = {});

}  // namespace ontosim
