#include "model/relatives.hpp"

#include <algorithm>
#include <tuple>

#include "base/message.hpp"
#include "model/resolver.hpp"

namespace ontosim {
namespace {

std::vector<Node> nodes_around(const Graph& graph, Node node, Role role) {
  if (role == Role::ancestors) return AncestorWalk(graph).closure({&node, 1});
  if (role == Role::descendants) return with_descendants(graph, node);
  const auto neighbours = role == Role::parents ? graph.parents[node] : graph.children[node];
  std::vector<Node> nodes(neighbours.begin(), neighbours.end());
  sort_unique(nodes);
  return nodes;
}

std::vector<std::string> relations_between(const Ontology& ontology, const Graph& graph, Node child,
                                           Node parent) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < graph.parents[child].size(); ++i) {
    if (graph.parents[child][i] == parent)
      names.emplace_back(ontology.relations[graph.relations_of(child)[i]]);
  }
  return names;
}

}  // namespace

const Choices& choices_of(Role) {
  using enum Role;
  static const Choices kRoles{
      "role",
      {choice(parents, "parents"), choice(children, "children"), choice(ancestors, "ancestors"),
       choice(descendants, "offspring"), choice(genes, "genes"), choice(terms, "terms"),
       choice(replaced_by, "replaced_by"), choice(consider, "consider")}};
  return kRoles;
}

Relative RelativeFinder::term(Index term) const {
  const Ontology& ontology = model_.ontology();
  Relative relative{std::string(ontology.ids[term]), std::string(ontology.names[term])};
  for (const Branch& branch : model_.branches) {
    if (branch.graph.node_of[term] == kNone) continue;
    relative.branch = branch.name;
    relative.ic = branch.ic[branch.graph.node_of[term]];
    return relative;
  }
  relative.branch = ontology.short_name(ontology.namespace_of[term]);
  return relative;
}

Relative RelativeFinder::gene(Index gene) const {
  return {std::string(model_.genes().ids[gene]), std::string(model_.genes().name_of(gene))};
}

std::vector<std::string> RelativeFinder::evidence_of(Index gene, Index term) const {
  const Genes& genes = model_.genes();
  std::vector<std::string> codes;
  for (const Annotation& annotation : genes.annotations[gene]) {
    if (annotation.term == term && model_.keeps_evidence[annotation.evidence] &&
        !genes.has_only(annotation, model_.excluded_qualifiers))
      codes.emplace_back(genes.evidence_codes[annotation.evidence]);
  }
  return codes;
}

std::vector<Relative> RelativeFinder::terms_of(Index gene) const {
  std::vector<Relative> terms;
  for (const Branch& branch : model_.branches) {
    for (const Node node : branch.gene_terms[gene]) {
      terms.push_back(term(branch.graph.term_of[node]));
      terms.back().links = evidence_of(gene, branch.graph.term_of[node]);
    }
  }
  std::ranges::sort(terms, {}, [](const Relative& own) { return std::tie(own.branch, own.id); });
  return terms;
}

std::vector<Relative> RelativeFinder::genes_of(std::size_t branch, Node node) {
  const Graph& graph = model_.branches[branch].graph;
  std::optional<Lists<Index>>& direct = direct_genes_[branch];
  if (!direct) direct = inverted(model_.branches[branch].gene_terms, graph.size());
  std::vector<Index> found;
  for (const Node below : with_descendants(graph, node))
    found.insert(found.end(), (*direct)[below].begin(), (*direct)[below].end());
  sort_unique(found);
  std::vector<Relative> genes;
  for (const Index own : found) {
    genes.push_back(gene(own));
    genes.back().links = evidence_of(own, graph.term_of[node]);
  }
  return genes;
}

std::vector<Relative> RelativeFinder::in_graph(const Graph& graph, Node node, Role role) const {
  std::vector<Relative> terms;
  for (const Node other : nodes_around(graph, node, role)) {
    if (other == node) continue;
    Relative& relative = terms.emplace_back(term(graph.term_of[other]));
    if (role == Role::parents) relative.links = relations_between(model_.ontology(), graph, node, other);
    if (role == Role::children) relative.links = relations_between(model_.ontology(), graph, other, node);
  }
  std::ranges::sort(terms, {}, &Relative::id);
  return terms;
}

std::vector<Relative> RelativeFinder::of(Index item, Role role) {
  if (role == Role::terms) return terms_of(item);
  std::vector<Relative> terms;
  if (role == Role::replaced_by || role == Role::consider) {
    const Ontology& ontology = model_.ontology();
    for (const Index other : role == Role::consider ? ontology.consider[item] : ontology.replaced_by[item])
      terms.push_back(term(other));
    return terms;
  }
  for (std::size_t branch = 0; branch < model_.branches.size(); ++branch) {
    const Graph& graph = model_.branches[branch].graph;
    const Node node = graph.node_of[item];
    if (node != kNone) return role == Role::genes ? genes_of(branch, node) : in_graph(graph, node, role);
  }
  return terms;
}

void Model::for_each_relatives(Role role, std::vector<std::string> names, Notes& notes,
                               const std::function<void(std::vector<Relative>)>& receive) const {
  const bool takes_obsolete = role == Role::replaced_by || role == Role::consider;
  const Resolver resolver =
      role == Role::terms || takes_obsolete ? Resolver::of_anything_known(*this) : Resolver(*this);
  const Items items = resolver.find(role == Role::terms ? ItemKind::gene : ItemKind::term, std::move(names));
  // An empty list would say that the item has no relatives.
  if (!items.missing.empty()) throw InputError(joined(items.notes) + ".");
  append(notes, items.notes);
  RelativeFinder finder(*this);
  for (const Index item : items.indices) receive(finder.of(item, role));
}

std::vector<Relative> Model::relatives(Role role, const std::string& name) const {
  Notes unused;
  std::vector<Relative> found;
  for_each_relatives(role, {name}, unused, [&](std::vector<Relative> own) { found = std::move(own); });
  return found;
}

}  // namespace ontosim
