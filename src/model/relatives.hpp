// Walks a model's graph and annotations for its users.
#pragma once

#include <optional>

#include "model/contents.hpp"

namespace ontosim {

class RelativeFinder {
 public:
  /// The model outlives this.
  explicit RelativeFinder(const Model& model)
      : model_(model.contents()), direct_genes_(model_.branches.size()) {}

  Relative term(Index term) const;
  Relative gene(Index gene) const;
  /// `item` is a gene for Role::terms, and otherwise a term.
  std::vector<Relative> of(Index item, Role role);

 private:
  std::vector<Relative> terms_of(Index gene) const;
  std::vector<Relative> genes_of(std::size_t branch, Node node);
  std::vector<Relative> in_graph(const Graph& graph, Node node, Role role) const;
  std::vector<std::string> evidence_of(Index gene, Index term) const;

  const Model::Contents& model_;
  /// By branch and node, once they are needed.
  std::vector<std::optional<Lists<Index>>> direct_genes_;
};

}  // namespace ontosim
