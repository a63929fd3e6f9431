// Keeps the rows of the chosen organisms, and counts those of all.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "base/strings.hpp"

namespace ontosim {

class TaxonFilter {
 public:
  /// NCBI taxon IDs. None keeps every row.
  explicit TaxonFilter(std::vector<std::string> chosen) : chosen_(std::move(chosen)) {}

  /// Until the next file, a second taxon is a sign that the user forgot to choose.
  void expect_one() { expects_one_ = chosen_.empty(); }
  /// Counts the row. One without a taxon is kept.
  bool keeps(std::string_view taxon);
  bool is_chosen(std::string_view taxon) const;
  void next_file() { *this = TaxonFilter(std::move(chosen_)); }

  bool needs_choice() const { return expects_one_ && rows_.size() > 1; }
  /// Whether the file has taxa, but none of the chosen.
  bool lacks_chosen() const;
  /// With their numbers of rows, the largest first.
  std::vector<std::pair<std::string, std::size_t>> present() const;
  /// "2 taxa: 9606 (human, 61 rows), 3702 (9 rows)".
  Message describe() const;

 private:
  std::vector<std::string> chosen_;
  bool expects_one_ = false;
  StringMap<std::size_t> rows_;
  // Rows of one taxon stand together.
  std::string last_;
  std::size_t* last_rows_ = nullptr;
  bool keeps_last_ = true;
};

/// An organism that the Gene Ontology Consortium has a file of.
struct Organism {
  std::string_view name;
  std::string_view taxon;
  /// Its file's name since the release of 2026-06-19, and before.
  std::string_view file;
  std::string_view old_file;
  /// Its file of names, below NCBI's gene/DATA/GENE_INFO; empty if it has none of its own.
  std::string_view gene_info;
  /// Where GO and NCBI disagree on whether to file it under the species or the strain, the second ID.
  std::string_view other_taxon;
};

std::span<const Organism> organisms();
/// Null if the taxon is none of theirs.
const Organism* organism_of(std::string_view taxon);
/// "mouse", or else the ID itself.
std::string_view organism_name(std::string_view taxon);
/// The ID for "mouse" or "10090"; empty for anything else.
std::string_view taxon_named(std::string_view text);
/// The organism whose IDs look like this, as ENSMUSG00000059552 does a mouse's; empty if none.
std::string_view organism_of_id(std::string_view id);
bool is_same_organism(std::string_view a, std::string_view b);

/// The IDs in a list such as "9606,mouse,NCBITaxon:7955". Anything else is a UsageError about that option.
std::vector<std::string> taxon_ids(std::string_view typed, const char* keyword = "taxon");

}  // namespace ontosim
