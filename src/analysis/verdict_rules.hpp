// The steps from a p-value to a verdict.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "analysis/null_scores.hpp"
#include "model/contents.hpp"
#include "ontosim/analysis/verdict.hpp"

namespace ontosim {

/// Tells whether a low score says anything. It does not where a gene has only terms that many genes have, or
/// where the two have no branch in common.
class Knowledge {
 public:
  explicit Knowledge(const Model& model);

  /// As bits: the branches in which the genes or terms have a term, or none if all those terms are broad.
  std::uint64_t branches_of(ItemKind kind, std::span<const Index> items) const;

 private:
  const Model::Contents& model_;
  /// By branch and node.
  std::vector<std::vector<bool>> is_specific_;
};

/// The particularities above which a side has more of its own than is usual for a similar pair of such
/// depths. A raw one mostly says which gene has more terms.
using ParticularityCuts = std::array<float, 2>;

/// From the particularities of similar random pairs. NaN without any.
ParticularityCuts usual_particularity(std::span<const std::array<float, 2>> similar_pairs);

/// Those cuts for pairs of genes.
class GeneParticularityCuts {
 public:
  GeneParticularityCuts(const Similarity& similarity, const RandomPairs& random, const Execution& execution);
  ParticularityCuts of(Index a, Index b) const;

 private:
  const RandomPairs& random_;
  std::vector<ParticularityCuts> by_cell_;
};

Verdict verdict_against(const NullScores& null, float score, bool enough_is_known,
                        std::array<float, 2> particularity, ParticularityCuts cuts);

}  // namespace ontosim
