// Par(A,B): the share of A's information that B lacks (Bettembourg, Diot and Dameron 2014, as
// docs/threshold.md reads it). Over several branches, the sums run over those in which both have terms.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "similarity/contents.hpp"
#include "similarity/terms/ancestor_sweep.hpp"

namespace ontosim {

class Particularity {
 public:
  /// The items are genes or term sets.
  Particularity(const Similarity& similarity, const Items& items);

  /// Par(row, column).
  Matrix<float> matrix(const Execution& execution) const;
  /// Par(a, b) and Par(b, a).
  std::vector<std::array<float, 2>> pairs(std::span<const Pair> pairs, const Execution& execution) const;
  /// The ontology's terms that A has and B lacks, with what each adds to A's own information.
  std::vector<std::pair<Index, double>> own_terms(Index a, Index b) const;

 private:
  struct InBranch {
    const Graph* graph;
    Lists<Node> sets;
    Lists<Node> closures;
    /// All sets' most specific terms, and each set's as positions among them.
    UsedTerms leaves;
    std::vector<float> information;
    AncestorSweep sweep;
  };
  class Batch;

  static InBranch prepare(const Similarity& similarity, const BranchMeasure& measure, const Items& items);

  std::size_t size_;
  std::vector<InBranch> branches_;
};

}  // namespace ontosim
