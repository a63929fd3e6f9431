// The scores that figures show, which an analysis itself has no use for.
#pragma once

#include <array>

#include "analysis/clustering/closeness.hpp"
#include "ontosim/analysis/embedding.hpp"

namespace ontosim {

/// The items' matrix, as the means of blocks if it is large. A very large one is judged from evenly spread
/// items.
Matrix<float> overview_of(const Closeness& closeness, const Items& items, const Execution& execution);

/// Two principal components of each item, and the share of the variance that each explains.
struct ComponentMap {
  Matrix<float> coordinates;
  std::array<double, 2> explained{};
};

/// Each item is described by its scores with up to 200 evenly spread `landmarks`.
ComponentMap map_of(const Closeness& closeness, const Items& items, const Items& landmarks,
                    const Execution& execution);

}  // namespace ontosim
