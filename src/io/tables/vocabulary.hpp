// What a cell names in a data set.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "model/contents.hpp"
#include "ontosim/similarity/pairs.hpp"

namespace ontosim {

class Vocabulary {
 public:
  struct Meaning {
    /// From the least sure to the surest. Many words are some gene's alias.
    enum class Way { unknown, alias, name, id };

    Way way = Way::unknown;
    ItemKind kind = ItemKind::gene;
    Index item = kNone;
    bool is_ambiguous = false;

    bool is_known() const { return way != Way::unknown; }
    bool is_sure() const { return way > Way::alias; }
    bool is_same(const Meaning& other) const { return kind == other.kind && item == other.item; }
  };

  /// Without a kind, it knows both genes and terms. The data set must outlive it.
  Vocabulary(const DataSet& data, std::optional<ItemKind> kind) : data_(data.contents()), kind_(kind) {}

  const DataSet::Contents& data() const { return data_; }
  std::optional<ItemKind> kind() const { return kind_; }

  Meaning of_whole(std::string_view cell) const;
  /// The cell, if it is a name. Otherwise a term's ID within it, or the first known of several genes, or else
  /// the cell.
  std::string_view leading_name(std::string_view cell) const;
  Meaning of(std::string_view cell) const;
  /// Whether the cell is NA or the like. A fly has the genes na and nan.
  bool is_missing(std::string_view cell) const;

  /// The names in a cell such as "TP53, EGFR" or "P04637;P04637-2", one for each gene. A cell that is a name,
  /// or whose parts mostly are not, stays whole.
  std::vector<std::string_view> names_in(std::string_view cell) const;

 private:
  const DataSet::Contents& data_;
  std::optional<ItemKind> kind_;
};

}  // namespace ontosim
