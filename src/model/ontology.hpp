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

  std::size_t size() const { return ids.size(); }
  /// The term with this ID or alternative ID, live or obsolete, or kNone. GO_0005634, OBO IRIs and "nucleus
  /// (GO:0005634)" work too.
  Index find(std::string_view id) const;
  /// The term with exactly this ID of its own, or kNone.
  Index with_id(std::string_view id) const;
  /// Whether a name is a term's, or has the prefix that the IDs have.
  bool could_name_term(std::string_view name) const;
  /// The term itself, the one replacement of an obsolete term, or kNone.
  Index current(Index term) const;
  /// What an obsolete term points to, in words; empty if nothing.
  std::string successors(Index term) const;
  /// "BP" for biological_process: the initials, if they fit one namespace only; else the full name.
  std::string short_name(Index space) const;
};

}  // namespace ontosim
