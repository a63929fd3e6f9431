// One namespace of a model: its graph, the genes' terms in it, and the information content.
#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "model/graph.hpp"

namespace ontosim {

struct Branch {
  std::string name;  ///< such as "BP"
  Graph graph;
  Lists<Node> gene_terms;              ///< by gene: its distinct direct annotations, ascending
  std::vector<Index> gene_rows;        ///< by gene: its distinct (term, evidence) rows
  std::vector<Index> term_rows;        ///< by node: the distinct (gene, evidence) rows made directly to it
  std::vector<Index> term_genes;       ///< by node: the genes annotated directly to it
  std::vector<Index> sole_term_genes;  ///< by node: the genes that have no other term
  std::size_t annotated_genes = 0;
  /// By node: the genes at or below it. Only kept where the IC rests on it; see genes_at_or_below().
  std::vector<Index> gene_counts;
  std::vector<double> ic;  ///< by node; NaN where the model gives none
  double max_ic = 0;
  Notes notes;

  /// Whether the model of IC counts (term, evidence) rows rather than terms.
  bool counts_rows = false;

  std::vector<Index> genes_at_or_below() const {
    return gene_counts.empty() ? count_at_or_below(graph, gene_terms) : gene_counts;
  }
  bool has_ic(Node node) const { return !std::isnan(ic[node]); }
  /// By node: a function of its IC, or 0 where it has none.
  template <class Function>
  std::vector<float> of_ic(const Function& function) const {
    std::vector<float> values(ic.size());
    for (Node node = 0; node < ic.size(); ++node)
      values[node] = has_ic(node) ? static_cast<float>(function(ic[node])) : 0;
    return values;
  }
};

}  // namespace ontosim
