// Named, typed columns: the one shape in which results become files, pages and data frames.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ontosim {

enum class ColumnKind {
  text,
  count,    ///< a whole number
  score,    ///< six decimals
  precise,  ///< 12 significant digits, as p-values need
  from_log  ///< the same, of a number that is given as its natural logarithm and so cannot underflow
};

/// Cells are made on demand, so a table of millions of rows is a view of its result and no copy. It must
/// not outlive what it views. A missing cell is NaN or empty text.
struct Column {
  std::string name;
  ColumnKind kind = ColumnKind::text;
  std::function<std::string(std::size_t row)> text;
  std::function<double(std::size_t row)> number;
  /// For text that repeats a few labels: those, and each row's position among them. Writers then copy less.
  std::span<const std::string> labels;
  std::function<std::size_t(std::size_t row)> position;
};

struct Table {
  std::size_t rows = 0;
  std::vector<Column> columns;

  explicit Table(std::size_t row_count) : rows(row_count) {}

  Table& add_text(std::string name, std::function<std::string(std::size_t)> cell) {
    columns.push_back({std::move(name), ColumnKind::text, std::move(cell), {}, {}, {}});
    return *this;
  }
  Table& add_labels(std::string name, std::span<const std::string> labels,
                    const std::function<std::size_t(std::size_t)>& position) {
    add_text(std::move(name), [labels, position](std::size_t row) { return labels[position(row)]; });
    columns.back().labels = labels;
    columns.back().position = position;
    return *this;
  }
  Table& add(std::string name, ColumnKind kind, std::function<double(std::size_t)> cell) {
    columns.push_back({std::move(name), kind, {}, std::move(cell), {}, {}});
    return *this;
  }
  /// These of its rows, in this order.
  Table with_only(std::vector<std::size_t> positions) const;
};

/// Adds the column log10_NAME for each of kind from_log, as programs read 1e-400 as 0.
Table with_logarithms(Table table);

/// A number as its kind is written, or "NA".
std::string format_number(double value, ColumnKind kind);

/// A cell as it is written, or "NA".
std::string format_cell(const Column& column, std::size_t row);

}  // namespace ontosim
