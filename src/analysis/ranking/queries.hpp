// The two kinds of query. Each step adds the hits with their p-values.
#pragma once

#include "analysis/matched_genes.hpp"
#include "ontosim/analysis/ranking.hpp"

namespace ontosim {

/// How many random queries make a null, each against a pool of candidates.
constexpr std::size_t kRandomQueries = 64;

void rank_by_seeds(const Similarity& similarity, const RankOptions& options, Ranking& ranking,
                   const Execution& execution);
void rank_by_terms(const Similarity& similarity, const RankOptions& options, Ranking& ranking,
                   const Execution& execution);

/// The hits' genes, by their numbers in the data set.
std::vector<Index> genes_of_hits(const Ranking& ranking);

}  // namespace ontosim
