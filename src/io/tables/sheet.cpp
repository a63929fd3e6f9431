#include "io/tables/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/spirit/home/x3.hpp>
#include <deque>

#include "base/limits.hpp"
#include "base/message.hpp"
#include "base/strings.hpp"
#include "io/tables/xlsx.hpp"

namespace ontosim {
namespace {

namespace x3 = boost::spirit::x3;

// RFC 4180, except that a quote which does not enclose a whole cell is plain text.
class RecordParser {
 public:
  explicit RecordParser(char separator) : separator_(separator) {}

  /// Takes one record off `text`, and returns its number of lines. The cells are valid until the next call.
  std::size_t take(std::string_view& text, std::vector<std::string_view>& cells) {
    std::string_view line = text.substr(0, std::min(text.find('\n'), limits::kLineBytes));
    const std::size_t length = std::min(line.size() + 1, text.size());
    if (line.size() == limits::kLineBytes) return 0;
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.find('"') != std::string_view::npos || line.find('\r') != std::string_view::npos)
      return take_quoted(text, cells);
    split(line, separator_, cells);
    std::ranges::transform(cells, cells.begin(), trim);
    if (separator_ == ' ') std::erase(cells, std::string_view{});
    text.remove_prefix(length);
    return 1;
  }

 private:
  std::size_t take_quoted(std::string_view& text, std::vector<std::string_view>& cells) {
    cells.clear();
    unquoted_.clear();
    const auto keep = [&](bool quoted) {
      return [&, quoted](auto& context) {
        std::string_view cell = trim({x3::_attr(context).begin(), x3::_attr(context).end()});
        if (quoted && cell.find('"') != std::string_view::npos)
          cell = unquoted_.emplace_back(boost::replace_all_copy(std::string(cell), "\"\"", "\""));
        if (quoted || separator_ != ' ' || !cell.empty()) cells.push_back(cell);
      };
    };
    const auto padding = *(x3::lit(' ') - x3::lit(separator_));
    const auto cell_end = x3::lit(separator_) | x3::eol | x3::eoi;
    const auto inside_quotes = *(x3::lit("\"\"") | ~x3::char_('"'));
    const auto quoted = &(padding >> '"' >> inside_quotes >> '"' >> padding >> cell_end) >> padding >> '"' >>
                        x3::raw[inside_quotes][keep(true)] >> '"' >> padding;
    const auto plain = x3::raw[*(x3::char_ - x3::lit(separator_) - '\n' - '\r')][keep(false)];
    const char* next = text.data();
    x3::parse(next, text.data() + text.size(),
              x3::omit[(quoted | plain) % x3::lit(separator_)] >> (x3::eol | x3::eoi));
    const auto lines = static_cast<std::size_t>(std::count(text.data(), next, '\n'));
    text.remove_prefix(static_cast<std::size_t>(next - text.data()));
    return std::max<std::size_t>(lines, 1);
  }

  char separator_;
  std::deque<std::string> unquoted_;
};

// Whether half of the first lines that the separator would split are names as they stand.
bool are_whole_names(std::string_view text, char separator, const Sheet::Wanted& wanted) {
  if (!wanted.is_whole_name) return false;
  const Sheet lines({}, text.substr(0, std::size_t{16} << 10), '\t');
  std::size_t split_lines = 0;
  std::size_t names = 0;
  for (std::size_t row = 0; row < lines.rows(); ++row) {
    if (lines.cell(row, 0).find(separator) == std::string_view::npos) continue;
    ++split_lines;
    names += wanted.is_whole_name(lines.cell(row, 0)) ? 1U : 0U;
  }
  return 2 * names >= split_lines && names > 0;
}

// #1 is a group, and #N/A a spreadsheet's missing value.
bool starts_comment(std::string_view cell) {
  if (cell.starts_with('#')) return !is_missing_word(cell) && !(cell.size() > 1 && is_digit(cell[1]));
  return cell.starts_with('!') || cell.starts_with("```");
}

}  // namespace

bool Sheet::is_comment(std::size_t row) const { return starts_comment(cell(row, 0)); }

void Sheet::add_row(std::span<const std::string_view> cells, std::size_t line,
                    ListsBuilder<char>& characters) {
  if (std::ranges::all_of(cells, &std::string_view::empty)) return;
  if (cells.size() > limits::kColumns || starts_.back() + cells.size() > limits::kCells) {
    throw InputError(
        fmt::format("{}, line {}: the table is past the limit of {} columns or {} cells. Split it.", name_,
                    line, with_commas(limits::kColumns), with_commas(limits::kCells)));
  }
  for (const std::string_view cell : cells) characters.add(cell);
  // A workbook can repeat one long text in many cells.
  if (characters.values() > limits::kInMemoryBytes)
    check_size(name_, characters.values(), SIZE_MAX, limits::kInMemoryBytes);
  starts_.push_back(to_index(starts_.back() + cells.size()));
  lines_.push_back(static_cast<Index>(line));
  if (starts_comment(cells.front())) return;
  if (cells.size() >= rows_by_width_.size()) rows_by_width_.resize(cells.size() + 1);
  ++rows_by_width_[cells.size()];
}

Sheet::Sheet(std::string name, std::string_view text, char separator)
    : name_(std::move(name)), separator_(separator) {
  RecordParser parser(separator);
  ListsBuilder<char> characters;
  characters.reserve(text.size());
  std::vector<std::string_view> cells;
  for (std::size_t line = 1; !text.empty();) {
    const std::size_t lines = parser.take(text, cells);
    if (lines == 0) {
      throw InputError(fmt::format(
          "{}, line {}: the line is longer than the limit of 16 MB. Is this the right file?", name_, line));
    }
    add_row(cells, line, characters);
    line += lines;
  }
  cells_ = {characters.finish()};
}

std::size_t Sheet::usual_width() const {
  std::size_t usual = 1;
  for (std::size_t width = 2; width < rows_by_width_.size(); ++width) {
    if (rows_by_width_[width] >= rows_by_width_[usual]) usual = width;
  }
  return usual;
}

// How well the separator fits: 0 unless it splits most rows, else the number that share one width.
std::size_t Sheet::regular_rows() const {
  constexpr std::size_t kMostTitles = 30;
  if (rows_by_width_.size() <= 2) return 0;
  // Titles above the first row that splits say nothing about the separator.
  std::size_t titles = 0;
  for (std::size_t row = 0; titles < kMostTitles && (is_comment(row) || width(row) == 1); ++row)
    titles += is_comment(row) ? 0U : 1U;
  const auto by_width = std::span(rows_by_width_).subspan(2);
  const std::size_t split_rows = std::accumulate(by_width.begin(), by_width.end(), std::size_t{0});
  const bool fits =
      split_rows + titles > rows_by_width_[1] && (split_rows > 1 || titles == 0) && 8 * split_rows >= titles;
  return fits ? std::ranges::max(by_width) : 0;
}

// Tabs outrank punctuation, which cells may hold, and that outranks spaces.
Sheet::Shared Sheet::split(const std::string& name, std::string_view text, const Wanted& wanted) {
  Shared best;
  Shared by_tabs;
  Shared splits_some;
  std::size_t best_rows = 0;
  for (const char separator : {'\t', ',', ';', ' '}) {
    // R's write.table separates by spaces, and quotes cells, which may all hold punctuation.
    if (best && separator == ' ' &&
        (best == by_tabs || best->width(0) > 1 || text.find('"') == std::string_view::npos))
      break;
    if (text.find(separator) == std::string_view::npos ||
        (best &&
         (best == by_tabs || static_cast<std::size_t>(std::ranges::count(text, separator)) < best_rows)))
      continue;
    if (separator != '\t' && are_whole_names(text, separator, wanted)) break;
    const auto sheet = std::make_shared<const Sheet>(name, text, separator);
    if (separator == '\t') by_tabs = sheet;
    if (!splits_some && sheet->rows_by_width_.size() > 2) splits_some = sheet;
    if (const std::size_t rows = sheet->regular_rows();
        rows > 0 && rows >= best_rows + (separator == ' ' ? 1 : 0)) {
      best = sheet;
      best_rows = rows;
    }
  }
  if (best) return best;
  if (splits_some && wanted.several_columns) return splits_some;
  return by_tabs ? by_tabs : std::make_shared<const Sheet>(name, text, '\t');
}

class Sheet::WorkbookSheets {
 public:
  WorkbookSheets(const std::string& path, const FileOptions& options) : path_(path), options_(options) {
    names_ = read_xlsx(path, options.sheets, [&](const WorkbookRow& row) { add(row); });
    std::erase_if(sheets_, [](const Read& read) { return read.sheet->rows() == 0; });
    if (sheets_.empty()) throw InputError(fmt::format("{} is empty.", path));
    for (Read& read : sheets_) read.sheet->cells_ = {read.characters.finish()};
  }

  Shared choose(const Wanted& wanted) {
    if (sheets_.size() > 1) keep_fittest(wanted);
    const Read& read = sheets_.front();
    Notes& notes = read.sheet->notes_;
    if (names_.size() > 1)
      notes.push_back(assumption(fmt::format("{}: read the sheet {}, and skipped {}", path_,
                                             in_quotes(read.name), counted(names_.size() - 1, "other"))));
    if (read.hidden_rows == 0) return read.sheet;
    const std::string hidden = counted(read.hidden_rows, "hidden row");
    if (!options_.hidden_rows)
      throw InputError(message("{} has {}, as a filter leaves. Say whether they count, with {} or drop.",
                               path_, hidden, option("hidden_rows", "keep")));
    notes.push_back(description(fmt::format(
        "{}: {} {}", path_, options_.hidden_rows == HiddenRows::keep ? "kept" : "dropped", hidden)));
    return read.sheet;
  }

 private:
  struct Read {
    std::string name;
    std::shared_ptr<Sheet> sheet;
    ListsBuilder<char> characters;
    std::size_t hidden_rows = 0;
    int fit = 0;
  };

  void add(const WorkbookRow& row) {
    if (sheets_.empty() || sheets_.back().name != row.sheet)
      sheets_.push_back({std::string(row.sheet), std::make_shared<Sheet>(Sheet(path_))});
    Read& read = sheets_.back();
    read.hidden_rows += row.is_hidden ? 1 : 0;
    if (!row.is_hidden || options_.hidden_rows != HiddenRows::drop)
      read.sheet->add_row(row.cells, row.number, read.characters);
  }

  // If no sheet fits, the longest is read, as its error is the most likely to help.
  void keep_fittest(const Wanted& wanted) {
    for (Read& read : sheets_) read.fit = wanted.fit(read.sheet);
    std::ranges::stable_sort(sheets_, std::greater{}, [](const Read& read) {
      return std::pair(read.fit, read.fit == 0 ? read.sheet->rows() : 0);
    });
    std::vector<std::string> rivals;
    for (const Read& read : sheets_) {
      if (read.fit > 0 && read.fit == sheets_.front().fit) rivals.push_back(in_quotes(read.name));
    }
    if (rivals.size() > 1)
      throw InputError(message("{}: the sheets {} could each be meant. Pick one with {}.", path_,
                               listed(rivals, 30), option("sheet")));
  }

  const std::string& path_;
  const FileOptions& options_;
  std::vector<std::string> names_;
  std::vector<Read> sheets_;
};

Sheet::Shared Sheet::read(LineReader& lines, const FileOptions& options, const Wanted& wanted) {
  if (lines.is_zip()) return WorkbookSheets(lines.name(), options).choose(wanted);
  lines.require_text();
  Shared sheet = split(lines.name(), lines.rest(limits::kInMemoryBytes), wanted);
  if (sheet->rows() == 0) throw InputError(fmt::format("{} is empty.", lines.name()));
  return sheet;
}

const Choices& choices_of(HiddenRows) {
  using enum HiddenRows;
  static const Choices kChoices{"choice for hidden rows", {choice(keep, "keep"), choice(drop, "drop")}};
  return kChoices;
}

}  // namespace ontosim
