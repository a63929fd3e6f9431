// A gene measure relative to each gene's score with itself.
#pragma once

#include "similarity/scorer.hpp"
#include "similarity/simd.hpp"

namespace ontosim {

/// Where the ratio is 0/0, genes with the same terms score 1 and others 0.
std::unique_ptr<SetMeasure> normalised(std::unique_ptr<SetMeasure> measure, simd::Formula formula);

}  // namespace ontosim
