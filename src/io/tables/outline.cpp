#include "io/tables/outline.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "io/tables/cell_words.hpp"

namespace ontosim {
namespace {

// Lines above the data, other than comments.
constexpr std::size_t kMostAbove = 100;
// How much of a row, and of the column below it, is enough to tell a header.
constexpr std::size_t kCellsRead = 1000;
constexpr std::size_t kRowsBelow = 20;

bool is_header_word(std::string_view cell) {
  return heads_names(cell) || heads_groups(cell) ||
         is_among(header_key(cell), "value ic score similarity up down");
}

// Each of these could be a name too.
bool is_short_header(std::string_view cell) { return is_among(folded(cell), "a b x tf tg v1 v2"); }

bool are_equal(const Sheet& sheet, std::size_t a, std::size_t b) {
  for (std::size_t column = 0; column < std::min(kRowsBelow, sheet.width(a)); ++column) {
    if (sheet.cell(a, column) != sheet.cell(b, column)) return false;
  }
  return true;
}

class HeaderSearch {
 public:
  HeaderSearch(const Sheet& sheet, const Clues& clues)
      : sheet_(sheet), clues_(clues), usual_(sheet.usual_width()) {}

  /// Whatever stands above the header of a known tool, or of a column that the user named, is a preamble.
  std::optional<std::size_t> known_header() const {
    std::size_t with_numbers = 0;
    for (std::size_t row = 0; row < std::min(sheet_.rows(), 10 * kMostAbove) && with_numbers < 10; ++row) {
      const std::vector<std::string_view> cells = cells_of(row);
      const bool is_named = std::ranges::any_of(clues_.named, [&](const std::string& name) {
        return !all_digits(name) &&
               std::ranges::any_of(cells, [&](auto cell) { return equal_folded(plain(cell), trim(name)); });
      });
      if (is_named && (row == 0 || cells.size() > 1 || usual_ == 1)) return row;
      if (std::ranges::any_of(cells, is_number)) {
        with_numbers += sheet_.is_comment(row) ? 0U : 1U;
        if (row > 0) continue;
      }
      if (cells.size() < 2 || (row >= kMostAbove && !sheet_.is_comment(row))) continue;
      std::vector<std::string> keys(cells.size());
      std::ranges::transform(cells, keys.begin(), header_key);
      if (clues_.is_known_header(keys)) return row;
    }
    return std::nullopt;
  }

  /// The widest row above the data that reads as a header. Sets the first row that is surely data, if any.
  std::optional<std::size_t> likely_header(std::optional<std::size_t>& first_data) const {
    std::optional<std::size_t> header;
    for (std::size_t row = 0, above = 0; row < sheet_.rows() && above < kMostAbove; ++row) {
      const bool is_comment = sheet_.is_comment(row);
      above += is_comment ? 0 : 1;
      if (is_comment && (usual_ == 1 || 2 * filled(row) <= usual_ || row > 10 * kMostAbove)) continue;
      if ((!header || sheet_.is_comment(*header) || filled(row) > filled(*header)) && reads_as_header(row)) {
        header = row;
      } else if (!is_comment && is_data(row)) {
        first_data = row;
        break;
      }
    }
    return header;
  }

  /// In a table without a header.
  bool is_title(std::size_t row, std::size_t first_data) const {
    const std::vector<std::string_view> cells = cells_of(row);
    const std::string_view text = *std::ranges::find_if_not(cells, &std::string_view::empty);
    if (clues_.is_name(text.substr(0, text.find_first_of(" ,;")))) return false;
    if (sheet_.separator() == ' ')
      return sheet_.width(row) != sheet_.width(first_data) && has_small_letter(text);
    return filled(row) == 1 && (filled(first_data) > 1 || text.find(' ') != std::string_view::npos);
  }

  static std::string_view plain(std::string_view header) {
    return header.starts_with('#') ? trim(header.substr(1)) : header;
  }

 private:
  static bool is_number(std::string_view cell) { return any_number_in(cell).has_value(); }

  // From the first filled cell on, at least.
  std::vector<std::string_view> cells_of(std::size_t row) const {
    std::vector<std::string_view> cells;
    for (std::size_t column = 0, seen = 0; column < sheet_.width(row) && (column < kCellsRead || seen == 0);
         ++column)
      seen += cells.emplace_back(sheet_.cell(row, column)).empty() ? 0U : 1U;
    return cells;
  }

  std::size_t filled(std::size_t row) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(cells_of(row), std::not_fn(&std::string_view::empty)));
  }

  bool is_named(std::string_view cell) const { return !is_number(cell) && clues_.is_name(cell); }

  bool is_data(std::size_t row) const {
    const std::vector<std::string_view> cells = cells_of(row);
    if (sheet_.separator() == ' ' && cells.size() > usual_)
      return clues_.is_name(cells.front()) || std::ranges::count_if(cells, clues_.is_name) > 1;
    return std::ranges::any_of(cells, [&](auto cell) {
      return clues_.is_name(cell) || (is_number(cell) && filled(row) >= usual_ / 2);
    });
  }

  // The first filled cells of a column, other than those of a repeated header.
  std::vector<std::string_view> below(std::size_t row, std::size_t column) const {
    std::vector<std::string_view> cells;
    const std::size_t end =
        column < kRowsBelow && row < 3 ? sheet_.rows() : std::min(sheet_.rows(), row + kRowsBelow);
    for (std::size_t next = row + 1; next < end && cells.size() < kRowsBelow; ++next) {
      const bool repeats = are_equal(sheet_, row, next);
      if (!repeats && !sheet_.is_comment(next) && !is_missing_word(sheet_.cell(next, column)))
        cells.push_back(sheet_.cell(next, column));
    }
    return cells;
  }

  struct Signs {
    /// Cells that are known names, and none of the words of headers.
    std::size_t names = 0;
    /// Whether a header's word stands above other words: in the first column, or in any.
    bool starts_with_word = false;
    bool has_word = false;
    bool text_above_fractions = false;
    bool text_above_numbers = false;
    bool number_above_numbers = false;
  };

  void add_signs(std::size_t row, std::size_t column, Signs& signs) const {
    const std::string_view cell = plain(sheet_.cell(row, column));
    if (is_missing_word(cell)) return;
    const std::vector<std::string_view> lower = below(row, column);
    const bool has_numbers =
        2 * static_cast<std::size_t>(std::ranges::count_if(lower, is_number)) > lower.size();
    if (is_number(cell)) {
      signs.number_above_numbers |= has_numbers;
      return;
    }
    const bool is_name = clues_.is_name(cell);
    // SET is a gene, and "Wnt signaling pathway" a term.
    const bool is_symbol = is_name && (!has_small_letter(cell) || cell.find(' ') != std::string_view::npos);
    const bool is_word = is_header_word(cell) && !is_symbol;
    if (is_name && !is_word && !is_short_header(cell)) ++signs.names;
    // Genes may be called gene1 and gene2, and groups cluster 1 and cluster 2.
    if (is_word &&
        3 * static_cast<std::size_t>(std::ranges::count_if(lower, is_header_word)) <= lower.size()) {
      signs.has_word = true;
      signs.starts_with_word |= column == 0;
    }
    if (!has_numbers || is_symbol) return;
    signs.text_above_numbers = true;
    signs.text_above_fractions |=
        std::ranges::any_of(lower, [](auto text) { return is_number(text) && !all_digits(text); });
  }

  bool reads_as_header(std::size_t row) const {
    const std::vector<std::string_view> cells = cells_of(row);
    if ((filled(row) == 1 && usual_ > 2) || (sheet_.separator() == ' ' && cells.size() > usual_))
      return false;
    Signs signs;
    for (std::size_t column = 0; column < cells.size(); ++column) add_signs(row, column, signs);
    const bool starts_with_name = is_named(cells.front()) && !is_header_word(cells.front());
    if (signs.text_above_fractions && !signs.number_above_numbers && !starts_with_name && cells.size() > 1)
      return true;
    if (signs.starts_with_word &&
        (signs.names == 0 || (signs.text_above_numbers && !signs.number_above_numbers)))
      return true;
    if (signs.names > 0 || signs.number_above_numbers) return false;
    if (signs.has_word || (signs.text_above_numbers && cells.size() > 1)) return true;
    // Row names have no header.
    if (cells.front().empty() && row + 1 < sheet_.rows() && !sheet_.cell(row + 1, 0).empty()) return true;
    const auto is_letter = [&](std::string_view cell) { return cell.size() == 1 && clues_.is_name(cell); };
    if (cells.size() == 1) return is_short_header(cells[0]) && !clues_.is_name(cells[0]);
    return is_short_header(cells[0]) && is_short_header(cells[1]) && std::ranges::none_of(cells, is_letter);
  }

  const Sheet& sheet_;
  const Clues& clues_;
  std::size_t usual_;
};

// R's write.table gives the column of row names no header, so that its rows are one wider.
bool lacks_first_header(const Sheet& sheet, std::size_t header_row, std::span<const Index> rows) {
  const std::size_t width = sheet.width(header_row);
  const auto wider = std::ranges::count_if(rows, [&](Index row) { return sheet.width(row) > width; });
  const auto further = std::ranges::count_if(rows, [&](Index row) { return sheet.width(row) > width + 1; });
  const auto is_fraction = [&](Index row) {
    return !all_digits(sheet.cell(row, 1)) && any_number_in(sheet.cell(row, 1));
  };
  return 10 * wider >= 9 * std::ssize(rows) && 2 * further < wider &&
         std::ranges::any_of(rows, [&](Index row) { return !sheet.cell(row, width).empty(); }) &&
         !(heads_names(sheet.cell(header_row, 0)) && std::ranges::all_of(rows, is_fraction));
}

}  // namespace

Outline outline_of(const Sheet& sheet, const Clues& clues) {
  const HeaderSearch search(sheet, clues);
  std::optional<std::size_t> first_data;
  std::optional<std::size_t> header = clues.has_only_data ? std::nullopt : search.known_header();
  if (!header && !clues.has_only_data) header = search.likely_header(first_data);

  const std::size_t header_row = header.value_or(SIZE_MAX);
  Outline outline;
  outline.rows.reserve(sheet.rows());
  std::vector<Index> titles;
  std::size_t comments = 0;
  for (Index row = 0; row < sheet.rows(); ++row) {
    // Files that were joined repeat their header.
    if (header && row >= header_row && are_equal(sheet, header_row, row)) continue;
    if (sheet.is_comment(row)) {
      ++comments;
    } else if (header ? row < header_row
                      : first_data && row < *first_data && search.is_title(row, *first_data)) {
      titles.push_back(row);
    } else {
      outline.rows.push_back(row);
    }
  }
  if (outline.rows.empty())
    throw InputError(
        fmt::format("{} {}.", sheet.name(), header ? "has a header, but no rows" : "holds only comments"));
  if (header) outline.header_width = sheet.width(header_row);
  if (header && lacks_first_header(sheet, header_row, outline.rows)) outline.header.emplace_back();
  for (std::size_t column = 0; header && column < sheet.width(header_row); ++column)
    outline.header.emplace_back(column == 0 ? HeaderSearch::plain(sheet.cell(header_row, 0))
                                            : sheet.cell(header_row, column));

  std::vector<std::string> skipped;
  if (!titles.empty())
    skipped.push_back(fmt::format("{} ({})", counted(titles.size(), "title line"),
                                  in_quotes(sheet.cell(titles.front(), 0))));
  if (comments > 0) skipped.push_back(counted(comments, "comment line"));
  // A header without numbers below it could have been data.
  if (header && (outline.header.size() == 1 || std::ranges::all_of(outline.header, clues.is_name)))
    skipped.push_back("the header " + in_quotes(listed(outline.header)));
  outline.notes = sheet.notes();
  if (!skipped.empty())
    outline.notes.push_back(description(fmt::format("{}: skipped {}", sheet.name(), listed(skipped))));
  return outline;
}

}  // namespace ontosim
