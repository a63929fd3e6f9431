#include "ontosim/analysis/slim.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/clustering/tree_of.hpp"
#include "base/message.hpp"
#include "base/strings.hpp"
#include "base/tally.hpp"
#include "similarity/branch_measure.hpp"

namespace ontosim {
namespace {

// The live terms. A root is above everything, so it sorts nothing.
std::vector<Index> terms_of_slim(const Ontology& ontology, const Group& slim, Notes& notes) {
  std::vector<Index> terms;
  Tally dropped;
  for (const std::string& name : slim.members) {
    const Index term = ontology.current(ontology.find_or_named(trim(name)));
    if (term == kNone) {
      dropped.add(NoteKind::missing, "left out, not live in this ontology", name);
    } else if (!ontology.parents[term].empty()) {
      terms.push_back(term);
    }
  }
  dropped.report(slim.name + ": ", "term", notes);
  sort_unique(terms);
  return terms;
}

// `slim` ascends. The last row is for the items under none of it.
std::vector<SlimTerm> sort_under(const Graph& graph, std::span<const Node> slim, const Lists<Node>& sets) {
  std::vector<Index> row_of(graph.size(), kNone);
  for (Index row = 0; row < slim.size(); ++row) row_of[slim[row]] = row;
  const Lists<Node> above_slim = with_ancestors(graph, singletons(slim));
  const Lists<Node> closures = with_ancestors(graph, sets);
  std::vector<SlimTerm> rows(slim.size() + 1);
  std::vector<Index> covered_for(graph.size(), kNone);
  for (Index item = 0; item < sets.size(); ++item) {
    bool is_sorted = false;
    // Children come first.
    for (auto node = closures[item].rbegin(); node != closures[item].rend(); ++node) {
      const Index row = row_of[*node];
      if (row == kNone) continue;
      is_sorted = true;
      rows[row].members.push_back(item);
      if (covered_for[*node] == item) continue;
      rows[row].nearest.push_back(item);
      for (const Node ancestor : above_slim[row]) covered_for[ancestor] = item;
    }
    if (!is_sorted && !sets[item].empty()) rows.back().members.push_back(item);
  }
  rows.back().nearest = rows.back().members;
  return rows;
}

void add_branch(const Ontology& ontology, const Branch& branch, std::span<const Node> slim,
                SlimMapping& mapping) {
  const Lists<Node> sets = own_terms(branch, mapping.items);
  const auto annotated = static_cast<std::size_t>(
      std::ranges::count_if(indices(sets.size()), [&](Index item) { return !sets[item].empty(); }));
  if (annotated == 0) return;
  std::vector<SlimTerm> rows = sort_under(branch.graph, slim, sets);
  const std::vector<Index> background = branch.genes_at_or_below();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows[row].branch = branch.name;
    rows[row].share = share_of(rows[row].members.size(), annotated);
    if (row == slim.size()) break;
    rows[row].id = ontology.ids[branch.graph.term_of[slim[row]]];
    rows[row].name = ontology.names[branch.graph.term_of[slim[row]]];
    if (mapping.items.kind == ItemKind::gene)
      rows[row].background_share = share_of(background[slim[row]], branch.annotated_genes);
  }
  rows.back().name = "other";
  std::sort(rows.begin(), rows.end() - 1, [](const SlimTerm& a, const SlimTerm& b) {
    return std::pair(b.members.size(), a.id) < std::pair(a.members.size(), b.id);
  });
  mapping.notes.push_back(description(fmt::format(
      "{}: {} of {} fall under its {}", branch.name, with_commas(annotated - rows.back().members.size()),
      counted(annotated, noun_of(mapping.items.kind)), counted(slim.size(), "slim term"))));
  std::ranges::move(rows, std::back_inserter(mapping.terms));
}

}  // namespace

std::vector<std::string> slim_names(const DataSet& data) {
  return data.contents().ontology.slim_names.to_vector();
}

std::optional<Group> named_slim(const DataSet& data, const std::string& name) {
  const Ontology& ontology = data.contents().ontology;
  for (std::size_t slim = 0; slim < ontology.slims.size(); ++slim) {
    const std::string_view own = ontology.slim_names[slim];
    if (!equal_folded(own, name) && !equal_folded(own, "goslim_" + name)) continue;
    Group group{std::string(own)};
    for (const Index term : ontology.slims[slim]) group.members.emplace_back(ontology.ids[term]);
    return group;
  }
  return std::nullopt;
}

SlimMapping map_to_slim(const Model& model, const Items& items, const Group& slim) {
  const Ontology& ontology = model.contents().ontology();
  SlimMapping mapping{.slim = slim.name, .items = in_given_order(items), .missing = items.missing};
  const std::vector<Index> terms = terms_of_slim(ontology, slim, mapping.notes);
  for (const Branch& branch : model.contents().branches) {
    std::vector<Node> nodes;
    for (const Index term : terms) {
      if (branch.graph.node_of[term] != kNone) nodes.push_back(branch.graph.node_of[term]);
    }
    std::ranges::sort(nodes);
    if (nodes.empty())
      mapping.notes.push_back(caution(fmt::format("{}: the slim has no term there", branch.name)));
    if (!nodes.empty()) add_branch(ontology, branch, nodes, mapping);
  }
  if (mapping.terms.empty()) {
    throw InputError(message("the slim has no term in a branch that these {}s have: {}. Check {} and {}.",
                             noun_of(items.kind), joined(mapping.notes), option("slim"), option("branch")));
  }
  return mapping;
}

}  // namespace ontosim
