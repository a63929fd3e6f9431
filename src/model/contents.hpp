// What the public handles DataSet and Model hold.
#pragma once

#include <vector>

#include "model/branch.hpp"
#include "model/genes.hpp"
#include "model/ontology.hpp"
#include "ontosim/model/model.hpp"

namespace ontosim {

struct DataSet::Contents {
  Ontology ontology;
  Genes genes;
  Release release;
  Notes ontology_notes;
  Notes gene_notes;
  /// The size of the arrays that jobs use, which counts against their memory.
  std::size_t bytes = 0;

  /// Where genes and terms may be mixed. A gene wins over a term of the same name.
  bool means_term(std::string_view name) const;
};

struct Model::Contents {
  DataSet data;
  ModelOptions options;
  std::vector<bool> keeps_evidence;  ///< by evidence code
  std::uint8_t excluded_qualifiers = 0;
  std::vector<Branch> branches;
  Notes notes;
  /// The model's name, or "table" with a fingerprint of the user's values.
  std::string ic_name;
  /// Whether the user chose neither a model of IC nor a table, nor a preset.
  bool has_default_ic = false;

  const Ontology& ontology() const { return data.contents().ontology; }
  const Genes& genes() const { return data.contents().genes; }
};

}  // namespace ontosim
