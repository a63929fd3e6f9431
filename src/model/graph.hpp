// The acyclic graph of one namespace under the chosen relations, and walks through it.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "base/arrays.hpp"
#include "model/ontology.hpp"

namespace ontosim {

/// A term's number within its graph. Every parent has a lower number than its children.
using Node = Index;

struct Graph {
  Lists<Node> parents;     ///< ascending; a parent linked by two relations stands twice
  Array<Index> relations;  ///< the relation of each entry of parents.values
  Lists<Node> children;    ///< ascending, each once
  Array<Index> term_of;    ///< node to the ontology's term
  Array<Node> node_of;     ///< the ontology's term to node, or kNone
  Node root = kNone;       ///< kNone if several roots hang from a virtual one

  std::size_t size() const { return term_of.size(); }
  std::span<const Index> relations_of(Node node) const {
    return relations.subspan(parents.offsets[node], parents[node].size());
  }
};

/// `followed` is indexed by relation. A cycle is broken at one edge, and named in `notes`.
Graph build_graph(const Ontology& ontology, Index space, const std::vector<bool>& followed, Notes& notes);

/// Finds the ancestors of up to 64 sets at once, one bit each, touching only those ancestors.
class AncestorWalk {
 public:
  static constexpr std::size_t kSets = 64;

  explicit AncestorWalk(const Graph& graph)
      : graph_(graph),
        masks_(uninitialised<std::uint64_t>(graph.size())),
        pending_((graph.size() + 63) / 64) {}

  void start(Node node, std::size_t set) { mark(node, std::uint64_t{1} << set); }

  /// Calls visit(node, sets) for every started node and every ancestor, children first. It leaves the
  /// walk empty, ready to be started again.
  template <class Visit>
  void run(const Visit& visit) {
    for (std::size_t word = pending_.size(); word-- > 0;) {
      while (pending_[word] != 0) {
        const auto bit = static_cast<std::size_t>(63 - std::countl_zero(pending_[word]));
        pending_[word] ^= std::uint64_t{1} << bit;
        const auto node = static_cast<Node>(word * 64 + bit);
        const std::uint64_t sets = masks_[node];
        for (const Node parent : graph_.parents[node]) mark(parent, sets);
        visit(node, sets);
      }
    }
  }

  /// The nodes with all their ancestors, ascending.
  std::vector<Node> closure(std::span<const Node> nodes);

 private:
  void mark(Node node, std::uint64_t sets) {
    const std::uint64_t bit = std::uint64_t{1} << (node % 64);
    // A branch here would be a coin toss.
    const std::array<const std::uint64_t*, 2> earlier{&sets, &masks_[node]};
    masks_[node] = *earlier[(pending_[node / 64] & bit) != 0 ? 1 : 0] | sets;
    pending_[node / 64] |= bit;
  }

  const Graph& graph_;
  decltype(uninitialised<std::uint64_t>(0)) masks_;  ///< set only for pending nodes
  std::vector<std::uint64_t> pending_;
};

/// Calls visit(i) for every set bit i, ascending.
template <class Visit>
void for_each_bit(std::uint64_t bits, const Visit& visit) {
  for (; bits != 0; bits &= bits - 1) visit(static_cast<std::size_t>(std::countr_zero(bits)));
}

/// Each set with all its ancestors, ascending.
Lists<Node> with_ancestors(const Graph& graph, const Lists<Node>& sets);

/// The node with all its descendants, ascending.
std::vector<Node> with_descendants(const Graph& graph, Node node);

/// For each node, how many of the sets have a member at or below it.
std::vector<Index> count_at_or_below(const Graph& graph, const Lists<Node>& sets);

/// For each set, how many nodes it has with all their ancestors.
std::vector<Index> count_with_ancestors(const Graph& graph, const Lists<Node>& sets);

/// For each node, how many ancestors it has, itself included.
std::vector<Index> count_ancestors(const Graph& graph);

/// One set per node, holding that node alone; empty for kNone.
Lists<Node> singletons(std::span<const Node> nodes);

}  // namespace ontosim
