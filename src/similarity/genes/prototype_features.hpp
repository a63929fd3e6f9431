// Genes as vectors of their similarities to prototype genes (Speer et al. 2005; Froehlich et al. 2006).
#pragma once

#include <optional>

#include "model/branch.hpp"
#include "numeric/pca.hpp"
#include "ontosim/similarity/measure.hpp"
#include "similarity/scorer.hpp"

namespace ontosim {

/// The genes, by their numbers, that the options choose among `annotated`; the user's own where given.
std::vector<Index> choose_prototypes(const Branch& branch, std::vector<Index> annotated,
                                     const PrototypeOptions& options);

/// From term sets to feature vectors. It is fitted on some genes, and then places any gene the same way.
class PrototypeSpace {
 public:
  /// `measure` outlives this. Empty sets among `fitted` are skipped.
  PrototypeSpace(const SetMeasure& measure, Lists<Node> prototypes, const Lists<Node>& fitted,
                 const PrototypeOptions& options, const Execution& execution);

  /// One row per set, all NaN for an empty one.
  Matrix<float> place(const Lists<Node>& sets, const Execution& execution) const;

 private:
  Matrix<float> at_centres(Matrix<float> similarities) const;

  const SetMeasure& measure_;
  Lists<Node> prototypes_;
  bool scale_;
  /// Centres x prototypes, if the prototypes are clustered.
  Matrix<double> centres_;
  std::optional<Pca> pca_;
  /// The genes that it was fitted on are often those to place.
  Lists<Node> fitted_;
  Matrix<float> fitted_features_;
};

}  // namespace ontosim
