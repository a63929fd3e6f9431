#include "similarity/branch_measure.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "similarity/engine.hpp"
#include "similarity/genes/normalised.hpp"
#include "similarity/genes/prototypes.hpp"
#include "similarity/term_matrix.hpp"

namespace ontosim {
namespace {

std::vector<bool> scorable_terms(const Branch& branch, Needs needs) {
  const Graph& graph = branch.graph;
  std::vector<bool> scorable(graph.size(), needs == Needs::graph);
  for (auto node = static_cast<Node>(graph.size()); needs != Needs::graph && node-- > 0;) {
    scorable[node] =
        needs == Needs::ic
            ? branch.has_ic(node)
            : branch.term_genes[node] > 0 ||
                  std::ranges::any_of(graph.children[node], [&](Node child) { return scorable[child]; });
  }
  return scorable;
}

MakeCombiner combiner_of(Combine combine) { return std::get<CombinerFactory*>(row_of(combine).make); }

simd::Formula normalising_formula(Normalization normalization) {
  if (normalization == Normalization::sqrt) return simd::Formula::cosine;
  return normalization == Normalization::lin ? simd::Formula::dice : simd::Formula::jaccard;
}

// IC counted over a few samples says how rare a term is among those, and not how specific it is.
void require_corpus(const Model::Contents& model, const Branch& branch, std::string_view measure) {
  constexpr std::size_t kFewestGenes = 50;
  constexpr std::size_t kTermsOfRealOntology = 1000;
  if (!model.has_default_ic || branch.annotated_genes == 0 || branch.annotated_genes >= kFewestGenes ||
      branch.graph.size() < kTermsOfRealOntology)
    return;
  throw InputError(
      message("{} needs information content, and the {} annotated in {} are too few to count it. Take it "
              "from the graph with {}, "
              "or from a whole genome's table, which {} gives. To count it all the same, give {}.",
              measure, counted(branch.annotated_genes, "gene"), branch.name, option("ic", "seco"),
              command_named("ic"), option("ic", "genes")));
}

// A missing item's set stays empty.
template <class Keeps>
Lists<Node> nodes_of(const Branch& branch, const Items& items, Range range, const Keeps& keeps) {
  ListsBuilder<Node> sets;
  const auto add_node = [&](Node node) {
    if (node != kNone && keeps(node)) sets.push(node);
  };
  const auto add_term = [&](Index term) { add_node(branch.graph.node_of[term]); };
  for (const Index item : range.of(items.indices)) {
    if (item != Items::kMissing && items.kind == ItemKind::gene) {
      std::ranges::for_each(branch.gene_terms[item], add_node);
      sets.close();
      continue;
    }
    if (item != Items::kMissing && items.kind == ItemKind::term) add_term(item);
    if (item != Items::kMissing && items.kind == ItemKind::term_set)
      std::ranges::for_each(items.members[item], add_term);
    sets.close_set();
  }
  return sets.finish();
}

}  // namespace

BranchMeasure::BranchMeasure(const Model::Contents& model, const Branch& own_branch,
                             const MeasureOptions& options)
    : branch(&own_branch) {
  const TermMeasureRow& row = row_of(options.measure.value_or(Measure::wang));
  const auto* on_graph = std::get_if<GraphFactory>(&row_of(options.combine).make);
  const Needs needs = on_graph != nullptr ? on_graph->needs : row.needs;
  if (needs == Needs::ic)
    require_corpus(model, *branch, on_graph != nullptr ? options.combine.name() : row.name);
  scorable_ = scorable_terms(*branch, needs);
  if (const auto* make = std::get_if<terms::Factory*>(&row.make)) {
    panels_ = (*make)(*branch, model.ontology(), options);
  } else {
    stored_ = std::get<terms::StoredFactory*>(row.make)(*branch, options);
  }
  of_terms_ = over_terms(single_terms);
  of_genes_ = on_graph != nullptr ? on_graph->make(*branch, options) : gene_measure(model.genes(), options);
  if (options.normalize != Normalization::none)
    of_genes_ = normalised(std::move(of_genes_), normalising_formula(options.normalize));
  const auto score_genes = [this](std::span<const Index> genes, const Execution& execution) {
    const Lists<Node> terms = sets(genes);
    return score_matrix(*of_genes_, terms, terms, execution);
  };
  of_gene_sets_ = over_stored_scores(score_genes, combiner_of(options.set_combine.value_or(Combine::bma)));
}

std::unique_ptr<SetMeasure> BranchMeasure::over_terms(const MakeCombiner& combiner) const {
  return panels_ ? combiner(*panels_) : over_stored_scores(stored_, combiner);
}

std::unique_ptr<SetMeasure> BranchMeasure::gene_measure(const Genes& genes, const MeasureOptions& options) {
  if (!row_of(options.combine).is<ByPrototypes>()) return over_terms(combiner_of(options.combine));
  std::vector<Index> annotated = indices(genes.size());
  std::erase_if(annotated, [&](Index gene) { return !has_terms(gene); });
  const PrototypeOptions& chosen = options.prototypes;
  prototypes_ = chosen.genes.empty() ? choose_prototypes(*branch, annotated, chosen)
                                     : find_prototypes(genes, chosen.genes);
  if (prototypes_.empty())
    throw InputError(fmt::format("no gene is annotated in {}, so there are no prototypes.", branch->name));
  to_prototypes_ = over_terms(combiner_of(chosen.combine));
  return by_prototypes(*to_prototypes_, sets(prototypes_), sets(annotated), chosen);
}

// Leaving one out would change every score, so a missing prototype is an error.
std::vector<Index> BranchMeasure::find_prototypes(const Genes& genes,
                                                  const std::vector<std::string>& names) const {
  std::vector<Index> found;
  std::vector<std::string> unusable;
  for (const std::string& name : names) {
    const std::vector<Index> fits = genes.find(trim(name));
    if (fits.size() == 1 && has_terms(fits.front())) {
      found.push_back(fits.front());
    } else {
      unusable.push_back(name);
    }
  }
  if (unusable.empty()) return found;
  throw InputError(
      fmt::format("these prototypes are unknown, ambiguous or without a term in {}: {}. Remove them.",
                  branch->name, listed(unusable)));
}

const SetMeasure& BranchMeasure::of(ItemKind kind) const {
  if (kind == ItemKind::term) return *of_terms_;
  return kind == ItemKind::gene_set ? *of_gene_sets_ : *of_genes_;
}

std::optional<float> BranchMeasure::pair_of_terms(Index a, Index b) const {
  const auto usable = [&](Index term) {
    return term != kNone && branch->graph.node_of[term] != kNone && can_score(branch->graph.node_of[term]);
  };
  return panels_ && usable(a) && usable(b) ? panels_->pair(branch->graph.node_of[a], branch->graph.node_of[b])
                                           : std::nullopt;
}

bool BranchMeasure::has_terms(Index gene) const {
  return std::ranges::any_of(branch->gene_terms[gene], [&](Node node) { return can_score(node); });
}

Lists<Node> BranchMeasure::sets(std::span<const Index> genes) const {
  return sets({.indices = {genes.begin(), genes.end()}}, {0, genes.size()});
}

Lists<Node> BranchMeasure::sets(const Items& items, Range range) const {
  if (items.kind != ItemKind::gene_set)
    return nodes_of(*branch, items, range, [&](Node node) { return can_score(node); });
  ListsBuilder<Index> sets;
  for (const Index item : range.of(items.indices)) {
    for (const Index gene : item == Items::kMissing ? std::span<const Index>() : items.members[item]) {
      if (has_terms(gene)) sets.push(gene);
    }
    sets.close_set();
  }
  return sets.finish();
}

Lists<Node> own_terms(const Branch& branch, const Items& items) {
  return nodes_of(branch, items, {0, items.size()}, [](Node) { return true; });
}

}  // namespace ontosim
