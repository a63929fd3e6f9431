// A score for every gene: a ranked list, or a table of tested genes.
#include <algorithm>

#include "io/tables/stacked_lists.hpp"
#include "io/tables/statistics.hpp"

namespace ontosim {
namespace {

// The column of scores, or the p-values with the column that gives them a sign.
struct ScoreColumns {
  std::optional<std::size_t> values;
  std::optional<std::size_t> signs;
};

// DESeq2's, limma's and scanpy's statistics have signs. That of a likelihood ratio test has none.
std::optional<std::size_t> signed_statistic(const Frame& frame) {
  for (const std::size_t column :
       frame.headed("stat t tstat tvalue tstatistic statistic waldstat z zscore scores")) {
    if (frame.is_numeric(column) && !frame.is_within(column, 0, HUGE_VAL)) return column;
  }
  return std::nullopt;
}

ScoreColumns columns_of_scores(const UserTable& table, bool wants_signs) {
  const Frame& frame = table.frame;
  if (!table.source.label_column.empty()) return {frame.find(table.source.label_column)};
  if (const auto statistic = signed_statistic(frame); statistic && wants_signs) return {statistic};
  const std::string& named = table.source.direction_column;
  const auto signs = named.empty() ? frame.first_headed(table.tool.direction) : frame.find(named);
  const auto p_values = [&](std::string_view headers) {
    const auto column = statistic_column(frame, headers, "p-values", "label_column");
    return ScoreColumns{column, column && wants_signs ? signs : std::nullopt};
  };
  if (const ScoreColumns raw = p_values(table.tool.raw_p_value); raw.values) return raw;
  if (const auto scores = frame.first_headed("score value")) return {scores};
  // Adjusted p-values tie near 1, and give a few genes nearly all the weight.
  if (wants_signs && signs && frame.type(*signs) == Frame::Type::real) return {signs};
  return p_values(table.tool.p_value);
}

void refuse_stacked_lists(const Frame& frame, const StackedLists& by_header, const NameColumn& genes,
                          std::span<const std::size_t> taken) {
  if (const StackedLists lists =
          by_header.names.empty() ? lists_by_repeats(frame, genes.column, taken) : by_header;
      !lists.names.empty()) {
    throw InputError(
        message("{} stacks several comparisons, by column {}. Rank one at a time, as with {}.", frame.name(),
                frame.describe(lists.columns.front()),
                option("skip_rows", in_quotes(fmt::format("{}!={}", frame.header(lists.columns.front()),
                                                          frame.cell(0, lists.columns.front()))))));
  }
}

}  // namespace

std::vector<GeneScore> read_gene_scores(const ListSource& source, const DataSet& data, Notes& notes,
                                        bool wants_signs) {
  UserTable table(source, data, ItemKind::gene, UserTable::Columns::several, notes);
  const Frame& frame = table.frame;
  auto [values, signs] = columns_of_scores(table, wants_signs);
  std::vector<std::size_t> taken = frame.headed(table.tool.list);
  const StackedLists by_header = lists_by(frame, taken);
  if (values) taken.push_back(*values);
  const NameColumn genes = table.name_columns(1, taken).front();
  const std::size_t column = values ? *values
                                    : value_column(frame, {}, genes.column, "*score *value",
                                                   message("Pick one with {}", option("label_column")));
  if (column == genes.column)
    throw InputError(fmt::format("{} needs a column of genes and one of scores.", frame.name()));
  refuse_stacked_lists(frame, by_header, genes, taken);

  Message read = fmt::format("{}: scores are read from column {}", frame.name(), frame.describe(column));
  if (signs) read += ", as -log10 with the sign of column " + frame.describe(*signs);
  if (!wants_signs && source.label_column.empty() && frame.is_within(column, 0, 1) &&
      frame.first_headed(table.tool.direction))
    read += message("; {} would rank by the signed statistic, and test both ends", option("test", "gsea"));
  notes.push_back(description(read));
  const std::optional<PValueColumn> p_values =
      signs ? std::optional(PValueColumn(table, column)) : std::nullopt;
  const auto score_at = [&, sign_column = signs](std::size_t row) {
    if (!sign_column || !p_values) return frame.number(row, column);
    const double change = signed_change(frame, row, *sign_column);
    return std::isnan(change) || change == 0
               ? change
               : std::copysign(std::log10(p_values->at(row, "Correct the row.")), change);
  };
  std::vector<GeneScore> scores;
  for (std::size_t row = 0; row < frame.rows(); ++row) {
    if (std::string gene = table.name_at(row, genes); !gene.empty())
      scores.push_back({std::move(gene), score_at(row)});
  }
  table.report();
  return scores;
}

}  // namespace ontosim
