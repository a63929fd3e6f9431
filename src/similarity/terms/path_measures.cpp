// Measures of the paths from two terms up to their best common ancestor. Here a virtual root is a real node.
#include <algorithm>
#include <cmath>

#include "model/subsumers.hpp"
#include "similarity/terms/lane_marks.hpp"
#include "similarity/terms/measures.hpp"

namespace ontosim::terms {
namespace {

struct Step {
  Index rank;
  Node ancestor;
  double cost;
};

// Each term's ancestors, highest rank first. A virtual root is node graph.size(), of rank 0.
// extend(value, child, parent) is as in climb(), and cost(value) is what the measure uses.
template <class Value, class Extend, class Better, class Cost>
Lists<Step> ranked_steps(const Graph& graph, std::span<const Node> terms, std::span<const Index> ranks,
                         const Extend& extend, const Better& better, const Cost& cost) {
  const auto paths = climb(
      graph, terms, Value{},
      [&](Value value, Node child, Index edge) { return extend(value, child, graph.parents.values[edge]); },
      better);
  const auto virtual_root = static_cast<Node>(graph.size());
  ListsBuilder<Step> lists;
  std::vector<Step> steps;
  std::vector<Value> to_top;
  for (std::size_t term = 0; term < terms.size(); ++term) {
    steps.clear();
    to_top.clear();
    for (std::size_t i = 0; i < paths.ancestors[term].size(); ++i) {
      const Node node = paths.ancestors[term][i];
      steps.push_back({ranks[node], node, cost(paths.values_of(term)[i])});
      if (graph.root == kNone && graph.parents[node].empty())
        to_top.push_back(extend(paths.values_of(term)[i], node, virtual_root));
    }
    if (!to_top.empty()) steps.push_back({0, virtual_root, cost(std::ranges::min(to_top, better))});
    std::ranges::sort(steps, std::greater{}, &Step::rank);
    lists.add(steps);
  }
  return lists.finish();
}

// For each row and lane, calls score(row, lane, rank, cost) with the highest rank of a common ancestor and
// the least sum of the two costs among the common ancestors of that rank.
template <class Score>
void score_best_ancestors(const Graph& graph, const Lists<Step>& rows, const Lists<Step>& lanes,
                          MatrixView<float> panel, const Score& score) {
  struct Shared {
    std::uint64_t lanes = 0;
    std::array<double, kLanes> cost;
  };
  std::vector<Index> slot_of(graph.size() + 1, 0);
  std::vector<Shared> slots(1);
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    for (const Step& step : lanes[lane]) {
      if (slot_of[step.ancestor] == 0)
        slot_of[step.ancestor] = static_cast<Index>(&slots.emplace_back() - slots.data());
      slots[slot_of[step.ancestor]].lanes |= std::uint64_t{1} << lane;
      slots[slot_of[step.ancestor]].cost[lane] = step.cost;
    }
  }
  std::array<double, kLanes> least{};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    least.fill(HUGE_VAL);
    std::uint64_t open = first_lanes(lanes.size());
    std::uint64_t found = 0;
    const auto steps = rows[row];
    for (std::size_t i = 0; open != 0; ++i) {
      const Shared& shared = slots[slot_of[steps[i].ancestor]];
      for_each_bit(shared.lanes & open, [&](std::size_t lane) {
        least[lane] = std::min(least[lane], steps[i].cost + shared.cost[lane]);
      });
      found |= shared.lanes & open;
      if (i + 1 < steps.size() && steps[i + 1].rank == steps[i].rank) continue;
      for_each_bit(found, [&](std::size_t lane) {
        panel(row, lane) = static_cast<float>(score(row, lane, steps[i].rank, least[lane]));
      });
      open &= ~found;
      found = 0;
    }
  }
}

// formula(h, d): h is the depth of the deepest common ancestor, d the sum of the longest paths up to it.
template <class Formula>
std::unique_ptr<TermMeasure> by_depth(const Graph& graph, Formula formula) {
  return measure_from(
      [&graph, depth = depths(graph, PathLength::longest)](std::span<const Node> terms) {
        return ranked_steps<double>(
            graph, terms, depth, [](double edges, Node, Node) { return edges + 1; }, std::greater{},
            std::identity{});
      },
      [&graph, formula](const Lists<Step>& of_rows, auto, const Lists<Step>& of_lanes, auto,
                        MatrixView<float> panel) {
        score_best_ancestors(
            graph, of_rows, of_lanes, panel,
            [&](std::size_t, std::size_t, double h, double d) { return d == 0 ? 1 : formula(h, d); });
      });
}

// Couto's depth and density factors, by node.
std::vector<double> edge_factors(const Graph& graph, double alpha, double beta) {
  std::vector<double> links(graph.size());
  double roots = 0;
  for (Node node = 0; node < graph.size(); ++node) {
    for (const Node child : graph.children[node]) {
      ++links[node];
      ++links[child];
    }
    if (graph.root == kNone && graph.parents[node].empty()) {
      ++links[node];
      ++roots;
    }
  }
  const double mean = std::accumulate(links.begin(), links.end(), 0.0) / static_cast<double>(graph.size());
  std::vector<Index> depth = depths(graph, PathLength::shortest);
  links.push_back(roots);
  depth.push_back(0);
  std::vector<double> factors;
  for (std::size_t node = 0; node < links.size(); ++node) {
    factors.push_back(std::pow((depth[node] + 3.0) / (depth[node] + 2.0), alpha) *
                      ((1 - beta) * mean / links[node] + beta));
  }
  return factors;
}

}  // namespace

std::unique_ptr<TermMeasure> wu_palmer(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return by_depth(branch.graph, [](double h, double d) { return 2 * h / (d + 2 * h); });
}

std::unique_ptr<TermMeasure> rada(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return by_depth(branch.graph, [](double, double d) { return 1 / (1 + d); });
}

std::unique_ptr<TermMeasure> leacock(const Branch& branch, const Ontology&, const MeasureOptions&) {
  std::vector<double> by_length(2 * std::ranges::max(depths(branch.graph, PathLength::longest)) + 1);
  for (std::size_t d = 1; d < by_length.size(); ++d)
    by_length[d] = 1 - std::log(d + 1) / std::log(by_length.size());
  return by_depth(branch.graph,
                  [by_length](double, double d) { return by_length[static_cast<std::size_t>(d)]; });
}

std::unique_ptr<TermMeasure> fussimeg(const Branch& branch, const Ontology&, const MeasureOptions& options) {
  const Graph& graph = branch.graph;
  std::vector<double> ic(graph.size() + 1);
  std::vector<Index> ranks;
  const Subsumers subsumers(branch);
  for (Node node = 0; node < graph.size(); ++node) {
    if (branch.has_ic(node) && branch.max_ic > 0) ic[node] = branch.ic[node] / branch.max_ic;
    ranks.push_back(branch.has_ic(node) ? subsumers.ranks()[node] + 1 : 0);
  }
  // The fewest edges win, and then the smallest sum.
  using Path = std::pair<Index, double>;
  return measure_from(
      [&graph, ic, ranks,
       factors = edge_factors(graph, *options.alpha, *options.beta)](std::span<const Node> terms) {
        const auto extend = [&](Path path, Node child, Node parent) {
          return Path{path.first + 1, path.second + factors[parent] * (ic[child] - ic[parent])};
        };
        return ranked_steps<Path>(graph, terms, ranks, extend, std::less{},
                                  [](Path path) { return path.second; });
      },
      [&graph, ic](const Lists<Step>& of_rows, auto rows, const Lists<Step>& of_lanes, auto lanes,
                   MatrixView<float> panel) {
        score_best_ancestors(graph, of_rows, of_lanes, panel,
                             [&](std::size_t row, std::size_t lane, Index, double sum) {
                               return (1 - std::clamp(sum, 0.0, 1.0)) * (ic[rows[row]] * ic[lanes[lane]]);
                             });
      });
}

}  // namespace ontosim::terms
