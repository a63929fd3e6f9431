#include "model/graph.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

struct Step {
  Index term;
  Index next_edge;
};

[[noreturn]] void fail_on_cycle(const Ontology& ontology, std::span<const Step> path, Index repeated) {
  std::vector<std::string> edges;
  for (auto step = std::ranges::find(path, repeated, &Step::term); step != path.end(); ++step) {
    const Edge edge = ontology.parents[step->term][step->next_edge - 1];
    edges.push_back(fmt::format("{} {} {}", ontology.ids[step->term], ontology.relations[edge.relation],
                                ontology.ids[edge.target]));
  }
  throw InputError(fmt::format(
      "the ontology has a cycle: {}. Remove one of these edges, or leave its relation out of --relations.",
      listed(edges)));
}

// Depth first from each term in ID order, on a stack of our own, since an ontology can be very deep.
template <class Follows>
std::vector<Index> parents_first(const Ontology& ontology, Index space, const Follows& follows) {
  enum class State : std::uint8_t { unseen, open, done };
  std::vector<State> state(ontology.size());
  std::vector<Index> order;
  std::vector<Step> path;
  const auto open = [&](Index term) {
    if (state[term] == State::open) fail_on_cycle(ontology, path, term);
    if (state[term] == State::done) return;
    state[term] = State::open;
    path.push_back({term, 0});
  };
  for (Index term = 0; term < ontology.size(); ++term) {
    if (ontology.namespace_of[term] == space && ontology.obsolete[term] == 0) open(term);
    while (!path.empty()) {
      Step& step = path.back();
      const auto edges = ontology.parents[step.term];
      if (step.next_edge == edges.size()) {
        state[step.term] = State::done;
        order.push_back(step.term);
        path.pop_back();
      } else if (const Edge edge = edges[step.next_edge++]; follows(edge)) {
        open(edge.target);
      }
    }
  }
  return order;
}

// Calls visit(batch, node, sets in the batch) for the ancestors of each batch of 64 sets.
template <class Visit>
void walk_batches(const Graph& graph, const Lists<Node>& sets, const Visit& visit) {
  AncestorWalk walk(graph);
  const Range all{0, sets.size()};
  for (std::size_t i = 0; i < all.pieces(AncestorWalk::kSets); ++i) {
    const Range batch = all.piece(i, AncestorWalk::kSets);
    if (sets.offsets[batch.begin] == sets.offsets[batch.end]) continue;
    for (std::size_t set = batch.begin; set < batch.end; ++set) {
      for (const Node node : sets[set]) walk.start(node, set - batch.begin);
    }
    walk.run([&](Node node, std::uint64_t members) { visit(batch, node, members); });
  }
}

}  // namespace

Graph build_graph(const Ontology& ontology, Index space, const std::vector<bool>& followed) {
  const auto follows = [&](Edge edge) {
    return followed[edge.relation] && ontology.namespace_of[edge.target] == space;
  };
  std::vector<Index> term_of = parents_first(ontology, space, follows);
  std::vector<Node> node_of(ontology.size(), kNone);
  for (Node node = 0; node < term_of.size(); ++node) node_of[term_of[node]] = node;

  ListsBuilder<Node> parents;
  std::vector<Index> relations;
  std::vector<Edge> edges;
  std::size_t roots = 0;
  for (const Index term : term_of) {
    edges.clear();
    for (const Edge edge : ontology.parents[term]) {
      if (follows(edge)) edges.push_back({node_of[edge.target], edge.relation});
    }
    std::sort(edges.begin(), edges.end());
    for (const Edge edge : edges) {
      parents.push(edge.target);
      relations.push_back(edge.relation);
    }
    parents.close();
    roots += edges.empty() ? 1U : 0U;
  }

  Graph graph{.parents = parents.finish(),
              .relations = std::move(relations),
              .term_of = std::move(term_of),
              .node_of = std::move(node_of),
              .root = roots == 1 ? 0 : kNone};
  graph.children = group_into_lists<Node>(graph.size(), [&](auto emit) {
    for (Node node = 0; node < graph.size(); ++node) {
      Node previous = kNone;
      for (const Node parent : graph.parents[node]) {
        if (std::exchange(previous, parent) != parent) emit(parent, node);
      }
    }
  });
  return graph;
}

std::vector<Node> AncestorWalk::closure(std::span<const Node> nodes) {
  for (const Node node : nodes) start(node, 0);
  std::vector<Node> all;
  run([&](Node node, std::uint64_t) { all.push_back(node); });
  std::ranges::reverse(all);
  return all;
}

Lists<Node> with_ancestors(const Graph& graph, const Lists<Node>& sets) {
  struct Visited {
    Index first_set;
    Node node;
    std::uint64_t members;
  };
  std::vector<Visited> visited;
  walk_batches(graph, sets, [&](Range batch, Node node, std::uint64_t members) {
    visited.push_back({static_cast<Index>(batch.begin), node, members});
  });
  std::ranges::reverse(visited);
  return group_into_lists<Node>(sets.size(), [&](auto emit) {
    for (const Visited& v : visited)
      for_each_bit(v.members, [&](std::size_t set) { emit(v.first_set + set, v.node); });
  });
}

std::vector<Node> with_descendants(const Graph& graph, Node node) {
  std::vector<bool> below(graph.size());
  below[node] = true;
  std::vector<Node> all;
  for (Node next = node; next < graph.size(); ++next) {
    if (!below[next]) continue;
    all.push_back(next);
    for (const Node child : graph.children[next]) below[child] = true;
  }
  return all;
}

std::vector<Index> count_at_or_below(const Graph& graph, const Lists<Node>& sets) {
  std::vector<Index> counts(graph.size());
  walk_batches(graph, sets, [&](Range, Node node, std::uint64_t members) {
    counts[node] += static_cast<Index>(std::popcount(members));
  });
  return counts;
}

std::vector<Index> count_ancestors(const Graph& graph) {
  std::vector<Index> counts(graph.size());
  walk_batches(graph, singletons(indices(graph.size())), [&](Range batch, Node, std::uint64_t members) {
    for_each_bit(members, [&](std::size_t set) { ++counts[batch.begin + set]; });
  });
  return counts;
}

Lists<Node> singletons(std::span<const Node> nodes) {
  ListsBuilder<Node> sets;
  for (const Node node : nodes) {
    if (node != kNone) sets.push(node);
    sets.close();
  }
  return sets.finish();
}

}  // namespace ontosim
