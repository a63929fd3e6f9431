// Other tools' result tables: differential expression, scores of genes, and enriched terms.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/strings.hpp"
#include "base/tally.hpp"
#include "io/columns.hpp"

namespace ontosim {
namespace {

// A fold change from a count of 0, or -log p of a p that rounded to 0, is infinite and still has a rank.
double unbounded_at(const Sheet& sheet, Index row, std::size_t column) {
  const std::string cell = folded(sheet.cell(row, column));
  if (cell == "inf" || cell == "infinity") return HUGE_VAL;
  return cell == "-inf" ? -HUGE_VAL : value_at(sheet, row, column);
}

double p_value_at(const Sheet& sheet, Index row, std::size_t column, std::string_view remedy) {
  const double value = value_at(sheet, row, column);
  if (value < 0 || value > 1)
    sheet.fail(row, fmt::format("{:g} is no p-value. {}", value,
                                value < 0 ? "Give p-values, not their logarithms." : remedy));
  return value;
}

std::vector<Index> named_rows(const Layout& layout, std::size_t column, Notes& notes) {
  std::vector<Index> rows = layout.rows();
  Tally dropped;
  dropped.add("dropped, without a name", {},
              std::erase_if(rows, [&](Index row) { return layout.sheet().cell(row, column).empty(); }));
  layout.report(notes);
  dropped.report(layout.sheet().name() + ": ", "row", notes);
  return rows;
}

bool header_has(const Layout& layout, std::size_t column, std::string_view parts) {
  const std::string key = header_key(layout.header(column));
  return std::ranges::any_of(split_list(parts, ' '),
                             [&](std::string_view part) { return key.find(part) != std::string::npos; });
}

template <class Holds>
bool all_cells(const Layout& layout, std::size_t column, const Holds& holds) {
  return std::ranges::all_of(layout.rows(), [&](Index row) {
    return holds(layout.sheet().cell(row, column), layout.sheet().number(row, column));
  });
}

// Testing all the genes of a table that was meant to be filtered would give false terms.
void refuse_unknown_p_values(const Layout& layout) {
  for (std::size_t column = 0; column < layout.columns(); ++column) {
    const auto below = [&](double most) {
      return all_cells(layout, column, [&](auto, std::optional<double> value) {
        return !value || (*value >= 0 && *value <= most);
      });
    };
    if (!layout.is_numeric(column) || layout.is_filler(column) || !below(1) ||
        below(ExpressionOptions{}.cutoff))
      continue;
    if (all_cells(layout, column, [](auto, std::optional<double> value) { return value.value_or(1) == 1; }))
      continue;
    throw InputError(
        fmt::format("{}: column {} could hold p-values. Name adjusted ones with --label-column, rank by them "
                    "with --scores, "
                    "or take every gene with --column.",
                    layout.sheet().name(), layout.describe(column)));
  }
}

// The column of p-values, and whether they are adjusted.
std::optional<std::pair<std::size_t, bool>> p_value_column(const Layout& layout, const ListSource& source) {
  if (!source.label_column.empty()) return std::pair(layout.find(source.label_column), true);
  if (const auto adjusted = headed(layout, kAdjustedHeaders)) return std::pair(*adjusted, true);
  std::vector<Index> adjusted = indices(layout.columns());
  std::erase_if(adjusted, [&](Index column) {
    return !layout.is_numeric(column) || !header_has(layout, column, "padj fdr adjp qval");
  });
  if (adjusted.size() == 1) return std::pair(adjusted.front(), true);
  if (adjusted.size() > 1) {
    throw InputError(
        fmt::format("{}: columns {} and {} both hold adjusted p-values. Pick one with --label-column.",
                    layout.sheet().name(), layout.describe(adjusted[0]), layout.describe(adjusted[1])));
  }
  const auto raw = headed(layout, kRawHeaders);
  return raw && headed(layout, kFoldHeaders) ? std::optional(std::pair(*raw, false)) : std::nullopt;
}

void refuse_stacked_comparisons(const Layout& layout) {
  const auto column = headed(layout, "contrast comparison cluster");
  if (!column) return;
  const std::string_view first = layout.sheet().cell(layout.rows().front(), *column);
  if (all_cells(layout, *column, [&](std::string_view cell, auto) { return cell == first; })) return;
  throw InputError(
      fmt::format("{} stacks several comparisons, by column {}. Give one at a time, or their significant "
                  "genes with --lists.",
                  layout.sheet().name(), layout.describe(*column)));
}

// As topGO takes a study: every tested gene, with 1 or TRUE for those of interest.
std::optional<Expression> marked_genes(const Layout& layout, Notes& notes) {
  if (layout.columns() != 2) return std::nullopt;
  const auto is_mark = [](std::string_view cell, auto) {
    return cell.empty() || is_among(folded(cell), "0 1 true false na");
  };
  const auto is_unmarked = [](std::string_view cell, auto) { return label_of(cell) != 0; };
  if (!all_cells(layout, 1, is_mark) || all_cells(layout, 1, is_unmarked)) return std::nullopt;
  notes.push_back(
      fmt::format("{}: the genes marked 1 or true are taken as significant", layout.sheet().name()));
  Expression table;
  for (const Index row : named_rows(layout, 0, notes)) {
    const Index mark = label_of(layout.sheet().cell(row, 1));
    table.genes.emplace_back(layout.sheet().cell(row, 0));
    table.p_values.push_back(mark == kNone ? NAN : 1.0 - mark);
    table.log_fold_changes.push_back(NAN);
  }
  return table;
}

// Adjusted p-values, or else raw ones, or else every column of numbers that could be a list's scores.
std::vector<std::size_t> score_columns(const Layout& layout, const std::vector<std::string>& named,
                                       bool any_numbers) {
  std::vector<std::size_t> columns;
  columns.reserve(named.size());
  for (const std::string& name : named) columns.push_back(layout.find(name));
  if (!named.empty()) return columns;
  for (const std::string_view headers : {kAdjustedHeaders, kRawHeaders}) {
    if (const auto column = headed(layout, headers); column && !any_numbers) return {*column};
  }
  for (std::size_t column = 0; column < layout.columns(); ++column) {
    const bool is_other =
        !any_numbers &&
        header_has(layout, column, "expected ratio factor fold count size annotated significant");
    if (layout.is_numeric(column) && !layout.is_filler(column) && !is_other) columns.push_back(column);
  }
  const auto beyond_one = [&](std::size_t column) {
    return std::ranges::any_of(layout.rows(),
                               [&](Index row) { return layout.sheet().number(row, column) > 1; });
  };
  if (!any_numbers && !std::ranges::all_of(columns, beyond_one)) std::erase_if(columns, beyond_one);
  return columns;
}

}  // namespace

std::variant<std::vector<std::string>, Expression> read_study(const ListSource& source, const DataSet& data,
                                                              Notes& notes) {
  if (source.held && source.held->columns.size() == 1) return read_names(source, data, ItemKind::gene, notes);
  const Sheet sheet = read_sheet(source);
  const Recognise recognise = recogniser(data, ItemKind::gene, sheet);
  const Layout layout(sheet, recognise, named_columns(source), 1);
  const auto fold = headed(layout, kFoldHeaders);
  const auto found = p_value_column(layout, source);
  if (!found) {
    if (const auto marked = source.columns.empty() ? marked_genes(layout, notes) : std::nullopt)
      return *marked;
    if (source.columns.empty()) refuse_unknown_p_values(layout);
    return names_in(layout, source, recognise, notes);
  }
  refuse_stacked_comparisons(layout);
  const auto [p_values, adjusted] = *found;
  const std::size_t genes = name_columns(layout, source, 1, notes).front();
  notes.push_back(fmt::format("{}: read as differential expression, with p-values in column {}", sheet.name(),
                              layout.describe(p_values)));
  Expression table{.adjusted = adjusted};
  for (const Index row : named_rows(layout, genes, notes)) {
    table.genes.emplace_back(sheet.cell(row, genes));
    table.p_values.push_back(p_value_at(sheet, row, p_values, "Correct the row."));
    table.log_fold_changes.push_back(fold ? unbounded_at(sheet, row, *fold) : NAN);
  }
  return table;
}

std::vector<GeneScore> read_gene_scores(const ListSource& source, const DataSet& data, Notes& notes) {
  const Sheet sheet = read_sheet(source);
  const Layout layout(sheet, recogniser(data, ItemKind::gene, sheet), named_columns(source), 2);
  const std::size_t genes = name_columns(layout, source, 1, notes).front();
  std::optional<std::size_t> values =
      source.label_column.empty() ? headed(layout, kRawHeaders) : layout.find(source.label_column);
  if (!values) values = value_column(layout, {}, genes, "score value");
  if (*values == genes)
    throw InputError(fmt::format("{} needs a column of genes and one of scores.", sheet.name()));
  notes.push_back(fmt::format("{}: scores are read from column {}", sheet.name(), layout.describe(*values)));
  std::vector<GeneScore> scores;
  for (const Index row : named_rows(layout, genes, notes))
    scores.push_back({std::string(sheet.cell(row, genes)), unbounded_at(sheet, row, *values)});
  return scores;
}

ScoredTerms read_scored_terms(const ListSource& source, const std::vector<std::string>& score_names,
                              bool p_values, const DataSet& data, Notes& notes) {
  if (source.held && std::ranges::all_of(source.held->columns, &std::vector<std::string>::empty)) return {};
  const Sheet sheet = read_sheet(source, data, ItemKind::term);
  const Recognise recognise = recogniser(data, ItemKind::term, sheet);
  std::vector<std::string> named = named_columns(source);
  named.insert(named.end(), score_names.begin(), score_names.end());
  const Layout layout(sheet, recognise, named, 1);
  const std::vector<std::size_t> columns = score_columns(layout, score_names, !p_values);
  if (columns.empty()) {
    if (layout.columns() > 1)
      notes.push_back(fmt::format("{}: no column holds p-values; --score-column names one", sheet.name()));
    std::vector<std::string> terms = names_in(layout, source, recognise, notes);
    const std::size_t count = terms.size();
    return {std::move(terms), {}, {count, 0}};
  }
  const std::size_t terms = name_columns(layout, source, 1, notes).front();
  const std::vector<Index> rows = named_rows(layout, terms, notes);
  // A table of several lists names each row's list. Those become columns, and a term one row.
  const auto lists =
      source.label_column.empty() ? headed(layout, "list cluster query") : layout.find(source.label_column);
  Interner term_numbers;
  Interner column_numbers;
  std::map<std::pair<Index, Index>, double> cells;
  for (const Index row : rows) {
    for (const std::size_t column : columns) {
      std::string name = layout.header(column).empty() ? fmt::format("score_{}", column + 1)
                                                       : std::string(layout.header(column));
      if (lists) name = fmt::format("{}_{}", name, sheet.cell(row, *lists));
      const double value =
          p_values
              ? p_value_at(sheet, row, column, "Add --larger-is-better, or pick another with --score-column.")
              : value_at(sheet, row, column);
      double& cell =
          cells.emplace(std::pair(term_numbers(sheet.cell(row, terms)), column_numbers(name)), value)
              .first->second;
      cell = p_values ? std::fmin(cell, value) : std::fmax(cell, value);
    }
  }
  ScoredTerms scored{term_numbers.strings(),
                     column_numbers.strings(),
                     {term_numbers.strings().size(), column_numbers.strings().size()}};
  std::ranges::fill(scored.scores.view().values(), NAN);
  for (const auto& [at, value] : cells) scored.scores(at.first, at.second) = value;
  notes.push_back(fmt::format("{}: {} with {}, scored by {}", sheet.name(), counted(rows.size(), "row"),
                              counted(scored.terms.size(), "term"), listed(scored.columns)));
  return scored;
}

}  // namespace ontosim
