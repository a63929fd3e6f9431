// Values along the best path from a term up to each of its ancestors.
#pragma once

#include <span>
#include <vector>

#include "model/graph.hpp"

namespace ontosim {

template <class Value>
struct AncestorValues {
  Lists<Node> ancestors;
  std::vector<Value> values;  ///< one per entry of ancestors.values

  std::span<const Value> values_of(std::size_t list) const {
    return Range{ancestors.offsets[list], ancestors.offsets[list + 1]}.of(values);
  }
};

/// A term's own value is `start`. extend(value, child, edge) gives the value one edge up, where `edge` is a
/// position in graph.parents.values. Of several paths, the value that is `better` wins.
template <class Value, class Extend, class Better>
AncestorValues<Value> climb(const Graph& graph, std::span<const Node> terms, Value start,
                            const Extend& extend, const Better& better) {
  AncestorValues<Value> lists{with_ancestors(graph, singletons(terms))};
  lists.values.resize(lists.ancestors.values.size());
  const auto entry_of = uninitialised<Index>(graph.size());
  std::vector<std::uint8_t> reached;
  for (std::size_t list = 0; list < terms.size(); ++list) {
    const Index first = lists.ancestors.offsets[list];
    const Index end = lists.ancestors.offsets[list + 1];
    reached.assign(end - first, 0);
    for (Index entry = first; entry < end; ++entry) entry_of[lists.ancestors.values[entry]] = entry;
    lists.values[end - 1] = start;
    for (Index entry = end; entry-- > first;) {
      const Node node = lists.ancestors.values[entry];
      for (Index edge = graph.parents.offsets[node]; edge < graph.parents.offsets[node + 1]; ++edge) {
        const Index above = entry_of[graph.parents.values[edge]];
        const Value value = extend(lists.values[entry], node, edge);
        if (reached[above - first] == 0 || better(value, lists.values[above])) lists.values[above] = value;
        reached[above - first] = 1;
      }
    }
  }
  return lists;
}

enum class PathLength { shortest, longest };

/// Each node's distance in edges from the root, or from the virtual root where there is one.
std::vector<Index> depths(const Graph& graph, PathLength length);

}  // namespace ontosim
