// One score from several branches: the weighted mean, or the sum, over those in which both items have terms.
#pragma once

#include <vector>

#include "similarity/scorer.hpp"

namespace ontosim {

struct AcrossBranches {
  std::vector<float> weights;
  bool mean = true;

  std::unique_ptr<Scorer> scorer(std::vector<std::unique_ptr<Scorer>> branches, std::size_t columns) const;
};

}  // namespace ontosim
