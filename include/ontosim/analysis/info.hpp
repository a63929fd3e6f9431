// What a model knows about a gene or a term.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "ontosim/base/table.hpp"
#include "ontosim/model/model.hpp"
#include "ontosim/similarity/items.hpp"

namespace ontosim {

/// A term or a gene that is related to the one asked about.
struct Relative {
  std::string id;
  std::string name;    ///< a term's name or a gene's symbol
  std::string branch;  ///< empty for a gene
  double ic;           ///< NaN if there is none
  /// The relation of a parent or child; the evidence codes of an annotation.
  std::string link;
};

struct Relatives {
  /// "terms" for a gene; "parents", "children", "ancestors", "offspring" and "genes" for a term;
  /// "replaced_by" and "consider" for an obsolete one.
  std::string role;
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
Table entry_table(const std::vector<TermEntry>& entries);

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

/// One row for each item and one for each of its relatives.
Table info_table(const InfoResult& result);

enum class Kin { parents, ancestors };

/// Every term with each of its parents, or of its ancestors other than itself: term, relative, and for
/// parents the relation.
Table kin_table(const Model& model, Kin kin);

/// Every term of the ontology: term and definition.
Table definition_table(const DataSet& data);

}  // namespace ontosim
