#include "io/sheet.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <boost/spirit/home/x3.hpp>
#include <map>

#include "base/strings.hpp"
#include "io/input.hpp"

namespace ontosim {
namespace {

namespace x3 = boost::spirit::x3;

constexpr std::size_t kLargestSheet = std::size_t{2} << 30;
constexpr std::size_t kTrialRows = 200;

// A spreadsheet's "Unicode text" is UTF-16, and says so in its first two bytes.
std::string from_utf16(std::string bytes, const std::string& name) {
  std::string text(2 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  const std::unique_ptr<void, int (*)(iconv_t)> converter(iconv_open("UTF-8", "UTF-16"), iconv_close);
  iconv(converter.get(), &in, &in_left, &out, &out_left);
  if (in_left > 0) throw InputError(fmt::format("{} is broken UTF-16. Save it again, as UTF-8.", name));
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace

// RFC 4180, except that a quote which does not enclose a whole cell is plain text.
Sheet::Sheet(std::string name, std::string_view text, char separator, std::size_t most_rows)
    : name_(std::move(name)), separator_(separator) {
  std::vector<std::string_view> row;
  std::vector<bool> was_quoted;
  const auto keep = [&](bool quoted) {
    return [&, quoted](auto& context) {
      row.push_back(trim({x3::_attr(context).begin(), x3::_attr(context).end()}));
      was_quoted.push_back(quoted);
    };
  };
  const auto padding = *(x3::lit(' ') - x3::lit(separator));
  const auto cell_end = x3::lit(separator) | x3::eol | x3::eoi;
  const auto inside_quotes = *(x3::lit("\"\"") | ~x3::char_('"'));
  const auto quoted = &(padding >> '"' >> inside_quotes >> '"' >> padding >> cell_end) >> padding >> '"' >>
                      x3::raw[inside_quotes][keep(true)] >> '"' >> padding;
  const auto plain = x3::raw[*(x3::char_ - x3::lit(separator) - '\n' - '\r')][keep(false)];
  const auto record = x3::omit[(quoted | plain) % x3::lit(separator)] >> (x3::eol | x3::eoi);

  ListsBuilder<char> cells;
  Index line = 1;
  for (const char *next = text.data(), *end = next + text.size(); next != end && rows() < most_rows;) {
    const char* start = next;
    row.clear();
    was_quoted.clear();
    x3::parse(next, end, record);
    while (!row.empty() && row.back().empty()) row.pop_back();
    Index count = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (separator == ' ' && row[i].empty() && !was_quoted[i]) continue;
      for (std::size_t at = 0; at < row[i].size(); ++at) {
        cells.push(row[i][at]);
        if (was_quoted[i] && row[i][at] == '"') ++at;
      }
      cells.close();
      ++count;
    }
    if (count > 0) {
      starts_.push_back(starts_.back() + count);
      lines_.push_back(line);
    }
    line += std::max<Index>(1, static_cast<Index>(std::count(start, next, '\n')));
  }
  cells_ = {cells.finish()};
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
    if (cell(row, 0).starts_with('#')) continue;
    if (width(row) > 1) most = std::max(most, ++by_width[width(row)]);
    split_rows += width(row) > 1 ? 1U : 0U;
    whole_rows += width(row) == 1 && split_rows > 0 ? 1U : 0U;
  }
  return split_rows > whole_rows && (split_rows > 1 || rows() == 1) && 4 * split_rows >= rows() / 2 ? most
                                                                                                    : 0;
}

Sheet::Sheet(std::string name, std::string_view text) {
  if (text.starts_with(kUtf8Mark)) text.remove_prefix(kUtf8Mark.size());
  const auto fit = [&](char separator) { return Sheet(name, text, separator, kTrialRows).usual_rows(); };
  const std::size_t semicolons = fit(';');
  const std::size_t commas = fit(',');
  char separator = '\t';
  if (fit('\t') == 0 && semicolons + commas > 0) {
    separator = semicolons >= commas ? ';' : ',';
  } else if (fit('\t') == 0 && fit(' ') > 0) {
    separator = ' ';
  }
  *this = Sheet(std::move(name), text, separator, SIZE_MAX);
  if (rows() == 0) throw InputError(fmt::format("{} is empty.", name_));
}

Sheet Sheet::read(const std::string& path) {
  Input input(path);
  std::string text = input.read_all(kLargestSheet);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    text = from_utf16(std::move(text), input.name());
  if (text.find('\0') != std::string::npos) {
    throw InputError(
        fmt::format("{} is not a text file. Save it as CSV or tab-separated text.", input.name()));
  }
  return {input.name(), text};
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
  throw InputError(fmt::format("{}, line {}: {}", name_, lines_[row], problem));
}

}  // namespace ontosim
