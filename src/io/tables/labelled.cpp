// Tables whose rows carry a label or a number.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "io/tables/cell_words.hpp"
#include "io/tables/user_table.hpp"

namespace ontosim {
namespace {

constexpr std::string_view kLabelHint = "Write 1 and 0, yes and no, or intra and inter";

bool is_label(std::string_view cell) { return label_in(cell).has_value(); }

bool is_similar(const Frame& frame, std::size_t row, std::size_t column) {
  const std::optional<bool> label = label_in(frame.cell(row, column));
  if (!label)
    frame.fail(row, fmt::format("{} does not say whether the pair is similar. {}.",
                                in_quotes(frame.cell(row, column)), kLabelHint));
  return *label;
}

// The user's, or the one whose cells are labels. Among several, a header decides, and then that both kinds
// occur.
std::size_t column_of_labels(const Frame& frame, const ListSource& source) {
  if (!source.label_column.empty()) return frame.find(source.label_column);
  std::vector<std::size_t> found = frame.headed("*");
  std::erase_if(found, [&](std::size_t column) { return frame.share(column, is_label) < 0.5; });
  const auto prefer = [&](const auto& holds) {
    if (std::ranges::any_of(found, holds)) std::erase_if(found, std::not_fn(holds));
  };
  prefer([&](std::size_t column) { return frame.share(column, is_label) == 1; });
  prefer([&](std::size_t column) {
    return matches(frame.keys()[column], "*label*|similar|interacting|class|type|kind");
  });
  prefer([&](std::size_t column) { return frame.type(column) == Frame::Type::text; });
  if (found.empty())
    throw InputError(
        fmt::format("{}: no column says which pairs are similar. {}.", frame.name(), kLabelHint));
  if (found.size() > 1) {
    throw InputError(message("{}: columns {} and {} could both hold the labels. Pick one with {}.",
                             frame.name(), frame.describe(found[0]), frame.describe(found[1]),
                             option("label_column")));
  }
  return found.front();
}

std::string named_values(const ListSource& source) {
  if (source.columns.size() > 1)
    throw UsageError(message("{} names one column of scores here.", option("column")));
  return source.columns.empty() ? "" : source.columns.front();
}

}  // namespace

LabelledPairs read_labelled_pairs(const ListSource& source, const DataSet& data, Notes& notes) {
  UserTable table(source, data, ItemKind::gene, UserTable::Columns::several, notes);
  table.drop_padding();
  // 0 and 1 look like gene IDs, so the labels are found first.
  const std::size_t labels = column_of_labels(table.frame, source);
  LabelledPairs pairs{pairs_of_table(table, table.name_columns(2, {&labels, 1}))};
  for (std::size_t row = 0; row < table.frame.rows(); ++row)
    pairs.similar.push_back(is_similar(table.frame, row, labels));
  return pairs;
}

LabelledScores read_labelled_scores(const ListSource& source, Notes& notes) {
  const Clues clues = clues_for(
      source, [](std::string_view cell) { return is_label(cell) && !equal_folded(cell, "similar"); });
  Frame frame(
      read_cells(source,
                 {.several_columns = true,
                  .fit = [](const Sheet::Shared& sheet) { return sheet->usual_width() > 1 ? 1 : 0; }}),
      clues);
  notes.insert(notes.end(), frame.notes().begin(), frame.notes().end());
  skip_rows(frame, {}, source.skip_rows, notes);
  const std::size_t labels = column_of_labels(frame, source);
  const std::size_t values =
      value_column(frame, named_values(source), labels, "value similarity score *value *similarity *score",
                   message("Pick one with {}", option("column")));
  std::optional<std::size_t> named = frame.first_headed("comparison*");
  if (!frame.has_header() && frame.columns() == 3 && labels != values) named = 3 - labels - values;

  LabelledScores scores;
  Interner comparisons;
  Tally dropped;
  for (std::size_t row = 0; row < frame.rows(); ++row) {
    const double value = frame.number(row, values);
    if (!std::isfinite(value)) {
      dropped.add("dropped, without a score", frame.place(row));
      continue;
    }
    if (std::abs(value) > 3e38) frame.fail(row, "the score is beyond 3e38. Scale the scores down.");
    const bool similar = is_similar(frame, row, labels);
    const std::string_view comparison = named ? frame.label(row, *named) : "";
    const std::string_view pooled = similar ? "similar pairs" : "dissimilar pairs";
    scores.scores.push_back(
        {static_cast<float>(value), similar, comparisons(comparison.empty() ? pooled : comparison)});
  }
  dropped.report(frame.name() + ": ", "row", notes);
  scores.comparisons = comparisons.strings();
  return scores;
}

std::vector<TermValue> read_term_values(const ListSource& source, const DataSet& data, Notes& notes) {
  ListSource of_terms = source;
  of_terms.columns.clear();
  Notes unused;
  UserTable table(of_terms, data, ItemKind::term, UserTable::Columns::several, unused);
  const Frame& frame = table.frame;
  notes.insert(notes.end(), frame.notes().begin(), frame.notes().end());
  const NameColumn terms{table.name_columns(1).front().column};
  if (frame.share(terms.column, [&](auto cell) { return table.vocabulary.of(cell).is_known(); }) == 0)
    throw InputError(fmt::format(
        "{} names no term of the ontology. It needs a column of IDs and one of numbers.", frame.name()));
  const std::size_t column = value_column(frame, named_values(source), terms.column, "ic information* value",
                                          "Head the right one 'value'");
  std::vector<TermValue> values;
  for (std::size_t row = 0; row < frame.rows(); ++row) {
    const double value = frame.number(row, column);
    values.push_back({std::string(frame.label(row, terms.column)), std::isfinite(value) ? value : NAN});
  }
  return values;
}

}  // namespace ontosim
