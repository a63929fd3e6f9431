// Modules: the groups within a list whose genes are far more related than chance would make them.
#pragma once

#include "analysis/clustering/closeness.hpp"
#include "ontosim/analysis/clustering.hpp"

namespace ontosim {

/// Cuts the tree into modules, and sets the clusters, their order, the method, and what random genes give.
/// The closeness is by evidence.
void find_modules(const Closeness& closeness, std::uint64_t seed, Clustering& result,
                  const Execution& execution);

}  // namespace ontosim
