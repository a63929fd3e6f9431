// A user's table or list as rows of trimmed cells, whatever separated them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/arrays.hpp"
#include "io/input.hpp"
#include "ontosim/io/held_table.hpp"

namespace ontosim {

class Sheet {
 public:
  /// Tables of annotations hold lists, so their commas can outnumber their tabs.
  enum class Tabs { if_usual, if_any };

  using IsName = std::function<bool(std::string_view line)>;

  /// Splits at tabs, semicolons, commas or spaces, whichever the text uses. Empty rows are left out, and so
  /// are empty cells at the end of a row. A text whose lines are mostly whole names is one column.
  Sheet(std::string name, std::string_view text, Tabs tabs = Tabs::if_usual, const IsName& is_name = {});
  explicit Sheet(const HeldTable& table);
  /// Text or an xlsx workbook.
  static Sheet read(LineReader& lines, Tabs tabs = Tabs::if_usual, const IsName& is_name = {});

  const std::string& name() const { return name_; }
  char separator() const { return separator_; }
  /// For a held table: whether its first row is a header. A file leaves that open.
  std::optional<bool> headed() const { return headed_; }
  /// What else the file holds, such as further sheets.
  const Notes& notes() const { return notes_; }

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
  explicit Sheet(std::string name) : name_(std::move(name)) {}
  Sheet(std::string name, std::string_view text, char separator, std::size_t most_rows);
  void add_row(std::span<const std::string_view> cells, std::size_t line, ListsBuilder<char>& characters);
  std::size_t usual_rows() const;

  std::string name_;
  char separator_ = '\t';
  std::optional<bool> headed_;
  Notes notes_;
  Strings cells_;
  std::vector<Index> starts_{0};
  std::vector<Index> lines_;
};

/// A header in lower case with only its letters and digits, so that "adj.P.Val" is "adjpval".
std::string header_key(std::string_view header);

/// "'symbol'" or "2".
std::string describe_column(std::string_view header, std::size_t column);
/// The column with this header or number. Otherwise an InputError that lists the headers.
std::size_t find_column(const Sheet& sheet, std::span<const std::string_view> headers,
                        const std::string& typed);

}  // namespace ontosim
