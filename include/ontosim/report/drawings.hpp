// An ancestor graph for drawing programs.
#pragma once

#include <string>

#include "ontosim/analysis/ancestry.hpp"

namespace ontosim {

std::string to_dot(const AncestorGraph& graph);
std::string to_graphml(const AncestorGraph& graph);
/// Laid out by Graphviz. An InputError if its program `dot` is not installed.
std::string to_svg(const AncestorGraph& graph);

}  // namespace ontosim
