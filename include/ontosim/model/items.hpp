// The genes or terms of a job, in the user's order and under the user's names.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "ontosim/base/error.hpp"
#include "ontosim/model/data_set.hpp"

namespace ontosim {

enum class ItemKind { gene, term, gene_set, term_set };

/// A named set of genes or terms.
struct Group {
  std::string name;
  std::vector<std::string> members;
  /// The second field of its line in a GMT file, or its entry in a table's column of descriptions.
  std::string description = {};
};

using Groups = std::vector<Group>;

/// "gene", "term" or "set".
std::string noun_of(ItemKind kind);

/// Terms if any of the names looks like a term's ID, or if more are terms' names than genes'.
ItemKind kind_of(const DataSet& data, std::span<const std::string> names);

/// The same, from the first members of all groups.
ItemKind kind_of_members(const DataSet& data, const Groups& groups);

/// An item that cannot be scored. It keeps its place, and all its scores are NaN.
struct MissingItem {
  std::string label;
  std::string cause;   ///< such as "ambiguous"
  std::string detail;  ///< such as the candidates; may be empty

  /// The label, with any detail.
  std::string describe() const { return detail.empty() ? label : label + " [" + detail + "]"; }
};

struct Items {
  static constexpr std::uint32_t kMissing = UINT32_MAX;

  ItemKind kind = ItemKind::gene;
  std::vector<std::string> labels;
  /// Each item's number in the data set, or kMissing.
  std::vector<std::uint32_t> indices;
  /// For sets: the members of each, at the set's index.
  std::vector<std::vector<std::uint32_t>> members;
  /// Each missing label once.
  std::vector<MissingItem> missing;
  /// The missing items by cause, and anything else worth knowing about these items.
  Notes notes;
  /// Where the labels are IDs: each item's symbol or name, which may be empty. Otherwise there are none.
  std::vector<std::string> names;

  /// What a figure calls an item: its name, or else its label.
  const std::string& caption(std::size_t i) const {
    return names.empty() || names[i].empty() ? labels[i] : names[i];
  }
  std::vector<std::string> captions() const;
  std::size_t size() const { return labels.size(); }
  /// The items at these positions, without the notes.
  Items subset(std::span<const std::uint32_t> positions) const;
  /// Each usable item once, under its first label, in the data set's order.
  Items distinct() const;
  Items followed_by(const Items& others) const;
};

/// Whether two collections are the same items under the same labels, and so make a square. Equal labels alone
/// do not say so: two clusterings both have a set "1".
inline bool same_items(const Items& a, const Items& b) {
  return a.kind == b.kind && a.indices == b.indices && a.members == b.members && a.labels == b.labels;
}

/// An InputError that names the likely cause if no item is usable or, when `strict`, if any is missing.
void require_usable(const Items& items, bool strict);

}  // namespace ontosim
