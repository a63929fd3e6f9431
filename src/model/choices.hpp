// Turns the names in ModelOptions into what they select in a data set.
#pragma once

#include <vector>

#include "model/genes.hpp"
#include "model/ontology.hpp"
#include "ontosim/model/model.hpp"

namespace ontosim {

struct Selection {
  ModelOptions options;  ///< normalised and sorted
  std::vector<Index> namespaces;
  std::vector<bool> follows_relation;
  std::vector<bool> keeps_evidence;
  std::vector<bool> excludes_term;
  std::uint8_t excluded_qualifiers = 0;
};

/// An unknown name is a UsageError.
Selection select(const Ontology& ontology, const Genes& genes, const ModelOptions& options);

}  // namespace ontosim
