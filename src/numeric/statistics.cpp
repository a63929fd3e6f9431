#include "ontosim/numeric/statistics.hpp"

#include <algorithm>
#include <array>
#include <boost/math/special_functions/beta.hpp>
#include <numeric>

#include "base/arrays.hpp"

namespace ontosim {

Summary summarise(std::span<const float> sorted) {
  Summary summary{.count = sorted.size()};
  if (sorted.empty()) return summary;
  const auto count = static_cast<double>(sorted.size());
  summary.mean = std::accumulate(sorted.begin(), sorted.end(), 0.0) / count;
  double squares = 0;
  for (const double value : sorted) squares += (value - summary.mean) * (value - summary.mean);
  if (sorted.size() > 1) summary.variance = squares / (count - 1);
  summary.min = sorted.front();
  summary.max = sorted.back();

  // Tukey's hinges are the medians of the two halves, each with the middle value.
  const auto median_of = [](std::span<const float> values) {
    return std::midpoint<double>(values[(values.size() - 1) / 2], values[values.size() / 2]);
  };
  summary.median = median_of(sorted);
  summary.lower_hinge = median_of(sorted.first((sorted.size() + 1) / 2));
  summary.upper_hinge = median_of(sorted.last((sorted.size() + 1) / 2));
  const double reach = 1.5 * (summary.upper_hinge - summary.lower_hinge);
  const auto first = std::lower_bound(sorted.begin(), sorted.end(), summary.lower_hinge - reach);
  const auto last = std::upper_bound(sorted.begin(), sorted.end(), summary.upper_hinge + reach);
  summary.lower_whisker = *first;
  summary.upper_whisker = *(last - 1);

  constexpr double kResolution = 200;
  for (const auto& beyond : {std::span(sorted.begin(), first), std::span(last, sorted.end())}) {
    summary.outliers += beyond.size();
    for (const float value : beyond) {
      std::vector<float>& kept = summary.distinct_outliers;
      if (kept.empty() || (value - kept.back()) * kResolution >= summary.max - summary.min)
        kept.push_back(value);
    }
  }
  return summary;
}

WelchTest welch_test(const Summary& a, const Summary& b) {
  if (a.count < 2 || b.count < 2) return {};
  const double of_a = a.variance / static_cast<double>(a.count);
  const double of_b = b.variance / static_cast<double>(b.count);
  if (of_a + of_b == 0)
    return a.mean == b.mean ? WelchTest{} : WelchTest{std::copysign(HUGE_VAL, a.mean - b.mean), NAN, 0};
  const double t = (a.mean - b.mean) / std::sqrt(of_a + of_b);
  const double df =
      (of_a + of_b) * (of_a + of_b) /
      (of_a * of_a / static_cast<double>(a.count - 1) + of_b * of_b / static_cast<double>(b.count - 1));
  // Both tails of Student's t, from whichever side of the incomplete beta function is accurate.
  using InDouble = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
  const double p = df > 2 * t * t ? boost::math::ibetac(0.5, df / 2, t * t / (df + t * t), InDouble())
                                  : boost::math::ibeta(df / 2, 0.5, df / (df + t * t), InDouble());
  return {t, df, p};
}

double quantile(std::span<const double> sorted, double probability) {
  if (sorted.empty()) return NAN;
  const double position = probability * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(position);
  return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                   position - static_cast<double>(below));
}

std::vector<double> benjamini_hochberg(std::span<const double> p_values, std::size_t tests) {
  std::vector<Index> order = indices(p_values.size());
  std::erase_if(order, [&](Index i) { return std::isnan(p_values[i]); });
  std::ranges::sort(order, {}, [&](Index i) { return p_values[i]; });
  std::vector<double> logs(order.size());
  std::ranges::transform(order, logs.begin(), [&](Index i) { return std::log(p_values[i]); });
  logs = adjust_sorted_logs(logs, std::max(tests, order.size()), Adjustment::benjamini_hochberg);
  std::vector<double> adjusted(p_values.size(), NAN);
  for (std::size_t rank = 0; rank < order.size(); ++rank) adjusted[order[rank]] = std::exp(logs[rank]);
  return adjusted;
}

std::pair<double, double> median_and_mad(std::vector<float> values) {
  if (values.empty()) return {NAN, NAN};
  const auto median_of = [&] {
    const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
    std::nth_element(values.begin(), middle, values.end());
    return values.size() % 2 == 1 ? *middle
                                  : std::midpoint<double>(*std::max_element(values.begin(), middle), *middle);
  };
  const double median = median_of();
  for (float& value : values) value = static_cast<float>(std::abs(value - median));
  return {median, 1.4826 * median_of()};
}

std::vector<double> adjust_sorted_logs(std::span<const double> log_p, std::size_t tests, Adjustment method) {
  double harmonic = 0;
  for (std::size_t i = 1; method == Adjustment::benjamini_yekutieli && i <= tests; ++i)
    harmonic += share_of(1, i);
  std::vector<double> adjusted(log_p.size());
  for (std::size_t i = 0; i < log_p.size(); ++i) {
    const std::array factors{share_of(tests, i + 1), harmonic * share_of(tests, i + 1),
                             static_cast<double>(tests - i), static_cast<double>(tests), 1.0};
    adjusted[i] = std::min(0.0, log_p[i] + std::log(factors.at(static_cast<std::size_t>(method))));
  }
  // Holm steps down from the smallest, and the others step up from the largest.
  if (method == Adjustment::holm) {
    std::partial_sum(adjusted.begin(), adjusted.end(), adjusted.begin(),
                     [](double a, double b) { return std::max(a, b); });
  } else {
    std::partial_sum(adjusted.rbegin(), adjusted.rend(), adjusted.rbegin(),
                     [](double a, double b) { return std::min(a, b); });
  }
  return adjusted;
}

const Choices& choices_of(Adjustment) {
  using enum Adjustment;
  static const Choices kChoices{
      "adjustment",
      {choice(benjamini_hochberg, "bh"), choice(benjamini_yekutieli, "by"), choice(holm, "holm"),
       choice(bonferroni, "bonferroni"), choice(none, "none")}};
  return kChoices;
}

}  // namespace ontosim
