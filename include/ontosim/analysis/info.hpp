// What a model knows about a gene or a term.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "ontosim/model/model.hpp"
#include "ontosim/similarity/pairs.hpp"

namespace ontosim {

struct Relatives {
  Role role;
  std::vector<Relative> members;
};

struct Synonym {
  std::string text;
  /// "exact", "narrow", "broad" or "related"; empty if the ontology does not say.
  std::string scope;
};

/// What the ontology says of a term, under any model.
struct TermEntry {
  std::string id;
  std::string name;
  std::string definition;
  std::vector<Synonym> synonyms;
  std::vector<std::string> slims;
  bool obsolete = false;
  /// For an obsolete term, in words.
  std::string successors;
};

/// Of the first `most` distinct terms among the names.
std::vector<TermEntry> term_entries(const DataSet& data, std::span<const std::string> names,
                                    std::size_t most);

struct ItemInfo {
  std::string label;  ///< as typed
  ItemKind kind;
  Relative self;
  std::string description;
  std::vector<Relatives> relatives;
  /// These are only for terms.
  std::vector<Synonym> synonyms;
  std::vector<std::string> slims;
  bool obsolete = false;
};

struct InfoResult {
  std::vector<ItemInfo> items;
  std::vector<MissingItem> missing;
  Notes notes;
};

/// Each name may be a term or a gene. If none is known, or with `strict` if any is not, that is an
/// InputError.
InfoResult look_up(const Model& model, std::span<const std::string> names, bool strict = false);

}  // namespace ontosim
