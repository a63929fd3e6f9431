// A text or a workbook's sheet as rows of trimmed cells. What the rows mean is for Frame to say.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/arrays.hpp"
#include "io/files/input.hpp"
#include "ontosim/io/file_options.hpp"

namespace ontosim {

class Sheet {
 public:
  using Shared = std::shared_ptr<const Sheet>;

  struct Wanted {
    /// Whether one column would be of no use, so that a separator counts however few rows have it.
    bool several_columns = false;
    /// A text whose lines are mostly whole names, with their spaces and commas, is one column. May be empty.
    std::function<bool(std::string_view line)> is_whole_name;
    /// How surely a workbook's sheet is the one that is meant; 0 if it is not.
    std::function<int(const Shared&)> fit;
  };

  Sheet(std::string name, std::string_view text, char separator);
  /// A workbook, or text that is split at the tabs, commas, semicolons or spaces that most rows have.
  static Shared read(LineReader& lines, const FileOptions& options, const Wanted& wanted);

  const std::string& name() const { return name_; }
  char separator() const { return separator_; }
  /// What else the file holds, such as further sheets.
  const Notes& notes() const { return notes_; }

  /// Without the empty ones.
  std::size_t rows() const { return lines_.size(); }
  /// Empty cells at the end count, where the file has them.
  std::size_t width(std::size_t row) const { return starts_[row + 1] - starts_[row]; }
  /// Empty beyond the end of the row.
  std::string_view cell(std::size_t row, std::size_t column) const {
    return column < width(row) ? cells_[starts_[row] + column] : std::string_view{};
  }
  std::size_t line(std::size_t row) const { return lines_[row]; }
  bool is_comment(std::size_t row) const;
  /// The width that most rows have.
  std::size_t usual_width() const;

 private:
  class WorkbookSheets;

  explicit Sheet(std::string name) : name_(std::move(name)) {}
  static Shared split(const std::string& name, std::string_view text, const Wanted& wanted);
  void add_row(std::span<const std::string_view> cells, std::size_t line, ListsBuilder<char>& characters);
  std::size_t regular_rows() const;

  std::string name_;
  char separator_ = '\t';
  Notes notes_;
  Strings cells_;
  std::vector<Index> starts_{0};
  std::vector<Index> lines_;
  /// How many rows, other than comments, have each width.
  std::vector<std::size_t> rows_by_width_;
};

}  // namespace ontosim
