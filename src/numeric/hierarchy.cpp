#include "numeric/hierarchy.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"

namespace ontosim {
namespace {

// Lance and Williams's update: from a third cluster to the union of a and b.
double merged_distance(Linkage linkage, double to_a, double to_b, double between, double a, double b,
                       double other) {
  switch (linkage) {
    case Linkage::average:
      return (a * to_a + b * to_b) / (a + b);
    case Linkage::complete:
      return std::max(to_a, to_b);
    case Linkage::single:
      return std::min(to_a, to_b);
    case Linkage::ward:
      break;
  }
  return std::sqrt(((a + other) * to_a * to_a + (b + other) * to_b * to_b - other * between * between) /
                   (a + b + other));
}

}  // namespace

std::vector<Merge> agglomerate(Distances distances, Linkage linkage, const Execution& execution) {
  std::vector<Index> active = indices(distances.size());
  std::vector<double> sizes(distances.size(), 1);
  std::vector<Index> chain;
  std::vector<Merge> merges;
  while (active.size() > 1) {
    checkpoint(execution, "clustering", share_of(merges.size(), distances.size()));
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
      if (other == a) continue;
      float& distance = distances.between(a, other);
      distance =
          std::max(least, static_cast<float>(merged_distance(linkage, distance, distances.between(b, other),
                                                             least, sizes[a], sizes[b], sizes[other])));
    }
    sizes[a] += sizes[b];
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
