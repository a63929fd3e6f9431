#include "similarity/terms/ancestor_sweep.hpp"

#include <algorithm>

#include "base/buffer.hpp"
#include "similarity/simd.hpp"

namespace ontosim {

static_assert(kLanes == AncestorWalk::kSets);

AncestorSweep::AncestorSweep(const Graph& graph, std::span<const Node> rows)
    : graph_(graph), step_of_(graph.size(), kNone) {
  ListsBuilder<Index> parents;
  Index next_row = 0;
  auto next_scratch = static_cast<Index>(rows.size());
  for (const Node node : AncestorWalk(graph).closure(rows)) {
    step_of_[node] = static_cast<Index>(order_.size());
    order_.push_back(next_row < rows.size() && rows[next_row] == node ? next_row++ : next_scratch++);
    for (const Node parent : graph.parents[node]) parents.push(order_[step_of_[parent]]);
    parents.close();
  }
  parents_ = parents.finish();
}

void AncestorSweep::run(const Lists<Node>& sets, Range lanes, std::span<const float> values,
                        float* panel) const {
  AncestorWalk walk(graph_);
  for (std::size_t set = lanes.begin; set < lanes.end; ++set) {
    for (const Node node : sets[set]) walk.start(node, set - lanes.begin);
  }
  std::vector<std::pair<Node, std::uint64_t>> ancestors;
  walk.run([&](Node node, std::uint64_t members) {
    if (step_of_[node] != kNone) ancestors.emplace_back(node, members);
  });
  std::ranges::reverse(ancestors);

  Buffer marks;
  std::fill_n(marks.reserve(ancestors.size() * kLanes), ancestors.size() * kLanes, 0.0F);
  std::vector<Index> marked_steps;
  for (const auto& [node, members] : ancestors) {
    float* mark = marks.data() + marked_steps.size() * kLanes;
    for_each_bit(members, [mark, value = values[node]](std::size_t lane) { mark[lane] = value; });
    marked_steps.push_back(step_of_[node]);
  }
  marked_steps.push_back(kNone);
  simd::sweep_max(panel, order_, parents_, marked_steps.data(), marks.data());
}

}  // namespace ontosim
