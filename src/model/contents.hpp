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
  /// The size of the arrays above, which counts against a job's memory.
  std::size_t bytes = 0;
};

struct Model::Contents {
  DataSet data;
  ModelOptions options;
  std::vector<bool> keeps_evidence;  ///< by evidence code
  std::vector<Branch> branches;
  Notes notes;

  const Ontology& ontology() const { return data.contents().ontology; }
  const Genes& genes() const { return data.contents().genes; }
};

}  // namespace ontosim
