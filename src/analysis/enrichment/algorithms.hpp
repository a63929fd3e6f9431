// topGO's six algorithms, on one branch and one list. docs/enrichment.md defines them.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "model/branch.hpp"
#include "numeric/gsea.hpp"
#include "numeric/tails.hpp"
#include "ontosim/analysis/enrichment.hpp"

namespace ontosim {

/// The universe's genes that have a term in a branch. They are numbered in the order given, best score first.
struct BranchUniverse {
  const Branch* branch;
  /// By gene: its position among all the universe's genes, and its terms with their ancestors.
  std::vector<Index> positions;
  Lists<Node> terms_of;
  /// By node, ascending.
  Lists<Index> genes_below;
  /// For scores, by gene: one past the last gene with the same score.
  std::vector<Index> tie_end;
  Hypergeometric hypergeometric;

  /// `genes` are numbers in the data set, or Items::kMissing. `scores` are sorted, or empty.
  BranchUniverse(const Branch& own_branch, std::span<const Index> genes, std::span<const double> scores);
  std::size_t size() const { return positions.size(); }
  /// The positions of a term's genes.
  std::vector<Index> ranks_of(Node node) const;
};

struct TermTests {
  const BranchUniverse& universe;
  /// The study's genes, ascending; unused for scores.
  std::span<const Index> study;
  Test test;
  /// Only for GSEA, whose tails it refines.
  GseaNull* gsea;
  /// Terms outside these sizes take no part.
  std::size_t min_size;
  std::size_t max_size;
  bool intersect_parents;
};

struct TermResult {
  Node node;
  Index hits;
  double log_p;
};

struct EnrichmentAlgorithm {
  Algorithm id;
  std::string_view name;
  std::string_view summary;
  bool takes_scores;
  /// One result for each term that is large enough and, for a study, has a hit. All others have p = 1.
  std::vector<TermResult> (*run)(const TermTests&);
};

const EnrichmentAlgorithm& row_of(Algorithm algorithm);

}  // namespace ontosim
