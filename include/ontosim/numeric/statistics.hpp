// Summaries and tests of samples of scores.
#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>
#include "ontosim/base/choice.hpp"

namespace ontosim {

/// A sample's moments and its boxplot, as R's boxplot.stats draws it. An empty sample is all NaN.
struct Summary {
  std::size_t count = 0;
  double mean = NAN;
  double variance = NAN;
  double min = NAN;
  double lower_whisker = NAN;
  double lower_hinge = NAN;
  double median = NAN;
  double upper_hinge = NAN;
  double upper_whisker = NAN;
  double max = NAN;
  std::size_t outliers = 0;
  /// Enough of the outliers to draw them: those at least 1/200 of the range apart.
  std::vector<float> distinct_outliers;
};

Summary summarise(std::span<const float> sorted);

/// Welch's two-sided t-test. All NaN if a sample has fewer than two values. If neither varies, t is
/// infinite and p is 0, or all are NaN where the means are equal too.
struct WelchTest {
  double t = NAN;
  double df = NAN;
  double p = NAN;
};

WelchTest welch_test(const Summary& a, const Summary& b);

/// R's default quantile (type 7).
double quantile(std::span<const double> sorted, double probability);

/// The median, and the median absolute deviation from it times 1.4826, as R's mad gives it. NaN for no
/// values.
std::pair<double, double> median_and_mad(std::vector<float> values);

enum class Adjustment { benjamini_hochberg, benjamini_yekutieli, holm, bonferroni, none };
const Choices& choices_of(Adjustment);

/// On the logarithms of the smallest p-values of `tests`, ascending; the others are taken to be 1.
std::vector<double> adjust_sorted_logs(std::span<const double> log_p, std::size_t tests, Adjustment method);

/// Benjamini and Hochberg's adjusted p-values; NaN stays NaN. Where `p_values` were picked out of more
/// tests, `tests` is that number and the result errs on the safe side.
std::vector<double> benjamini_hochberg(std::span<const double> p_values, std::size_t tests = 0);

}  // namespace ontosim
