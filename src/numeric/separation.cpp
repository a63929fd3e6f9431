#include "numeric/separation.hpp"

#include <algorithm>
#include <bit>
#include <boost/sort/spreadsort/float_sort.hpp>
#include <numeric>
#include <utility>

namespace ontosim {
namespace {

namespace spreadsort = boost::sort::spreadsort;

Index count_below(std::span<const Observation> sample, float score) {
  return static_cast<Index>(std::ranges::lower_bound(sample, score, {}, &Observation::score) -
                            sample.begin());
}

Index count_up_to(std::span<const Observation> sample, float score) {
  return static_cast<Index>(std::ranges::upper_bound(sample, score, {}, &Observation::score) -
                            sample.begin());
}

Index weight_of(const Observation& observation, std::span<const Index> weights) {
  return weights[observation.a] * weights[observation.b];
}

std::uint64_t total_weight(std::span<const Observation> sample, std::span<const Index> weights) {
  std::uint64_t total = 0;
  for (const Observation& observation : sample) total += weight_of(observation, weights);
  return total;
}

}  // namespace

void sort_scores(std::span<Observation> observations) {
  spreadsort::float_sort(
      observations.begin(), observations.end(),
      [](const Observation& x, unsigned bits) {
        return std::int64_t{std::bit_cast<std::int32_t>(x.score)} >> bits;
      },
      [](const Observation& x, const Observation& y) { return x.score < y.score; });
}

void sort_scores(std::span<float> scores) {
  spreadsort::float_sort(scores.begin(), scores.end(), [](float x, unsigned bits) {
    return std::int64_t{std::bit_cast<std::int32_t>(x)} >> bits;
  });
}

Separation::Separation(std::span<const Observation> high, std::span<const Observation> low,
                       std::vector<double> grid)
    : high_(high), low_(low), grid_(std::move(grid)) {
  for (const double threshold : grid_) {
    candidates_.push_back(
        {count_up_to(high, static_cast<float>(threshold)), count_below(low, static_cast<float>(threshold))});
  }
  // Moving a cut up past a low score only helps, so the best gap lies just beneath a high score.
  Index low_end = 0;
  for (Index i = 0; grid_.empty() && i < high.size(); ++i) {
    while (low_end < low.size() && low[low_end].score < high[i].score) ++low_end;
    if (candidates_.empty() || low_end > candidates_.back().low_end) candidates_.push_back({i, low_end});
  }
}

Cut Separation::best(std::span<const Index> weights) const {
  struct Below {
    std::uint64_t high = 0;
    std::uint64_t low = 0;
  };
  std::vector<Below> below;
  below.reserve(candidates_.size());
  Below total;
  Candidate done{0, 0};
  const auto advance = [&](Candidate to) {
    total.high += total_weight(Range{done.high_end, to.high_end}.of(high_), weights);
    total.low += total_weight(Range{done.low_end, to.low_end}.of(low_), weights);
    done = to;
  };
  for (const Candidate candidate : candidates_) {
    advance(candidate);
    below.push_back(total);
  }
  advance({static_cast<Index>(high_.size()), static_cast<Index>(low_.size())});
  if (total.high == 0 || total.low == 0) return {};

  // Over a common denominator, so that equal sums compare equal.
  const auto least = std::ranges::min_element(
      below, {}, [&](Below x) { return x.high * total.low + (total.low - x.low) * total.high; });
  const auto i = static_cast<std::size_t>(least - below.begin());
  return {grid_.empty() ? midpoint_at(candidates_[i], weights) : grid_[i], share_of(least->high, total.high),
          share_of(total.low - least->low, total.low)};
}

double Separation::midpoint_at(Candidate candidate, std::span<const Index> weights) const {
  const auto counts = [&](const Observation& observation) { return weight_of(observation, weights) > 0; };
  double beneath = NAN;
  double above = NAN;
  for (const auto& [sample, end] :
       {std::pair(high_, candidate.high_end), std::pair(low_, candidate.low_end)}) {
    const auto last = std::find_if(std::make_reverse_iterator(sample.begin() + end), sample.rend(), counts);
    const auto next = std::find_if(sample.begin() + end, sample.end(), counts);
    if (last != sample.rend()) beneath = std::fmax(beneath, last->score);
    if (next != sample.end()) above = std::fmin(above, next->score);
  }
  return (beneath + above) / 2;
}

Cut Separation::at(double threshold) const {
  const auto score = static_cast<float>(threshold);
  return {threshold, share_of(count_up_to(high_, score), high_.size()),
          share_of(low_.size() - count_below(low_, score), low_.size())};
}

double Separation::auc() const {
  std::uint64_t twice_wins = 0;
  std::size_t below = 0;
  std::size_t up_to = 0;
  for (const Observation& observation : high_) {
    while (below < low_.size() && low_[below].score < observation.score) ++below;
    while (up_to < low_.size() && low_[up_to].score <= observation.score) ++up_to;
    twice_wins += below + up_to;
  }
  return share_of(twice_wins, 2 * high_.size() * low_.size());
}

}  // namespace ontosim
