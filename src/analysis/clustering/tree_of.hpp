// The hierarchy of some items under a similarity.
#pragma once

#include "analysis/clustering/closeness.hpp"
#include "numeric/hierarchy.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

/// 1 - similarity, or an InputError if the score is missing or above 1.
double distance_of(float similarity);

/// The items are distinct and usable.
std::vector<Merge> tree_of(const Closeness& closeness, const Items& items, Linkage linkage,
                           const Execution& execution);

/// The items that are usable, each once, in the order given.
Items in_given_order(const Items& items);

}  // namespace ontosim
