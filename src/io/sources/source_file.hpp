// An ontology, annotation or name file, recognised by its content.
#pragma once

#include <optional>
#include <string>

#include "io/sources/readers.hpp"
#include "io/sources/row_formats.hpp"
#include "io/tables/frame.hpp"
#include "model/contents.hpp"
#include "ontosim/io/load.hpp"

namespace ontosim {

class SourceFile {
 public:
  enum class Shape { data_set, obo, obographs, go_db, org_db, fixed_rows, table, hgnc };

  SourceFile(const std::string& path, const FileOptions& options, const Execution& execution);
  explicit SourceFile(std::shared_ptr<const MemoryTable> table);

  Shape shape() const { return shape_; }
  bool is_ontology() const {
    return shape_ == Shape::obo || shape_ == Shape::obographs || shape_ == Shape::go_db;
  }
  bool gives_names() const { return shape_ == Shape::hgnc || (format_ != nullptr && !format_->annotates()); }
  /// Such as "obo" or "gaf".
  std::string_view kind() const;
  bool holds_all_taxa() const { return format_ != nullptr && format_->all_taxa; }
  /// Null unless the shape is fixed_rows.
  const RowFormat* format() const { return format_; }
  /// The path as typed, for messages.
  const std::string& name() const { return name_; }
  /// For a table.
  const Cells& cells() const { return cells_; }
  /// Its rows, with any header among them. A file that is no table is an InputError.
  Frame rows_as_data() const;

  /// Only one of these may be called, once. A file of another kind is an InputError that says what it is.
  DataSet::Contents read_data_set();
  DataSet::Contents read_ontology();
  /// Returns the file's date, if it states one. Only a table asks for the ontology.
  std::string read_annotations(const std::function<const Ontology&()>& ontology, const TableOptions& options,
                               GeneSink& genes, Notes& notes);
  void read_names(GeneSink& genes, Notes& notes);

 private:
  void recognise_text();
  void recognise_sheet();
  std::string read_rows(GeneSink& genes, Notes& notes);
  bool next_row(std::vector<std::string_view>& fields);
  [[noreturn]] void fail_row(std::string_view problem) const;
  [[noreturn]] void refuse(const Message& wanted) const;

  std::string name_;
  Shape shape_ = Shape::table;
  const RowFormat* format_ = nullptr;
  std::optional<LineReader> lines_;
  /// Also for fixed rows that a spreadsheet has saved in its own way.
  Cells cells_;
  std::optional<Frame> frame_in_memory_;
  std::size_t next_row_ = 0;
};

}  // namespace ontosim
