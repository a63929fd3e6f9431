// The neighbours of a term or a gene.
#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "ontosim/base/choice.hpp"

namespace ontosim {

enum class Role {
  parents,
  children,
  /// Without the term itself.
  ancestors,
  descendants,
  /// Those annotated to a term, or to any of its descendants.
  genes,
  /// Those that a gene is annotated to directly.
  terms,
  /// Of an obsolete term.
  replaced_by,
  consider
};
const Choices& choices_of(Role);

struct Relative {
  std::string id;
  std::string name;    ///< a term's name or a gene's symbol
  std::string branch;  ///< empty for a gene
  double ic = NAN;
  /// The relations to a parent or a child; the evidence codes of a direct annotation.
  std::vector<std::string> links;
};

}  // namespace ontosim
