#include "io/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/spirit/home/x3.hpp>
#include <deque>
#include <map>

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "io/xlsx.hpp"

namespace ontosim {
namespace {

namespace x3 = boost::spirit::x3;

constexpr std::size_t kTrialRows = 200;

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

// Whether half of the lines that the separator would split are names as they stand.
bool are_whole_names(const Sheet& lines, char separator, const Sheet::IsName& is_name) {
  std::size_t split_lines = 0;
  std::size_t names = 0;
  for (std::size_t row = 0; row < lines.rows(); ++row) {
    if (lines.cell(row, 0).find(separator) == std::string_view::npos) continue;
    ++split_lines;
    names += is_name(lines.cell(row, 0)) ? 1U : 0U;
  }
  return 2 * names >= split_lines && names > 0;
}

}  // namespace

void Sheet::add_row(std::span<const std::string_view> cells, std::size_t line,
                    ListsBuilder<char>& characters) {
  while (!cells.empty() && cells.back().empty()) cells = cells.first(cells.size() - 1);
  if (cells.empty()) return;
  if (cells.size() > limits::kColumns || starts_.back() + cells.size() > limits::kCells) {
    throw InputError(
        fmt::format("{}, line {}: the table is past the limit of {} columns or {} cells. Split it.", name_,
                    line, with_commas(limits::kColumns), with_commas(limits::kCells)));
  }
  for (const std::string_view cell : cells) characters.add(cell);
  // A workbook can repeat one long text in many cells.
  check_unpacked(name_, characters.values(), SIZE_MAX, limits::kHeldBytes);
  starts_.push_back(to_index(starts_.back() + cells.size()));
  lines_.push_back(static_cast<Index>(line));
}

Sheet::Sheet(std::string name, std::string_view text, char separator, std::size_t most_rows)
    : name_(std::move(name)), separator_(separator) {
  RecordParser parser(separator);
  ListsBuilder<char> characters;
  if (most_rows == SIZE_MAX) characters.reserve(text.size());
  std::vector<std::string_view> cells;
  for (std::size_t line = 1; !text.empty() && rows() < most_rows;) {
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

// How well the separator fits: 0 unless it splits at least half of the rows, else the number of rows that
// share the most common width.
std::size_t Sheet::usual_rows() const {
  std::map<std::size_t, std::size_t> by_width;
  std::size_t split_rows = 0;
  std::size_t whole_rows = 0;
  std::size_t most = 0;
  for (std::size_t row = 0; row < rows(); ++row) {
    // Comments, and titles above the first row that splits, say nothing about the separator.
    if (cell(row, 0).starts_with('#') || cell(row, 0).starts_with('!')) continue;
    if (width(row) > 1) most = std::max(most, ++by_width[width(row)]);
    split_rows += width(row) > 1 ? 1U : 0U;
    whole_rows += width(row) == 1 && split_rows > 0 ? 1U : 0U;
  }
  return split_rows > whole_rows && (split_rows > 1 || rows() == 1) && 4 * split_rows >= rows() / 2 ? most
                                                                                                    : 0;
}

Sheet::Sheet(std::string name, std::string_view text, Tabs tabs, const IsName& is_name) {
  const auto fit = [&](char separator) { return Sheet(name, text, separator, kTrialRows).usual_rows(); };
  char separator = '\t';
  if ((tabs == Tabs::if_usual || text.find('\t') == std::string_view::npos) && fit('\t') == 0) {
    const std::size_t semicolons = fit(';');
    const std::size_t commas = fit(',');
    if (semicolons + commas > 0) {
      separator = semicolons >= commas ? ';' : ',';
    } else if (fit(' ') > 0) {
      separator = ' ';
    } else if (tabs == Tabs::if_any) {
      const std::size_t first = text.find_first_of(",;");
      separator = first == std::string_view::npos ? ' ' : text[first];
    }
  }
  if (separator != '\t' && is_name &&
      are_whole_names(Sheet(name, text, '\t', kTrialRows), separator, is_name))
    separator = '\t';
  *this = Sheet(std::move(name), text, separator, SIZE_MAX);
  if (rows() == 0) throw InputError(fmt::format("{} is empty.", name_));
}

Sheet::Sheet(const HeldTable& table) : name_(table.name), headed_(!table.header.empty()) {
  ListsBuilder<char> characters;
  std::vector<std::string_view> cells(table.header.begin(), table.header.end());
  add_row(cells, 0, characters);
  headed_ = rows() > 0;
  cells.resize(table.columns.size());
  for (std::size_t row = 0; !cells.empty() && row < table.columns.front().size(); ++row) {
    for (std::size_t column = 0; column < cells.size(); ++column)
      cells[column] = trim(table.columns[column].at(row));
    add_row(cells, row + 1, characters);
  }
  cells_ = {characters.finish()};
  if (rows() == (*headed_ ? 1 : 0)) throw InputError(fmt::format("{} is empty.", name_));
}

Sheet Sheet::read(LineReader& lines, Tabs tabs, const IsName& is_name) {
  if (!lines.head().starts_with("PK\3\4")) {
    lines.require_text();
    return {lines.name(), lines.rest(limits::kHeldBytes), tabs, is_name};
  }
  Sheet sheet(lines.name());
  ListsBuilder<char> characters;
  read_xlsx(
      lines.name(), [&](auto cells, std::size_t row) { sheet.add_row(cells, row, characters); },
      sheet.notes_);
  sheet.cells_ = {characters.finish()};
  if (sheet.rows() == 0) throw InputError(fmt::format("{} is empty.", sheet.name_));
  return sheet;
}

std::optional<double> Sheet::number(std::size_t row, std::size_t column) const {
  const std::string_view text = cell(row, column);
  constexpr std::string_view kMinusSign = "\u2212";
  const bool typeset = text.starts_with(kMinusSign);
  if (!typeset && text.find(',') == std::string_view::npos) return parse_number(text);
  std::string pointed(text);
  if (typeset) pointed.replace(0, kMinusSign.size(), "-");
  std::ranges::replace(pointed, ',', '.');
  return parse_number(pointed);
}

void Sheet::fail(std::size_t row, std::string_view problem) const {
  throw InputError(fmt::format("{}, {} {}: {}", name_, headed_ ? "row" : "line", lines_[row], problem));
}

std::string header_key(std::string_view header) {
  std::string key = folded(header);
  std::erase_if(key, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
  return key;
}

std::string describe_column(std::string_view header, std::size_t column) {
  return header.empty() ? std::to_string(column + 1) : in_quotes(header);
}

std::size_t find_column(const Sheet& sheet, std::span<const std::string_view> headers,
                        const std::string& typed) {
  std::vector<std::string> described;
  for (std::size_t column = 0; column < headers.size(); ++column) {
    if (equal_folded(headers[column], trim(typed))) return column;
    described.push_back(describe_column(headers[column], column));
  }
  const double number = all_digits(typed) ? parse_number(typed).value_or(0) : 0;
  if (number >= 1 && number <= static_cast<double>(headers.size()))
    return static_cast<std::size_t>(number) - 1;
  throw InputError(fmt::format("{} has no column {}. Its columns are {}.", sheet.name(), in_quotes(typed),
                               listed(described, 30)));
}

}  // namespace ontosim
