// A user's table as typed columns under their headers, whether it came as a file or as a data frame.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/tables/outline.hpp"
#include "ontosim/io/memory_table.hpp"

namespace ontosim {

/// One of the two is set.
struct Cells {
  Sheet::Shared sheet;
  std::shared_ptr<const MemoryTable> table;
};

/// What it says of a column rests on all rows, and not on their order. That is worked out when first asked
/// for, so unused columns cost nothing, and a frame is not for sharing between threads.
class Frame {
 public:
  enum class Type { empty, text, whole, real };

  Frame(Cells cells, const Clues& clues);

  const std::string& name() const { return cells_.table ? cells_.table->name : cells_.sheet->name(); }
  bool is_in_memory() const { return cells_.table != nullptr; }
  /// Counted before any row was dropped.
  Index row_as_given(std::size_t row) const { return outline_.rows[row]; }
  char separator() const { return is_in_memory() ? '\t' : cells_.sheet->separator(); }
  /// The titles, comments and sheets that were skipped.
  const Notes& notes() const { return outline_.notes; }

  std::size_t rows() const { return outline_.rows.size(); }
  /// Those that have a header, or that a twentieth of the rows reach. A few rows may be wider.
  std::size_t columns() const { return columns_.size(); }
  std::size_t width(std::size_t row) const {
    return is_in_memory() ? columns() : cells_.sheet->width(outline_.rows[row]);
  }
  void drop_rows(const std::function<bool(std::size_t row)>& is_dropped);

  bool has_header() const { return !outline_.header.empty(); }
  std::size_t header_width() const { return outline_.header_width; }
  /// Empty if there is none.
  std::string_view header(std::size_t column) const;
  /// By column, as header_key() gives them.
  std::span<const std::string> keys() const { return keys_; }
  bool has_row_names(std::size_t column) const {
    return column == 0 && has_header() && (keys_[0].empty() || keys_[0] == "unnamed0");
  }
  /// "'symbol'" or "2".
  std::string describe(std::size_t column) const;
  /// The column with this header or number. Otherwise an InputError that lists the headers.
  std::size_t find(const std::string& typed) const;
  /// The columns that match any of the patterns, which spaces separate, in the patterns' order. #3 is the
  /// third.
  std::vector<std::size_t> headed(std::string_view patterns) const;
  std::optional<std::size_t> first_headed(std::string_view patterns) const;

  /// As written. Empty beyond the end of the row.
  std::string_view cell(std::size_t row, std::size_t column) const {
    return is_in_memory() ? cell_in_memory(outline_.rows[row], column)
                          : cells_.sheet->cell(outline_.rows[row], column);
  }
  /// For a cell that goes into a result: an InputError if it is not UTF-8.
  std::string_view label(std::size_t row, std::size_t column) const;
  std::string_view header_label(std::size_t column) const;
  /// NaN for a missing cell, and an InputError for other text.
  double number(std::size_t row, std::size_t column) const;

  Type type(std::size_t column) const;
  /// Whether most cells hold several words.
  bool is_prose(std::size_t column) const {
    return share(column, [](auto cell) { return cell.find(' ') != std::string_view::npos; }) >= 0.5;
  }
  bool is_numeric(std::size_t column) const {
    return type(column) == Type::whole || type(column) == Type::real;
  }
  /// Whether the column only numbers the rows.
  bool counts_rows(std::size_t column) const;
  /// Whether all its numbers lie within these bounds.
  bool is_within(std::size_t column, double low, double high) const;

  struct Sample {
    /// Of up to 256 distinct cells that are not missing, chosen by their text alone.
    std::vector<Index> rows;
    std::size_t filled = 0;
    /// An estimate, if there are more than the sample holds.
    double distinct = 0;

    bool is_varied() const { return 2 * distinct > static_cast<double>(filled); }
  };
  const Sample& sample(std::size_t column) const;
  /// The share of the sample's cells for which this holds; 0 for an empty column.
  double share(std::size_t column, const std::function<bool(std::string_view)>& holds) const;

  /// "line 7", or "row 7".
  std::string place(std::size_t row) const;
  [[noreturn]] void fail(std::size_t row, const Message& problem) const;

 private:
  struct Facts {
    std::optional<Type> type;
    std::optional<char> decimal_mark;
    std::optional<Sample> sample;
    /// Of numbers in memory that turned out to be IDs or labels.
    std::optional<Strings> texts;
  };

  const MemoryTable::Numbers* numbers_in_memory(std::size_t column) const;
  std::string_view cell_in_memory(std::size_t row, std::size_t column) const;
  std::optional<double> any_number(std::size_t row, std::size_t column) const;
  Type find_type(std::size_t column) const;
  char find_decimal_mark(std::size_t column) const;

  Cells cells_;
  Outline outline_;
  std::vector<std::string> keys_;
  mutable std::vector<Facts> columns_;
};

}  // namespace ontosim
