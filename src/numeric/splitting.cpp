#include "numeric/splitting.hpp"

#include <algorithm>
#include <cmath>

namespace ontosim {
namespace {

// The running sum at one rank. A swap changes it in constant time, and it is a lower bound of the maximum.
struct Witness {
  Index rank;
  std::int64_t weight;
  std::int64_t members;
};

Witness witness_of(const RunningSum& walk, std::span<const Index> ranks,
                   const RunningSum::Extremes& extremes) {
  const auto leading = ranks.first(extremes.members_to_highest);
  return {leading.back(), walk.total_weight(leading), std::ssize(leading)};
}

// Puts `rank` in place of the entry at `from`, keeping the order. `to` is its lower bound. Returns where it
// ends up.
std::size_t replace_sorted(std::vector<Index>& ranks, std::size_t from, std::size_t to, Index rank) {
  Index* values = ranks.data();
  if (to > from) {
    --to;
    std::copy(values + from + 1, values + to + 1, values + from);
  } else {
    std::copy_backward(values + to, values + from, values + from + 1);
  }
  values[to] = rank;
  return to;
}

}  // namespace

Splitting::Splitting(const RunningSum& walk, std::vector<std::vector<Index>> sets, double log_probability,
                     const Random& random)
    : random_(random) {
  for (std::vector<Index>& ranks : sets) {
    const RunningSum::Extremes extremes = walk.extremes(ranks);
    population_.push_back({std::move(ranks), extremes});
  }
  record_level(log_probability);
}

void Splitting::record_level(double log_probability) {
  std::ranges::stable_sort(population_, std::greater{},
                           [](const Member& set) { return set.extremes.highest; });
  Level& level =
      levels_.emplace_back(Level{log_probability, population_[population_.size() / 2].extremes.highest});
  for (const Member& set : population_) level.scores.push_back(set.extremes.score());
}

// Far in the tail, nearly all moves to any rank fail. So a third of the proposals stay on their side of the
// peak, and a third stay nearby. All three kinds are symmetric.
Index Splitting::propose(Index old_rank, std::size_t items) {
  constexpr std::size_t kScales = 8;
  const std::size_t kind = random_.below(3 * kScales);
  if (kind >= 2 * kScales) return to_index(random_.below(items));
  if (kind >= kScales)
    return to_index(old_rank < head_ ? random_.below(head_) : head_ + random_.below(items - head_));
  const std::size_t reach = 1 + (items >> (kind + 2));
  const std::size_t shifted = old_rank + random_.below(2 * reach + 1);
  return shifted < reach || shifted - reach >= items ? old_rank : to_index(shifted - reach);
}

// Metropolis steps, which leave the uniform distribution over the sets above the level as it is.
void Splitting::shuffle(const RunningSum& walk, double level, Member& set) {
  std::vector<Index>& ranks = set.ranks;
  const double per_other = share_of(1, walk.size() - ranks.size());
  std::int64_t total = walk.total_weight(ranks);
  Witness witness = witness_of(walk, ranks, set.extremes);
  // Deeper in the tail, errors have more levels to add up over.
  const std::size_t proposals = (30 + ranks.size() / 4) * (50 + levels_.size()) / 50;
  for (std::size_t step = 0; step < proposals; ++step) {
    const std::size_t from = random_.below(ranks.size());
    const Index leaving = ranks[from];
    const Index entering = propose(leaving, walk.size());
    const auto bound = std::ranges::lower_bound(ranks, entering);
    if (bound != ranks.end() && *bound == entering) continue;
    const std::size_t to =
        replace_sorted(ranks, from, static_cast<std::size_t>(bound - ranks.begin()), entering);

    const std::int64_t new_total = total - walk.weight(leaving) + walk.weight(entering);
    const std::int64_t left = leaving <= witness.rank ? 1 : 0;
    const std::int64_t entered = entering <= witness.rank ? 1 : 0;
    Witness moved{witness.rank,
                  witness.weight - left * walk.weight(leaving) + entered * walk.weight(entering),
                  witness.members - left + entered};
    const double sum = static_cast<double>(moved.weight) * (1 / static_cast<double>(new_total)) -
                       static_cast<double>(moved.rank + 1 - moved.members) * per_other;
    if (sum <= level) {
      const RunningSum::Extremes extremes = walk.extremes(ranks, new_total);
      if (extremes.highest <= level) {
        replace_sorted(ranks, to, from > to ? from + 1 : from, leaving);
        continue;
      }
      moved = witness_of(walk, ranks, extremes);
    }
    witness = moved;
    total = new_total;
  }
  set.extremes = walk.extremes(ranks, total);
}

bool Splitting::add_level(const RunningSum& walk) {
  const double level = levels_.back().median;
  const auto survivors = static_cast<std::size_t>(
      std::ranges::count_if(population_, [&](const Member& set) { return set.extremes.highest > level; }));
  if (survivors == 0) return false;
  const double log_probability =
      levels_.back().log_probability + std::log(share_of(survivors, population_.size()));
  std::vector<Index> peaks;
  peaks.reserve(population_.size());
  for (const Member& set : population_) peaks.push_back(set.ranks[set.extremes.members_to_highest - 1]);
  std::ranges::sort(peaks);
  head_ = peaks[peaks.size() * 3 / 4] + 1;
  population_.resize(kPopulation);
  for (std::size_t i = survivors; i < population_.size(); ++i) {
    population_[i] = population_[i < 2 * survivors ? i - survivors : random_.below(survivors)];
    shuffle(walk, level, population_[i]);
  }
  record_level(log_probability);
  return true;
}

double Splitting::log_tail(const RunningSum& walk, double score, double log_floor) {
  std::size_t i = 0;
  while (levels_[i].median < score && levels_[i].log_probability > log_floor &&
         (i + 1 < levels_.size() || add_level(walk)))
    ++i;
  const std::vector<double>& scores = levels_[i].scores;
  const auto reaching =
      static_cast<std::size_t>(std::ranges::count_if(scores, [&](double own) { return own >= score; }));
  return levels_[i].log_probability + std::log(share_of(reaching + 1, scores.size() + 1));
}

}  // namespace ontosim
