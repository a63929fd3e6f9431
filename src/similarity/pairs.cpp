#include "ontosim/similarity/pairs.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace ontosim {

Shard Shard::parse(const std::string& text) {
  constexpr std::size_t kMostDigits = 9;
  const std::vector<std::string_view> parts = split_list(text, '/');
  const auto whole = [](std::string_view part) { return all_digits(part) && part.size() <= kMostDigits; };
  if (parts.size() == 2 && std::ranges::all_of(parts, whole)) {
    const Shard shard{std::stoul(std::string(parts[0])), std::stoul(std::string(parts[1]))};
    if (shard.number >= 1 && shard.number <= shard.count) return shard;
  }
  throw UsageError(
      fmt::format("{} is not a shard. Write I/N with I from 1 to N, such as 2/8.", in_quotes(text)));
}

}  // namespace ontosim
