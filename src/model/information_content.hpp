// The models of information content (IC).
#pragma once

#include <string_view>
#include <vector>

#include "model/branch.hpp"
#include "ontosim/model/model.hpp"

namespace ontosim {

struct IcModelRow {
  IcModel id;
  std::string_view name;
  std::string_view summary;
  /// One value per node, NaN where there is none.
  std::vector<double> (*compute)(const Branch&);
};

const IcModelRow& row_of(IcModel model);

/// The user's table by the ontology's terms, NaN where it has none.
std::vector<double> ic_by_term(const Ontology& ontology, const std::vector<TermValue>& table, Notes& notes);
/// The same by a branch's nodes. What the table lacks there, or gets backwards, goes into `notes`.
std::vector<double> ic_of_nodes(const Branch& branch, std::span<const double> by_term, Notes& notes);

}  // namespace ontosim
