#include "numeric/gsea.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/parallel.hpp"

namespace ontosim {
namespace {

// The larger of two neighbouring sizes has the smaller p-values, by up to this power.
constexpr double kBeyondFloor = 1.2;

std::vector<std::size_t> sizes_to_sample(std::size_t largest, std::size_t items) {
  constexpr std::size_t kAllBelow = 30;
  std::vector<std::size_t> sizes{1};
  while (sizes.back() < largest) {
    const std::size_t fewer = std::min(sizes.back(), items - sizes.back());
    sizes.push_back(sizes.back() + (fewer < kAllBelow ? 1 : fewer / 5));
  }
  return sizes;
}

}  // namespace

GseaNull::GseaNull(const RunningSum& walk, std::size_t largest, std::uint64_t seed,
                   const Execution& execution)
    : walks_{walk, walk.reversed()},
      seed_(seed),
      sizes_(sizes_to_sample(largest, walk.size())),
      tails_(2 * sizes_.size()) {
  constexpr std::size_t kSamplesPerTask = 125;
  for (Tail& tail : tails_) tail.reach.resize(kSamples);
  const Range all{0, kSamples};
  parallel_for(all.pieces(kSamplesPerTask), execution, "random sets", [&](std::size_t task, unsigned) {
    const Range some = all.piece(task, kSamplesPerTask);
    for (std::size_t sample = some.begin; sample < some.end; ++sample) add_sample(sample);
  });
  parallel_for(tails_.size(), execution, "random sets", [&](std::size_t tail, unsigned) { summarise(tail); });
}

// In the order drawn, so that a smaller set of the same sample is the start of a larger one.
std::vector<Index> GseaNull::draw(std::size_t sample, std::size_t size) const {
  Random random(seed_, Stream::random_gene_sets, sample);
  std::vector<bool> is_taken(walk().size());
  std::vector<Index> ranks;
  ranks.reserve(size);
  while (ranks.size() < size) {
    const std::size_t rank = random.below(walk().size());
    if (!is_taken[rank]) ranks.push_back(to_index(rank));
    is_taken[rank] = true;
  }
  return ranks;
}

// The set is sorted once, and then thinned from the largest size down.
void GseaNull::add_sample(std::size_t sample) {
  const std::vector<Index> drawn = draw(sample, sizes_.back());
  // By bucket first, which leaves an insertion sort little to do.
  const Lists<Index> buckets = group_into_lists<Index>(2 * drawn.size(), [&](auto emit) {
    const std::uint64_t scale = (std::uint64_t{2} * drawn.size() << 32) / walk().size();
    for (Index turn = 0; turn < drawn.size(); ++turn) emit(drawn[turn] * scale >> 32, turn);
  });
  std::vector<Index> turns(buckets.values.begin(), buckets.values.end());
  for (std::size_t i = 1; i < turns.size(); ++i) {
    for (std::size_t j = i; j > 0 && drawn[turns[j]] < drawn[turns[j - 1]]; --j)
      std::swap(turns[j], turns[j - 1]);
  }
  std::vector<Index> ranks(turns.size());
  std::int64_t total = walk().total_weight(drawn);
  std::size_t present = turns.size();
  for (std::size_t i = sizes_.size(); i-- > 0;) {
    std::size_t kept = 0;
    for (const Index turn : std::span(turns).first(present)) {
      turns[kept] = turn;
      ranks[kept] = drawn[turn];
      kept += turn < sizes_[i] ? 1U : 0U;
    }
    total -= walk().total_weight(Range{kept, present}.of(drawn));
    present = kept;
    const RunningSum::Extremes extremes = walk().extremes(std::span(ranks).first(present), total);
    tails_[2 * i].reach[sample] = extremes.highest;
    tails_[2 * i + 1].reach[sample] = -extremes.lowest;
  }
}

void GseaNull::summarise(std::size_t tail) {
  Tail& own = tails_[tail];
  const std::vector<double>& opposite = tails_[tail ^ 1].reach;
  for (std::size_t sample = 0; sample < kSamples; ++sample) {
    const double score = RunningSum::Extremes{own.reach[sample], -opposite[sample]}.score();
    if (score >= 0) own.scores.push_back(score);
  }
  std::ranges::sort(own.scores);
  own.mean =
      std::accumulate(own.scores.begin(), own.scores.end(), 0.0) / static_cast<double>(own.scores.size());
  std::vector<double> reach = own.reach;
  std::ranges::nth_element(reach, reach.begin() + Splitting::kPopulation, std::greater{});
  own.first_level = reach[Splitting::kPopulation] + RunningSum::kRounding;
}

std::array<GseaNull::Neighbour, 2> GseaNull::neighbours_of(Observed set) const {
  const auto above = static_cast<std::size_t>(std::ranges::lower_bound(sizes_, set.size) - sizes_.begin());
  const std::size_t upper = 2 * above + (set.score < 0 ? 1 : 0);
  if (sizes_[above] == set.size) return {{{upper, 1}, {upper, 0}}};
  const double weight = share_of(set.size - sizes_[above - 1], sizes_[above] - sizes_[above - 1]);
  return {{{upper - 2, 1 - weight}, {upper, weight}}};
}

double GseaNull::normalised(Observed set) const {
  const Neighbour lower = neighbours_of(set).front();
  const Neighbour upper = neighbours_of(set).back();
  return set.score /
         (std::pow(tails_[lower.tail].mean, lower.weight) * std::pow(tails_[upper.tail].mean, upper.weight));
}

Splitting GseaNull::start_splitting(std::size_t tail) const {
  const bool is_negative = tail % 2 == 1;
  std::vector<std::vector<Index>> sets;
  for (std::size_t sample = 0; sample < kSamples; ++sample) {
    if (tails_[tail].reach[sample] <= tails_[tail].first_level) continue;
    std::vector<Index>& ranks = sets.emplace_back(draw(sample, sizes_[tail / 2]));
    for (Index& rank : ranks) rank = is_negative ? to_index(walk().size() - 1 - rank) : rank;
    std::ranges::sort(ranks);
  }
  const double log_probability = std::log(share_of(sets.size(), kSamples));
  return {walks_[tail % 2], std::move(sets), log_probability, Random(seed_, Stream::splitting, tail)};
}

double GseaNull::log_p_at(std::size_t tail, double score, double floor) {
  Tail& own = tails_[tail];
  score -= RunningSum::kRounding;
  const std::size_t of_sign = own.scores.size() + 1;
  // Where the best samples all tie, nothing can start from them.
  if (score <= own.first_level || (!own.splitting && std::ranges::max(own.reach) <= own.first_level)) {
    const auto reaching =
        static_cast<std::size_t>(own.scores.end() - std::ranges::lower_bound(own.scores, score));
    return std::log(share_of(reaching + 1, of_sign));
  }
  if (!own.splitting) own.splitting = start_splitting(tail);
  const double log_sign = std::log(share_of(of_sign, kSamples + 1));
  return std::min(
      0.0,
      own.splitting->log_tail(walks_[tail % 2], score, kBeyondFloor * std::log(floor) + log_sign) - log_sign);
}

double GseaNull::log_p(Observed set, double floor) {
  double sum = 0;
  for (const auto [tail, weight] : neighbours_of(set))
    sum += weight > 0 ? weight * log_p_at(tail, std::abs(set.score), floor) : 0;
  return std::max(sum, std::log(floor));
}

void GseaNull::prepare(std::span<const Observed> sets, const Execution& execution) {
  std::vector<double> furthest(tails_.size());
  for (const Observed set : sets) {
    for (const Neighbour neighbour : neighbours_of(set))
      furthest[neighbour.tail] = std::max(furthest[neighbour.tail], std::abs(set.score));
  }
  // The largest sizes take longest, so they start first.
  parallel_for(tails_.size(), execution, "small p-values", [&](std::size_t task, unsigned) {
    const std::size_t tail = tails_.size() - 1 - task;
    log_p_at(tail, furthest[tail], kSmallestP);
  });
}

}  // namespace ontosim
