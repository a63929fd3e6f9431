#include "io/tables/frame.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <cmath>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "io/tables/cell_words.hpp"

namespace ontosim {
namespace {

Message not_utf8() {
  return message("is not UTF-8. Name the file's encoding, as {} for Excel on Windows, or save it as UTF-8.",
                 option("encoding", "cp1252"));
}

bool is_utf8(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) return true;
  using Utf8 = boost::locale::utf::utf_traits<char>;
  for (const char* next = text.data(); next != text.data() + text.size();) {
    if (!boost::locale::utf::is_valid_codepoint(Utf8::decode(next, text.data() + text.size()))) return false;
  }
  return true;
}

std::size_t usual_columns(const Sheet& sheet, std::span<const Index> rows) {
  constexpr std::size_t kAlways = 16;
  constexpr std::size_t kMost = 1000;
  std::vector<std::size_t> by_width(kMost + 1);
  for (const Index row : rows) ++by_width[std::min(kMost, sheet.width(row))];
  std::size_t columns = kMost;
  for (std::size_t reaching = by_width[kMost];
       reaching == 0 || (columns > kAlways && 20 * reaching < rows.size());)
    reaching += by_width[--columns];
  return columns;
}

}  // namespace

Frame::Frame(Cells cells, const Clues& clues) : cells_(std::move(cells)) {
  if (const auto& table = cells_.table) {
    if (table->rows() == 0) throw InputError(fmt::format("{} is empty.", name()));
    for (const auto& column : table->columns) {
      if (std::visit([](const auto& values) { return values.size(); }, column) != table->rows())
        throw UsageError(fmt::format("the columns of {} differ in length.", name()));
    }
    outline_ = {table->header, table->header.size(), indices(table->rows())};
    columns_.resize(table->columns.size());
  } else {
    outline_ = outline_of(*cells_.sheet, clues);
    // A header without the cells to go with it must not make a narrow table costly.
    const std::size_t reached = usual_columns(*cells_.sheet, outline_.rows);
    columns_.resize(std::max(reached, std::min(outline_.header.size(), 20 * reached)));
  }
  for (std::size_t column = 0; column < columns(); ++column) keys_.push_back(header_key(header(column)));
}

void Frame::drop_rows(const std::function<bool(std::size_t)>& is_dropped) {
  std::vector<Index> kept;
  for (std::size_t row = 0; row < rows(); ++row) {
    if (!is_dropped(row)) kept.push_back(outline_.rows[row]);
  }
  if (kept.size() == rows()) return;
  if (kept.empty()) throw InputError(fmt::format("{} has no row that can be used.", name()));
  outline_.rows = std::move(kept);
  for (Facts& facts : columns_) facts = {.texts = std::move(facts.texts)};
}

std::string_view Frame::header(std::size_t column) const {
  return column < outline_.header.size() ? trim(outline_.header[column]) : std::string_view();
}

std::string Frame::describe(std::size_t column) const {
  return header(column).empty() ? std::to_string(column + 1) : in_quotes(header(column));
}

std::size_t Frame::find(const std::string& typed) const {
  std::vector<std::string> described;
  std::vector<std::size_t> found;
  for (std::size_t column = 0; column < columns(); ++column) {
    if (equal_folded(header(column), trim(typed))) found.push_back(column);
    described.push_back(describe(column));
  }
  if (found.size() == 1) return found.front();
  if (found.size() > 1)
    throw InputError(fmt::format("{}: columns {} and {} are both headed {}. Give the number.", name(),
                                 found[0] + 1, found[1] + 1, in_quotes(typed)));
  const double number = all_digits(typed) ? parse_number(typed).value_or(0) : 0;
  if (number >= 1 && number <= static_cast<double>(columns())) return static_cast<std::size_t>(number) - 1;
  throw InputError(fmt::format("{} has no column {}. Its columns are {}.", name(), in_quotes(typed),
                               listed(described, 30)));
}

std::vector<std::size_t> Frame::headed(std::string_view patterns) const {
  std::vector<std::size_t> found;
  std::vector<bool> is_found(columns());
  for (const std::string_view pattern : split_list(patterns, ' ')) {
    for (std::size_t column = 0; column < columns(); ++column) {
      const bool fits = pattern.starts_with('#') ? pattern.substr(1) == std::to_string(column + 1)
                                                 : matches(keys_[column], pattern);
      if (fits && !is_found[column]) found.push_back(column);
      is_found[column] = is_found[column] || fits;
    }
  }
  return found;
}

std::optional<std::size_t> Frame::first_headed(std::string_view patterns) const {
  const std::vector<std::size_t> found = headed(patterns);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

const MemoryTable::Numbers* Frame::numbers_in_memory(std::size_t column) const {
  return is_in_memory() ? std::get_if<MemoryTable::Numbers>(&cells_.table->columns[column]) : nullptr;
}

std::string_view Frame::cell_in_memory(std::size_t row, std::size_t column) const {
  if (column >= columns()) return {};
  const MemoryTable::Numbers* numbers = numbers_in_memory(column);
  if (numbers == nullptr) return trim(std::get<MemoryTable::Texts>(cells_.table->columns[column])[row]);
  std::optional<Strings>& texts = columns_[column].texts;
  if (!texts) {
    ListsBuilder<char> characters;
    for (const double number : *numbers)
      characters.add(std::isnan(number) ? std::string() : fmt::to_string(number));
    texts = {characters.finish()};
  }
  return (*texts)[row];
}

std::string_view Frame::label(std::size_t row, std::size_t column) const {
  const std::string_view text = cell(row, column);
  if (!is_utf8(text)) fail(row, message("column {} {}", describe(column), not_utf8()));
  // Our CSV puts an apostrophe before text that looks like a formula. It is no part of the label.
  return text.starts_with('\'') && text.find_first_of("=+-@") == 1 ? text.substr(1) : text;
}

std::string_view Frame::header_label(std::size_t column) const {
  if (!is_utf8(header(column)))
    throw InputError(message("{}: the header of column {} {}", name(), column + 1, not_utf8()));
  return header(column);
}

std::optional<double> Frame::any_number(std::size_t row, std::size_t column) const {
  const MemoryTable::Numbers* numbers = numbers_in_memory(column);
  if (numbers == nullptr) return any_number_in(cell(row, column));
  const double number = (*numbers)[outline_.rows[row]];
  return std::isnan(number) ? std::nullopt : std::optional(number);
}

// 5,200 is 5.2 among numbers such as 0,25, and 5200 among numbers such as 900.
char Frame::find_decimal_mark(std::size_t column) const {
  std::optional<std::size_t> doubtful;
  std::optional<double> largest_plain;
  bool has_both_marks = false;
  for (std::size_t row = 0; row < rows(); ++row) {
    const std::string_view text = cell(row, column);
    if (text.find(',') == std::string_view::npos) {
      if (all_digits(text) && text != "0")
        largest_plain = std::max(largest_plain.value_or(0), parse_number(text).value_or(0));
    } else if (has_thousands_commas(text)) {
      doubtful = doubtful.value_or(row);
      has_both_marks = has_both_marks || text.find_first_of(",.") != text.find_last_of(",.");
    } else if (number_in(text, ',')) {
      return ',';
    }
  }
  if (!doubtful || has_both_marks) return '.';
  if (!largest_plain || *largest_plain >= 1000 || separator() == ';') return ',';
  if (*largest_plain >= 100) return '.';
  fail(*doubtful, fmt::format("the comma in {} could mark decimals or thousands. Save the numbers with a "
                              "decimal point, and without separators.",
                              in_quotes(cell(*doubtful, column))));
}

double Frame::number(std::size_t row, std::size_t column) const {
  if (const MemoryTable::Numbers* numbers = numbers_in_memory(column)) return (*numbers)[outline_.rows[row]];
  const std::string_view text = cell(row, column);
  std::optional<char>& mark = columns_[column].decimal_mark;
  if (!mark && text.find(',') != std::string_view::npos) mark = find_decimal_mark(column);
  if (const std::optional<double> value = number_in(text, mark.value_or('.'))) return *value;
  if (!is_missing_word(text))
    fail(row, fmt::format("{} is not a number. Write one, or NA.", in_quotes(text)));
  return NAN;
}

Frame::Type Frame::find_type(std::size_t column) const {
  // This many cells decide the type, so the rest need not be read.
  constexpr std::size_t kEnoughFractions = 32;
  const bool has_text = numbers_in_memory(column) == nullptr;
  std::size_t words = 0;
  std::size_t wholes = 0;
  std::size_t fractions = 0;
  for (std::size_t row = 0; row < rows() && fractions < kEnoughFractions; ++row) {
    if (has_text && all_digits(cell(row, column))) {
      ++wholes;
    } else if (const std::optional<double> value = any_number(row, column)) {
      ++(*value >= 0 && *value == std::floor(*value) ? wholes : fractions);
    } else if (has_text && !is_missing_word(cell(row, column))) {
      ++words;
    }
  }
  if (fractions == kEnoughFractions || (fractions > 0 && wholes + fractions >= words)) return Type::real;
  if (words + wholes == 0) return Type::empty;
  return words >= wholes ? Type::text : Type::whole;
}

Frame::Type Frame::type(std::size_t column) const {
  if (column >= columns()) return Type::empty;
  std::optional<Type>& known = columns_[column].type;
  if (!known) known = find_type(column);
  return *known;
}

bool Frame::counts_rows(std::size_t column) const {
  if (rows() < (column == 0 ? 2 : 5) || type(column) != Type::whole) return false;
  std::vector<bool> seen(rows() + 1);
  for (std::size_t row = 0; row < rows(); ++row) {
    const double value = any_number(row, column).value_or(-1);
    if (value < 0 || value > static_cast<double>(rows()) || seen[static_cast<std::size_t>(value)])
      return false;
    seen[static_cast<std::size_t>(value)] = true;
  }
  return !seen.front() || !seen.back();
}

bool Frame::is_within(std::size_t column, double low, double high) const {
  for (std::size_t row = 0; row < rows(); ++row) {
    const double value = any_number(row, column).value_or(low);
    if (value < low || value > high) return false;
  }
  return true;
}

// The cells with the smallest hashes, whose largest also tells how many are distinct (Bar-Yossef et al.
// 2002).
const Frame::Sample& Frame::sample(std::size_t column) const {
  constexpr std::size_t kSize = 256;
  static const Sample kEmpty;
  if (column >= columns()) return kEmpty;
  std::optional<Sample>& known = columns_[column].sample;
  if (known) return *known;
  Sample& sample = *(known = Sample{});
  std::vector<std::uint64_t> hashes;
  std::string_view previous;
  for (Index row = 0; row < rows(); ++row) {
    const std::string_view text = cell(row, column);
    if (is_missing_word(text)) continue;
    ++sample.filled;
    if (text == previous) continue;
    previous = text;
    const std::uint64_t hash = checksum_of(text);
    if (hashes.size() == kSize && hash >= hashes.back()) continue;
    const auto place = std::ranges::lower_bound(hashes, hash);
    if (place != hashes.end() && *place == hash) continue;
    sample.rows.insert(sample.rows.begin() + (place - hashes.begin()), row);
    hashes.insert(place, hash);
    hashes.resize(std::min(hashes.size(), kSize));
    sample.rows.resize(hashes.size());
  }
  sample.distinct = hashes.size() < kSize ? static_cast<double>(hashes.size())
                                          : (kSize - 1) * 0x1p64 / static_cast<double>(hashes.back());
  return sample;
}

double Frame::share(std::size_t column, const std::function<bool(std::string_view)>& holds) const {
  const std::vector<Index>& some = sample(column).rows;
  const auto count = std::ranges::count_if(some, [&](Index row) { return holds(cell(row, column)); });
  return some.empty() ? 0 : share_of(static_cast<std::size_t>(count), some.size());
}

std::string Frame::place(std::size_t row) const {
  return is_in_memory() ? fmt::format("row {}", outline_.rows[row] + 1)
                        : fmt::format("line {}", cells_.sheet->line(outline_.rows[row]));
}

void Frame::fail(std::size_t row, const Message& problem) const {
  throw InputError(message("{}, {}: {}", name(), place(row), problem));
}

}  // namespace ontosim
