// Readers of ontology, annotation and name files. They parse; the rules of the model are not theirs.
#pragma once

#include <string>
#include <vector>

#include "io/input.hpp"
#include "model/genes_builder.hpp"
#include "model/ontology.hpp"

namespace ontosim {

struct OntologyFile {
  std::string name;     ///< such as "go"; may be empty
  std::string version;  ///< may be empty
  std::string default_namespace;
  std::vector<TermRecord> terms;
};

/// OBO 1.2 and 1.4.
OntologyFile read_obo(LineReader& lines, Notes& notes);

/// GAF 1.0 to 2.2. Returns the date in its header, if any.
std::string read_gaf(LineReader& lines, GenesBuilder& genes);

/// NCBI's gene_info.
void read_gene_info(LineReader& lines, GenesBuilder& genes);

}  // namespace ontosim
