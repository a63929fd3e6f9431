// Matrices and tables as TSV, CSV, JSON and npy.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "ontosim/base/table.hpp"
#include "ontosim/io/output.hpp"
#include "ontosim/model/provenance.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

struct MatrixLabels {
  std::string corner;  ///< the header of the column of row labels
  std::span<const std::string> rows;
  std::span<const std::string> columns;
  /// The number that the first of `rows` has in the bands.
  std::size_t first_row = 0;
  /// The matrix's key in JSON.
  std::string name = "similarity";
  /// For JSON, where the columns are principal components.
  std::span<const double> explained_variance;
  /// Whether the rows and the columns are the same items, which equal labels do not say of sets.
  bool is_square = false;
};

/// Writes a matrix as its bands arrive. The labels must outlive it.
class MatrixWriter : public BandSink {
 public:
  /// Ends the text; the caller commits the output.
  virtual void finish() = 0;
};

/// Opens a further file, which the caller commits with the first.
using OpenBeside = std::function<Output&(const std::string& path)>;

/// X.npy gets its labels in X.rows.txt and X.columns.txt.
std::unique_ptr<MatrixWriter> matrix_writer(Output& output, Format format, const MatrixLabels& labels,
                                            const Provenance& provenance, const OpenBeside& open_beside);

/// Writes a table that arrives in parts with the same columns and labels. The first part, even if empty,
/// gives the header.
class TableWriter {
 public:
  /// In JSON, the rows are a list of objects under `name`.
  TableWriter(Output& output, Format format, std::string name, Provenance provenance);
  void write(const Table& rows);
  /// Ends the text; the caller commits the output.
  void finish();

 private:
  Output& output_;
  Format format_;
  std::string name_;
  Provenance provenance_;
  bool started_ = false;
  bool has_rows_ = false;
  std::string text_;
  /// By column and label: the cell as it is written, once it has been.
  std::vector<std::vector<std::string>> label_cells_;
};

void write_table(Output& output, Format format, const std::string& name, const Table& table,
                 const Provenance& provenance);

}  // namespace ontosim
