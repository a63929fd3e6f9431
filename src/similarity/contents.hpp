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

  const SetMeasure& of(ItemKind kind) const { return kind == ItemKind::term ? *of_terms : *of_genes; }
  bool can_score(Node node) const { return needs == Needs::graph || branch->has_ic(node); }
  /// Each item's terms in this branch; none for an item that is missing here.
  Lists<Node> sets(const Items& items, Range range) const;
};

struct Similarity::Contents {
  Model model;
  MeasureOptions options;
  std::vector<BranchMeasure> branches;
};

}  // namespace ontosim
