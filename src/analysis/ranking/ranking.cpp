#include <fmt/format.h>

#include <algorithm>

#include "analysis/clustering/tree_of.hpp"
#include "analysis/ranking/queries.hpp"
#include "analysis/shared_terms.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"
#include "base/tally.hpp"
#include "model/contents.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

void add_terms(const Similarity& similarity, Ranking& ranking, const Execution& execution) {
  // A query is one set of terms, or a run of seed genes.
  const bool by_terms = ranking.queries.kind == ItemKind::term_set;
  std::vector<Range> positions;
  std::vector<Index> seeds;
  for (const std::vector<Index>& members : ranking.queries.members) {
    const std::size_t first = by_terms ? positions.size() : seeds.size();
    positions.push_back({first, first + (by_terms ? 1 : members.size())});
    if (!by_terms) seeds.insert(seeds.end(), members.begin(), members.end());
  }
  const std::vector<Index> genes = genes_of_hits(ranking);
  const SharedTerms shared(similarity.model(), by_terms,
                           by_terms ? ranking.queries : unlabelled(ItemKind::gene, seeds),
                           unlabelled(ItemKind::gene, genes), execution);
  constexpr std::size_t kHitsPerTask = 1024;
  const Range all{0, ranking.hits.size()};
  PerWorker<SharedTerms::Search> searches(execution);
  parallel_for(all.pieces(kHitsPerTask), execution, "explaining", [&](std::size_t task, unsigned worker) {
    SharedTerms::Search& search = searches.get(worker, shared);
    Index query = kNone;
    for (RankedHit& hit : all.piece(task, kHitsPerTask).of(ranking.hits)) {
      if (hit.query != query) search.set_query(positions[hit.query]);
      query = hit.query;
      hit.terms.fill(Items::kMissing);
      std::ranges::transform(
          search.with(position_of(ranking.candidates.indices[hit.candidate], genes), RankedHit::kTerms),
          hit.terms.begin(), &CarryingTerm::term);
    }
  });
}

}  // namespace

std::vector<Index> genes_of_hits(const Ranking& ranking) {
  std::vector<bool> is_hit(ranking.data.contents().genes.size());
  for (const RankedHit& hit : ranking.hits) is_hit[ranking.candidates.indices[hit.candidate]] = true;
  std::vector<Index> genes = indices(is_hit.size());
  std::erase_if(genes, [&](Index gene) { return !is_hit[gene]; });
  return genes;
}

namespace {

// A few observed terms are looked for among whole genes or diseases, which relatedness scores one way only.
Similarity for_queries(const Similarity& similarity, const Items& queries) {
  MeasureOptions measure = similarity.options();
  if (queries.kind != ItemKind::term_set || !measure.is_plain_relatedness()) return similarity;
  measure.rows_are_queries = true;
  return Similarity(similarity.model(), measure);
}

}  // namespace

Ranking rank(const Similarity& measure, Items queries, const Items& candidates, const RankOptions& options,
             const Execution& execution) {
  const Similarity similarity = for_queries(measure, queries);
  similarity.require_fixed_scores("a ranking");
  if (options.top == 0U) throw UsageError(message("{} must be at least 1.", option("top")));
  if (queries.members.size() != queries.size() || candidates.kind != ItemKind::gene)
    throw UsageError("a ranking takes sets as its queries, and genes as its candidates.");
  Ranking ranking{similarity.model().data(), std::move(queries), in_given_order(candidates)};
  const std::size_t most = ranking.queries.size() * std::min<std::uint64_t>(ranking.candidates.size(),
                                                                            options.top.value_or(UINT64_MAX));
  const Execution rest =
      after_holding(2 * most * sizeof(RankedHit),
                    counted(most, "hit") + message(", which {} would limit", option("top")), execution);
  ranking.hits.reserve(most);
  (ranking.queries.kind == ItemKind::term_set ? rank_by_terms : rank_by_seeds)(similarity, options, ranking,
                                                                               rest);
  add_terms(similarity, ranking, rest);

  Tally unranked;
  for (Index query = 0; query < ranking.queries.size(); ++query) {
    if (!ranking.queries.members[query].empty() &&
        !std::ranges::binary_search(ranking.hits, query, {}, &RankedHit::query))
      unranked.add(NoteKind::missing, "without a hit, as no candidate has a score with it",
                   ranking.queries.labels[query]);
  }
  unranked.report({}, "set", ranking.notes);
  return ranking;
}

}  // namespace ontosim
