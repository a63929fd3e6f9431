// Tables whose rows carry a label or a number.
#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "base/tally.hpp"
#include "io/columns.hpp"

namespace ontosim {
namespace {

constexpr std::string_view kLabelHint = "Write 1 and 0, yes and no, or intra and inter";

bool is_similar(const Sheet& sheet, Index row, std::size_t column) {
  const Index label = label_of(sheet.cell(row, column));
  if (label == kNone)
    sheet.fail(row, fmt::format("{} does not say whether the pair is similar. {}.",
                                in_quotes(sheet.cell(row, column)), kLabelHint));
  return label == 1;
}

std::optional<std::size_t> comparison_column(const Layout& layout, std::size_t labels, std::size_t values) {
  if (layout.has_header()) return layout.find_any("comparison");
  return layout.columns() == 3 ? std::optional(3 - labels - values) : std::nullopt;
}

}  // namespace

LabelledPairs read_labelled_pairs(const ListSource& source, const DataSet& data, Notes& notes) {
  const Sheet sheet = read_sheet(source);
  const Layout layout(sheet, recogniser(data, ItemKind::gene, sheet), named_columns(source), 2);
  layout.report(notes);
  // 0 and 1 look like gene IDs, so the labels are found first.
  ListSource settled = source;
  const auto holds_labels = [&](std::size_t column) {
    const auto sample = std::span(layout.rows()).first(std::min<std::size_t>(layout.rows().size(), 100));
    return 2 * static_cast<std::size_t>(std::ranges::count_if(
                   sample, [&](Index row) { return label_of(sheet.cell(row, column)) != kNone; })) >
           sample.size();
  };
  std::vector<Index> candidates = indices(layout.columns());
  std::erase_if(candidates, std::not_fn(holds_labels));
  if (source.label_column.empty() && candidates.size() == 1)
    settled.label_column = std::to_string(candidates.front() + 1);
  const std::vector<std::size_t> genes = name_columns(layout, settled, 2, notes);
  const std::size_t labels =
      label_column(layout, settled, genes, "label similar interacting class", "labels");
  LabelledPairs pairs{pairs_in(layout, genes)};
  for (const Index row : layout.rows()) pairs.similar.push_back(is_similar(sheet, row, labels));
  return pairs;
}

LabelledScores read_labelled_scores(const ListSource& source, Notes& notes) {
  const Sheet sheet = read_sheet(source);
  const Layout layout(sheet, label_of, named_columns(source), 2);
  layout.report(notes);
  const std::size_t labels =
      source.label_column.empty() ? layout.best_known() : layout.find(source.label_column);
  const std::size_t values = value_column(layout, source, labels, "value similarity score");
  if (values == labels)
    throw InputError(
        fmt::format("{}: no column says which pairs are similar. {}.", sheet.name(), kLabelHint));
  const std::optional<std::size_t> named = comparison_column(layout, labels, values);

  LabelledScores scores;
  Interner comparisons;
  Tally dropped;
  for (const Index row : layout.rows()) {
    const bool similar = is_similar(sheet, row, labels);
    const auto value = static_cast<float>(value_at(sheet, row, values));
    if (std::isinf(value)) sheet.fail(row, "the score is beyond 3e38. Scale the scores down.");
    if (std::isfinite(value)) {
      const std::string_view comparison = named ? sheet.cell(row, *named) : "";
      const std::string_view pooled = similar ? "similar pairs" : "dissimilar pairs";
      scores.scores.push_back({value, similar, comparisons(comparison.empty() ? pooled : comparison)});
    } else {
      dropped.add("dropped, without a score", fmt::format("line {}", sheet.line(row)));
    }
  }
  dropped.report(sheet.name() + ": ", "row", notes);
  scores.comparisons = comparisons.strings();
  return scores;
}

std::vector<TermValue> read_term_values(const ListSource& source, const DataSet& data, Notes& notes) {
  const Sheet sheet = read_sheet(source, data, ItemKind::term);
  const Layout layout(sheet, recogniser(data, ItemKind::term, sheet), source.columns, 2);
  layout.report(notes);
  const std::size_t terms = layout.best_known();
  if (!layout.holds_any_name(terms))
    throw InputError(fmt::format(
        "{} names no term of the ontology. It needs a column of IDs and one of numbers.", sheet.name()));
  const std::size_t values = value_column(layout, source, terms, "ic information value");
  std::vector<TermValue> table;
  for (const Index row : layout.rows())
    table.push_back({std::string(sheet.cell(row, terms)), value_at(sheet, row, values)});
  return table;
}

}  // namespace ontosim
