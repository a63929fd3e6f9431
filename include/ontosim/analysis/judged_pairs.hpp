// Lists of scored pairs, with verdicts and p-values on request.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "ontosim/analysis/calibration.hpp"

namespace ontosim {

struct JudgeOptions {
  /// Adds both particularities, the pattern and the verdict; without a calibration also the p-value.
  bool verdicts = false;
  bool p_values = false;
  /// With it, verdicts follow its thresholds. Otherwise they rest on random pairs that are annotated as
  /// deeply.
  std::optional<Calibration> calibration;
  /// Keeps only the pairs whose verdict is that they are similar.
  bool only_similar = false;
  /// If set, verdicts and p-values rest on this and not on the listed score. It excludes a calibration.
  std::optional<Similarity> relatedness;
};

struct JudgedPairs {
  JudgeOptions options;
  std::vector<ScoredPair> pairs;
  /// From judge_pairs(): each one's position among the pairs that were given.
  std::vector<std::uint32_t> positions;
  /// Each of these is by pair, or empty.
  std::vector<float> relatedness;
  std::vector<std::array<float, 2>> particularities;
  std::vector<Verdict> verdicts;
  std::vector<double> p_values;
  std::vector<double> adjusted_p_values;
  Notes notes;
};

/// With `min`, only the pairs that reach it are kept. P-values are adjusted before any pair is left out.
JudgedPairs judge_pairs(const Similarity& similarity, const Items& items, std::span<const Pair> pairs,
                        std::optional<double> min, const JudgeOptions& options,
                        const Execution& execution = {});

/// Edges are picked for their scores, so their p-values are adjusted for all the pairs that were looked at.
JudgedPairs judge_edges(const Similarity& similarity, const Items& rows, const Items& columns,
                        const EdgeOptions& edges, const JudgeOptions& options,
                        const Execution& execution = {}, Shard shard = {});

}  // namespace ontosim
