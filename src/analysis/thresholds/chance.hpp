// How often random pairs of genes reach a threshold.
#pragma once

#include "ontosim/analysis/threshold.hpp"

namespace ontosim {

/// Sets the result's shares of random pairs, of all and by depth, from the pairs among 2,000 genes.
void add_chance(ThresholdResult& result, const Execution& execution);

}  // namespace ontosim
