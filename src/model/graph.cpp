#include "model/graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/limits.hpp"
#include "base/message.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

struct Step {
  Index term;
  Index next_edge;
};

// Depth first from each of `starts`, on a stack of our own, since an ontology can be very deep. Returns the
// terms as they are finished. `close(path)` is called where the path's last step leads back into it.
template <class Follows, class Close>
std::vector<Index> depth_first(const Lists<Edge>& edges, std::span<const Index> starts,
                               const Follows& follows, const Close& close) {
  enum class State : std::uint8_t { unseen, open, done };
  std::vector<State> state(edges.size());
  std::vector<Index> order;
  std::vector<Step> path;
  const auto open = [&](Index term) {
    if (state[term] == State::open) close(path);
    if (state[term] != State::unseen) return;
    state[term] = State::open;
    path.push_back({term, 0});
  };
  for (const Index start : starts) {
    open(start);
    while (!path.empty()) {
      Step& step = path.back();
      if (step.next_edge == edges[step.term].size()) {
        state[step.term] = State::done;
        order.push_back(step.term);
        path.pop_back();
      } else if (const Edge edge = edges[step.term][step.next_edge++]; follows(edge)) {
        open(edge.target);
      }
    }
  }
  return order;
}

// The walk goes down from the roots, so an edge that closes a cycle is never a term's only way up to one.
template <class Follows>
Lists<Edge> without_cycles(const Ontology& ontology, std::span<const Index> terms, const Follows& follows,
                           Notes& notes) {
  constexpr std::size_t kNamedCycles = 10;
  const Lists<Edge> children = group_into_lists<Edge>(ontology.size(), [&](auto emit) {
    for (const Index term : terms) {
      for (const Edge edge : ontology.parents[term]) {
        if (follows(edge)) emit(edge.target, Edge{term, edge.relation});
      }
    }
  });
  std::vector<Index> starts(terms.begin(), terms.end());
  std::stable_partition(starts.begin(), starts.end(),
                        [&](Index term) { return std::ranges::none_of(ontology.parents[term], follows); });

  const auto taken = [&](Step step) { return children[step.term][step.next_edge - 1]; };
  std::set<std::pair<Index, Edge>> dropped;
  const auto drop = [&](std::span<const Step> path) {
    const Edge closing = taken(path.back());
    dropped.emplace(closing.target, Edge{path.back().term, closing.relation});
    if (dropped.size() > kNamedCycles) return;
    std::vector<std::string> cycle;
    for (auto step = path.rbegin(); cycle.empty() || std::prev(step)->term != closing.target; ++step) {
      cycle.push_back(fmt::format("{} {} {}", ontology.ids[taken(*step).target],
                                  ontology.relations[taken(*step).relation], ontology.ids[step->term]));
    }
    notes.push_back(caution(
        fmt::format("the ontology has a cycle: {}. The first of these edges is dropped", listed(cycle))));
  };
  depth_first(
      children, starts, [](Edge) { return true; }, drop);
  if (dropped.size() > kNamedCycles)
    notes.push_back(
        description(fmt::format("{} dropped to break cycles, in all", counted(dropped.size(), "edge"))));

  return group_into_lists<Edge>(ontology.size(), [&](auto emit) {
    for (const Index term : terms) {
      for (const Edge edge : ontology.parents[term]) {
        if (!dropped.contains({term, edge})) emit(term, edge);
      }
    }
  });
}

void count_within_limit(std::uint64_t members, std::size_t& ancestors) {
  ancestors += static_cast<std::size_t>(std::popcount(members));
  if (ancestors <= limits::kAncestors) return;
  throw InputError(
      message("the ontology is too deep for this job, whose terms have over {} ancestors in all. Give fewer, "
              "or use {}.",
              with_commas(limits::kAncestors), option("measure", "lin")));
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

// The sets that are not empty, in an order that walks quickly: sets that are alike share most of a walk, and
// those that end in one node are alike.
struct AlikeSets {
  Array<Index> positions;
  Lists<Node> sets;

  AlikeSets(const Graph& graph, const Lists<Node>& all)
      : positions(group_into_lists<Index>(graph.size(), [&](auto emit) {
                    for (Index set = 0; set < all.size(); ++set) {
                      if (!all[set].empty()) emit(all[set].back(), set);
                    }
                  }).values) {
    ListsBuilder<Node> ordered;
    ordered.reserve(all.values.size());
    for (const Index set : positions) ordered.add(all[set]);
    sets = ordered.finish();
  }
};

}  // namespace

Graph build_graph(const Ontology& ontology, Index space, const std::vector<bool>& followed, Notes& notes) {
  const auto follows = [&](Edge edge) {
    return followed[edge.relation] && ontology.namespace_of[edge.target] == space;
  };
  std::vector<Index> terms = indices(ontology.size());
  std::erase_if(terms, [&](Index term) {
    return ontology.namespace_of[term] != space || ontology.obsolete[term] != 0;
  });
  Lists<Edge> stated = ontology.parents;
  bool has_cycle = false;
  const auto parents_first = [&] {
    return depth_first(stated, terms, follows, [&](const auto&) { has_cycle = true; });
  };
  std::vector<Index> term_of = parents_first();
  if (has_cycle) {
    stated = without_cycles(ontology, terms, follows, notes);
    term_of = parents_first();
  }
  std::vector<Node> node_of(ontology.size(), kNone);
  for (Node node = 0; node < term_of.size(); ++node) node_of[term_of[node]] = node;

  ListsBuilder<Node> parents;
  std::vector<Index> relations;
  std::vector<Edge> edges;
  std::size_t roots = 0;
  std::size_t leaving = 0;
  for (const Index term : term_of) {
    edges.clear();
    for (const Edge edge : stated[term]) {
      if (follows(edge)) edges.push_back({node_of[edge.target], edge.relation});
      leaving += followed[edge.relation] && !follows(edge) ? 1U : 0U;
    }
    std::sort(edges.begin(), edges.end());
    for (const Edge edge : edges) {
      parents.push(edge.target);
      relations.push_back(edge.relation);
    }
    parents.close();
    roots += edges.empty() ? 1U : 0U;
  }

  if (leaving > 0)
    notes.push_back(description(fmt::format("{}: {} not followed, to another branch",
                                            ontology.short_name(space), counted(leaving, "edge"))));
  Graph graph{.parents = parents.finish(),
              .relations = std::move(relations),
              .term_of = std::move(term_of),
              .node_of = std::move(node_of),
              .root = roots == 1 ? 0 : kNone};
  graph.children = group_into_lists<Node>(graph.size(), [&](auto emit) {
    for (Node node = 0; node < graph.size(); ++node) {
      Node previous = kNone;
      for (const Node parent : graph.parents[node]) {
        if (parent != previous) emit(parent, node);
        previous = parent;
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
  std::size_t total = 0;
  walk_batches(graph, sets, [&](Range batch, Node node, std::uint64_t members) {
    count_within_limit(members, total);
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
  walk_batches(graph, AlikeSets(graph, sets).sets, [&](Range, Node node, std::uint64_t members) {
    counts[node] += static_cast<Index>(std::popcount(members));
  });
  return counts;
}

std::vector<Index> count_with_ancestors(const Graph& graph, const Lists<Node>& sets) {
  std::vector<Index> counts(sets.size());
  const AlikeSets alike(graph, sets);
  walk_batches(graph, alike.sets, [&](Range batch, Node, std::uint64_t members) {
    for_each_bit(members, [&](std::size_t set) { ++counts[alike.positions[batch.begin + set]]; });
  });
  return counts;
}

std::vector<Index> count_ancestors(const Graph& graph) {
  std::vector<Index> counts(graph.size());
  std::size_t total = 0;
  walk_batches(graph, singletons(indices(graph.size())), [&](Range batch, Node, std::uint64_t members) {
    count_within_limit(members, total);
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
