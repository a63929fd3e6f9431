#include "model/subsumers.hpp"

#include <algorithm>

namespace ontosim {

SubsumerRank subsumer_rank(const Branch& branch, Node node, std::size_t ancestors) {
  return {branch.has_ic(node) ? branch.ic[node] : HUGE_VAL, ancestors, branch.graph.term_of[node]};
}

Node minimum_subsumer(const Branch& branch, Node a, Node b) {
  AncestorWalk walk(branch.graph);
  walk.start(a, 0);
  walk.start(b, 1);
  std::vector<Node> common;
  walk.run([&](Node node, std::uint64_t terms) {
    if (terms == 3) common.push_back(node);
  });
  if (common.empty()) return kNone;
  // Ancestors are counted only to break a tie.
  const auto by_ic = [&](Node node) { return std::get<0>(subsumer_rank(branch, node, 0)); };
  const double highest = by_ic(std::ranges::max(common, {}, by_ic));
  std::erase_if(common, [&](Node node) { return by_ic(node) < highest; });
  return std::ranges::max(common, {}, [&](Node node) {
    return subsumer_rank(branch, node, walk.closure({&node, 1}).size());
  });
}

}  // namespace ontosim
