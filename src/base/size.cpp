#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "ontosim/base/error.hpp"
#include "ontosim/base/execution.hpp"

namespace ontosim {

std::size_t parse_size(std::string_view text) {
  constexpr std::string_view kUnits = "kmgt";
  const std::string lower = folded(trim(text));
  const std::size_t digits = std::min(lower.find_first_not_of("0123456789."), lower.size());
  const auto number = parse_number(std::string_view(lower).substr(0, digits));
  const std::string_view unit = trim(std::string_view(lower).substr(digits));
  const std::size_t power = unit.empty() ? std::string_view::npos : kUnits.find(unit.front());
  if (!number || *number <= 0 || power == std::string_view::npos ||
      (unit.size() > 1 && unit.substr(1) != "b" && unit.substr(1) != "ib")) {
    throw UsageError(
        fmt::format("{} is not a size. Write a number and a unit, such as 500M or 2G.", in_quotes(text)));
  }
  return static_cast<std::size_t>(std::min(std::ldexp(*number, 10 * static_cast<int>(power + 1)), 0x1p60));
}

}  // namespace ontosim
