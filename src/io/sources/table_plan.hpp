// Works out what the columns of a table of annotations hold, from their cells and a few known headers.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/sheet.hpp"
#include "io/sources/term_scanner.hpp"
#include "ontosim/io/load.hpp"

namespace ontosim {

class TablePlan {
 public:
  static constexpr std::size_t kGffAttributes = 8;

  TablePlan(const Sheet& cells, const Ontology& ontology, const TableOptions& options);

  const Sheet& sheet;
  TermScanner scanner;
  /// The data rows: no title, header or comment.
  std::vector<Index> rows;
  /// Empty if the table holds no term; all that follows is then unset.
  std::vector<std::size_t> term_columns;
  /// Columns that only mention a term here and there.
  std::vector<std::size_t> passed_over;
  /// The tool or layout, such as "emapper". A "term-list" has terms, but annotates nothing.
  std::string_view kind = "table";
  /// In a "gmt", the genes fill the row from here on.
  std::size_t gene_column = 0;
  std::optional<std::size_t> symbol_column;
  std::optional<std::size_t> evidence_column;
  std::optional<std::size_t> qualifier_column;
  std::optional<std::size_t> taxon_column;
  std::optional<std::size_t> frequency_column;

  /// Replaces `terms` with those of a row.
  void terms_at(Index row, std::vector<std::string>& terms) const;
  /// The column with this header or number. Otherwise an InputError that lists the headers.
  std::size_t named(const std::string& typed) const;
  /// "'GOs'" or "2".
  std::string describe(std::size_t column) const;

 private:
  std::optional<std::size_t> header_row(const TableOptions& options) const;
  bool has_ids() const;
  void find_rows(std::optional<std::size_t> header);
  void find_term_columns();
  void find_gene_column();
  bool is_gene_set_file() const;
  bool has_descriptions() const;
  bool is_prose(std::size_t column) const;
  std::string_view recognise_kind() const;

  std::optional<std::size_t> headed(std::string_view keys) const;
  bool is_term_column(std::size_t column) const;
  bool has_bare_terms(std::size_t column) const;
  /// The column's first filled cells.
  std::vector<std::string_view> sample(std::size_t column) const;

  std::size_t columns_ = 0;
  std::vector<std::string_view> headers_;  ///< by column; empty without a header
  std::vector<std::string> keys_;
};

/// Whether a cell says that there is nothing, as "-" and "NA" do.
bool is_blank(std::string_view cell);

}  // namespace ontosim
