// Where data sets come from: the bundled release, source files, or a file made by save().
#pragma once

#include <string>
#include <vector>

#include "ontosim/base/execution.hpp"
#include "ontosim/io/held_table.hpp"
#include "ontosim/io/output.hpp"
#include "ontosim/model/data_set.hpp"

namespace ontosim {

/// How tables of annotations are read, where their content leaves a choice.
struct TableOptions {
  /// By header or by number from 1. Empty finds them.
  std::string gene_column;
  std::vector<std::string> term_columns;
  /// Conditions on columns of numbers, such as "ARGOT_PPV>=0.5".
  std::vector<std::string> keep_rows;

  bool operator==(const TableOptions&) const = default;
};

/// Paths of files, which are recognised by their content. With none, the data set is the bundled human
/// release.
struct Sources {
  /// A data set file, or the name of one in data_folder(). It excludes all the rest.
  std::string data;
  /// Without it, the bundled Gene Ontology is used.
  std::string ontology;
  /// With an ontology or annotations of the user's, no bundled annotation or name is ever used.
  std::vector<std::string> annotations;
  /// NCBI gene_info or GPI.
  std::vector<std::string> names;
  /// NCBI taxon IDs or common names, separated by commas; rows of other taxa are dropped.
  std::string taxon;
  TableOptions tables;
  /// Two ways to fold transcripts or proteins into genes: a table of both, and the text at whose last place
  /// in an ID the gene's ID ends.
  std::string gene_map;
  std::string strip_suffix;
  /// Each stands in for the path that is its name.
  HeldTables held;

  bool is_text() const { return !ontology.empty() || !annotations.empty(); }
};

/// Where fetched data sets are kept: $ONTOSIM_DATA, or else ontosim in the user's XDG data folder.
std::string data_folder();
std::string fetched_path(const std::string& name);

DataSet load(const Sources& sources = {}, const Execution& execution = {});

/// Writes a versioned, checksummed file that opens in milliseconds.
void save(const DataSet& data, Output& output);

/// The bytes of that file, and back.
std::string to_bytes(const DataSet& data);
DataSet from_bytes(std::string bytes);

}  // namespace ontosim
