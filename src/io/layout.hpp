// Finds the header, the data rows and the meaning of the columns in a user's table.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/sheet.hpp"

namespace ontosim {

/// Gives the number of the gene or term that a cell names, or kNone.
using Recognise = std::function<Index(std::string_view)>;

class Layout {
 public:
  /// The table is read around the column that `recognise` likes best. `named` are the columns that the user
  /// asked for, whose headers give away the header row. A data row has at least `least_width` cells.
  Layout(const Sheet& sheet, const Recognise& recognise, std::span<const std::string> named,
         std::size_t least_width);

  const Sheet& sheet() const { return sheet_; }
  std::size_t columns() const { return columns_.size(); }
  bool has_header() const { return header_row_.has_value(); }
  /// Empty if there is none.
  std::string_view header(std::size_t column) const;
  /// "'symbol'" or "2".
  std::string describe(std::size_t column) const;
  /// The data rows: no title, header or comment.
  const std::vector<Index>& rows() const { return rows_; }

  enum class Repeats { rare, usual };
  /// All columns, those most likely to hold names first. Names repeat in pairs, but hardly elsewhere.
  std::vector<Index> by_likelihood(Repeats repeats = Repeats::rare) const;
  /// The column with the most known cells, whatever its header; the last of equals.
  std::size_t best_known() const;
  bool holds_any_name(std::size_t column) const { return columns_[column].known > 0; }
  /// Whether at least a third of the column's filled cells are known names.
  bool holds_names(std::size_t column) const;
  /// Whether those rarely repeat, unlike the names of groups.
  bool holds_varied_names(std::size_t column) const;
  bool is_numeric(std::size_t column) const { return columns_[column].numeric; }
  /// Whether the column numbers the rows, as R and pandas do, or is empty.
  bool is_filler(std::size_t column) const { return columns_[column].filler; }
  bool has_name_header(std::size_t column) const;
  /// Whether two columns name the same things, as an ID and a symbol do.
  bool name_the_same(std::size_t a, std::size_t b) const;

  /// The column with this header or number. Otherwise an InputError that lists the headers.
  std::size_t find(const std::string& typed) const;
  /// The first column whose header is one of the words, which are in lower case and separated by spaces.
  std::optional<std::size_t> find_any(std::string_view words) const;

  /// Notes the lines that were passed over.
  void report(Notes& notes) const;

 private:
  struct Evidence {
    std::vector<Index> items;  ///< by sampled row
    std::size_t filled = 0;
    std::size_t known = 0;
    bool varied = false;
    bool numeric = false;
    bool fractional = false;
    bool filler = false;
  };

  void weigh(const Recognise& recognise, std::span<const Index> sample);
  void find_header(std::span<const std::string> named, std::size_t first_known);
  bool looks_like_header(std::size_t row, std::size_t first_known, std::span<const std::string> named) const;

  const Sheet& sheet_;
  std::vector<Evidence> columns_;
  std::size_t key_ = 0;
  std::optional<std::size_t> header_row_;
  std::size_t header_shift_ = 0;
  std::vector<Index> rows_;
  std::vector<Index> titles_;
  std::size_t comments_ = 0;
};

}  // namespace ontosim
