#include <fmt/format.h>

#include <algorithm>

#include "analysis/thresholds/chance.hpp"
#include "analysis/thresholds/robustness.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

constexpr double kMostGridPoints = 1e6;
constexpr std::uint64_t kMostDraws = 1'000'000;

void check(const ThresholdOptions& options) {
  if (!(options.significance > 0 && options.significance <= 1))
    throw UsageError(message("{} must be above 0 and at most 1.", option("significance")));
  if (options.step && !(*options.step > 0)) throw UsageError(message("{} must be above 0.", option("step")));
  if ((options.from || options.to) && !options.step)
    throw UsageError(message("{} and {} move the ends of a grid; give {} too.", option("from"), option("to"),
                             option("step")));
  if (options.from && options.to && *options.from >= *options.to)
    throw UsageError(message("{} must be below {}.", option("from"), option("to")));
  if (options.draws > kMostDraws) throw UsageError(message("{} can be at most 1,000,000.", option("draws")));
}

std::vector<double> grid_of(const ThresholdResult& result) {
  const ThresholdOptions& options = result.options;
  if (!options.step || !result.overlap) return {};
  const double from = options.from.value_or(result.similar.min);
  const double to = options.to.value_or(result.dissimilar.max);
  // The upper end is left out, also where rounding puts the last point a hair below it.
  const double points = from == to ? 1 : std::ceil((to - from) / *options.step - 1e-9);
  if (points < 1 || points > kMostGridPoints) {
    throw UsageError(message("the grid from {} to {} must have 1 to 1,000,000 points. Change {}, {} or {}.",
                             from, to, option("step"), option("from"), option("to")));
  }
  std::vector<double> grid(static_cast<std::size_t>(points));
  for (std::size_t i = 0; i < grid.size(); ++i) grid[i] = from + static_cast<double>(i) * *options.step;
  return grid;
}

std::string refusal_of(const ThresholdResult& result) {
  const double level = result.options.significance;
  const PermutationTest& permutation = result.permutation;
  if (result.similar.count < 2 || result.dissimilar.count < 2)
    return "S and N each need at least two pairs to be tested";
  if (!(result.similar.mean > result.dissimilar.mean))
    return "the similar pairs do not score above the dissimilar ones";
  if (!(result.welch.p <= level))
    return fmt::format("S is not significantly above N (Welch's test, p = {:.3g})", result.welch.p);
  if (result.needs_permutation() && permutation.p > level) {
    return fmt::format("S is not significantly above N (permutation test, p = {:.3g})", permutation.p);
  }
  return {};
}

ErrorRates rates_of(const Cut& cut) { return {cut.threshold, cut.missed_high, cut.passed_low}; }

// Points that follow both samples closely: evenly spaced scores, and quantiles of each sample.
std::vector<double> outline_of(const ThresholdResult& result) {
  constexpr std::size_t kSteps = 333;
  const double low = std::min(result.similar.min, result.dissimilar.min);
  const double high = std::max(result.similar.max, result.dissimilar.max);
  std::vector<double> points;
  for (std::size_t i = 0; i <= kSteps; ++i)
    points.push_back(std::lerp(low, high, static_cast<double>(i) / kSteps));
  for (const auto* sample : {&result.scores->similar, &result.scores->dissimilar}) {
    for (std::size_t i = 0; i <= kSteps; ++i)
      points.push_back((*sample)[i * (sample->size() - 1) / kSteps].score);
  }
  sort_unique(points);
  return points;
}

void trace_curves(const Separation& separation, const std::vector<double>& grid, ThresholdResult& result) {
  const std::vector<double> outline = outline_of(result);
  for (const double point : grid.empty() ? outline : grid)
    result.curve.push_back(rates_of(separation.at(point)));
  if (grid.empty() && result.refusal.empty()) {
    result.curve.insert(
        std::ranges::lower_bound(result.curve, result.best.threshold, {}, &ErrorRates::threshold),
        result.best);
  }
  // In use a pair at the threshold is similar, so the ROC curve has a point just below and just above each
  // score.
  for (const double point : outline) {
    const Cut below = separation.at(std::nextafter(static_cast<float>(point), -INFINITY));
    const Cut above = separation.at(std::nextafter(static_cast<float>(point), INFINITY));
    const Cut here = separation.at(point);
    result.roc.push_back({point, below.missed_high, here.passed_low});
    result.roc.push_back({point, here.missed_high, above.passed_low});
  }
}

enum class Depth { ranking, full };

ThresholdResult analyse(ThresholdResult result, const ThresholdOptions& options, Depth depth,
                        const Execution& execution) {
  const ThresholdResult::Scores& scores = *result.scores;
  const bool resample = options.draws != 0U;
  result.options = options;
  result.overlap = result.similar.min <= result.dissimilar.max;
  result.welch = welch_test(result.similar, result.dissimilar);
  if (resample) result.permutation = permute(result, options, execution);
  result.refusal = refusal_of(result);

  const std::vector<double> grid = grid_of(result);
  const Separation separation(scores.similar, scores.dissimilar, grid);
  result.auc = separation.auc();
  if (result.refusal.empty()) result.best = rates_of(separation.best(scores.unit_weights()));
  if (result.refusal.empty() && std::isnan(result.best.threshold)) {
    result.refusal = "no threshold does better than chance";
    result.best = {};
  }
  if (depth == Depth::full) trace_curves(separation, grid, result);
  if (!result.refusal.empty()) return result;

  const double threshold = result.best.threshold;
  if (!grid.empty() && (grid.front() > result.dissimilar.max || grid.back() < result.similar.min)) {
    result.notes.push_back(
        caution(message("the grid lies outside tau_N to tau_S, where the best threshold is; change {} and {}",
                        option("from"), option("to"))));
  }
  if (result.similarity) add_chance(result, execution);
  if (depth == Depth::ranking) return result;
  if (result.similarity)
    result.particularity = particularity_threshold(*result.similarity, scores, threshold, execution);
  if (resample) result.interval = bootstrap(scores, separation, options, execution);
  if (resample && result.evidence == EvidenceKind::groups)
    result.left_out = leave_groups_out(scores, separation, execution, result.notes);
  return result;
}

ThresholdResult score_and_analyse(const Similarity& similarity, const Evidence& evidence,
                                  const ThresholdOptions& options, Depth depth, const Execution& execution) {
  check(options);
  similarity.require_fixed_scores("a threshold");
  const auto score = [&](const auto& given) {
    return score_evidence(similarity, given, options.strict, depth == Depth::full, execution);
  };
  return analyse(std::visit(score, evidence), options, depth, execution);
}

}  // namespace

Settings ThresholdOptions::settings() const {
  return {{"significance", significance},
          {"step", Setting::of(step)},
          {"from", Setting::of(from)},
          {"to", Setting::of(to)},
          {"draws", Setting::of(draws)}};
}

ThresholdResult find_threshold(const Similarity& similarity, const Evidence& evidence,
                               const ThresholdOptions& options, const Execution& execution) {
  return score_and_analyse(similarity, evidence, options, Depth::full, execution);
}

std::vector<Similarity> candidate_measures(const Model& model, std::span<const MeasureOptions> measures,
                                           const Model& for_relatedness) {
  std::vector<Similarity> all;
  const bool combines_branches = measures.front().across || !measures.front().branch_weights.empty();
  for (const Model& branches : combines_branches ? std::vector{model} : model.by_branch()) {
    for (const MeasureOptions& options : measures) {
      if (!options.is_relatedness()) all.emplace_back(branches, options);
    }
  }
  const auto relatedness = std::ranges::find_if(measures, &MeasureOptions::is_relatedness);
  if (relatedness != measures.end()) all.emplace_back(for_relatedness, *relatedness);
  return all;
}

ThresholdResult find_threshold(std::span<const Similarity> candidates, const Evidence& evidence,
                               const ThresholdOptions& options, const Execution& execution) {
  if (candidates.empty()) throw UsageError("there is no measure to try.");
  if (candidates.size() == 1) return find_threshold(candidates.front(), evidence, options, execution);
  std::vector<CandidateMeasure> tried;
  Notes failures;
  for (const Similarity& similarity : candidates) {
    CandidateMeasure& line = tried.emplace_back(
        CandidateMeasure{listed(similarity.model().options().branches),
                         name_or_empty(similarity.options().measure), similarity.options().combine.name()});
    try {
      const ThresholdResult result =
          score_and_analyse(similarity, evidence, options, Depth::ranking,
                            step_of(execution, "ranking", share_of(tried.size() - 1, candidates.size()),
                                    share_of(tried.size(), candidates.size())));
      line = {line.branch,
              line.measure,
              line.combine,
              result.genes_used,
              result.auc,
              result.best,
              result.random_pair_share};
    } catch (const InputError& error) {
      if (options.strict) throw;
      const Note failure = caution(message("not ranked in {}: {}", line.branch, error.message()));
      if (std::ranges::find(failures, failure) == failures.end()) failures.push_back(failure);
    }
  }
  std::vector<Index> order = indices(tried.size());
  std::ranges::stable_sort(order, {}, [&](Index i) {
    return std::pair(std::isnan(tried[i].rates.threshold), -std::fmax(tried[i].auc, -1));
  });

  ThresholdResult result = find_threshold(candidates[order.front()], evidence, options, execution);
  for (const Index i : order) result.ranking.push_back(tried[i]);
  result.notes.insert(result.notes.end(), failures.begin(), failures.end());
  return result;
}

ThresholdResult find_threshold(const LabelledScores& scores, const ThresholdOptions& options,
                               const Execution& execution) {
  check(options);
  return analyse(score_evidence(scores), options, Depth::full, execution);
}

}  // namespace ontosim
