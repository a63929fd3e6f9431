#include "numeric/hierarchy.hpp"

#include <algorithm>
#include <cmath>

namespace ontosim {

std::vector<Merge> complete_linkage(Distances distances) {
  std::vector<Index> active = indices(distances.size());
  std::vector<Index> chain;
  std::vector<Merge> merges;
  while (active.size() > 1) {
    if (chain.empty()) chain.push_back(active.front());
    // A tie goes to the item before, which ends the chain.
    const Index last = chain.back();
    const Index before = chain.size() > 1 ? chain[chain.size() - 2] : kNone;
    Index nearest = before;
    float least = before == kNone ? INFINITY : distances.between(last, before);
    for (const Index other : active) {
      if (other == last || distances.between(last, other) >= least) continue;
      least = distances.between(last, other);
      nearest = other;
    }
    if (nearest != before) {
      chain.push_back(nearest);
      continue;
    }
    chain.resize(chain.size() - 2);
    const auto [a, b] = std::minmax(last, before);
    std::erase(active, b);
    for (const Index other : active) {
      if (other != a)
        distances.between(a, other) = std::max(distances.between(a, other), distances.between(b, other));
    }
    merges.push_back({a, b, least});
  }
  std::ranges::stable_sort(merges, {}, &Merge::height);
  return merges;
}

std::vector<Index> cut_tree(std::span<const Merge> merges, std::size_t clusters) {
  std::vector<Index> labels(merges.size() + 1, kNone);
  for (const Merge& merge : merges.first(labels.size() - clusters)) labels[merge.b] = merge.a;
  // An item points to a lower one, which by then holds its cluster's number.
  Index next = 0;
  for (Index& label : labels) label = label == kNone ? next++ : labels[label];
  return labels;
}

}  // namespace ontosim
