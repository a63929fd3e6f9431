#include "ontosim/analysis/info.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "base/strings.hpp"
#include "base/tally.hpp"
#include "model/contents.hpp"

namespace ontosim {
namespace {

Relative term_relative(const Ontology& ontology, const Branch& branch, Node node, std::string link = {}) {
  const Index term = branch.graph.term_of[node];
  return {std::string(ontology.ids[term]), std::string(ontology.names[term]), branch.name, branch.ic[node],
          std::move(link)};
}

std::string evidence_of(const Model::Contents& model, Index gene, Index term) {
  std::vector<std::string_view> codes;
  for (const Annotation& annotation : model.genes().annotations[gene]) {
    if (annotation.term == term && model.keeps_evidence[annotation.evidence] &&
        !model.genes().has_only(annotation, model.excluded_qualifiers)) {
      codes.push_back(model.genes().evidence_codes[annotation.evidence]);
    }
  }
  return fmt::format("{}", fmt::join(codes, ","));
}

Relative gene_relative(const Genes& genes, Index gene, std::string link = {}) {
  return {std::string(genes.ids[gene]), std::string(genes.name_of(gene)), {}, NAN, std::move(link)};
}

TermEntry entry_of(const Ontology& ontology, Index term) {
  TermEntry entry{.id = std::string(ontology.ids[term]),
                  .name = std::string(ontology.names[term]),
                  .definition = std::string(ontology.definitions[term]),
                  .obsolete = ontology.obsolete[term] != 0,
                  .successors = ontology.successors(term)};
  const Range synonyms = ontology.synonyms_of(term);
  for (std::size_t i = synonyms.begin; i < synonyms.end; ++i) {
    entry.synonyms.push_back(
        {std::string(ontology.synonyms[i]), std::string(scope_name(ontology.synonym_scopes.values[i]))});
  }
  for (std::size_t slim = 0; slim < ontology.slims.size(); ++slim) {
    if (position_of(term, ontology.slims[slim]) != kNone) entry.slims.emplace_back(ontology.slim_names[slim]);
  }
  return entry;
}

ItemInfo with_entry(ItemInfo info, TermEntry entry) {
  info.description = std::move(entry.definition);
  info.synonyms = std::move(entry.synonyms);
  info.slims = std::move(entry.slims);
  info.obsolete = entry.obsolete;
  return info;
}

ItemInfo obsolete_info(const Ontology& ontology, Index term) {
  const auto relative = [&](Index other) {
    return Relative{std::string(ontology.ids[other]), std::string(ontology.names[other]),
                    ontology.short_name(ontology.namespace_of[other]), NAN};
  };
  ItemInfo info{.kind = ItemKind::term, .self = relative(term), .relatives = {{"replaced_by"}, {"consider"}}};
  std::ranges::transform(ontology.replaced_by[term], std::back_inserter(info.relatives[0].members), relative);
  std::ranges::transform(ontology.consider[term], std::back_inserter(info.relatives[1].members), relative);
  return with_entry(std::move(info), entry_of(ontology, term));
}

ItemInfo gene_info(const Model::Contents& model, Index gene) {
  Relatives terms{"terms"};
  for (const Branch& branch : model.branches) {
    for (const Node node : branch.gene_terms[gene]) {
      terms.members.push_back(term_relative(model.ontology(), branch, node,
                                            evidence_of(model, gene, branch.graph.term_of[node])));
    }
  }
  std::ranges::sort(terms.members, {}, [](const Relative& term) { return std::tie(term.branch, term.id); });
  return {.kind = ItemKind::gene,
          .self = gene_relative(model.genes(), gene),
          .description = std::string(model.genes().descriptions[gene]),
          .relatives = {std::move(terms)}};
}

ItemInfo term_info(const Model::Contents& model, const Branch& branch, Node node) {
  const Ontology& ontology = model.ontology();
  const Graph& graph = branch.graph;
  const auto relation = [&](Node child, Node parent) {
    std::vector<std::string_view> names;
    for (std::size_t i = 0; i < graph.parents[child].size(); ++i) {
      if (graph.parents[child][i] == parent)
        names.push_back(ontology.relations[graph.relations_of(child)[i]]);
    }
    return fmt::format("{}", fmt::join(names, ","));
  };
  const auto relatives = [&](const char* role, std::span<const Node> nodes, bool linked) {
    Relatives list{role};
    Node previous = kNone;
    for (const Node other : nodes) {
      if (other == node || std::exchange(previous, other) == other) continue;
      list.members.push_back(term_relative(
          ontology, branch, other, linked ? relation(std::max(node, other), std::min(node, other)) : ""));
    }
    std::ranges::sort(list.members, {}, &Relative::id);
    return list;
  };
  const std::vector<Node> below = with_descendants(graph, node);
  Relatives genes{"genes"};
  for (Index gene = 0; gene < model.genes().size(); ++gene) {
    if (std::ranges::any_of(branch.gene_terms[gene],
                            [&](Node own) { return std::ranges::binary_search(below, own); })) {
      genes.members.push_back(
          gene_relative(model.genes(), gene, evidence_of(model, gene, graph.term_of[node])));
    }
  }
  return {.kind = ItemKind::term,
          .self = term_relative(ontology, branch, node),
          .relatives = {relatives("parents", graph.parents[node], true),
                        relatives("children", graph.children[node], true),
                        relatives("ancestors", AncestorWalk(graph).closure({&node, 1}), false),
                        relatives("offspring", below, false), std::move(genes)}};
}

void look_up_one(const Model::Contents& model, const std::string& name, InfoResult& result) {
  const Ontology& ontology = model.ontology();
  const auto add = [&](ItemInfo info) {
    info.label = name;
    result.items.push_back(std::move(info));
  };
  const std::vector<Index> genes = model.genes().find(trim(name));
  const Index found = genes.empty() ? ontology.find_or_named(trim(name)) : ontology.find(trim(name));
  if (found == kNone) {
    if (genes.size() == 1) return add(gene_info(model, genes.front()));
    return result.missing.push_back(
        {name, genes.empty() ? "unknown" : "ambiguous", model.genes().describe(genes)});
  }
  const Index term = ontology.current(found);
  if (term == kNone) return add(obsolete_info(ontology, found));
  if (term != found)
    result.notes.push_back(fmt::format("{} is obsolete, {}", name, ontology.successors(found)));
  for (const Branch& branch : model.branches) {
    if (branch.graph.node_of[term] != kNone)
      return add(with_entry(term_info(model, branch, branch.graph.node_of[term]), entry_of(ontology, term)));
  }
  result.missing.push_back({name, "in another branch", ontology.short_name(ontology.namespace_of[term])});
}

}  // namespace

InfoResult look_up(const Model& model, std::span<const std::string> names, bool strict) {
  InfoResult result;
  for (const std::string& name : names) look_up_one(model.contents(), name, result);
  Tally tally;
  for (const MissingItem& item : result.missing) tally.add("missing, " + item.cause, item.describe());
  tally.report({}, "name", result.notes);
  if (result.items.empty() || (strict && !result.missing.empty())) {
    throw InputError(
        fmt::format("{}. `ontosim search WORDS` finds genes and terms.", fmt::join(result.notes, "; ")));
  }
  return result;
}

std::vector<TermEntry> term_entries(const DataSet& data, std::span<const std::string> names,
                                    std::size_t most) {
  const Ontology& ontology = data.contents().ontology;
  std::vector<TermEntry> entries;
  std::vector<bool> seen(ontology.size());
  for (const std::string& name : names) {
    const Index term = ontology.find_or_named(trim(name));
    if (term == kNone || seen[term]) continue;
    seen[term] = true;
    entries.push_back(entry_of(ontology, term));
    if (entries.size() == most) break;
  }
  return entries;
}

Table entry_table(const std::vector<TermEntry>& entries) {
  Table table(entries.size());
  return table.add_text("term", [&](std::size_t i) { return entries[i].id; })
      .add_text("name", [&](std::size_t i) { return entries[i].name; })
      .add_text("definition",
                [&](std::size_t i) {
                  const TermEntry& entry = entries[i];
                  return entry.successors.empty()
                             ? entry.definition
                             : fmt::format("{} ({})", entry.definition, entry.successors);
                })
      .add_text("synonyms",
                [&](std::size_t i) {
                  constexpr std::size_t kShown = 4;
                  std::vector<std::string> texts;
                  for (const Synonym& synonym : entries[i].synonyms) texts.push_back(synonym.text);
                  return listed(texts, kShown);
                })
      .add_text("slims", [&](std::size_t i) { return listed(entries[i].slims, 3); });
}

Table info_table(const InfoResult& result) {
  struct Row {
    const ItemInfo* item;
    std::string_view role;
    const Relative* relative;
  };
  const auto rows = std::make_shared<std::vector<Row>>();
  const auto texts = std::make_shared<std::deque<Relative>>();
  for (const ItemInfo& item : result.items) {
    const auto add_text = [&](std::string_view role, const std::string& text, const std::string& scope) {
      rows->push_back({&item, role, &texts->emplace_back(Relative{{}, text, {}, NAN, scope})});
    };
    rows->push_back({&item, "self", &item.self});
    if (item.kind == ItemKind::term && !item.description.empty())
      add_text("definition", item.description, {});
    for (const Synonym& synonym : item.synonyms) add_text("synonym", synonym.text, synonym.scope);
    for (const std::string& slim : item.slims) add_text("slim", slim, {});
    for (const Relatives& list : item.relatives) {
      for (const Relative& member : list.members) rows->push_back({&item, list.role, &member});
    }
  }
  const auto field = [rows, texts](std::string Relative::*member) {
    return [rows, texts, member](std::size_t i) { return (*rows)[i].relative->*member; };
  };
  Table table(rows->size());
  table.add_text("query", [rows](std::size_t i) { return (*rows)[i].item->label; })
      .add_text("role", [rows](std::size_t i) { return std::string((*rows)[i].role); })
      .add_text("id", field(&Relative::id))
      .add_text("name", field(&Relative::name))
      .add_text("branch", field(&Relative::branch))
      .add("ic", ColumnKind::score, [rows](std::size_t i) { return (*rows)[i].relative->ic; })
      .add_text("link", field(&Relative::link));
  return table;
}

Table kin_table(const Model& model, Kin kin) {
  const auto rows = std::make_shared<std::vector<std::pair<Index, Edge>>>();
  for (const Branch& branch : model.contents().branches) {
    const Graph& graph = branch.graph;
    const Lists<Node> above =
        kin == Kin::parents ? graph.parents : with_ancestors(graph, singletons(indices(graph.size())));
    for (Node node = 0; node < graph.size(); ++node) {
      for (std::size_t i = 0; i < above[node].size() && above[node][i] != node; ++i)
        rows->emplace_back(
            graph.term_of[node],
            Edge{graph.term_of[above[node][i]], kin == Kin::parents ? graph.relations_of(node)[i] : kNone});
    }
  }
  const Ontology& ontology = model.contents().ontology();
  Table table(rows->size());
  table
      .add_text("term",
                [rows, &ontology](std::size_t i) { return std::string(ontology.ids[(*rows)[i].first]); })
      .add_text("relative", [rows, &ontology](std::size_t i) {
        return std::string(ontology.ids[(*rows)[i].second.target]);
      });
  if (kin == Kin::parents)
    table.add_text("relation", [rows, &ontology](std::size_t i) {
      return std::string(ontology.relations[(*rows)[i].second.relation]);
    });
  return table;
}

Table definition_table(const DataSet& data) {
  const Ontology& ontology = data.contents().ontology;
  Table table(ontology.size());
  return table.add_text("term", [&](std::size_t i) { return std::string(ontology.ids[i]); })
      .add_text("definition", [&](std::size_t i) { return std::string(ontology.definitions[i]); });
}

}  // namespace ontosim
