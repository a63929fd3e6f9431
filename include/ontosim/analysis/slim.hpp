// Sorts genes or terms under the few broad terms of a slim.
#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "ontosim/model/model.hpp"
#include "ontosim/similarity/pairs.hpp"

namespace ontosim {

/// The names of the slims that a data set's ontology defines.
std::vector<std::string> slim_names(const DataSet& data);
/// One of those, with its terms' IDs as members. "plant" will do for goslim_plant. Nothing if there is none.
std::optional<Group> named_slim(const DataSet& data, const std::string& name);

struct SlimTerm {
  /// Empty for a branch's last row, which holds the items under none of its slim terms.
  std::string id;
  std::string name;
  std::string branch;
  /// Positions among SlimMapping::items.
  std::vector<std::uint32_t> members;
  /// Those of them that are under no narrower term of the slim, ascending.
  std::vector<std::uint32_t> nearest;
  /// Of the items that have a term in this branch.
  double share = NAN;
  /// The same among all annotated genes; NaN for terms.
  double background_share = NAN;
};

struct SlimMapping {
  std::string slim;
  /// The distinct usable items, in the order given.
  Items items;
  /// By branch, and then the largest first. An item counts under every slim term above it.
  std::vector<SlimTerm> terms;
  std::vector<MissingItem> missing;
  Notes notes;
};

/// The items are genes or terms that this model found.
SlimMapping map_to_slim(const Model& model, const Items& items, const Group& slim);

}  // namespace ontosim
