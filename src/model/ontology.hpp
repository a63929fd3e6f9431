// Every term of an ontology with every stated relation. Terms are numbered in the order of their IDs, so
// nothing depends on the order of a file.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/arrays.hpp"
#include "model/name_index.hpp"

namespace ontosim {

struct Edge {
  Index target;
  Index relation;
  auto operator<=>(const Edge&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// How a synonym's meaning relates to its term's. The values are stored in data set files.
enum class SynonymScope : std::uint8_t { unstated, exact, narrow, broad, related };

/// "exact", or nothing for `unstated`.
std::string_view scope_name(SynonymScope scope);

struct Ontology {
  Strings ids;
  Strings names;
  Strings definitions;
  Strings namespaces;
  Strings relations;
  Array<Index> namespace_of;
  Array<std::uint8_t> obsolete;
  Lists<Edge> parents;       ///< between live terms only
  Lists<Index> replaced_by;  ///< the live terms that an obsolete term leads to
  Lists<Index> consider;
  NameIndex lookup;  ///< IDs and alternative IDs
  /// By term. Its offsets are those of `synonyms` too.
  Lists<SynonymScope> synonym_scopes;
  Strings synonyms;
  Strings slim_names;
  Lists<Index> slims;  ///< each slim's terms, ascending
  /// A hash of a term's name above the term's number, ascending; see hash_names().
  Array<std::uint64_t> name_hashes;

  std::size_t size() const { return ids.size(); }
  /// The term with this ID or alternative ID, live or obsolete, or kNone. GO_0005634, OBO IRIs and "nucleus
  /// (GO:0005634)" work too.
  Index find(std::string_view id) const;
  /// The term with exactly this ID of its own, or kNone.
  Index with_id(std::string_view id) const;
  /// The terms with this name, or MSigDB name (GOBP_DNA_REPAIR). Of several, the live ones that are written
  /// most like it.
  std::vector<Index> named(std::string_view name) const;
  /// The term with this ID or else the one with this name, or kNone.
  Index find_or_named(std::string_view text) const;
  /// Mends a list that was split at commas, some of which were inside terms' names.
  std::vector<std::string> rejoined(std::span<const std::string> pieces) const;
  /// Whether a text is a term's ID, or has the prefix that the IDs have.
  bool could_be_id(std::string_view text) const;
  /// Where a term's synonyms stand in `synonyms`.
  Range synonyms_of(Index term) const {
    return {synonym_scopes.offsets[term], synonym_scopes.offsets[term + 1]};
  }
  /// The term itself, the one replacement of an obsolete term, or kNone.
  Index current(Index term) const;
  /// What an obsolete term points to, in words; empty if nothing.
  std::string successors(Index term) const;
  /// "BP" for biological_process: the initials, if they fit one namespace only; else the full name.
  std::string short_name(Index space) const;
};

Array<std::uint64_t> hash_names(const Strings& names);

}  // namespace ontosim
