// Ranks genes or diseases against sets of terms.
#include <algorithm>
#include <map>

#include "analysis/null_scores.hpp"
#include "analysis/ranking/queries.hpp"
#include "base/parallel.hpp"
#include "similarity/contents.hpp"

namespace ontosim {
namespace {

// Replaces each term that the measure cannot score by its nearest ancestors that it can.
std::vector<Index> scorable_form(const Similarity& similarity, std::span<const Index> query) {
  std::vector<Index> terms;
  for (const BranchMeasure& measure : similarity.contents().branches) {
    const Graph& graph = measure.branch->graph;
    std::vector<Node> nodes;
    for (const Index term : query) nodes.push_back(graph.node_of[term]);
    std::erase(nodes, kNone);
    while (!nodes.empty()) {
      std::vector<Node> parents;
      for (const Node node : nodes) {
        if (measure.can_score(node)) terms.push_back(graph.term_of[node]);
        if (!measure.can_score(node)) std::ranges::copy(graph.parents[node], std::back_inserter(parents));
      }
      sort_unique(parents);
      nodes = std::move(parents);
    }
  }
  sort_unique(terms);
  return terms;
}

// Queries share a null with those up to a quarter larger, which errs on the safe side.
std::size_t size_class(std::size_t terms) {
  std::size_t size = 1;
  while (size < terms) size += std::max<std::size_t>(1, size / 4);
  return size;
}

// Terms are drawn as often as they are used in annotations.
class RandomQueries {
 public:
  RandomQueries(const Similarity& similarity, std::uint64_t seed) : seed_(seed) {
    for (const BranchMeasure& measure : similarity.contents().branches) {
      for (const Node node : measure.branch->gene_terms.values) {
        if (measure.can_score(node)) uses_.push_back(measure.branch->graph.term_of[node]);
      }
    }
  }

  void add(std::size_t size, std::vector<std::vector<Index>>& queries) const {
    Random random(seed_, Stream::random_queries, size);
    for (std::size_t draw = 0; draw < kRandomQueries; ++draw)
      sort_unique(queries.emplace_back(random.few_of(uses_, size)));
  }

 private:
  std::uint64_t seed_;
  std::vector<Index> uses_;
};

void add_p_values(const Similarity& similarity, std::uint64_t seed, Ranking& ranking,
                  const Execution& execution) {
  const MatchedGenes matched(similarity, execution);
  const MatchedGenes::Pool pool = matched.spread(genes_of_hits(ranking));
  const RandomQueries random(similarity, seed);
  std::map<std::size_t, std::size_t> class_numbers;
  std::vector<std::size_t> class_of;
  std::vector<std::vector<Index>> drawn;
  for (const std::vector<Index>& terms : ranking.queries.members) {
    const auto [known, is_new] = class_numbers.emplace(size_class(terms.size()), class_numbers.size());
    if (is_new) random.add(known->first, drawn);
    class_of.push_back(known->second);
  }
  const Matrix<float> scores =
      similarity.matrix(unlabelled_sets(ItemKind::term_set, std::move(drawn)), pool.genes, execution);
  const Lists<RankedHit*> by_cell =
      group_into_lists<RankedHit*>(class_numbers.size() * matched.strata(), [&](auto emit) {
        for (RankedHit& hit : ranking.hits)
          emit(class_of[hit.query] * matched.strata() +
                   matched.stratum_of(ranking.candidates.indices[hit.candidate]),
               &hit);
      });
  parallel_for(by_cell.size(), execution, "p-values", [&](std::size_t cell, unsigned) {
    if (by_cell[cell].empty()) return;
    const Range columns = pool.positions[cell % matched.strata()];
    std::vector<float> some;
    for (std::size_t draw = 0; draw < kRandomQueries; ++draw) {
      const auto row =
          scores.row(cell / matched.strata() * kRandomQueries + draw).subspan(columns.begin, columns.size());
      some.insert(some.end(), row.begin(), row.end());
    }
    const NullScores null(std::move(some));
    for (RankedHit* hit : by_cell[cell]) hit->p_value = null.p_value(hit->score);
  });
}

}  // namespace

void rank_by_terms(const Similarity& similarity, const RankOptions& options, Ranking& ranking,
                   const Execution& execution) {
  Items queries = ranking.queries;
  for (std::vector<Index>& terms : queries.members) terms = scorable_form(similarity, terms);
  const auto collect = [&](std::span<const ScoredPair> found) {
    for (const auto [pair, score] : found) {
      const bool follows = !ranking.hits.empty() && ranking.hits.back().query == pair.a;
      ranking.hits.push_back({pair.a, pair.b, follows ? ranking.hits.back().rank + 1 : 1, score});
    }
  };
  similarity.edges(queries, ranking.candidates, {.top = options.top.value_or(ranking.candidates.size())},
                   collect, execution);
  if (!ranking.hits.empty()) add_p_values(similarity, options.seed, ranking, execution);
}

}  // namespace ontosim
