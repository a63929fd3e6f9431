#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>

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

void require_memory(std::size_t bytes, std::string_view what) {
  constexpr std::size_t kSurelyFits = std::size_t{64} << 20;
  if (bytes < kSurelyFits) return;
  auto most =
      static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  if (std::size_t granted = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> granted)
    most = std::min(most, granted);
  if (bytes <= most) return;
  throw InputError(fmt::format(
      "{} would take {} MB, and this machine has {} MB. Use --top, --min or --shard, or write a file.", what,
      with_commas(bytes >> 20), with_commas(most >> 20)));
}

}  // namespace ontosim
