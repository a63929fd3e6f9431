// What the ways of grouping terms share.
#pragma once

#include "model/contents.hpp"
#include "ontosim/analysis/reduction.hpp"

namespace ontosim {

/// From this share of a term's genes on, another term accounts for it.
constexpr double kMostGenes = 0.5;

struct TermToGroup {
  /// In the table, and in the ontology.
  Index row;
  Index term;
  /// Numbers for the study's genes in it, or else for all its genes; ascending.
  std::vector<Index> genes;
};

/// Terms of one list, branch and direction, best first.
struct TermsToGroup {
  const Branch* branch;
  Direction direction;
  Index list;
  std::vector<TermToGroup> terms;

  /// The terms at these positions, to be scored.
  Items items(std::span<const Index> positions) const;
};

/// Positions among those terms. Each group starts with its representative. A term may be in none.
using FoundGroups = std::vector<std::vector<Index>>;

/// Genes that do many things link terms that have nothing else in common. So with fewer than half of a term's
/// genes, a representative must make up for them in similarity.
bool accounts_for(double share, double similarity);

std::size_t shared_genes(std::span<const Index> a, std::span<const Index> b);

/// Average linkage. It adds to the response.
FoundGroups group_by_similarity(const Similarity& similarity, const TermsToGroup& given, Reduction& result,
                                const Execution& execution);

/// Adds the groups, and sets their members' rows.
void add_groups(const Ontology& ontology, const TermsToGroup& given, const FoundGroups& groups,
                Reduction& result);
/// Puts the groups of each list in the order of these ranks of their rows, and counts their new genes.
void finish_groups(std::span<const Index> rank_of_row, Reduction& result);

Reduction start_reduction(const ReduceOptions& options);

}  // namespace ontosim
