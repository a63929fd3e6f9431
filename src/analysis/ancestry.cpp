#include "ontosim/analysis/ancestry.hpp"

#include <fmt/format.h>

#include <algorithm>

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
    result.notes.push_back(
        fmt::format("{} beyond --distance: {}", counted(pruned.size(), "subsumer"), listed(pruned)));
}

// Of one list of pairs in one branch.
struct PairAncestry {
  const Branch* branch;
  Subsumers subsumers;
  std::vector<Node> terms;
  Dominance dominance;
};

}  // namespace

AncestorGraph ancestor_graph(const Model& model, std::span<const std::string> names,
                             const GraphOptions& options) {
  const Ontology& ontology = model.contents().ontology();
  const Similarity any_term(model);
  std::array<std::vector<std::string>, 2> by_kind;
  for (const std::string& name : names)
    by_kind[model.data().contents().means_term(trim(name)) ? 1 : 0].push_back(name);
  const std::array found{any_term.find(ItemKind::gene, by_kind[0]),
                         any_term.find(ItemKind::term, by_kind[1])};
  Items all = found[0].followed_by(found[1]);
  all.kind = by_kind[1].empty() ? ItemKind::gene : ItemKind::term;
  for (const Items& items : found) {
    all.missing.insert(all.missing.end(), items.missing.begin(), items.missing.end());
    all.notes.insert(all.notes.end(), items.notes.begin(), items.notes.end());
  }
  require_usable(all, options.strict);

  AncestorGraph result{.missing = all.missing, .notes = all.notes};
  for (const BranchMeasure& measure : any_term.contents().branches) {
    ListsBuilder<Node> builder;
    std::vector<std::string> labels;
    for (const Items& items : {found[0].distinct(), found[1].distinct()}) {
      const Lists<Node> sets = measure.sets(items, {0, items.size()});
      for (std::size_t i = 0; i < sets.size(); ++i) builder.add(sets[i]);
      for (std::size_t i = 0; i < items.size(); ++i) labels.push_back(items.caption(i));
    }
    const Lists<Node> sets = builder.finish();
    if (sets.values.size() > kMostPairedTerms)
      throw InputError("a graph is limited to 3,000 given or annotated terms. Give fewer.");
    if (!sets.values.empty()) add_branch(ontology, *measure.branch, sets, labels, options, result);
  }
  return result;
}

Table term_table(const AncestorGraph& graph) {
  const std::vector<GraphTerm>& terms = graph.terms;
  Table table(terms.size());
  return table.add_text("id", [&](std::size_t i) { return terms[i].id; })
      .add_text("name", [&](std::size_t i) { return terms[i].name; })
      .add("ic", ColumnKind::score, [&](std::size_t i) { return terms[i].ic; })
      .add_text("given_by", [&](std::size_t i) { return listed(terms[i].given_by, SIZE_MAX); })
      .add("minimum_subsumer", ColumnKind::count, [&](std::size_t i) { return terms[i].minimum_subsumer; })
      .add("disjunctive", ColumnKind::count, [&](std::size_t i) { return terms[i].disjunctive; });
}

Table edge_table(const AncestorGraph& graph) {
  Table table(graph.edges.size());
  return table.add_text("child", [&](std::size_t i) { return graph.terms[graph.edges[i].child].id; })
      .add_text("parent", [&](std::size_t i) { return graph.terms[graph.edges[i].parent].id; })
      .add_text("relation", [&](std::size_t i) { return graph.edges[i].relation; });
}

void add_subsumer_columns(Table& table, const Model& model, const Items& rows, const Items& columns,
                          std::span<const ScoredPair> pairs) {
  const Items named = rows.followed_by(columns).distinct();
  const auto branches = std::make_shared<std::vector<PairAncestry>>();
  for (const Branch& branch : model.contents().branches) {
    std::vector<Node> terms;
    for (const Index term : named.indices) terms.push_back(branch.graph.node_of[term]);
    std::erase(terms, kNone);
    sort_unique(terms);
    const Subsumers subsumers(branch);
    branches->push_back({&branch, subsumers, terms, subsumers.dominance(terms)});
  }
  const auto subsumers_of = [branches, model, &rows, &columns, pairs](std::size_t i) {
    std::vector<std::string> ids;
    for (const auto& [branch, subsumers, terms, dominance] : *branches) {
      if (std::isnan(pairs[i].score)) break;
      const Index a = position_of(branch->graph.node_of[rows.indices[pairs[i].pair.a]], terms);
      const Index b = position_of(branch->graph.node_of[columns.indices[pairs[i].pair.b]], terms);
      if (a == kNone) continue;
      for (const Node node : subsumers.disjunctive(dominance, a, b))
        ids.emplace_back(model.contents().ontology().ids[branch->graph.term_of[node]]);
    }
    return ids;
  };
  table
      .add_text("minimum_subsumer",
                [subsumers_of](std::size_t i) {
                  const std::vector<std::string> ids = subsumers_of(i);
                  return ids.empty() ? "" : ids.front();
                })
      .add_text("disjunctive_ancestors",
                [subsumers_of](std::size_t i) { return fmt::format("{}", fmt::join(subsumers_of(i), ",")); });
}

}  // namespace ontosim
