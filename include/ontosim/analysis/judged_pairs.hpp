// Lists of scored pairs, with verdicts and p-values on request.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "ontosim/analysis/calibration.hpp"

namespace ontosim {

struct JudgeOptions {
  /// Adds both particularities, the pattern and the verdict; the last two are NA without a calibration.
  bool verdicts = false;
  bool p_values = false;
  std::optional<Calibration> calibration;
  std::uint64_t seed = 1;
};

struct JudgedPairs {
  JudgeOptions options;
  std::vector<ScoredPair> pairs;
  std::vector<std::array<float, 2>> particularities;
  std::vector<double> p_values;
  std::vector<double> adjusted_p_values;
  Notes notes;
};

/// With `min`, only the pairs that reach it are kept; p-values are adjusted before that.
JudgedPairs judge_pairs(const Similarity& similarity, const Items& items, std::span<const Pair> pairs,
                        std::optional<double> min, const JudgeOptions& options,
                        const Execution& execution = {});

/// Edges are picked for their scores, so their p-values are adjusted for all the pairs that were looked at.
JudgedPairs judge_edges(const Similarity& similarity, const Items& rows, const Items& columns,
                        const EdgeOptions& edges, const JudgeOptions& options,
                        const Execution& execution = {}, Shard shard = {});

Table judged_table(const Items& rows, const Items& columns, const JudgedPairs& judged);

}  // namespace ontosim
