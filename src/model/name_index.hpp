// Finds terms and genes by the names that people type.
#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

#include "base/arrays.hpp"

namespace ontosim {

/// What a name is to its item. The values are stored in data set files.
enum class NameRank : Index {
  id = 0,
  other_id = 1,
  symbol = 2,
  alias = 3,
  official_symbol = 4,
  former_symbol = 5
};

/// From 0 for the best. IDs, symbols and other names each have two places, in that order.
int precedence(NameRank rank);

/// Sorted once and stored, so that opening a data set builds no hash table.
struct NameIndex {
  struct Target {
    Index item;
    NameRank rank;
  };
  struct Entry {
    std::string_view name;
    Index item;
    NameRank rank;
    auto operator<=>(const Entry&) const = default;  // NOLINT(modernize-use-nullptr)
  };

  Strings names;  ///< ordered without regard to letter case
  Array<Target> targets;

  static NameIndex build(std::vector<Entry> entries);

  /// The entries with this name in any letter case.
  Range entries_of(std::string_view name) const;
  /// The items with this exact spelling or, if there are none, in any letter case.
  std::vector<Index> find(std::string_view name) const;
};

}  // namespace ontosim
