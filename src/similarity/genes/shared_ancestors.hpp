// Genes by the summed weight of the terms that both have, ancestors included.
#pragma once

#include "similarity/scorer.hpp"

namespace ontosim {

/// `weights` are by node.
std::unique_ptr<SetMeasure> shared_ancestors(const Graph& graph, std::vector<float> weights);

}  // namespace ontosim
