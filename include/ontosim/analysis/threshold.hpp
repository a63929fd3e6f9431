// From which score on are two genes similar? The method of Bettembourg, Diot and Dameron: S holds the
// scores of pairs known to be alike, N those of the others, and the threshold minimises the share of S at or
// below it (false negatives) plus the share of N at or above it (false positives).
#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "ontosim/analysis/labelled_pairs.hpp"
#include "ontosim/numeric/permutation_test.hpp"
#include "ontosim/numeric/statistics.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

struct ThresholdOptions {
  static constexpr std::uint64_t kUsualDraws = 200;

  /// S must be above N at this level.
  double significance = 0.05;
  /// Without a step the minimum is exact. With one it is sampled from `from` (tau_N) up to `to` (tau_S).
  std::optional<double> step;
  std::optional<double> from;
  std::optional<double> to;
  /// For the permutation test and the interval: by default kUsualDraws, and fewer on very large inputs.
  /// 0 turns all resampling off.
  std::optional<std::uint64_t> draws;
  std::uint64_t seed = 1;
  /// Whether a missing gene is an error.
  bool strict = false;

  Settings settings() const;
};

/// The scores within one group, or between two.
struct Distribution {
  std::string first;
  std::string second;  ///< empty within a group
  bool similar = false;
  Summary summary;

  std::string name() const { return second.empty() ? first : first + " vs " + second; }
};

struct ErrorRates {
  double threshold = NAN;
  double false_negative_rate = NAN;
  double false_positive_rate = NAN;
};

/// The threshold without one group, and its errors on the pairs that involve that group.
struct GroupLeftOut {
  std::string group;
  ErrorRates rates;
};

struct Interval {
  double low = NAN;
  double high = NAN;
  /// The draws that gave a threshold.
  std::size_t draws = 0;
};

struct ParticularityThreshold {
  double threshold = NAN;
  /// The share of S and N that the two thresholds leave with the pattern + + + or - - -.
  double uninformative = NAN;
};

/// The share of random pairs that reach the threshold, among genes with so many terms, such as "3-5".
struct ChanceAtDepth {
  std::string terms_a;
  std::string terms_b;
  double share = NAN;
  std::size_t pairs = 0;
};

/// One line of a ranking of measures.
struct CandidateMeasure {
  std::string branch;
  std::string measure;
  std::string combine;
  std::size_t genes_used = 0;
  double auc = NAN;
  ErrorRates rates;
  double random_pair_share = NAN;
};

enum class EvidenceKind { groups, labelled_pairs, scores };

struct ThresholdResult {
  EvidenceKind evidence = EvidenceKind::groups;
  /// What the pairs were scored with; the best of a ranking. Empty for another tool's scores.
  std::optional<Similarity> similarity;
  ThresholdOptions options;

  /// Why the evidence gives no threshold; empty if it does. All that depends on a threshold is then NaN.
  std::string refusal;
  ErrorRates best;
  bool overlap = true;
  double auc = NAN;
  /// S and N. tau_N is S's minimum and tau_S is N's maximum.
  Summary similar;
  Summary dissimilar;
  WelchTest welch;
  PermutationTest permutation;
  /// 95%, from resampling genes within groups.
  Interval interval;
  std::vector<GroupLeftOut> left_out;
  /// The share of random pairs of annotated genes that reach the threshold.
  double random_pair_share = NAN;
  std::vector<ChanceAtDepth> chance_by_depth;
  ParticularityThreshold particularity;

  std::vector<Distribution> distributions;
  /// The errors at each grid point or, for the exact minimum, at it and at up to about 1,000 other points.
  std::vector<ErrorRates> curve;
  /// The same over the whole range of scores, ending at the ROC curve's two corners.
  std::vector<ErrorRates> roc;
  /// Best first; empty unless several measures were tried.
  std::vector<CandidateMeasure> ranking;

  std::size_t groups = 0;
  std::size_t genes_given = 0;
  std::size_t genes_used = 0;
  std::vector<MissingItem> missing;
  Notes notes;

  /// Whether the permutation test could reach significance at all, and so must.
  bool needs_permutation() const { return permutation.smallest_p < options.significance * (1 - 1e-9); }

  struct Scores;
  std::shared_ptr<const Scores> scores;
};

using Evidence = std::variant<Groups, LabelledPairs>;

ThresholdResult find_threshold(const Similarity& similarity, const Evidence& evidence,
                               const ThresholdOptions& options = {}, const Execution& execution = {});
/// What to rank: each of measure_variants() in each branch alone, unless it says how to combine branches.
/// Relatedness is tried once, in all the branches of its own model.
std::vector<Similarity> candidate_measures(const Model& model, std::span<const MeasureOptions> measures,
                                           const Model& for_relatedness);
/// Ranks the measures by the area under the ROC curve, and analyses the best in full.
ThresholdResult find_threshold(std::span<const Similarity> candidates, const Evidence& evidence,
                               const ThresholdOptions& options = {}, const Execution& execution = {});
ThresholdResult find_threshold(const LabelledScores& scores, const ThresholdOptions& options = {},
                               const Execution& execution = {});

}  // namespace ontosim
