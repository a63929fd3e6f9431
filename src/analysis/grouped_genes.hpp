// Groups of names, resolved.
#pragma once

#include "base/arrays.hpp"
#include "ontosim/analysis/labelled_pairs.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

struct GroupedGenes {
  /// Each usable gene once, in the data set's order, with the notes and missing items of all names.
  Items genes;
  /// By group: its positions in `genes`, ascending.
  Lists<Index> members;
  /// Distinct names.
  std::size_t given = 0;
};

/// An InputError if no gene is usable or, when `strict`, if any is missing.
GroupedGenes resolve_groups(const Similarity& similarity, const Groups& groups, bool strict);

}  // namespace ontosim
