// S and N, from any kind of evidence, in the one form that the threshold method works on.
#pragma once

#include <functional>

#include "numeric/resampling.hpp"
#include "numeric/separation.hpp"
#include "ontosim/analysis/threshold.hpp"

namespace ontosim {

struct ThresholdResult::Scores {
  /// Sorted. Their units are positions in `genes`. Another tool's scores have no genes: each is its own
  /// unit `a`, and all share one further unit `b` that always weighs 1.
  std::vector<Observation> similar;
  std::vector<Observation> dissimilar;
  Items genes;
  /// The bootstrap resamples units within these.
  Lists<Index> strata;

  /// Names of groups, or of another tool's comparisons, and those that each unit belongs to.
  std::vector<std::string> names;
  Lists<Index> names_of_unit;

  /// Genes x genes, for groups only.
  Matrix<float> matrix;

  bool share_a_group(Index a, Index b) const {
    const auto own = names_of_unit[a];
    return std::ranges::find_first_of(own, names_of_unit[b]) != own.end();
  }
  std::size_t units() const { return strata.values.size(); }
  std::vector<Index> unit_weights() const { return std::vector<Index>(units() + 1, 1); }
};

/// These fill in the result's description of its evidence, and its distributions if `describe` is set.
ThresholdResult score_evidence(const Similarity& similarity, const Groups& groups, bool strict, bool describe,
                               const Execution& execution);
ThresholdResult score_evidence(const Similarity& similarity, const LabelledPairs& pairs, bool strict,
                               bool describe, const Execution& execution);
ThresholdResult score_evidence(const LabelledScores& labelled);

}  // namespace ontosim
