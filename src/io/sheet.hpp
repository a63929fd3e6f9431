// A user's table or list as rows of trimmed cells, whatever separated them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/arrays.hpp"

namespace ontosim {

class Sheet {
 public:
  /// Splits at tabs, semicolons, commas or spaces, whichever the text uses. Empty rows are left out, and so
  /// are empty cells at the end of a row.
  Sheet(std::string name, std::string_view text);
  static Sheet read(const std::string& path);

  const std::string& name() const { return name_; }
  char separator() const { return separator_; }
  std::size_t rows() const { return lines_.size(); }
  std::size_t width(std::size_t row) const { return starts_[row + 1] - starts_[row]; }
  /// Empty beyond the end of the row.
  std::string_view cell(std::size_t row, std::size_t column) const {
    return column < width(row) ? cells_[starts_[row] + column] : std::string_view{};
  }
  /// The cell as a number, with a decimal point or a decimal comma.
  std::optional<double> number(std::size_t row, std::size_t column) const;
  /// An InputError that names the file and the row's line.
  [[noreturn]] void fail(std::size_t row, std::string_view problem) const;
  std::size_t line(std::size_t row) const { return lines_[row]; }

 private:
  Sheet(std::string name, std::string_view text, char separator, std::size_t most_rows);
  std::size_t usual_rows() const;

  std::string name_;
  char separator_ = '\t';
  Strings cells_;
  std::vector<Index> starts_{0};
  std::vector<Index> lines_;
};

}  // namespace ontosim
