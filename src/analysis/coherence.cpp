#include <algorithm>

#include "analysis/grouped_genes.hpp"
#include "analysis/matched_genes.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"
#include "numeric/random.hpp"
#include "ontosim/analysis/significance.hpp"
#include "ontosim/base/text.hpp"
#include "ontosim/numeric/statistics.hpp"

namespace ontosim {
namespace {

// `members` ascend.
double mean_within(const Matrix<float>& scores, std::span<const Index> members) {
  double sum = 0;
  std::size_t count = 0;
  for (std::size_t i = 0; i < members.size(); ++i) {
    const auto row = scores.row(members[i]);
    for (const Index other : members.subspan(i + 1)) {
      if (std::isnan(row[other])) continue;
      sum += row[other];
      ++count;
    }
  }
  return sum / static_cast<double>(count);
}

// The genes of all sets and the pool that random sets are drawn from, in one matrix.
class CoherenceTest {
 public:
  CoherenceTest(const Similarity& similarity, const GroupedGenes& grouped, std::uint64_t seed,
                const Execution& execution)
      : grouped_(grouped), matched_(similarity, execution), seed_(seed) {
    // Random sets must rarely share genes, or they would vary less than real ones.
    constexpr std::size_t kPoolPerGene = 10;
    std::vector<std::size_t> sizes(matched_.strata());
    for (std::size_t set = 0; set < grouped.members.size(); ++set) {
      const std::vector<std::size_t> own = composition(set);
      for (std::size_t i = 0; i < sizes.size(); ++i) {
        if (own[i] > 0) sizes[i] = std::max({sizes[i], MatchedGenes::kPool, kPoolPerGene * own[i]});
      }
    }
    pool_ = matched_.draw(sizes, seed);
    all_ = grouped.genes.followed_by(pool_.genes).distinct();
    const Execution rest = after_holding(all_.size() * all_.size() * sizeof(float),
                                         "all pairs of " + counted(all_.size(), "gene"), execution);
    scores_ = similarity.matrix(all_, all_, rest);
    for (const Index gene : pool_.genes.indices) pool_positions_.push_back(position(gene));
  }

  Coherence test(std::size_t set, std::optional<std::uint64_t> draws, const Execution& execution) const {
    std::vector<Index> members;
    for (const Index member : grouped_.members[set])
      members.push_back(position(grouped_.genes.indices[member]));
    Coherence result{.genes = members.size(), .mean = mean_within(scores_, members)};
    if (std::isnan(result.mean)) return result;

    const auto affordable = [&](std::size_t wanted) {
      return affordable_draws(wanted, members.size() * members.size());
    };
    const std::size_t usual = draws.value_or(affordable(CoherenceOptions::kUsualDraws));
    compare_with_random(set, usual, result, execution);
    // Among many sets, the smallest p must survive their adjustment.
    constexpr std::size_t kDrawsPerSet = 100;
    constexpr std::size_t kMostDraws = 200'000;
    const std::size_t needed = affordable(std::min(kDrawsPerSet * grouped_.members.size(), kMostDraws) - 1);
    for (std::size_t count = usual;
         !draws && count < needed && result.p_value * static_cast<double>(count) < 5;) {
      count = std::min(10 * count + 9, needed);
      compare_with_random(set, count, result, execution);
    }
    return result;
  }

 private:
  void compare_with_random(std::size_t set, std::size_t draws, Coherence& result,
                           const Execution& execution) const {
    const std::vector<std::size_t> own = composition(set);
    std::vector<double> means(draws);
    parallel_for(means.size(), execution, {}, [&](std::size_t draw, unsigned) {
      Random random(seed_, Stream::random_sets, set * means.size() + draw);
      std::vector<Index> pool = pool_positions_;
      std::vector<Index> drawn;
      for (std::size_t stratum = 0; stratum < own.size(); ++stratum) {
        const std::span<Index> candidates = pool_.positions[stratum].of(pool);
        random.shuffle_front(candidates, own[stratum]);
        std::ranges::copy(candidates.first(own[stratum]), std::back_inserter(drawn));
      }
      std::ranges::sort(drawn);
      means[draw] = mean_within(scores_, drawn);
    });
    std::erase_if(means, [](double mean) { return std::isnan(mean); });
    result.draws = means.size();
    result.expected = std::accumulate(means.begin(), means.end(), 0.0) / static_cast<double>(means.size());
    const auto as_high = std::ranges::count_if(means, [&](double mean) { return mean >= result.mean; });
    result.p_value = static_cast<double>(as_high + 1) / static_cast<double>(means.size() + 1);
  }

  std::vector<std::size_t> composition(std::size_t set) const {
    std::vector<std::size_t> counts(matched_.strata());
    for (const Index member : grouped_.members[set])
      ++counts[matched_.stratum_of(grouped_.genes.indices[member])];
    return counts;
  }
  Index position(Index gene) const { return position_of(gene, all_.indices); }

  const GroupedGenes& grouped_;
  MatchedGenes matched_;
  std::uint64_t seed_;
  MatchedGenes::Pool pool_;
  Items all_;
  Matrix<float> scores_;
  std::vector<Index> pool_positions_;
};

}  // namespace

CoherenceResult test_coherence(const Similarity& similarity, const Groups& sets,
                               const CoherenceOptions& options, const Execution& execution) {
  if (options.draws == 0U || options.draws > 1'000'000U)
    throw UsageError(message("{} must be from 1 to 1,000,000.", option("draws")));
  const GroupedGenes grouped = resolve_groups(similarity, sets, options.strict);
  const CoherenceTest test(similarity, grouped, options.seed, execution);
  CoherenceResult result{.missing = grouped.genes.missing, .notes = grouped.genes.notes};
  std::vector<double> p_values;
  for (std::size_t set = 0; set < sets.size(); ++set) {
    result.sets.push_back(test.test(
        set, options.draws,
        step_of(execution, "random sets", share_of(set, sets.size()), share_of(set + 1, sets.size()))));
    result.sets.back().name = sets[set].name;
    p_values.push_back(result.sets.back().p_value);
  }
  if (std::ranges::all_of(p_values, [](double p) { return std::isnan(p); }))
    throw InputError("no set has two genes that can be scored.");
  const std::vector<double> adjusted = benjamini_hochberg(p_values);
  for (std::size_t set = 0; set < sets.size(); ++set) result.sets[set].adjusted_p_value = adjusted[set];
  return result;
}

}  // namespace ontosim
