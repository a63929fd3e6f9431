#include "ontosim/model/items.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/arrays.hpp"
#include "base/message.hpp"
#include "base/strings.hpp"
#include "model/contents.hpp"

namespace ontosim {

std::string noun_of(ItemKind kind) {
  if (kind == ItemKind::gene) return "gene";
  return kind == ItemKind::term ? "term" : "set";
}

ItemKind kind_of(const DataSet& data, std::span<const std::string> names) {
  const DataSet::Contents& contents = data.contents();
  const auto count = [&](const auto& holds) {
    return std::ranges::count_if(names, [&](const std::string& name) { return holds(trim(name)); });
  };
  if (count([&](std::string_view name) { return contents.ontology.could_be_id(name); }) > 0)
    return ItemKind::term;
  const auto terms = count([&](std::string_view name) { return contents.means_term(name); });
  return terms > 0 && terms > count([&](std::string_view name) { return !contents.genes.find(name).empty(); })
             ? ItemKind::term
             : ItemKind::gene;
}

ItemKind kind_of_members(const DataSet& data, const Groups& groups) {
  constexpr std::size_t kEnough = 2000;
  std::vector<std::string> names;
  for (auto group = groups.begin(); group != groups.end() && names.size() < kEnough; ++group)
    names.insert(names.end(), group->members.begin(), group->members.end());
  return kind_of(data, names);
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
  const Message causes = joined(items.notes);
  if (std::ranges::all_of(items.indices, [](std::uint32_t index) { return index == Items::kMissing; })) {
    throw InputError(message("no {} is usable. {}.", noun, causes.empty() ? "The list is empty" : causes));
  }
  if (strict && !items.missing.empty())
    throw InputError(message("{} allows no missing {}. {}.", flag("strict"), noun, causes));
}

}  // namespace ontosim
