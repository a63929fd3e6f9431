#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "numeric/assignment.hpp"
#include "numeric/hierarchy.hpp"
#include "numeric/mixture.hpp"
#include "numeric/resampling.hpp"
#include "numeric/separation.hpp"
#include "ontosim/numeric/statistics.hpp"

namespace ontosim {
namespace {

double best_by_brute_force(const Matrix<float>& scores) {
  std::vector<Index> columns = indices(scores.columns());
  double best = -HUGE_VAL;
  do {
    double sum = 0;
    for (std::size_t row = 0; row < scores.rows(); ++row) sum += scores(row, columns[row]);
    best = std::max(best, sum);
  } while (std::ranges::next_permutation(columns).found);
  return best;
}

TEST(Assignment, EqualsBruteForce) {
  std::mt19937 engine(1);
  AssignmentSolver solver;
  for (int problem = 0; problem < 600; ++problem) {
    const std::size_t columns = 1 + engine() % 7;
    Matrix<float> scores(1 + engine() % columns, columns);
    // Few distinct values give many ties; some are negative.
    const std::size_t levels = problem % 2 == 0 ? 4 : 1024;
    for (float& score : scores.view().values()) score = static_cast<float>(engine() % levels) / 8 - 0.25F;
    const auto found = solver.solve(scores.view());
    std::vector<Index> used(found.begin(), found.end());
    double sum = 0;
    for (std::size_t row = 0; row < used.size(); ++row) sum += scores(row, used[row]);
    sort_unique(used);
    ASSERT_EQ(used.size(), scores.rows());
    ASSERT_EQ(sum, best_by_brute_force(scores));
  }
}

// R 4.2.2 on datasets::sleep: t.test(extra ~ group, data = sleep) and boxplot.stats(c(second, 12)).
TEST(Statistics, AgreeWithR) {
  std::vector<float> first{0.7F, -1.6F, -0.2F, -1.2F, -0.1F, 3.4F, 3.7F, 0.8F, 0.0F, 2.0F};
  std::vector<float> second{1.9F, 0.8F, 1.1F, 0.1F, -0.1F, 4.4F, 5.5F, 1.6F, 4.6F, 3.4F};
  sort_scores(first);
  sort_scores(second);
  const WelchTest test = welch_test(summarise(first), summarise(second));
  EXPECT_NEAR(test.t, -1.8608134675, 1e-6);
  EXPECT_NEAR(test.df, 17.7764735162, 1e-6);
  EXPECT_NEAR(test.p, 0.0793941402, 1e-7);

  second.push_back(12);
  const Summary box = summarise(second);
  const std::vector<double> drawn{box.lower_whisker, box.lower_hinge, box.median, box.upper_hinge,
                                  box.upper_whisker};
  const std::vector<double> of_r{-0.1, 0.95, 1.9, 4.5, 5.5};
  for (std::size_t i = 0; i < drawn.size(); ++i) EXPECT_NEAR(drawn[i], of_r[i], 1e-6);
  EXPECT_EQ(box.outliers, 1U);
}

std::vector<Observation> repeated(const std::vector<Observation>& sample, const std::vector<Index>& weights) {
  std::vector<Observation> copies;
  for (const Observation& observation : sample)
    copies.insert(copies.end(), weights[observation.a] * weights[observation.b], observation);
  return copies;
}

// Tries every gap, as the method's definition says.
double threshold_by_definition(const std::vector<Observation>& high, const std::vector<Observation>& low) {
  std::vector<float> scores;
  for (const auto* sample : {&high, &low})
    std::ranges::transform(*sample, std::back_inserter(scores), &Observation::score);
  sort_unique(scores);
  double best = NAN;
  std::size_t least = high.size() * low.size();
  for (std::size_t i = 1; i < scores.size(); ++i) {
    const double threshold = (double{scores[i - 1]} + scores[i]) / 2;
    const auto missed = static_cast<std::size_t>(
        std::ranges::count_if(high, [&](Observation x) { return x.score <= threshold; }));
    const auto passed = static_cast<std::size_t>(
        std::ranges::count_if(low, [&](Observation x) { return x.score >= threshold; }));
    if (missed * low.size() + passed * high.size() >= least) continue;
    least = missed * low.size() + passed * high.size();
    best = threshold;
  }
  return best;
}

TEST(Separation, WeightsActAsRepeats) {
  constexpr Index kUnits = 8;
  std::mt19937 engine(2);
  const auto unit = [&] { return static_cast<Index>(engine() % kUnits); };
  int with_threshold = 0;
  for (int problem = 0; problem < 500; ++problem) {
    std::vector<Observation> high(1 + engine() % 20);
    std::vector<Observation> low(1 + engine() % 20);
    for (Observation& x : high) x = {static_cast<float>(engine() % 16) / 8 - 0.5F, unit(), unit()};
    for (Observation& x : low) x = {static_cast<float>(engine() % 12) / 8 - 0.75F, unit(), unit()};
    sort_scores(high);
    sort_scores(low);
    std::vector<Index> weights(kUnits);
    for (Index& weight : weights) weight = static_cast<Index>(engine() % 3);
    const double expected = threshold_by_definition(repeated(high, weights), repeated(low, weights));
    const double found = Separation(high, low).best(weights).threshold;
    ASSERT_TRUE(found == expected || (std::isnan(found) && std::isnan(expected)))
        << problem << ": " << found << " for " << expected;
    with_threshold += std::isnan(found) ? 0 : 1;
  }
  EXPECT_GT(with_threshold, 300);
}

TEST(Separation, SortsManyScoresOfBothSigns) {
  std::mt19937 engine(3);
  std::normal_distribution<float> any(0, 100);
  std::vector<float> scores(50000);
  for (float& score : scores) score = any(engine);
  std::vector<Observation> observations;
  observations.reserve(scores.size());
  for (const float score : scores) observations.push_back({score, 0, 0});
  sort_scores(scores);
  sort_scores(observations);
  EXPECT_TRUE(std::ranges::is_sorted(scores));
  EXPECT_TRUE(std::ranges::is_sorted(observations, {}, &Observation::score));
}

TEST(Permutation, FewArrangementsAreAllTried) {
  const Lists<Index> classes{std::vector<Index>{0, 3, 7}, indices(7)};
  const auto low_units_first = [](std::span<const Index> stand_in) {
    return -1.0 * (stand_in[0] + stand_in[1] + stand_in[2]);
  };
  const PermutationTest test = permutation_test(classes, false, low_units_first, 200, 1, {});
  EXPECT_TRUE(test.exact);
  EXPECT_EQ(test.draws, 35U);
  EXPECT_DOUBLE_EQ(test.p, 1.0 / 35);
  EXPECT_NEAR(test.smallest_p, 1.0 / 35, 1e-12);
}

TEST(Hierarchy, CompleteLinkageJoinsByTheFarthestPair) {
  const std::vector<float> places{0, 10, 1, 13, 5};
  Distances distances(places.size());
  for (std::size_t a = 0; a < places.size(); ++a) {
    for (std::size_t b = a + 1; b < places.size(); ++b)
      distances.between(a, b) = std::abs(places[a] - places[b]);
  }
  const std::vector<Merge> merges = agglomerate(std::move(distances), Linkage::complete, {});
  std::vector<double> heights;
  std::ranges::transform(merges, std::back_inserter(heights), &Merge::height);
  EXPECT_EQ(heights, (std::vector<double>{1, 3, 5, 13}));
  EXPECT_EQ(cut_tree(merges, 3), (std::vector<Index>{0, 1, 0, 1, 2}));
}

TEST(Mixture, FindsPlantedClusters) {
  constexpr std::size_t kClusters = 4;
  std::mt19937 engine(4);
  std::normal_distribution<double> noise(0, 0.3);
  Matrix<double> points(80, 30);
  for (std::size_t i = 0; i < points.rows(); ++i) {
    for (std::size_t d = 0; d < points.columns(); ++d)
      points(i, d) = noise(engine) + (d % kClusters == i % kClusters ? 3 : 0);
  }
  const Matrix<double> centres = mixture_centres(points, {});
  ASSERT_EQ(centres.rows(), kClusters);
  for (std::size_t k = 0; k < kClusters; ++k) {
    for (std::size_t i = 0; i < points.rows(); ++i)
      EXPECT_NEAR(centres(k, i), i % kClusters == k ? 0.05 : 0, 1e-9);
  }
}

}  // namespace
}  // namespace ontosim
