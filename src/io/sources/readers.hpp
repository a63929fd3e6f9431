// Readers of ontology, annotation and name files. They parse; the rules of the model are not theirs.
#pragma once

#include <string>
#include <vector>

#include "io/files/input.hpp"
#include "io/tables/frame.hpp"
#include "model/genes_builder.hpp"
#include "model/ontology_builder.hpp"

namespace ontosim {

struct OntologyFile {
  OntologyBuilder terms;
  std::string name;     ///< such as "go"; may be empty
  std::string version;  ///< may be empty
  std::string default_namespace;
};

/// The term that a reader is in the middle of. Its strings keep their memory from term to term.
struct OpenTerm {
  std::string id;
  std::string name;
  std::string definition;
  std::string space;
  bool obsolete = false;

  void clear();
  /// Adds it, and clears it.
  void move_to(OntologyBuilder& terms);
};

/// OBO 1.2 and 1.4.
OntologyFile read_obo(LineReader& lines, Notes& notes);
OntologyFile read_obographs(LineReader& lines, Notes& notes);

/// Bioconductor's SQLite files: GO.db holds an ontology, and an OrgDb annotations and names.
bool is_go_db(const std::string& path);
OntologyFile read_go_db(const std::string& path);
/// Returns the date of its annotations, if any.
std::string read_org_db(const std::string& path, GeneSink& genes);

/// HGNC's table of human gene names.
bool is_hgnc(std::span<const std::string> keys);
void read_hgnc(const Cells& cells, GeneSink& genes, Notes& notes);

/// Files made from OWL name relations by their IDs: BFO:0000050 is part_of.
std::string_view relation_name(std::string_view id);
/// The scope that a text such as "EXACT []" or "hasExactSynonym" starts with.
SynonymScope scope_in(std::string_view text);
/// "releases/2022-07-01/go.owl" is the release of 2022-07-01.
std::string short_version(const std::string& version);

}  // namespace ontosim
