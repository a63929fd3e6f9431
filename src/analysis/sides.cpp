#include "analysis/sides.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "analysis/particularity.hpp"
#include "base/parallel.hpp"

namespace ontosim {
namespace {

std::vector<Pair> neighbouring_pairs(std::size_t count) {
  std::vector<Pair> pairs(count);
  for (Index i = 0; i < count; ++i) pairs[i] = {2 * i, 2 * i + 1};
  return pairs;
}

// Terms are alike if they are of one branch, and have numbers of genes within one doubling. Those that are
// annotated directly differ from those that are not.
class MatchedTerms {
 public:
  explicit MatchedTerms(const Similarity& similarity)
      : stratum_of_(similarity.model().contents().ontology().size(), kNone) {
    for (const BranchMeasure& measure : similarity.contents().branches) {
      const Branch& branch = *measure.branch;
      const std::vector<Index> genes = branch.genes_at_or_below();
      std::map<std::pair<Index, bool>, Index> strata;
      for (Node node = 0; node < genes.size(); ++node) {
        if (!measure.can_score(node)) continue;
        const std::pair<Index, bool> key(std::bit_width(genes[node]), branch.term_genes[node] > 0);
        const auto [stratum, is_new] = strata.emplace(key, to_index(members_.size()));
        if (is_new) members_.emplace_back();
        members_[stratum->second].push_back(branch.graph.term_of[node]);
        stratum_of_[branch.graph.term_of[node]] = stratum->second;
      }
    }
  }

  std::vector<Index> like(std::span<const Index> terms, Random& random) const {
    std::vector<std::size_t> counts(members_.size());
    for (const Index term : terms) {
      if (stratum_of_[term] != kNone) ++counts[stratum_of_[term]];
    }
    std::vector<Index> drawn;
    for (std::size_t stratum = 0; stratum < counts.size(); ++stratum)
      std::ranges::copy(random.few_of(members_[stratum], counts[stratum]), std::back_inserter(drawn));
    std::ranges::sort(drawn);
    return drawn;
  }

 private:
  std::vector<std::vector<Index>> members_;
  std::vector<Index> stratum_of_;
};

// Each draw is an independent pair, so the p-value is exact for any number of them.
std::vector<Sides> random_sides(const Similarity& standard, const Sides& sides, std::uint64_t seed,
                                const Execution& execution) {
  constexpr std::size_t kMembersDrawn = 100'000;
  const std::size_t members = sides[0].size() + sides[1].size();
  const std::size_t weight = has_gene_sets(sides) ? members * (4 + members / 250) : members;
  const std::size_t draws = std::clamp<std::size_t>(kMembersDrawn / weight / 50, 1, 20) * 50 - 1;
  const MatchedGenes genes(standard, execution);
  const MatchedTerms terms(standard);
  Random random(seed, Stream::random_sides);
  // The order of the sides must not change the draw.
  const std::size_t first =
      std::tie(sides[0].kind, sides[0].indices) <= std::tie(sides[1].kind, sides[1].indices) ? 0 : 1;
  std::vector<Sides> drawn(draws);
  for (Sides& pair : drawn) {
    for (const std::size_t own : {first, 1 - first}) {
      const Items& side = sides.at(own);
      pair.at(own) = unlabelled(side.kind, side.kind == ItemKind::gene ? genes.like(side.indices, random)
                                                                       : terms.like(side.indices, random));
    }
  }
  return drawn;
}

}  // namespace

bool has_gene_sets(const Sides& sides) {
  return std::ranges::any_of(
      sides, [](const Items& side) { return side.kind == ItemKind::gene && side.size() > 1; });
}

Items terms_of_side(const Similarity& similarity, const Items& side) {
  std::vector<Index> terms;
  for (const BranchMeasure& measure : similarity.contents().branches) {
    const Lists<Node> sets = measure.sets(side, {0, side.size()});
    for (const Node node : sets.values) terms.push_back(measure.branch->graph.term_of[node]);
  }
  sort_unique(terms);
  return unlabelled(ItemKind::term, std::move(terms));
}

Items term_sets_of(const Similarity& similarity, std::span<const Sides> pairs) {
  std::vector<std::vector<Index>> sets;
  for (const Sides& sides : pairs) {
    for (const Items& side : sides) sets.push_back(terms_of_side(similarity, side).indices);
  }
  return unlabelled_sets(ItemKind::term_set, std::move(sets));
}

std::vector<float> score_sides(const Similarity& similarity, std::span<const Sides> pairs,
                               const Execution& execution) {
  if (!has_gene_sets(pairs.front()))
    return similarity.pairs(term_sets_of(similarity, pairs), neighbouring_pairs(pairs.size()), execution);
  // Sets of genes are scored through the square of all their members, so few are taken at a time.
  constexpr std::size_t kGenesAtOnce = 256;
  const std::size_t at_once =
      std::max<std::size_t>(1, kGenesAtOnce / (pairs.front()[0].size() + pairs.front()[1].size()));
  const Range all{0, pairs.size()};
  const bool is_one_task = all.pieces(at_once) == 1;
  std::vector<float> scores(pairs.size());
  const Execution each =
      is_one_task ? execution : Execution{.threads = 1, .memory = execution.memory / worker_count(execution)};
  parallel_for(all.pieces(at_once), execution, "random sets", [&](std::size_t task, unsigned) {
    const Range some = all.piece(task, at_once);
    std::vector<std::vector<Index>> sets;
    for (const Sides& sides : some.of(pairs)) sets.insert(sets.end(), {sides[0].indices, sides[1].indices});
    std::ranges::copy(similarity.pairs(unlabelled_sets(ItemKind::gene_set, std::move(sets)),
                                       neighbouring_pairs(some.size()), each),
                      some.of(scores).begin());
  });
  return scores;
}

SidesByChance sides_by_chance(const Similarity& standard, const Similarity& similarity, const Sides& sides,
                              std::uint64_t seed, const Execution& execution) {
  if (!has_gene_sets(sides) && sides[0].kind == ItemKind::gene && sides[1].kind == ItemKind::gene) {
    const RandomPairs random(standard, sides[0].indices, sides[1].indices, execution);
    const Index a = sides[0].indices.front();
    const Index b = sides[1].indices.front();
    return {random.of(a, b), GeneParticularityCuts(similarity, random, execution).of(a, b)};
  }
  constexpr std::size_t kBest = 20;
  const std::vector<Sides> drawn = random_sides(standard, sides, seed, execution);
  const std::vector<float> scores = score_sides(standard, drawn, execution);
  std::vector<Index> order = indices(drawn.size());
  std::ranges::stable_sort(order, {}, [&](Index i) { return -std::fmax(scores[i], -INFINITY); });
  std::vector<Sides> best;
  for (const Index i : std::span(order).first(kBest)) best.push_back(drawn[i]);
  const Particularity particularity(similarity, term_sets_of(similarity, best));
  return {NullScores(scores), usual_particularity(particularity.pairs(neighbouring_pairs(kBest), execution))};
}

}  // namespace ontosim
