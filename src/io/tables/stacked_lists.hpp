// Finds the lists of a table that stacks several comparisons or clusters.
#pragma once

#include <span>

#include "io/tables/frame.hpp"

namespace ontosim {

struct StackedLists {
  /// Empty for a table of one list.
  std::vector<std::size_t> columns;
  /// In their natural order, whatever that of the rows.
  std::vector<std::string> names;
  /// By row; kNone where the name is missing.
  std::vector<Index> list_of;
};

/// By these columns together, if any has more than one value.
StackedLists lists_by(const Frame& frame, std::vector<std::size_t> columns);

/// Under any header: the one or two columns with few values that tell a gene's repeated rows apart.
StackedLists lists_by_repeats(const Frame& frame, std::size_t genes, std::span<const std::size_t> taken);

}  // namespace ontosim
