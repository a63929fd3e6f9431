// Genes by the dot product of their prototype features.
#pragma once

#include "similarity/genes/prototype_features.hpp"

namespace ontosim {

/// `annotated` holds the terms of every annotated gene, which the features are fitted on unless the options
/// ask for each job's own genes.
std::unique_ptr<SetMeasure> by_prototypes(const SetMeasure& measure, Lists<Node> prototypes,
                                          Lists<Node> annotated, PrototypeOptions options);

}  // namespace ontosim
