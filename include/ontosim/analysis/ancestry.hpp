// The graph above some terms or genes, and the common ancestors that measures rest on.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

struct GraphTerm {
  std::string id;
  std::string name;
  double ic;
  /// The given items that are this term, or are annotated to it.
  std::vector<std::string> given_by;
  bool minimum_subsumer = false;
  bool disjunctive = false;
};

struct GraphEdge {
  std::uint32_t child;
  std::uint32_t parent;
  std::string relation;
};

struct AncestorGraph {
  std::vector<GraphTerm> terms;
  std::vector<GraphEdge> edges;
  std::vector<MissingItem> missing;
  Notes notes;
};

struct GraphOptions {
  /// Keeps only the ancestors within so many edges of a given term.
  std::optional<std::uint64_t> distance;
  bool strict = false;
};

/// Names may be terms and genes. For every two of them, each term of one is paired with the term of the other
/// that shares its most informative ancestor, and that pair's subsumers are marked.
AncestorGraph ancestor_graph(const Model& model, std::span<const std::string> names,
                             const GraphOptions& options = {});

}  // namespace ontosim
