// What is known of terms, genes and measures, as tables.
#include <algorithm>
#include <deque>
#include <memory>

#include "base/strings.hpp"
#include "model/contents.hpp"
#include "ontosim/base/text.hpp"
#include "ontosim/tabulate/tables.hpp"

namespace ontosim {

Table missing_table(std::span<const MissingItem> missing) {
  Table table(missing.size());
  table.add_text("name", [=](std::size_t i) { return missing[i].label; })
      .add_text("cause", [=](std::size_t i) { return missing[i].cause; })
      .add_text("detail", [=](std::size_t i) { return missing[i].detail; });
  return table;
}

Table ic_table(const Model& model) {
  struct Row {
    Index term;
    const Branch* branch;
    Index genes;
  };
  const auto rows = std::make_shared<std::vector<Row>>();
  for (const Branch& branch : model.contents().branches) {
    const std::vector<Index> genes = branch.genes_at_or_below();
    for (Node node = 0; node < genes.size(); ++node)
      rows->push_back({branch.graph.term_of[node], &branch, genes[node]});
  }
  std::ranges::sort(*rows, {}, &Row::term);
  const Ontology& ontology = model.contents().ontology();
  Table table(rows->size());
  return table
      .add_text("term",
                [rows, &ontology](std::size_t i) { return std::string(ontology.ids[(*rows)[i].term]); })
      .add("ic", ColumnKind::precise,
           [rows](std::size_t i) {
             const auto [term, branch, genes] = (*rows)[i];
             return branch->ic[branch->graph.node_of[term]];
           })
      .add_text("branch", [rows](std::size_t i) { return (*rows)[i].branch->name; })
      .add("genes", ColumnKind::count, [rows](std::size_t i) { return (*rows)[i].genes; })
      .add_text("name",
                [rows, &ontology](std::size_t i) { return std::string(ontology.names[(*rows)[i].term]); });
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
      rows->push_back({&item, role, &texts->emplace_back(Relative{.name = text, .links = {scope}})});
    };
    rows->push_back({&item, "self", &item.self});
    if (item.kind == ItemKind::term && !item.description.empty())
      add_text("definition", item.description, {});
    for (const Synonym& synonym : item.synonyms) add_text("synonym", synonym.text, synonym.scope);
    for (const std::string& slim : item.slims) add_text("slim", slim, {});
    for (const Relatives& list : item.relatives) {
      for (const Relative& member : list.members) rows->push_back({&item, name_of(list.role), &member});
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
      .add_text("link", [rows](std::size_t i) { return with_commas_between((*rows)[i].relative->links); });
  return table;
}

Table definition_table(const DataSet& data) {
  const Ontology& ontology = data.contents().ontology;
  Table table(ontology.size());
  return table.add_text("term", [&](std::size_t i) { return std::string(ontology.ids[i]); })
      .add_text("definition", [&](std::size_t i) { return std::string(ontology.definitions[i]); });
}

Table hit_table(const std::vector<SearchHit>& hits) {
  Table table(hits.size());
  return table.add_text("id", [&](std::size_t i) { return hits[i].id; })
      .add_text("name", [&](std::size_t i) { return hits[i].name; })
      .add_text("kind",
                [&](std::size_t i) { return hits[i].obsolete ? "obsolete term" : noun_of(hits[i].kind); })
      .add_text("branch", [&](std::size_t i) { return hits[i].branch; })
      .add_text("found_in", [&](std::size_t i) { return hits[i].found_in; })
      .add_text("text", [&](std::size_t i) { return hits[i].text; });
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

Table measure_table() {
  const auto all = std::make_shared<std::vector<MeasureInfo>>(term_measures());
  std::ranges::move(gene_measures(), std::back_inserter(*all));
  Table table(all->size());
  table.add_text("option", [terms = term_measures().size()](std::size_t i) {
    return i < terms ? "measure" : "combine";
  });
  for (const auto& [name, member] :
       {std::pair("name", &MeasureInfo::name), std::pair("range", &MeasureInfo::range),
        std::pair("needs", &MeasureInfo::needs), std::pair("summary", &MeasureInfo::summary),
        std::pair("citation", &MeasureInfo::citation)}) {
    table.add_text(name, [all, field = member](std::size_t i) { return (*all)[i].*field; });
  }
  return table.add_text("kernel", [all](std::size_t i) { return (*all)[i].is_kernel ? "yes" : "no"; });
}

}  // namespace ontosim
