#include "ontosim/analysis/ancestry.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "model/subsumers.hpp"
#include "similarity/contents.hpp"

namespace ontosim {
namespace {

constexpr std::size_t kMostPairedTerms = 3000;

struct Marks {
  std::vector<bool> minimum;
  std::vector<bool> disjunctive;
};

Marks mark_subsumers(const Branch& branch, const Lists<Node>& items) {
  const UsedTerms used(items, {0, items.size()});
  const Subsumers subsumers(branch);
  const Dominance dominance = subsumers.dominance(used.terms);
  Marks marks{std::vector<bool>(branch.graph.size()), std::vector<bool>(branch.graph.size())};
  for (std::size_t own = 0; own < items.size(); ++own) {
    for (std::size_t other = 0; other < items.size(); ++other) {
      if (own == other || items[other].empty()) continue;
      for (const Index term : used.sets[own]) {
        const auto rank_with = [&](Index partner) {
          const Node subsumer = subsumers.minimum(dominance.ancestors[term], dominance.ancestors[partner]);
          return subsumer == kNone ? 0 : subsumers.ranks()[subsumer] + 1;
        };
        const std::vector<Node> kept =
            subsumers.disjunctive(dominance, term, std::ranges::max(used.sets[other], {}, rank_with));
        for (const Node node : kept) marks.disjunctive[node] = true;
        if (!kept.empty()) marks.minimum[kept.front()] = true;
      }
    }
  }
  return marks;
}

// By node: the fewest edges up from any of the terms, or kNone.
std::vector<Index> distances_from(const Graph& graph, std::span<const Node> terms) {
  std::vector<Index> distance(graph.size(), kNone);
  for (const Node term : terms) distance[term] = 0;
  for (auto node = static_cast<Node>(graph.size()); node-- > 0;) {
    if (distance[node] == kNone) continue;
    for (const Node parent : graph.parents[node])
      distance[parent] = std::min(distance[parent], distance[node] + 1);
  }
  return distance;
}

void add_branch(const Ontology& ontology, const Branch& branch, const Lists<Node>& items,
                std::span<const std::string> labels, const GraphOptions& options, AncestorGraph& result) {
  const Graph& graph = branch.graph;
  const Marks marks = mark_subsumers(branch, items);
  const std::vector<Index> distance = distances_from(graph, items.values);
  const Lists<Index> holders = inverted(items, graph.size());
  std::vector<Index> position(graph.size(), kNone);
  std::vector<std::string> pruned;
  for (Node node = 0; node < graph.size(); ++node) {
    const std::string id(ontology.ids[graph.term_of[node]]);
    if (distance[node] == kNone || distance[node] > options.distance.value_or(kNone)) {
      if (marks.disjunctive[node]) pruned.push_back(id);
      continue;
    }
    position[node] = to_index(result.terms.size());
    result.terms.push_back({id,
                            std::string(ontology.names[graph.term_of[node]]),
                            branch.ic[node],
                            {},
                            marks.minimum[node],
                            marks.disjunctive[node]});
    for (const Index item : holders[node]) result.terms.back().given_by.push_back(labels[item]);
    for (std::size_t i = 0; i < graph.parents[node].size(); ++i) {
      const Index parent = position[graph.parents[node][i]];
      if (parent != kNone)
        result.edges.push_back(
            {position[node], parent, std::string(ontology.relations[graph.relations_of(node)[i]])});
    }
  }
  if (!pruned.empty())
    result.notes.push_back(description(
        message("{} beyond {}: {}", counted(pruned.size(), "subsumer"), option("distance"), listed(pruned))));
}

}  // namespace

AncestorGraph ancestor_graph(const Model& model, std::span<const std::string> names,
                             const GraphOptions& options) {
  const Ontology& ontology = model.contents().ontology();
  const std::array found = find_genes_and_terms(Resolver(model), model.data(), names, options.strict);
  AncestorGraph result;
  for (const Items& items : found) {
    result.missing.insert(result.missing.end(), items.missing.begin(), items.missing.end());
    append(result.notes, items.notes);
  }
  for (const Branch& branch : model.contents().branches) {
    ListsBuilder<Node> builder;
    std::vector<std::string> labels;
    for (const Items& items : {found[0].distinct(), found[1].distinct()}) {
      const Lists<Node> sets = own_terms(branch, items);
      for (std::size_t i = 0; i < sets.size(); ++i) builder.add(sets[i]);
      for (std::size_t i = 0; i < items.size(); ++i) labels.push_back(items.caption(i));
    }
    const Lists<Node> sets = builder.finish();
    if (sets.values.size() > kMostPairedTerms)
      throw InputError("a graph is limited to 3,000 given or annotated terms. Give fewer.");
    if (!sets.values.empty()) add_branch(ontology, branch, sets, labels, options, result);
  }
  return result;
}

}  // namespace ontosim
