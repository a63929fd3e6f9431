#include "model/paths.hpp"

#include <algorithm>

namespace ontosim {

std::vector<Index> depths(const Graph& graph, PathLength length) {
  std::vector<Index> depth(graph.size(), graph.root == kNone ? 1 : 0);
  const auto depth_of = [&](Node node) { return depth[node]; };
  for (Node node = 0; node < graph.size(); ++node) {
    if (graph.parents[node].empty()) continue;
    const auto [nearest, farthest] = std::ranges::minmax(graph.parents[node], {}, depth_of);
    depth[node] = depth[length == PathLength::longest ? farthest : nearest] + 1;
  }
  return depth;
}

}  // namespace ontosim
