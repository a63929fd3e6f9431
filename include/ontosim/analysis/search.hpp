// Finds terms and genes from a few words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ontosim/similarity/pairs.hpp"

namespace ontosim {

struct SearchOptions {
  /// Both, unless one is chosen.
  std::optional<ItemKind> kind;
  std::uint64_t top = 20;
};

struct SearchHit {
  ItemKind kind;
  std::string id;
  /// A term's name or a gene's symbol.
  std::string name;
  /// Empty for a gene.
  std::string branch;
  /// Where the words are: "id", "name", "synonym", "definition", "symbol", "alias" or "full name".
  std::string found_in;
  /// That synonym or definition; for a gene, its full name.
  std::string text;
  bool obsolete = false;
};

/// Each word must start a word of the text, in any order and letter case. Whole names come first, then words
/// in names, in synonyms, and in definitions. Within each, whole words, the typed order and shorter texts
/// win.
std::vector<SearchHit> search(const DataSet& data, std::string_view words, const SearchOptions& options = {});

}  // namespace ontosim
