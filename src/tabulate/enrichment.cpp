// Enriched, grouped and slim terms as tables.
#include <algorithm>
#include <memory>

#include "base/arrays.hpp"
#include "base/strings.hpp"
#include "ontosim/tabulate/tables.hpp"

namespace ontosim {
namespace {

std::string direction_name(Direction direction) {
  return direction == Direction::none ? "" : (direction == Direction::up ? "up" : "down");
}

std::string genes_of(const Enrichment& enrichment, const EnrichedTerm& term, bool as_symbols) {
  const Items& genes = enrichment.lists[term.list].genes;
  std::string text;
  for (const Index gene : term.genes)
    text.append(text.empty() ? "" : ",").append(as_symbols ? genes.caption(gene) : genes.labels[gene]);
  return text;
}

}  // namespace

Table enrichment_table(const Enrichment& enrichment) {
  const std::vector<EnrichedTerm>& terms = enrichment.terms;
  const bool by_gsea = enrichment.method.test == Test::gsea;
  Table table(terms.size());
  if (enrichment.lists.size() > 1)
    table.add_text("list", [&](std::size_t i) { return enrichment.lists[terms[i].list].name; });
  table.add_text("term", [&](std::size_t i) { return terms[i].term; })
      .add_text("name", [&](std::size_t i) { return terms[i].name; })
      .add_text("branch", [&](std::size_t i) { return terms[i].branch; })
      .add("annotated", ColumnKind::count,
           [&](std::size_t i) { return static_cast<double>(terms[i].annotated); })
      .add("significant", ColumnKind::count, [&](std::size_t i) { return terms[i].significant; });
  if (by_gsea) {
    table.add("es", ColumnKind::score, [&](std::size_t i) { return terms[i].es; })
        .add("nes", ColumnKind::score, [&](std::size_t i) { return terms[i].nes; });
  } else {
    table.add("expected", ColumnKind::score, [&](std::size_t i) { return terms[i].expected; })
        .add("fold_enrichment", ColumnKind::score,
             [&](std::size_t i) { return terms[i].significant / terms[i].expected; });
  }
  table.add("p_value", ColumnKind::from_log, [&](std::size_t i) { return terms[i].log_p; })
      .add("p_adjusted", ColumnKind::from_log, [&](std::size_t i) { return terms[i].log_adjusted; })
      .add_text("genes", [&](std::size_t i) { return genes_of(enrichment, terms[i], false); });
  if (std::ranges::any_of(enrichment.lists, [](const GeneCounts& list) { return !list.genes.names.empty(); }))
    table.add_text("gene_names", [&](std::size_t i) { return genes_of(enrichment, terms[i], true); });
  if (by_gsea) table.add_text("direction", [&](std::size_t i) { return direction_name(terms[i].direction); });
  return table;
}

Table short_list_table(const Enrichment& enrichment, const Reduction& reduction) {
  std::vector<std::size_t> rows;
  std::vector<const TermGroup*> groups;
  for (const TermGroup& group : reduction.groups) {
    if (group.row == kNone) continue;
    rows.push_back(group.row);
    groups.push_back(&group);
  }
  return enrichment_table(enrichment)
      .with_only(rows)
      .add("group", ColumnKind::count,
           [rows, &reduction](std::size_t i) { return reduction.rows[rows[i]].group + 1.0; })
      .add("terms", ColumnKind::count,
           [groups](std::size_t i) { return static_cast<double>(groups[i]->members.size()); })
      .add("new_genes", ColumnKind::count,
           [groups](std::size_t i) { return static_cast<double>(groups[i]->new_genes); });
}

Table size_table(const Enrichment& enrichment) {
  const std::vector<EnrichedTerm>& terms = enrichment.terms;
  Table table(terms.size());
  return table
      .add("study", ColumnKind::count,
           [&](std::size_t i) { return static_cast<double>(terms[i].study_size); })
      .add("universe", ColumnKind::count,
           [&](std::size_t i) { return static_cast<double>(terms[i].universe_size); });
}

void add_group_columns(Table& table, const Reduction& reduction) {
  const auto of_group = [&reduction](std::string TermGroup::*field) {
    return [&reduction, field](std::size_t i) {
      return reduction.rows[i].group == Items::kMissing ? ""
                                                        : reduction.groups[reduction.rows[i].group].*field;
    };
  };
  table
      .add("group", ColumnKind::count,
           [&](std::size_t i) {
             return reduction.rows[i].group == Items::kMissing ? NAN : reduction.rows[i].group + 1.0;
           })
      .add_text("representative", of_group(&TermGroup::term))
      .add_text("representative_name", of_group(&TermGroup::name));
}

void add_share_column(Table& table, const Reduction& reduction) {
  if (reduction.method == Reduction::Method::similarity) return;
  table.add("shared_genes", ColumnKind::score, [&](std::size_t i) { return reduction.rows[i].share; });
}

Table reduction_table(const Reduction& reduction) {
  Table table(reduction.rows.size());
  table.add_text("term", [&](std::size_t i) { return reduction.given.terms[i]; })
      .add_text("current_term", [&](std::size_t i) { return reduction.rows[i].term; })
      .add_text("name", [&](std::size_t i) { return reduction.rows[i].name; });
  add_group_columns(table, reduction);
  table.add_text("status", [&](std::size_t i) {
    return reduction.rows[i].status.empty() ? "ok" : reduction.rows[i].status;
  });
  for (std::size_t column = 0; column < reduction.given.columns.size(); ++column) {
    table.add(reduction.given.columns[column], ColumnKind::precise,
              [&reduction, column](std::size_t i) { return reduction.given.scores(i, column); });
  }
  if (reduction.given.has_several_directions())
    table.add_text("direction", [&](std::size_t i) { return direction_name(reduction.given.direction(i)); });
  add_share_column(table, reduction);
  return table;
}

Table group_table(const Reduction& reduction) {
  const std::vector<TermGroup>& groups = reduction.groups;
  Table table(groups.size());
  table.add("group", ColumnKind::count, [](std::size_t i) { return static_cast<double>(i + 1); })
      .add_text("representative", [&](std::size_t i) { return groups[i].term; })
      .add_text("name", [&](std::size_t i) { return groups[i].name; })
      .add_text("branch", [&](std::size_t i) { return groups[i].branch; })
      .add("terms", ColumnKind::count,
           [&](std::size_t i) { return static_cast<double>(groups[i].members.size()); });
  if (reduction.given.has_several_directions())
    table.add_text("direction", [&](std::size_t i) { return direction_name(groups[i].direction); });
  for (std::size_t column = 0; column < reduction.given.columns.size(); ++column) {
    table.add(reduction.given.columns[column], ColumnKind::precise, [&reduction, column](std::size_t i) {
      return reduction.groups[i].row == kNone ? NAN : reduction.given.scores(reduction.groups[i].row, column);
    });
  }
  return table;
}

Table slim_table(const SlimMapping& mapping) {
  const std::vector<SlimTerm>& terms = mapping.terms;
  const auto joined = [&mapping](const std::vector<std::string>& labels) {
    return [&mapping, &labels](std::size_t i) {
      std::string text;
      for (const Index member : mapping.terms[i].members)
        text.append(text.empty() ? "" : ",")
            .append(labels[member].empty() ? mapping.items.labels[member] : labels[member]);
      return text;
    };
  };
  Table table(terms.size());
  table.add_text("term", [&](std::size_t i) { return terms[i].id; })
      .add_text("name", [&](std::size_t i) { return terms[i].name; })
      .add_text("branch", [&](std::size_t i) { return terms[i].branch; })
      .add("count", ColumnKind::count,
           [&](std::size_t i) { return static_cast<double>(terms[i].members.size()); })
      .add("share", ColumnKind::score, [&](std::size_t i) { return terms[i].share; });
  if (mapping.items.kind == ItemKind::term) return table.add_text("terms", joined(mapping.items.labels));
  table.add("background_share", ColumnKind::score, [&](std::size_t i) { return terms[i].background_share; })
      .add_text("genes", joined(mapping.items.labels));
  if (!mapping.items.names.empty()) table.add_text("gene_names", joined(mapping.items.names));
  return table;
}

Table mapping_table(const SlimMapping& mapping) {
  const auto rows = std::make_shared<std::vector<std::pair<Index, const SlimTerm*>>>();
  for (const SlimTerm& term : mapping.terms) {
    for (const Index member : term.members) rows->emplace_back(member, &term);
  }
  std::ranges::sort(*rows);
  const auto item_at = [rows](std::size_t i) { return (*rows)[i].first; };
  const auto of_term = [rows](std::string SlimTerm::*field) {
    return [rows, field](std::size_t i) { return (*rows)[i].second->*field; };
  };
  Table table(rows->size());
  table.add_labels(noun_of(mapping.items.kind), mapping.items.labels, item_at)
      .add_text("slim_term", of_term(&SlimTerm::id))
      .add_text("slim_name", of_term(&SlimTerm::name))
      .add_text("branch", of_term(&SlimTerm::branch))
      .add("nearest", ColumnKind::count, [rows](std::size_t i) {
        return std::ranges::binary_search((*rows)[i].second->nearest, (*rows)[i].first);
      });
  if (!mapping.items.names.empty()) table.add_labels("name", mapping.items.names, item_at);
  return table;
}

}  // namespace ontosim
