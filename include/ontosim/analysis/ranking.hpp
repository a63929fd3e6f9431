// What else is like this? Ranks genes against seed genes, or genes and diseases against sets of terms.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

struct RankOptions {
  /// For each query; by default all.
  std::optional<std::uint64_t> top;
  std::uint64_t seed = 1;
};

struct RankedHit {
  static constexpr std::size_t kTerms = 3;

  /// Positions among the queries and the candidates.
  std::uint32_t query;
  std::uint32_t candidate;
  /// From 1. Ties go to the earlier candidate.
  std::uint32_t rank;
  float score;
  /// Against random queries of that size, with random candidates that are annotated as deeply.
  double p_value = NAN;
  /// The terms that carry most of what the two share, by their numbers in the ontology, or Items::kMissing.
  std::array<std::uint32_t, kTerms> terms{};
};

/// Where a seed would rank among the candidates, were it left out of its query.
struct RecoveredSeed {
  std::uint32_t query;
  std::string id;
  std::string name;
  std::size_t rank;
  std::size_t out_of;
};

struct Ranking {
  DataSet data;
  Items queries;
  Items candidates;
  /// By query, best first.
  std::vector<RankedHit> hits;
  /// Of the first 500 seeds of each query that has several.
  std::vector<RecoveredSeed> seeds;
  Notes notes;
};

/// `queries` are sets of genes or of terms, and `candidates` genes. A candidate's score is its mean with the
/// seeds, which are no candidates themselves. A term that the measure cannot score counts as its nearest
/// ancestors that it can.
Ranking rank(const Similarity& measure, Items queries, const Items& candidates,
             const RankOptions& options = {}, const Execution& execution = {});

}  // namespace ontosim
