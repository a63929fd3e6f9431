#include "ontosim/similarity/items.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/arrays.hpp"
#include "base/strings.hpp"

namespace ontosim {

std::string noun_of(ItemKind kind) {
  if (kind == ItemKind::gene) return "gene";
  return kind == ItemKind::term ? "term" : "set";
}

Table missing_table(std::span<const MissingItem> missing) {
  Table table(missing.size());
  table.add_text("name", [=](std::size_t i) { return missing[i].label; })
      .add_text("cause", [=](std::size_t i) { return missing[i].cause; })
      .add_text("detail", [=](std::size_t i) { return missing[i].detail; });
  return table;
}

std::vector<std::string> Items::captions() const {
  std::vector<std::string> all(size());
  for (std::size_t i = 0; i < size(); ++i) all[i] = caption(i);
  return all;
}

Items Items::subset(std::span<const std::uint32_t> positions) const {
  Items some{.kind = kind, .members = members};
  for (const std::uint32_t position : positions) {
    some.labels.push_back(labels.at(position));
    if (!names.empty()) some.names.push_back(names[position]);
    some.indices.push_back(indices.at(position));
  }
  return some;
}

Items Items::distinct() const {
  std::vector<Index> positions = ontosim::indices(size());
  std::erase_if(positions, [&](Index i) { return indices[i] == kMissing; });
  const auto index_at = [&](Index i) { return indices[i]; };
  std::ranges::stable_sort(positions, {}, index_at);
  positions.erase(std::unique(positions.begin(), positions.end(),
                              [&](Index a, Index b) { return indices[a] == indices[b]; }),
                  positions.end());
  return subset(positions);
}

Items Items::followed_by(const Items& others) const {
  Items both{kind, labels, indices, members};
  both.labels.insert(both.labels.end(), others.labels.begin(), others.labels.end());
  for (const Index index : others.indices)
    both.indices.push_back(index == kMissing ? index : to_index(members.size() + index));
  both.members.insert(both.members.end(), others.members.begin(), others.members.end());
  if (names.empty() && others.names.empty()) return both;
  both.names = captions();
  for (std::size_t i = 0; i < others.size(); ++i) both.names.push_back(others.caption(i));
  return both;
}

void require_usable(const Items& items, bool strict) {
  const std::string noun = noun_of(items.kind);
  const std::string causes = fmt::format("{}", fmt::join(items.notes, "; "));
  if (std::ranges::all_of(items.indices, [](std::uint32_t index) { return index == Items::kMissing; })) {
    throw InputError(
        fmt::format("no {} is usable. {}.", noun, causes.empty() ? "The list is empty" : causes));
  }
  if (strict && !items.missing.empty())
    throw InputError(fmt::format("--strict allows no missing {}. {}.", noun, causes));
}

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
