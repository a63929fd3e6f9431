#include "model/information_content.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "base/tally.hpp"
#include "model/paths.hpp"
#include "ontosim/model/model.hpp"

namespace ontosim {
namespace {

// Its square, summed over a gene's terms, still fits a float.
constexpr double kLargestIc = 1e15;

std::vector<double> surprisal(const std::vector<Index>& counts, std::size_t total) {
  std::vector<double> ic(counts.size(), NAN);
  for (Node node = 0; node < counts.size(); ++node) {
    if (counts[node] > 0) ic[node] = std::log(static_cast<double>(total) / counts[node]);
  }
  return ic;
}

std::vector<double> by_genes(const Branch& branch) {
  return surprisal(branch.genes_at_or_below(), branch.annotated_genes);
}

std::vector<double> by_annotations(const Branch& branch) {
  std::vector<Node> rows;
  for (Node node = 0; node < branch.graph.size(); ++node)
    rows.insert(rows.end(), branch.term_rows[node], node);
  return surprisal(count_at_or_below(branch.graph, singletons(rows)), rows.size());
}

std::vector<double> by_descendants(const Branch& branch) {
  return surprisal(count_at_or_below(branch.graph, singletons(indices(branch.graph.size()))),
                   branch.graph.size());
}

std::vector<double> seco(const Branch& branch) {
  std::vector<double> ic = by_descendants(branch);
  for (double& value : ic) value = ic.size() > 1 ? value / std::log(ic.size()) : 0;
  return ic;
}

std::vector<double> zhou(const Branch& branch) {
  const std::vector<Index> depth = depths(branch.graph, PathLength::longest);
  const double log_deepest = std::log(std::ranges::max(depth));
  std::vector<double> ic = seco(branch);
  for (Node node = 0; node < ic.size(); ++node)
    ic[node] = (ic[node] + (depth[node] > 1 ? std::log(depth[node]) / log_deepest : 0)) / 2;
  return ic;
}

// It adds up along every path, so it can grow exponentially with the depth.
std::vector<double> universal(const Branch& branch) {
  const Graph& graph = branch.graph;
  const std::vector<Node> nodes = indices(graph.size());
  const auto roots = std::ranges::count_if(nodes, [&](Node node) { return graph.parents[node].empty(); });
  std::vector<double> ic(graph.size());
  for (const Node node : nodes) {
    if (graph.parents[node].empty()) ic[node] = std::log(roots);
    if (ic[node] > kLargestIc)
      throw InputError(message("this ontology has too many paths for {}. Choose another model.",
                               option("ic", "universal")));
    for (const Node child : graph.children[node])
      ic[child] += ic[node] + std::log(graph.children[node].size());
  }
  return ic;
}

constexpr std::array kIcModels{
    IcModelRow{IcModel::genes, "genes", "-ln of the share of genes at or below the term", by_genes},
    IcModelRow{IcModel::annotations, "annotations", "the same over (gene, term, evidence) rows, as in GOSim",
               by_annotations},
    IcModelRow{IcModel::descendants, "descendants", "-ln of the share of terms at or below the term",
               by_descendants},
    IcModelRow{IcModel::seco, "seco", "the same, scaled from 0 to 1", seco},
    IcModelRow{IcModel::zhou, "zhou", "the mean of seco and the term's depth on a log scale", zhou},
    IcModelRow{IcModel::universal, "universal",
               "the parents' IC plus ln of their numbers of children, summed", universal},
};

}  // namespace

const IcModelRow& row_of(IcModel model) { return row_with_id(model, kIcModels); }

const Choices& choices_of(IcModel) {
  static const Choices kChoices = choices_in("information content", kIcModels);
  return kChoices;
}

std::vector<double> ic_by_term(const Ontology& ontology, const std::vector<TermValue>& table, Notes& notes) {
  std::vector<double> ic(ontology.size(), NAN);
  Tally dropped;
  for (const auto& [id, value] : table) {
    const Index term = ontology.current(ontology.find_or_named(id));
    if (term == kNone || !std::isfinite(value)) {
      dropped.add(term == kNone ? "dropped, not a live term" : "without a finite value", id);
      continue;
    }
    if (value < 0 || value > kLargestIc)
      throw InputError(fmt::format("the IC of {} is {:g}. It must be from 0 to 1e15.", id, value));
    if (!std::isnan(ic[term]) && ic[term] != value)
      throw InputError(fmt::format("the table gives {} two different ICs. Remove one.", ontology.ids[term]));
    ic[term] = value + 0.0;
  }
  dropped.report("IC table: ", "row", notes);
  return ic;
}

std::vector<double> ic_of_nodes(const Branch& branch, std::span<const double> by_term, Notes& notes) {
  const Graph& graph = branch.graph;
  std::vector<double> ic;
  for (const Index term : graph.term_of) ic.push_back(by_term[term]);
  std::size_t lacking = 0;
  std::size_t below_a_parent = 0;
  Tally gaps;
  for (Node node = 0; node < graph.size(); ++node) {
    const auto lacks_ic = [&](Node other) { return std::isnan(ic[other]); };
    if (lacks_ic(node) && !std::ranges::all_of(graph.children[node], lacks_ic))
      gaps.add("not in the IC table, though a child is; as a common ancestor it counts 0");
    lacking += std::isnan(ic[node]) ? branch.term_genes[node] : 0;
    below_a_parent +=
        std::ranges::any_of(graph.parents[node], [&](Node parent) { return ic[parent] > ic[node]; }) ? 1U
                                                                                                     : 0U;
  }
  gaps.report(branch.name + ": ", "term", notes);
  Tally odd;
  odd.add("to a term that is not in the IC table, unused by measures that need IC", {}, lacking);
  odd.report(branch.name + ": ", "annotation", notes);
  if (below_a_parent > 0)
    notes.push_back(caution(
        fmt::format("{}: in the IC table, {} less IC than a parent; ratios are capped at 1", branch.name,
                    counted(below_a_parent, "term") + (below_a_parent == 1 ? " has" : " have"))));
  return ic;
}

}  // namespace ontosim
