#include "numeric/resampling.hpp"

#include <algorithm>
#include <atomic>
#include <boost/math/special_functions/gamma.hpp>
#include <map>

#include "base/parallel.hpp"

namespace ontosim {
namespace {

double log_factorial(std::size_t n) { return boost::math::lgamma(static_cast<double>(n) + 1); }

// Sums in another order differ in their last bits, and must still count as ties.
bool at_least(double value, double observed) { return value >= observed - 1e-12 * std::abs(observed); }

PermutationTest try_all(const Lists<Index>& classes, const Statistic& statistic, double observed) {
  std::vector<Index> labels;
  for (Index label = 0; label < classes.size(); ++label)
    labels.insert(labels.end(), classes[label].size(), label);
  PermutationTest test{.exact = true};
  std::size_t hits = 0;
  std::vector<Index> stand_in(labels.size());
  do {
    std::vector<Index> next(classes.offsets.begin(), classes.offsets.end());
    for (Index unit = 0; unit < labels.size(); ++unit) stand_in[classes.values[next[labels[unit]]++]] = unit;
    hits += at_least(statistic(stand_in), observed) ? 1U : 0U;
    ++test.draws;
  } while (std::ranges::next_permutation(labels).found);
  test.p = static_cast<double>(hits) / static_cast<double>(test.draws);
  return test;
}

}  // namespace

PermutationTest permutation_test(const Lists<Index>& classes, bool interchangeable,
                                 const Statistic& statistic, std::size_t draws, std::uint64_t seed,
                                 const Execution& execution) {
  constexpr double kFewArrangements = 5000;
  constexpr std::size_t kFewUnits = 100;
  const std::size_t units = classes.values.size();
  double log_arrangements = log_factorial(units);
  double log_equivalent = 0;
  std::map<std::size_t, std::size_t> of_size;
  for (std::size_t label = 0; label < classes.size(); ++label) {
    log_arrangements -= log_factorial(classes[label].size());
    if (interchangeable) log_equivalent += std::log(++of_size[classes[label].size()]);
  }

  const double observed = statistic(indices(units));
  PermutationTest test{.draws = draws};
  if (log_arrangements < std::log(kFewArrangements) && units < kFewUnits) {
    test = try_all(classes, statistic, observed);
  } else {
    std::atomic<std::size_t> hits = 0;
    parallel_for(draws, execution, "permuting", [&](std::size_t draw, unsigned) {
      std::vector<Index> stand_in = indices(units);
      Random(seed, Stream::permutation, draw).shuffle_front(stand_in, units);
      if (at_least(statistic(stand_in), observed)) ++hits;
    });
    test.p = static_cast<double>(hits + 1) / static_cast<double>(draws + 1);
  }
  test.smallest_p = std::max(std::exp(log_equivalent - log_arrangements),
                             test.exact ? 0 : 1 / static_cast<double>(draws + 1));
  return test;
}

void draw_within_classes(const Lists<Index>& classes, Random& random, std::span<Index> weights) {
  for (std::size_t label = 0; label < classes.size(); ++label) {
    const auto units = classes[label];
    for (std::size_t i = 0; i < units.size(); ++i) ++weights[units[random.below(units.size())]];
  }
}

}  // namespace ontosim
