// What the columns of a table of annotations hold: as its tool has them, or else by their cells.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/sources/term_scanner.hpp"
#include "io/tables/tools.hpp"
#include "ontosim/io/load.hpp"

namespace ontosim {

class TablePlan {
 public:
  TablePlan(const Cells& cells, const Ontology& ontology, const TableOptions& options);

  TermScanner scanner;
  Frame frame;
  const Tool& tool;
  /// The titles and rows that were skipped.
  Notes notes;
  /// Empty if the table holds no term; all that follows is then unset.
  std::vector<std::size_t> term_columns;
  /// Columns that only mention a term here and there.
  std::vector<std::size_t> skipped;
  /// Whether it has terms, but annotates nothing.
  bool is_term_list = false;
  /// Whether the genes fill each row from `gene_column` on, as in GMT.
  bool has_gene_sets = false;
  /// Whether a cell may list several genes. Elsewhere a slash or a comma is part of an ID.
  bool has_gene_lists = false;
  std::size_t gene_column = 0;
  std::optional<std::size_t> symbol_column;
  std::optional<std::size_t> evidence_column;
  std::optional<std::size_t> qualifier_column;
  std::optional<std::size_t> taxon_column;
  std::optional<std::size_t> frequency_column;

  /// Replaces `terms` with those of a row.
  void terms_at(std::size_t row, std::vector<std::string>& terms) const;
  /// The tool or the layout, such as "emapper" or "two-column".
  std::string_view kind() const;

 private:
  bool mostly(std::size_t column, const std::function<bool(std::string_view)>& holds) const {
    return frame.share(column, holds) >= 0.5;
  }
  void find_term_columns();
  void find_attributes();
  std::optional<std::size_t> find_gene_column() const;
  bool is_gene_set_file() const;
  bool has_descriptions() const;
  bool is_prose(std::size_t column) const;
  bool has_bare_terms(std::size_t column) const;
};

}  // namespace ontosim
