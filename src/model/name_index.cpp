#include "model/name_index.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/strings.hpp"

namespace ontosim {

NameIndex NameIndex::build(std::vector<Entry> entries) {
  std::erase_if(entries, [](const Entry& entry) { return entry.name.empty(); });
  // The first 16 folded characters, as two numbers, decide nearly every comparison.
  using Key = std::pair<std::array<std::uint64_t, 2>, Index>;
  std::vector<Key> keys(entries.size());
  for (Index i = 0; i < keys.size(); ++i) {
    keys[i].second = i;
    for (std::size_t at = 0; at < std::min<std::size_t>(16, entries[i].name.size()); ++at) {
      keys[i].first[at / 8] |= std::uint64_t{static_cast<unsigned char>(fold(entries[i].name[at]))}
                               << (56 - at % 8 * 8);
    }
  }
  std::ranges::sort(keys, [&](const Key& a, const Key& b) {
    if (a.first[0] != b.first[0]) return a.first[0] < b.first[0];
    if (a.first[1] != b.first[1]) return a.first[1] < b.first[1];
    const int by_name = compare_folded(entries[a.second].name, entries[b.second].name);
    return by_name != 0 ? by_name < 0 : entries[a.second] < entries[b.second];
  });
  std::vector<Index> order(keys.size());
  std::ranges::transform(keys, order.begin(), &Key::second);
  const auto repeats = std::unique(order.begin(), order.end(), [&](Index a, Index b) {
    return entries[a].item == entries[b].item && entries[a].name == entries[b].name;
  });
  order.erase(repeats, order.end());

  std::vector<Target> targets;
  targets.reserve(order.size());
  for (const Index i : order) targets.push_back({entries[i].item, entries[i].rank});
  return {make_strings(order, [&](Index i) { return entries[i].name; }), std::move(targets)};
}

std::vector<Index> NameIndex::find(std::string_view name) const {
  // A target's position is that of its name.
  const auto name_of = [&](const Target& target) {
    return names[static_cast<std::size_t>(&target - targets.data())];
  };
  auto target = std::partition_point(targets.begin(), targets.end(),
                                     [&](const Target& t) { return compare_folded(name_of(t), name) < 0; });
  std::vector<Index> items;
  std::pair<bool, NameRank> best;
  for (; target != targets.end() && equal_folded(name_of(*target), name); ++target) {
    const std::pair fit{name_of(*target) != name, target->rank};
    if (items.empty() || fit < best) {
      items.clear();
      best = fit;
    }
    if (fit == best) items.push_back(target->item);
  }
  sort_unique(items);
  return items;
}

}  // namespace ontosim
