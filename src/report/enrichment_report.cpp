// The report on enriched terms.
#include <fmt/format.h>

#include <algorithm>

#include "base/arrays.hpp"
#include "base/strings.hpp"
#include "ontosim/base/text.hpp"
#include "report/enrichment_parts.hpp"

namespace ontosim {
namespace {

using Rows = std::vector<std::size_t>;

std::vector<Rows> rows_by_list(const Enrichment& result, const Rows& rows) {
  std::vector<Rows> by_list(result.lists.size());
  for (const std::size_t row : rows) by_list[result.terms[row].list].push_back(row);
  return by_list;
}

Rows all_rows(const Enrichment& result) {
  const std::vector<Index> rows = indices(result.terms.size());
  return {rows.begin(), rows.end()};
}

// A representative that was filtered out gives way to its best member.
Rows short_list_rows(const Reduction& reduction) {
  Rows rows;
  for (Index group = 0; group < reduction.groups.size(); ++group) {
    rows.push_back(reduction.groups[group].row);
    if (rows.back() != kNone) continue;
    const auto best = std::ranges::find(reduction.rows, group, &Reduction::Row::group);
    rows.back() = static_cast<std::size_t>(best - reduction.rows.begin());
  }
  return rows;
}

// The columns that fit a page. The output file has all.
Table page_table(const Enrichment& result, const Reduction* reduction, bool is_short_list) {
  constexpr std::size_t kGenes = 5;
  Table table = enrichment_table(result);
  const bool has_one_branch = std::ranges::all_of(
      result.terms, [&](const EnrichedTerm& term) { return term.branch == result.terms.front().branch; });
  const bool has_names = std::ranges::any_of(
      result.terms, [](const EnrichedTerm& term) { return !term.name.empty() && term.name != term.term; });
  std::erase_if(table.columns, [&](const Column& column) {
    if (column.name == "branch") return has_one_branch;
    if (column.name == "name") return !has_names;
    if (column.name == "significant" || column.name == "fold_enrichment")
      return result.method.test == Test::ks;
    return is_among(column.name, "expected es p_value genes gene_names direction");
  });
  if (reduction != nullptr) {
    const auto group_of = [reduction](std::size_t row) {
      const Index group = reduction->rows[row].group;
      return group == kNone ? nullptr : &reduction->groups[group];
    };
    if (is_short_list) {
      table.add("terms", ColumnKind::count,
                [group_of](std::size_t row) { return static_cast<double>(group_of(row)->members.size()); });
    } else {
      table.add_text("filed_under", [group_of](std::size_t row) {
        return group_of(row) == nullptr ? "" : group_of(row)->name;
      });
    }
  }
  return table.add_text("genes", [&result](std::size_t row) {
    const EnrichedTerm& term = result.terms[row];
    std::vector<std::string> names;
    for (const Index gene : strongest_genes(result, term, kGenes))
      names.push_back(result.lists[term.list].genes.caption(gene));
    if (term.genes.size() > kGenes) names.emplace_back("\u2026");
    return fmt::format("{}", fmt::join(names, " "));
  });
}

// Every list gets its share of the rows.
void add_terms(const Enrichment& result, const Table& table, const Rows& rows, std::size_t most,
               std::string_view fold, Page& page) {
  const std::vector<Rows> by_list = rows_by_list(result, rows);
  const auto count_with = [&](std::size_t quota) {
    std::size_t count = 0;
    for (const Rows& own : by_list) count += std::min(quota, own.size());
    return count;
  };
  std::size_t quota = 1;
  while (quota < most && count_with(quota + 1) <= most) ++quota;
  Rows shown;
  for (const Rows& own : by_list)
    shown.insert(shown.end(), own.begin(),
                 own.begin() + static_cast<std::ptrdiff_t>(std::min(quota, own.size())));
  if (shown.size() < rows.size()) {
    page.paragraph(fmt::format("The table has the best {}{}: {} of {}. The output file has all.", quota,
                               by_list.size() > 1 ? " of each list" : "", with_commas(shown.size()),
                               counted(rows.size(), "row")));
  }
  page.table(table.with_only(std::move(shown)), most, fold);
}

void add_counts(const Enrichment& result, Page& page) {
  std::vector<const GeneCounts*> counts;
  if (!result.by_scores()) counts.push_back(&result.universe);
  const std::size_t first_list = counts.size();
  for (const GeneCounts& list : result.lists) counts.push_back(&list);
  Table table(counts.size());
  table.add_text("genes", [&](std::size_t i) { return counts[i]->name; });
  for (const auto& [name, member] :
       {std::pair("given", &GeneCounts::given), std::pair("recognised", &GeneCounts::recognised),
        std::pair("annotated", &GeneCounts::annotated)})
    table.add(name, ColumnKind::count,
              [&counts, field = member](std::size_t i) { return static_cast<double>(counts[i]->*field); });
  const std::vector<Rows> by_list = rows_by_list(result, all_rows(result));
  table.add("terms_listed", ColumnKind::count, [&](std::size_t i) {
    return i < first_list ? NAN : static_cast<double>(by_list[i - first_list].size());
  });
  page.heading("The genes that were tested");
  page.table(table, 200);
}

void add_empty_lists(const Enrichment& result, Page& page) {
  const std::vector<Rows> by_list = rows_by_list(result, all_rows(result));
  std::vector<std::string> names;
  for (std::size_t i = 0; i < by_list.size(); ++i) {
    const GeneCounts& list = result.lists[i];
    if (list.has_near_miss(result.options.cutoff)) {
      page.paragraph(fmt::format("No term passes the cutoff in '{}'. The nearest are {}.", list.name,
                                 list.describe_nearest()));
    } else if (by_list[i].empty() && by_list.size() > 1) {
      names.push_back("'" + list.name + "'");
    }
  }
  if (!names.empty()) page.paragraph(fmt::format("No term is listed for {}.", listed(names, 60)));
}

std::string answer_of(const Enrichment& result, const Reduction* reduction) {
  std::string results =
      fmt::format("{} at {} of at most {:g}, of {} tested{}.", counted(result.terms.size(), "result"),
                  result.options.adjust == Adjustment::none ? "a p" : "an adjusted p", result.options.cutoff,
                  counted(result.terms_tested, "term"),
                  result.lists.size() > 1 ? " in each of " + counted(result.lists.size(), "list") : "");
  if (reduction == nullptr || reduction->groups.empty()) return results;
  const auto alone =
      static_cast<std::size_t>(std::ranges::count(reduction->rows, kNone, &Reduction::Row::group));
  return fmt::format("{} A short list of {} stands for {}.", results, with_commas(reduction->groups.size()),
                     alone == 0 ? "them all" : with_commas(result.terms.size() - alone) + " of them");
}

}  // namespace

Report report(const Enrichment& result, const Reduction* reduction, const Similarity& similarity,
              const Provenance& provenance, const Execution& execution) {
  Page page("Enriched terms", answer_of(result, reduction));
  const bool has_short_list = reduction != nullptr && !reduction->groups.empty();
  // With many lists the short list is long, and its figure comes first.
  const bool has_many_lists = result.lists.size() > 2;
  if (has_short_list) page.heading("The short list");
  if (has_many_lists) add_term_figures(result, reduction, page);
  add_empty_lists(result, page);
  if (has_short_list)
    add_terms(result, page_table(result, reduction, true), short_list_rows(*reduction), 300, {}, page);
  if (!has_many_lists) add_term_figures(result, reduction, page);
  if (has_short_list && !has_many_lists) add_group_figures(*reduction, similarity, page, execution);

  if (!result.terms.empty()) {
    page.heading("All terms");
    add_terms(result, page_table(result, reduction, false), all_rows(result), 900,
              has_short_list ? "Show the table" : "", page);
  }
  std::vector<std::string> ids;
  for (const std::size_t row : has_short_list ? short_list_rows(*reduction) : Rows())
    ids.push_back(result.terms[row].term);
  for (const EnrichedTerm& term : result.terms) ids.push_back(term.term);
  if (!similarity.model().data().release().holds_gene_sets) page.glossary(similarity.model().data(), ids);
  add_counts(result, page);
  page.missing(result.missing);
  const std::string methods = enrichment_methods(result, similarity.model());
  return page.finish(
      reduction == nullptr ? methods : methods + " " + reduction_methods(*reduction, similarity), provenance);
}

}  // namespace ontosim
