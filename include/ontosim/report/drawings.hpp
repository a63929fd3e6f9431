// Graphs for drawing programs.
#pragma once

#include <string>

#include "ontosim/analysis/ancestry.hpp"
#include "ontosim/base/table.hpp"

namespace ontosim {

std::string to_dot(const AncestorGraph& graph);
std::string to_graphml(const AncestorGraph& graph);
/// An undirected network of all the items. `table` has a row for each pair, and its columns after a and b
/// become the edges' attributes. A pair without a score is no edge, and one that is listed both ways is one.
std::string to_graphml(const Items& rows, const Items& columns, std::span<const ScoredPair> pairs,
                       const Table& table);
/// Laid out by Graphviz. An InputError if its program `dot` is not installed.
std::string to_svg(const AncestorGraph& graph);

}  // namespace ontosim
