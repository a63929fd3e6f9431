#include "model/information_content.hpp"

#include <array>
#include <cmath>
#include <numeric>

#include "base/strings.hpp"
#include "ontosim/model/model.hpp"

namespace ontosim {
namespace {

std::vector<double> surprisal(const std::vector<Index>& counts, std::size_t total) {
  std::vector<double> ic(counts.size(), NAN);
  for (Node node = 0; node < counts.size(); ++node) {
    if (counts[node] > 0) ic[node] = std::log(static_cast<double>(total) / counts[node]);
  }
  return ic;
}

std::vector<double> by_genes(const Branch& branch) {
  return surprisal(count_at_or_below(branch.graph, branch.gene_terms), branch.annotated_genes);
}

std::vector<double> by_annotations(const Branch& branch) {
  std::vector<Node> rows;
  for (Node node = 0; node < branch.graph.size(); ++node)
    rows.insert(rows.end(), branch.term_rows[node], node);
  return surprisal(count_at_or_below(branch.graph, singletons(rows)), rows.size());
}

constexpr std::array kIcModels{
    IcModel{"genes", "-ln of the share of genes at or below the term", by_genes},
    IcModel{"annotations", "the same over (gene, term, evidence) rows, as in GOSim", by_annotations},
};

}  // namespace

const IcModel& choose_ic_model(std::string_view name) {
  return choose_row("information content", name, kIcModels);
}

std::vector<Choice> information_contents() {
  std::vector<Choice> choices;
  for (const IcModel& model : kIcModels)
    choices.push_back({std::string(model.name), std::string(model.summary)});
  return choices;
}

}  // namespace ontosim
