// The two sides of a comparison, and random ones like them.
#pragma once

#include <array>

#include "analysis/verdict_rules.hpp"

namespace ontosim {

/// Each is one gene, several genes, or terms.
using Sides = std::array<Items, 2>;

bool has_gene_sets(const Sides& sides);

/// The terms that a side is scored by, ascending.
Items terms_of_side(const Similarity& similarity, const Items& side);
/// Those of each pair of sides, as two sets in a row.
Items term_sets_of(const Similarity& similarity, std::span<const Sides> pairs);

std::vector<float> score_sides(const Similarity& similarity, std::span<const Sides> pairs,
                               const Execution& execution);

struct SidesByChance {
  NullScores scores;
  ParticularityCuts cuts;
};

/// The scores under `standard` of random sides that have as many members, each annotated as deeply or used as
/// widely; and the particularities under `similarity` that are usual among the best of those.
SidesByChance sides_by_chance(const Similarity& standard, const Similarity& similarity, const Sides& sides,
                              std::uint64_t seed, const Execution& execution);

}  // namespace ontosim
