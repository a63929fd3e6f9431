// How far a threshold can be trusted. Pairs share genes, so it is the genes that are resampled.
#pragma once

#include "analysis/thresholds/scores.hpp"

namespace ontosim {

/// Of mean S minus mean N. It shuffles the genes or, where only scores are given, their labels.
PermutationTest permute(const ThresholdResult& result, const ThresholdOptions& options,
                        const Execution& execution);

Interval bootstrap(const ThresholdResult::Scores& scores, const Separation& separation,
                   const ThresholdOptions& options, const Execution& execution);

/// On very large inputs only the first groups are left out, and `notes` says so.
std::vector<GroupLeftOut> leave_groups_out(const ThresholdResult::Scores& scores,
                                           const Separation& separation, const Execution& execution,
                                           Notes& notes);

ParticularityThreshold particularity_threshold(const Similarity& similarity,
                                               const ThresholdResult::Scores& scores, double threshold,
                                               const Execution& execution);

}  // namespace ontosim
