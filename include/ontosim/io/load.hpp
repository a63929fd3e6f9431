// Where data sets come from: the bundled release, source files, or a file made by save().
#pragma once

#include <string>
#include <vector>

#include "ontosim/base/execution.hpp"
#include "ontosim/io/output.hpp"
#include "ontosim/model/data_set.hpp"

namespace ontosim {

/// Paths of plain or gzip files. With none, the data set is the bundled human release.
struct Sources {
  /// A data set file; it excludes all the rest.
  std::string data;
  /// OBO. Without it, the bundled Gene Ontology is used.
  std::string ontology;
  /// GAF. With an ontology or annotations of the user's, no bundled annotation or name is ever used.
  std::vector<std::string> annotations;
  /// NCBI gene_info.
  std::string names;
  /// An NCBI taxon ID; rows of other taxa are dropped.
  std::string taxon;

  bool is_text() const { return !ontology.empty() || !annotations.empty(); }
};

DataSet load(const Sources& sources = {}, const Execution& execution = {});

/// Writes a versioned, checksummed file that opens in milliseconds.
void save(const DataSet& data, Output& output);

}  // namespace ontosim
