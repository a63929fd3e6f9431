#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "ontosim/base/text.hpp"
#include "report/charts.hpp"
#include "report/page.hpp"

namespace ontosim {
namespace {

constexpr std::string_view kSimilarColour = colour::kSky;
constexpr std::string_view kDissimilarColour = colour::kOrange;
constexpr std::size_t kMostWithin = 60;
constexpr std::size_t kMostBetween = 30;

Axis score_axis(const ThresholdResult& result, const std::string& label) {
  const double low = std::min(result.similar.min, result.dissimilar.min);
  const double high = std::max(result.similar.max, result.dissimilar.max);
  return {result.similarity ? fmt::format("{} ({})", label, measure_label(*result.similarity)) : label,
          std::min(low, 0.0), high > 0.5 ? std::max(high, 1.0) : high};
}

Mark threshold_mark(const ThresholdResult& result) {
  return {fmt::format("threshold {:.3f}", result.best.threshold), result.best.threshold, true};
}

std::vector<Mark> all_marks(const ThresholdResult& result) {
  return {{fmt::format("\u03C4N {:.3f}", result.similar.min), result.similar.min},
          threshold_mark(result),
          {fmt::format("\u03C4S {:.3f}", result.dissimilar.max), result.dissimilar.max}};
}

// Where there are too many, those that are hardest to tell from the other kind.
std::vector<BoxRow> box_rows(const ThresholdResult& result, bool similar, std::string& caption) {
  std::vector<BoxRow> rows;
  for (const Distribution& distribution : result.distributions) {
    if (distribution.similar != similar || distribution.summary.count == 0) continue;
    rows.push_back(
        {{distribution.first}, &distribution.summary, similar ? kSimilarColour : kDissimilarColour});
    if (!distribution.second.empty()) rows.back().names.push_back(distribution.second);
  }
  const std::size_t most = similar ? kMostWithin : kMostBetween;
  if (rows.size() > most) {
    caption += fmt::format(" Of {} distributions {} groups, the {} with the {} medians are shown.",
                           with_commas(rows.size()), similar ? "within" : "between", most,
                           similar ? "lowest" : "highest");
    std::ranges::stable_sort(
        rows, {}, [&](const BoxRow& row) { return similar ? row.summary->median : -row.summary->median; });
    rows.resize(most);
  }
  return rows;
}

void add_group_map(const ThresholdResult& result, Page& page) {
  std::vector<std::string> names;
  std::map<std::string, std::size_t> position;
  for (const Distribution& distribution : result.distributions) {
    if (distribution.similar && position.emplace(distribution.first, names.size()).second)
      names.push_back(distribution.first);
  }
  if (result.evidence != EvidenceKind::groups || names.size() * (names.size() - 1) / 2 <= kMostBetween ||
      names.size() > MatrixOverview::kMostCells)
    return;
  Matrix<float> medians(names.size(), names.size());
  for (const Distribution& distribution : result.distributions) {
    const std::size_t a = position[distribution.first];
    const std::size_t b = distribution.similar ? a : position[distribution.second];
    medians(a, b) = medians(b, a) = static_cast<float>(distribution.summary.median);
  }
  page.figure("group-medians",
              heat_map({"Median similarity of every two groups", medians.view(), names, names, "Groups",
                        "Groups", "Median similarity"}),
              "The median score within each group (on the diagonal) and between every two.");
}

void add_distributions(const ThresholdResult& result, Page& page) {
  page.heading("Distributions");
  const Axis axis = score_axis(result, "Similarity");
  if (result.evidence != EvidenceKind::labelled_pairs) {
    std::string caption =
        "Scores within and between groups. Boxes span the hinges, and whiskers reach the last score within "
        "1.5 box lengths.";
    std::vector<BoxRow> rows = box_rows(result, true, caption);
    std::ranges::copy(box_rows(result, false, caption), std::back_inserter(rows));
    const ChartFrame frame{
        "Scores within and between groups",
        axis,
        {{"within a group (S)", kSimilarColour}, {"between groups (N)", kDissimilarColour}},
        {threshold_mark(result)}};
    page.figure("distributions", box_chart(frame, rows), caption);
    add_group_map(result, page);
  }
  const std::array pooled{BoxRow{{"similar pairs (S)"}, &result.similar, kSimilarColour},
                          BoxRow{{"dissimilar pairs (N)"}, &result.dissimilar, kDissimilarColour}};
  page.figure("pooled", box_chart({"All similar and dissimilar pairs", axis, {}, all_marks(result)}, pooled),
              "All pairs pooled. No similar pair scores below \u03C4N, and no dissimilar one above \u03C4S.");
  page.table(distribution_table(result), 250, "The boxplot statistics");
}

void add_curves(const ThresholdResult& result, Page& page) {
  constexpr std::size_t kMostPoints = 2000;
  page.heading("Errors");
  Plot errors{{"Share of pairs", 0, 0, true},
              {{{}, {colour::kInk, 2.5}}, {{}, {colour::kBlue, 2, true}}, {{}, {colour::kOrange, 2, true}}}};
  Axis axis = score_axis(result, "Threshold");
  for (std::size_t i = 0; i < result.curve.size(); i += result.curve.size() / kMostPoints + 1) {
    const auto [threshold, missed, passed] = result.curve[i];
    errors.lines[1].points.push_back({threshold, missed});
    errors.lines[2].points.push_back({threshold, passed});
    errors.lines[0].points.push_back({threshold, missed + passed});
    errors.y.high = std::max(errors.y.high, missed + passed);
    axis = {axis.label, std::min(axis.low, threshold), std::max(axis.high, threshold)};
  }
  const ErrorRates& best = result.best;
  const double sum = best.false_negative_rate + best.false_positive_rate;
  if (result.refusal.empty()) errors.points = {{{best.threshold, sum}, {}, colour::kVermilion}};
  const std::vector<Key> keys{{"false negatives (FN)", colour::kBlue, true},
                              {"false positives (FP)", colour::kOrange, true},
                              {"FN + FP", colour::kInk}};
  page.figure(
      "errors", line_chart({"Errors against the threshold", axis, keys, all_marks(result)}, errors),
      "The share of similar pairs at or below each threshold (FN), of dissimilar pairs at or above it (FP), "
      "and their sum" +
          (result.refusal.empty() ? fmt::format(", which is least, {}, at the threshold.", percent_text(sum))
                                  : "."));

  Plot roc{{"True positive rate", 0, 1, true},
           {{{{0, 0}, {1, 1}}, {colour::kGrey, 1, true}}, {{}, {colour::kBlue, 2}}},
           {},
           {420, 420}};
  for (const ErrorRates& point : result.roc)
    roc.lines[1].points.push_back({point.false_positive_rate, 1 - point.false_negative_rate});
  if (result.refusal.empty())
    roc.points = {{{best.false_positive_rate, 1 - best.false_negative_rate},
                   threshold_mark(result).label,
                   colour::kVermilion}};
  const std::string area = fmt::format("AUC {:.3f}", result.auc);
  page.figure(
      "roc",
      line_chart({"ROC curve",
                  {"False positive rate", 0, 1, true},
                  {{area, colour::kBlue}, {"chance", colour::kGrey, true}}},
                 roc),
      "The ROC curve. The area under it is the chance that a similar pair outscores a dissimilar one.");
}

void add_tests(const ThresholdResult& result, Page& page) {
  page.heading("Tests");
  page.paragraph(fmt::format(
      "Welch's test of S against N gives p {}{}. Pairs share genes and are not independent, so that p-value "
      "is too small.{}",
      result.welch.p < 1e-300 ? "" : "= ", p_text(result.welch.p),
      result.permutation.draws == 0
          ? ""
          : fmt::format(" The permutation test gives p = {}; the smallest that it could give here is {}.",
                        p_text(result.permutation.p), p_text(result.permutation.smallest_p))));
  if (has_few_tests(result)) {
    page.table(test_table(result), 500, "Welch's test between every two distributions");
  } else {
    page.paragraph(
        "With this many groups, the tests between every two distributions are left to a table of their own.");
  }
}

void add_robustness(const ThresholdResult& result, Page& page) {
  if (result.interval.draws == 0) return;
  page.heading("Robustness");
  page.paragraph(fmt::format("In 95% of {} resamplings, the threshold lay between {:.3f} and {:.3f}.",
                             with_commas(result.interval.draws), result.interval.low, result.interval.high));
  if (result.left_out.empty()) return;
  page.paragraph(
      "Each row gives the threshold without one group, and its errors on the pairs of that group, which it "
      "has not seen.");
  page.table(left_out_table(result), 200, result.left_out.size() > 20 ? "Each group left out" : "");
}

}  // namespace

Report report(const ThresholdResult& result, const Provenance& provenance) {
  Page page("From what score on are two genes similar?", threshold_answer(result));
  page.facts(threshold_facts(result));
  if (!result.ranking.empty()) {
    page.heading("Measures");
    page.paragraph("Ranked by the area under the ROC curve. The rest of this page is about the first.");
    page.table(ranking_table(result), 500);
  }
  add_distributions(result, page);
  add_curves(result, page);
  if (!result.chance_by_depth.empty()) {
    page.heading("By chance");
    page.paragraph("The share of random pairs that reach the threshold, by the two genes' numbers of terms.");
    page.table(chance_table(result), 100);
  }
  add_tests(result, page);
  add_robustness(result, page);
  page.missing(result.missing);
  return page.finish(threshold_methods(result), provenance);
}

}  // namespace ontosim
