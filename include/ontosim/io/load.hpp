// Where data sets come from: a name, source files, or a file made by save().
#pragma once

#include <string>
#include <vector>

#include "ontosim/base/execution.hpp"
#include "ontosim/io/data_sets.hpp"
#include "ontosim/io/file_options.hpp"
#include "ontosim/io/memory_table.hpp"
#include "ontosim/io/output.hpp"
#include "ontosim/model/data_set.hpp"
#include "ontosim/model/items.hpp"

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

/// Paths of files, which are recognised by their content. With none, the data set is the default one.
struct Sources {
  /// A data set file, or the name of one at hand. It excludes all the rest but `names`.
  std::string data;
  /// A file, or a data set whose ontology is taken. Without it, the bundled go-2026 is used.
  std::string ontology;
  /// With an ontology or annotations of the user's, no bundled annotation or name is ever used.
  std::vector<std::string> annotations;
  /// HGNC's table, NCBI's gene_info or GPI. "hgnc" is the bundled copy of the first.
  std::vector<std::string> names;
  /// NCBI taxon IDs or common names, separated by commas; rows of other taxa are dropped.
  std::string taxon;
  TableOptions tables;
  /// Two ways to fold transcripts or proteins into genes: a table of both, and the text at whose last place
  /// in an ID the gene's ID ends.
  std::string gene_map;
  std::string strip_suffix;
  /// Each stands in for the path that is its name.
  MemoryTables memory_tables;
  /// Whether complexes and RNAcentral's sequences count as genes.
  bool keep_objects = false;
  /// Whether a file that lists every term's ancestors too is taken as it is.
  bool keep_ancestors = false;
  /// Whether a data set file is viewed and not copied, which is quicker. It must then not change while in
  /// use.
  bool in_place = false;
  FileOptions file;

  bool is_text() const { return !ontology.empty() || !annotations.empty(); }
};

DataSet load(const Sources& sources = {}, const Execution& execution = {},
             const Folders& folders = {ONTOSIM_BUNDLED_FOLDER});

/// A data set whose terms are these sets, without a graph. Their members are genes of `data`, under any of
/// its names. If most are not, as for another organism, they are taken as they are written. `source` names
/// the sets in notes and reports.
DataSet with_gene_sets(const DataSet& data, const Groups& sets, const std::string& source, Notes& notes,
                       const Execution& execution = {});

/// Writes a versioned, checksummed file that opens in milliseconds.
void save(const DataSet& data, Output& output);

/// The bytes of that file, and back.
std::string to_bytes(const DataSet& data);
DataSet from_bytes(std::string bytes);

}  // namespace ontosim
