// What the public handle Similarity holds.
#pragma once

#include <memory>
#include <vector>

#include "model/contents.hpp"
#include "ontosim/similarity/similarity.hpp"
#include "similarity/catalog.hpp"

namespace ontosim {

/// The measure within one branch.
struct BranchMeasure {
  const Branch* branch;
  Needs needs;
  std::unique_ptr<TermMeasure> terms;
  std::unique_ptr<SetMeasure> of_terms;
  std::unique_ptr<SetMeasure> of_genes;
  std::unique_ptr<SetMeasure> of_gene_sets;

  const SetMeasure& of(ItemKind kind) const;
  bool can_score(Node node) const { return needs == Needs::graph || branch->has_ic(node); }
  /// Each item's terms in this branch, or a gene set's genes that have some; none for an item that is missing
  /// here.
  bool has_terms(Index gene) const;
  Lists<Node> sets(const Items& items, Range range) const;
};

struct Similarity::Contents {
  Model model;
  MeasureOptions options;
  std::vector<BranchMeasure> branches;
};

}  // namespace ontosim
