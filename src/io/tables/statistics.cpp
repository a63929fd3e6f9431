#include "io/tables/statistics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "io/tables/cell_words.hpp"

namespace ontosim {

std::optional<std::size_t> statistic_column(const Frame& frame, std::string_view patterns,
                                            std::string_view what, const char* keyword) {
  for (const std::string_view pattern : split_list(patterns, ' ')) {
    const bool is_exact = pattern.find('*') == std::string_view::npos;
    std::vector<std::size_t> found = frame.headed(pattern);
    if (!is_exact) std::erase_if(found, [&](std::size_t column) { return !frame.is_numeric(column); });
    if (found.empty()) continue;
    // Tables that were joined have padj and padj.1.
    for (const std::size_t column :
         frame.headed(is_exact && pattern.size() > 2 ? std::string(pattern) + "*" : "")) {
      if (frame.keys()[column] != pattern &&
          (all_digits(frame.keys()[column].substr(pattern.size())) || frame.header(column).ends_with(".y")))
        found.push_back(column);
    }
    if (found.size() == 1) return found.front();
    throw InputError(message("{}: columns {} and {} both hold {}. Pick one with {}.", frame.name(),
                             frame.describe(found[0]), frame.describe(found[1]), what, option(keyword)));
  }
  return std::nullopt;
}

PValueColumn::PValueColumn(const UserTable& table, std::size_t column)
    : frame_(table.frame), column_(column) {
  const std::string& key = frame_.keys()[column];
  if (table.source.scale) {
    scale_ = *table.source.scale;
  } else if (matches(key, "*log10*") || table.tool.has(Tool::kLog10)) {
    const bool is_negated = matches(key, "*log10*") && frame_.is_within(column, 0, HUGE_VAL);
    scale_ = is_negated ? PValueScale::negative_log10 : PValueScale::log10;
  } else if (matches(key, "log*|neglog*|minuslog*")) {
    throw InputError(message("{}: column {} holds logarithms. Say which with {} or neglog10.", frame_.name(),
                             frame_.describe(column), option("p_scale", "log10")));
  }
}

double PValueColumn::at(std::size_t row, const Message& remedy) const {
  const double value = frame_.number(row, column_);
  const double p =
      scale_ == PValueScale::plain ? value : std::pow(10.0, scale_ == PValueScale::log10 ? value : -value);
  if (p < 0 || p > 1) {
    frame_.fail(row, message("{} in column {} is no p-value. {}", value, describe(),
                             p < 0 ? message("If these are logarithms, add {}.", option("p_scale", "log10"))
                                   : remedy));
  }
  return p;
}

std::string PValueColumn::describe() const {
  if (scale_ == PValueScale::plain) return frame_.describe(column_);
  return fmt::format("{} ({}log10)", frame_.describe(column_), scale_ == PValueScale::log10 ? "" : "-");
}

double signed_change(const Frame& frame, std::size_t row, std::size_t column) {
  if (!frame.is_numeric(column) && std::ranges::none_of(frame.cell(row, column), is_digit))
    return static_cast<double>(direction_in(frame.cell(row, column)));
  const double value = frame.number(row, column);
  // Some tools write a halving as 0.5, and others as -2.
  if (!matches(frame.keys()[column], "foldchange|fc")) return value;
  return value < 0 ? -std::log2(-value) : std::log2(value);
}

const Choices& choices_of(PValueScale) {
  using enum PValueScale;
  static const Choices kChoices{
      "scale", {choice(plain, "plain"), choice(log10, "log10"), choice(negative_log10, "neglog10")}};
  return kChoices;
}

}  // namespace ontosim
