#include "model/subsumers.hpp"

#include <algorithm>
#include <tuple>

namespace ontosim {

Subsumers::Subsumers(const Branch& branch) : graph_(branch.graph), ranks_(graph_.size()) {
  const std::vector<Index> ancestors = count_ancestors(graph_);
  std::vector<Node> order = indices(graph_.size());
  std::ranges::sort(order, {}, [&](Node node) {
    return std::tuple(branch.has_ic(node) ? branch.ic[node] : HUGE_VAL, ancestors[node],
                      graph_.term_of[node]);
  });
  for (Index rank = 0; rank < order.size(); ++rank) ranks_[order[rank]] = rank;
}

Node Subsumers::minimum(std::span<const Node> a, std::span<const Node> b) const {
  Node best = kNone;
  for (const Node node : a) {
    if ((best == kNone || ranks_[node] > ranks_[best]) && std::ranges::binary_search(b, node)) best = node;
  }
  return best;
}

Dominance Subsumers::dominance(std::span<const Node> terms) const {
  constexpr std::size_t kMostRivals = 50'000'000;
  const Lists<Node> ancestors = with_ancestors(graph_, singletons(terms));
  std::vector<std::pair<Index, Node>> rivals;
  // By position among one term's ancestors: the nearest ancestor that every path from the term passes.
  std::vector<Index> dominator;
  for (std::size_t term = 0; term < terms.size(); ++term) {
    const auto nodes = ancestors[term];
    dominator.assign(nodes.size(), kNone);
    for (auto child = static_cast<Index>(nodes.size()); child-- > 0;) {
      for (const Node parent : graph_.parents[nodes[child]]) {
        Index& known = dominator[position_of(parent, nodes)];
        // Where the two chains of dominators meet. They lead to ever higher positions.
        Index other = child;
        if (known == kNone) known = child;
        while (known != other) (known < other ? known : other) = dominator[std::min(known, other)];
      }
      for (Index below = dominator[child]; below != kNone; below = dominator[below]) {
        const auto [low, high] =
            std::minmax(child, below, [&](Index x, Index y) { return ranks_[nodes[x]] < ranks_[nodes[y]]; });
        rivals.emplace_back(ancestors.offsets[term] + low, nodes[high]);
      }
      if (rivals.size() > kMostRivals)
        throw InputError("these terms are too deep for disjunctive ancestors. Choose another measure.");
    }
  }
  std::ranges::sort(rivals);
  return {ancestors, group_into_lists<Node>(ancestors.values.size(), [&](auto emit) {
            for (const auto& [entry, rival] : rivals) emit(entry, rival);
          })};
}

std::vector<Node> Subsumers::disjunctive(const Dominance& of, std::size_t a, std::size_t b) const {
  std::vector<Node> kept;
  for (Index entry = of.ancestors.offsets[a]; entry < of.ancestors.offsets[a + 1]; ++entry) {
    const Index in_b = position_of(of.ancestors.values[entry], of.ancestors[b]);
    if (in_b == kNone) continue;
    const auto rivals = of.rivals[entry];
    if (std::ranges::find_first_of(rivals, of.rivals[of.ancestors.offsets[b] + in_b]) == rivals.end())
      kept.push_back(of.ancestors.values[entry]);
  }
  std::ranges::sort(kept, std::greater{}, [&](Node node) { return ranks_[node]; });
  return kept;
}

}  // namespace ontosim
