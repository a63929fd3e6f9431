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

/// What an annotation claims, as bits. The values are stored in data set files.
enum Qualifier : std::uint8_t {
  kPlainClaim = 1,
  kContributesTo = 2,
  kColocalizesWith = 4,
  kActsUpstream = 8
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
  /// For each of annotations.values, the qualifiers of its rows. Empty in a data set of format 1.
  Array<std::uint8_t> qualifiers;
  Strings taxa;           ///< an empty one stands for none
  Array<Index> taxon_of;  ///< by gene

  struct Match {
    /// More than one means that the name is ambiguous.
    std::vector<Index> genes;
    /// A former symbol counts as an alias.
    enum class Way { id, symbol, symbol_in_other_case, alias } way = Way::id;
  };

  std::size_t size() const { return ids.size(); }
  /// The genes that a typed name fits best. It may say their organism, as mouse:Trp53 and 10090:Trp53 do.
  Match match(std::string_view name) const;
  std::vector<Index> find(std::string_view name) const { return match(name).genes; }
  /// What people call it: its symbol, or else its description, which is a disease's name. May be empty.
  std::string_view name_of(Index gene) const {
    return symbols[gene].empty() ? descriptions[gene] : symbols[gene];
  }
  /// Whether all rows of one of `annotations` have qualifiers among these bits.
  bool has_only(const Annotation& annotation, std::uint8_t bits) const {
    return bits != 0 &&
           (qualifiers[static_cast<std::size_t>(&annotation - annotations.values.data())] & ~bits) == 0;
  }
  std::string_view taxon(Index gene) const { return taxa[taxon_of[gene]]; }
  /// "TP53 (7157)", or among several organisms "human:TP53 (7157)".
  std::string describe(Index gene) const;
  /// The candidates for an ambiguous name.
  std::string describe(const std::vector<Index>& genes) const;
};

/// An Ensembl or RefSeq ID without its version: ENSG00000141510.18 and NM_000546.6 lose their ends.
std::string_view without_version(std::string_view id);

/// Whether this is one of the Gene Ontology's evidence codes.
bool is_evidence_code(std::string_view text);

}  // namespace ontosim
