// The common ancestors of two terms.
#pragma once

#include <tuple>

#include "model/branch.hpp"

namespace ontosim {

/// Terms are ordered by IC, then by number of ancestors, then by ID, so that no tie depends on the input's
/// order. A term without IC comes after all that have one, as it is rarer than any of them.
using SubsumerRank = std::tuple<double, std::size_t, Index>;
SubsumerRank subsumer_rank(const Branch& branch, Node node, std::size_t ancestors);

/// The last common ancestor in that order, or kNone if only a virtual root joins the terms.
Node minimum_subsumer(const Branch& branch, Node a, Node b);

}  // namespace ontosim
