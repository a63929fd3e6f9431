#include "model/name_index.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/strings.hpp"

namespace ontosim {

int precedence(NameRank rank) {
  constexpr std::array kBestFirst{NameRank::id,     NameRank::other_id,      NameRank::official_symbol,
                                  NameRank::symbol, NameRank::former_symbol, NameRank::alias};
  return static_cast<int>(std::ranges::find(kBestFirst, rank) - kBestFirst.begin());
}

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

  std::vector<Index> kept;
  std::vector<Target> targets;
  for (const Index i : order) {
    const auto& [name, item, rank] = entries[i];
    if (kept.empty() || targets.back().item != item || entries[kept.back()].name != name) {
      kept.push_back(i);
      targets.push_back({item, rank});
    } else if (precedence(rank) < precedence(targets.back().rank)) {
      targets.back().rank = rank;
    }
  }
  return {make_strings(kept, [&](Index i) { return entries[i].name; }), std::move(targets)};
}

Range NameIndex::entries_of(std::string_view name) const {
  // A target's position is that of its name.
  const auto position_of = [&](const Target& target) {
    return static_cast<std::size_t>(&target - targets.data());
  };
  const auto first = std::partition_point(targets.begin(), targets.end(), [&](const Target& target) {
    return compare_folded(names[position_of(target)], name) < 0;
  });
  const auto begin = static_cast<std::size_t>(first - targets.begin());
  std::size_t end = begin;
  while (end < targets.size() && equal_folded(names[end], name)) ++end;
  return {begin, end};
}

std::vector<Index> NameIndex::find(std::string_view name) const {
  const Range entries = entries_of(name);
  std::vector<Index> items;
  for (const bool exactly : {true, false}) {
    for (std::size_t i = entries.begin; i < entries.end; ++i) {
      if (!exactly || names[i] == name) items.push_back(targets[i].item);
    }
    if (!items.empty()) break;
  }
  sort_unique(items);
  return items;
}

}  // namespace ontosim
