// The genes of a data set: their names and their annotations.
#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

#include "base/arrays.hpp"
#include "model/name_index.hpp"

namespace ontosim {

struct Annotation {
  Index term;                                           ///< a live term of the ontology
  Index evidence;                                       ///< into Genes::evidence_codes
  auto operator<=>(const Annotation&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// Numbered in the order of their IDs, shorter ones first, so numeric IDs ascend. A gene that is only
/// named, and has no annotation, is here too: it is known, and its symbol must not pass for another's alias.
struct Genes {
  Strings ids;  ///< primary IDs; with the database prefix only where two databases share one
  Strings symbols;
  Strings descriptions;
  Strings evidence_codes;
  Lists<Annotation> annotations;  ///< distinct and sorted
  NameIndex lookup;

  std::size_t size() const { return ids.size(); }
  /// The genes that a typed name fits best. More than one means that it is ambiguous.
  std::vector<Index> find(std::string_view name) const;
  /// "TP53 (7157)".
  std::string describe(Index gene) const;
  /// The candidates for an ambiguous name.
  std::string describe(const std::vector<Index>& genes) const;
};

/// Whether this is one of the Gene Ontology's evidence codes.
bool is_evidence_code(std::string_view text);

}  // namespace ontosim
