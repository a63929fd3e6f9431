// Finds the IDs of terms wherever they stand in a cell: "GO:1, GO:2", "name [GO:1]", "P:GO:1|GO:2(InterPro)".
#pragma once

#include <string>
#include <vector>

#include "base/strings.hpp"
#include "model/ontology.hpp"

namespace ontosim {

/// It knows an ontology's prefixes, and GO's. The IDs need not be in the ontology.
class TermScanner {
 public:
  explicit TermScanner(const Ontology& ontology);

  /// From now on, a cell without an ID may be a term's name. Names beside IDs would only repeat them.
  void take_names() { takes_names_ = true; }
  bool takes_names() const { return takes_names_; }

  /// Adds them to `terms`. With `bare`, a number alone is a GO ID, as PANNZER writes them.
  void scan(std::string_view cell, bool bare, std::vector<std::string>& terms) const;
  bool holds_term(std::string_view cell, bool bare = false) const;

  const Ontology& ontology() const { return ontology_; }

 private:
  static constexpr std::size_t kGoDigits = 7;

  void scan_prefixed(std::string_view cell, std::vector<std::string>& terms) const;

  const Ontology& ontology_;
  StringMap<std::string> prefixes_;  ///< as they are, and by their lower case
  bool takes_names_ = false;
  bool has_unprefixed_ = false;
};

}  // namespace ontosim
