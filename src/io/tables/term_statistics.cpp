// Tables of terms with p-values or other scores.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "io/tables/cell_words.hpp"
#include "io/tables/statistics.hpp"

namespace ontosim {
namespace {

// Adjusted p-values, or else raw ones, or else every column of numbers that could be a list's scores.
std::vector<std::size_t> score_columns(const UserTable& table, bool p_values,
                                       std::span<const std::size_t> taken) {
  const Frame& frame = table.frame;
  std::vector<std::size_t> columns;
  for (const std::string& name : table.source.score_columns) columns.push_back(frame.find(name));
  if (!columns.empty()) return columns;
  for (const std::string_view pattern :
       split_list(p_values && table.tool.has(Tool::kWide) ? table.tool.p_value : "", ' ')) {
    if (!frame.headed(pattern).empty()) return frame.headed(pattern);
  }
  for (const std::string_view patterns : {table.tool.p_value, table.tool.raw_p_value}) {
    if (const auto column = statistic_column(frame, p_values ? patterns : "", "p-values", "score_column"))
      return {*column};
  }
  columns = frame.headed("*");
  std::erase_if(columns, [&](std::size_t column) {
    return !frame.is_numeric(column) || frame.counts_rows(column) ||
           std::ranges::find(taken, column) != taken.end() || frame.keys()[column] == "goid" ||
           (p_values &&
            matches(frame.keys()[column],
                    "*expected*|*ratio*|*factor*|*fold*|*count*|*size*|annotated|significant|rank*|es"));
  });
  const auto is_other = [&](std::size_t column) { return !frame.is_within(column, 0, 1); };
  if (p_values && !table.source.scale && !std::ranges::all_of(columns, is_other))
    std::erase_if(columns, is_other);
  return columns;
}

// A column of numbers under such a header counts the genes.
std::optional<std::size_t> column_of_genes(const UserTable& table, std::size_t terms) {
  constexpr std::string_view kHeaders =
      "leadingedge coreenrichment leadgenes genes geneid intersection intersections studyitems "
      "genesintestset matchingproteinsinyournetworklabels symbols genenames genelist hits";
  const Frame& frame = table.frame;
  for (const std::string_view header : split_list(kHeaders, ' ')) {
    for (const std::size_t column : frame.headed(header)) {
      const auto has_several = [](std::string_view cell) {
        return cell.find_first_of(",/;| ") != std::string_view::npos;
      };
      const auto is_summary = [](std::string_view cell) { return cell.find('=') != std::string_view::npos; };
      if (column != terms && frame.type(column) == Frame::Type::text &&
          frame.share(column, has_several) > 0 && frame.share(column, is_summary) == 0)
        return column;
    }
  }
  return std::nullopt;
}

std::string score_name(const Frame& frame, std::size_t column, bool was_logarithmic) {
  if (frame.header(column).empty()) return fmt::format("score_{}", column + 1);
  return fmt::format("{}{}", was_logarithmic ? "p_from_" : "", frame.header_label(column));
}

// Such as "up" and "treated down".
Direction direction_of_list(std::string_view name) {
  const std::string_view last = name.substr(name.find_last_of(" _.") + 1);
  return last.size() > 1 ? direction_in(last) : Direction::none;
}

Direction direction_at(const Frame& frame, std::size_t row, std::optional<std::size_t> direction,
                       std::optional<std::size_t> lists) {
  if (!direction) return lists ? direction_of_list(frame.cell(row, *lists)) : Direction::none;
  const double change = signed_change(frame, row, *direction);
  if (change == 0 || std::isnan(change)) return Direction::none;
  return change > 0 ? Direction::up : Direction::down;
}

// A table of several lists names each row's list. Those become columns, and a term one row for each
// direction.
class ScoreCollector {
 public:
  /// Returns the term's row.
  std::size_t add(std::string term, Direction direction, const std::string& column, double value,
                  bool smallest_wins) {
    const auto [row, is_new] = rows_.try_emplace({term, direction}, rows_.size());
    if (is_new) {
      scored_.terms.push_back(std::move(term));
      scored_.directions.push_back(direction);
    }
    double& cell = cells_.try_emplace({row->second, columns_(column)}, value).first->second;
    cell = smallest_wins ? std::fmin(cell, value) : std::fmax(cell, value);
    return row->second;
  }

  // Tools part genes by commas, slashes, semicolons or bars, and R and Python may leave their lists' quotes
  // and brackets.
  void add_genes(std::size_t row, std::string_view cell) {
    scored_.genes.resize(scored_.terms.size());
    if (cell.starts_with("c(")) cell.remove_prefix(1);
    while (!cell.empty()) {
      const std::string_view gene = cell.substr(0, cell.find_first_of(",/;| \"'()[]"));
      if (!is_missing_word(gene)) scored_.genes[row].emplace_back(gene);
      cell.remove_prefix(std::min(cell.size(), gene.size() + 1));
    }
  }

  ScoredTerms finish(const std::string& file) {
    constexpr std::size_t kMostCells = 100'000'000;
    scored_.columns = columns_.strings();
    if (scored_.terms.size() * scored_.columns.size() > kMostCells)
      throw InputError(message("{} has {}. Is the right column taken for the lists? {} names it.", file,
                               counted(scored_.columns.size(), "list"), option("label_column")));
    scored_.scores = {scored_.terms.size(), scored_.columns.size()};
    std::ranges::fill(scored_.scores.view().values(), NAN);
    for (const auto& [at, value] : cells_) scored_.scores(at.first, at.second) = value;
    return std::move(scored_);
  }

 private:
  ScoredTerms scored_;
  std::map<std::pair<std::string, Direction>, std::size_t> rows_;
  Interner columns_;
  std::map<std::pair<std::size_t, Index>, double> cells_;
};

}  // namespace

ScoredTerms scored_terms_in(UserTable& table, bool p_values) {
  const Frame& frame = table.frame;
  const ListSource& source = table.source;
  const auto named_or = [&](const std::string& named, std::string_view patterns) {
    return named.empty() ? frame.first_headed(patterns) : frame.find(named);
  };
  const std::optional<std::size_t> lists = named_or(source.label_column, table.tool.list);
  const std::optional<std::size_t> direction = named_or(source.direction_column, table.tool.direction);
  std::vector<std::size_t> taken;
  if (lists) taken.push_back(*lists);
  if (direction && (p_values || !frame.is_numeric(*direction))) taken.push_back(*direction);
  const std::vector<std::size_t> columns = score_columns(table, p_values, taken);
  if (columns.empty()) {
    if (frame.columns() > 1)
      table.notes.push_back(assumption(
          message("{}: no column holds p-values; {} names one", frame.name(), option("score_column"))));
    ScoredTerms scored{names_of_table(table)};
    scored.scores = {scored.terms.size(), 0};
    return scored;
  }
  taken.insert(taken.end(), columns.begin(), columns.end());
  const NameColumn terms{table.name_columns(1, taken).front().column};
  std::vector<PValueColumn> readers;
  std::vector<std::string> roles(columns.size());
  std::vector<std::string> names(columns.size());
  for (std::size_t i = 0; i < columns.size(); ++i) {
    roles[i] = p_values ? readers.emplace_back(table, columns[i]).describe() : frame.describe(columns[i]);
    names[i] = score_name(frame, columns[i], p_values && readers[i].is_logarithmic());
  }

  const Message remedy = message("Add {} or {}, or pick another with {}.", flag("larger_is_better"),
                                 option("p_scale", "neglog10"), option("score_column"));
  const std::optional<std::size_t> genes = column_of_genes(table, terms.column);
  ScoreCollector collector;
  for (std::size_t row = 0; row < frame.rows(); ++row) {
    const std::string term = table.name_at(row, terms);
    for (std::size_t i = 0; i < columns.size() && !term.empty(); ++i) {
      std::string name = names[i];
      if (lists) name.append("_").append(frame.label(row, *lists));
      const double value = p_values ? readers[i].at(row, remedy) : frame.number(row, columns[i]);
      const std::size_t at =
          collector.add(term, direction_at(frame, row, direction, lists), name, value, p_values);
      if (genes && i == 0) collector.add_genes(at, frame.cell(row, *genes));
    }
  }
  table.report();
  ScoredTerms scored = collector.finish(frame.name());
  const auto with_column = [&](std::string_view what, std::optional<std::size_t> column) {
    return column ? fmt::format(", with {} in column {}", what, frame.describe(*column)) : "";
  };
  table.notes.push_back(description(fmt::format(
      "{}: read as {}, {} scored by {}{}{}{}", frame.name(),
      table.tool.name.empty() ? "a table of terms" : table.tool.name, counted(scored.terms.size(), "term"),
      listed(roles), with_column("the direction", direction), with_column("lists", lists),
      with_column("their genes", genes))));
  return scored;
}

ScoredTerms read_scored_terms(const ListSource& source, bool p_values, const DataSet& data, Notes& notes) {
  if (source.table && source.table->rows() == 0) return {};
  UserTable table(source, data, ItemKind::term, UserTable::Columns::one_or_more, notes);
  return scored_terms_in(table, p_values);
}

}  // namespace ontosim
