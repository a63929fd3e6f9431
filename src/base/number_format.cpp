#include "base/number_format.hpp"

#include <fmt/format.h>

#include <iterator>
#include <limits>
#include <numbers>

namespace ontosim {

std::string from_log(double log_value, int digits) {
  constexpr double kSmallestDouble = -700;
  if (log_value > kSmallestDouble) return fmt::format("{:.{}g}", std::exp(log_value), digits);
  const double decimal = log_value / std::numbers::ln10;
  return fmt::format("{:.{}g}e{:.0f}", std::pow(10, decimal - std::floor(decimal)), digits,
                     std::floor(decimal));
}

void append_number(std::string& out, double value, ColumnKind kind, std::string_view missing) {
  std::array<char, kShortScoreLength> digits{};
  if (!std::isfinite(value)) {
    out += missing;
  } else if (kind == ColumnKind::count) {
    out += fmt::format_int(std::llround(value)).c_str();
  } else if (kind == ColumnKind::from_log) {
    out += from_log(value, 12);
  } else if (kind == ColumnKind::precise) {
    fmt::format_to(std::back_inserter(out), "{:.12g}", value);
  } else if (const auto narrow = static_cast<float>(value);
             narrow == value && write_short_score(digits.data(), narrow)) {
    out.append(digits.data(), digits.size());
  } else {
    // No "-0.000000".
    fmt::format_to(std::back_inserter(out), "{:.6f}", std::abs(value) < 5e-7 ? 0.0 : value);
  }
}

void append_in_full(std::string& out, double value, ColumnKind kind, std::string_view missing) {
  if (!std::isfinite(value) || kind == ColumnKind::count) return append_number(out, value, kind, missing);
  if (kind == ColumnKind::from_log && std::exp(value) < std::numeric_limits<double>::min())
    return append_number(out, value, kind, missing);
  fmt::format_to(std::back_inserter(out), "{}", kind == ColumnKind::from_log ? std::exp(value) : value);
}

Table with_logarithms(Table table) {
  const std::size_t given = table.columns.size();
  for (std::size_t i = 0; i < given; ++i) {
    if (table.columns[i].kind != ColumnKind::from_log) continue;
    table.add(
        "log10_" + table.columns[i].name, ColumnKind::precise,
        [natural = table.columns[i].number](std::size_t row) { return natural(row) / std::numbers::ln10; });
  }
  return table;
}

std::string format_number(double value, ColumnKind kind) {
  std::string text;
  append_number(text, value, kind);
  return text;
}

std::string format_cell(const Column& column, std::size_t row) {
  if (column.kind != ColumnKind::text) return format_number(column.number(row), column.kind);
  std::string text = column.text(row);
  return text.empty() ? "NA" : text;
}

}  // namespace ontosim
