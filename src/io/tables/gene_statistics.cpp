// Tables of genes with p-values, directions, marks or scores.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "io/tables/cell_words.hpp"
#include "io/tables/stacked_lists.hpp"
#include "io/tables/statistics.hpp"

namespace ontosim {
namespace {

// The columns of one comparison, or of all those that are stacked.
struct TestColumns {
  /// Of a list that has columns of its own.
  std::string name;
  std::optional<std::size_t> genes;
  std::optional<std::size_t> p_values;
  bool is_adjusted = true;
  std::optional<std::size_t> raw_p_values;
  std::optional<std::size_t> marks;
  std::optional<std::size_t> direction;

  std::vector<std::size_t> statistics() const {
    std::vector<std::size_t> all;
    for (const auto& column : {p_values, raw_p_values, marks, direction}) {
      if (column) all.push_back(*column);
    }
    return all;
  }
};

bool is_mark(std::string_view cell) { return is_among(folded(cell), "0 1 true false yes no y n t f"); }

bool holds_marks(const Frame& frame, std::size_t column) {
  return frame.type(column) != Frame::Type::real && frame.share(column, is_mark) == 1 &&
         frame.share(column, [](auto cell) { return !label_in(cell).value_or(true); }) > 0;
}

// Up and down, perhaps with a word for neither.
bool holds_directions(const Frame& frame, std::size_t column) {
  const auto is_direction = [](std::string_view cell) {
    return cell.size() > 1 && direction_in(cell) != Direction::none;
  };
  return frame.type(column) == Frame::Type::text && frame.sample(column).distinct <= 3 &&
         frame.share(column, is_direction) >= 0.5;
}

std::optional<std::size_t> direction_column(const UserTable& table) {
  const Frame& frame = table.frame;
  if (!table.source.direction_column.empty()) return frame.find(table.source.direction_column);
  if (const auto column = statistic_column(frame, table.tool.direction, "fold changes", "direction_column"))
    return column;
  for (std::size_t column = 0; table.tool.name.empty() && frame.columns() > 1 && column < frame.columns();
       ++column) {
    if (holds_directions(frame, column)) return column;
  }
  return std::nullopt;
}

// As topGO takes a study: every tested gene, with 1 or yes for those of interest.
std::optional<std::size_t> mark_column(const Frame& frame) {
  std::vector<std::size_t> found = frame.headed(frame.columns() > 1 ? "*" : "");
  std::erase_if(found,
                [&](std::size_t column) { return !holds_marks(frame, column) || frame.counts_rows(column); });
  const auto says_so = [&](std::size_t column) {
    return matches(frame.keys()[column], "*sig*|*hit|*hits|de|deg|isde|isdeg|selected|mark|marked|candidate");
  };
  if (found.empty() || frame.columns() == 2)
    return found.empty() ? std::nullopt : std::optional(found.front());
  if (std::ranges::count_if(found, says_so) == 1) return *std::ranges::find_if(found, says_so);
  throw InputError(
      message("{}: column {} could mark the genes of the study. If it does, name it with {}. Or take every "
              "gene with {}.",
              frame.name(), frame.describe(found.front()), option("label_column"), option("column")));
}

// Testing all the genes of a table that was meant to be filtered would give false terms.
void refuse_unknown_p_values(const Frame& frame) {
  for (std::size_t column = 0; column < frame.columns(); ++column) {
    if (frame.type(column) != Frame::Type::real || !frame.is_within(column, 0, 1) ||
        frame.is_within(column, 0, ExpressionOptions{}.cutoff))
      continue;
    throw InputError(message(
        "{}: column {} could hold p-values. Name adjusted ones with {}, rank by them with {}, or take every "
        "gene with {}.",
        frame.name(), frame.describe(column), option("label_column"), option("scores"), option("column")));
  }
}

// Chosen genes have a gap in their scores around 0, and all the genes of an experiment have none.
void refuse_ranking(const Frame& frame) {
  constexpr std::size_t kManyGenes = 1000;
  constexpr double kNearZero = 0.1;
  constexpr double kUsualShareNearZero = 0.02;
  if (frame.rows() < kManyGenes) return;
  for (std::size_t column = 0; column < frame.columns(); ++column) {
    if (frame.type(column) != Frame::Type::real || frame.is_within(column, 0, HUGE_VAL) ||
        frame.is_within(column, -HUGE_VAL, 0))
      continue;
    std::vector<double> sizes;
    for (const Index row : frame.sample(column).rows) {
      if (const auto value = parse_number(frame.cell(row, column)); value && !std::isnan(*value))
        sizes.push_back(std::abs(*value));
    }
    if (sizes.empty()) continue;
    std::ranges::sort(sizes);
    if (sizes[static_cast<std::size_t>(kUsualShareNearZero * static_cast<double>(sizes.size()))] <
        kNearZero * sizes[sizes.size() / 2])
      throw InputError(
          message("{}: column {} looks like the scores of all genes. Rank them with {}, or take every gene "
                  "as the study with {}.",
                  frame.name(), frame.describe(column), option("test", "gsea"), option("column")));
  }
}

TestColumns long_columns(const UserTable& table, const std::string& named_p_values) {
  const Frame& frame = table.frame;
  TestColumns columns{.direction = direction_column(table)};
  if (named_p_values.empty()) {
    columns.p_values = statistic_column(frame, table.tool.p_value, "adjusted p-values", "label_column");
  } else {
    const std::size_t named = frame.find(named_p_values);
    (holds_marks(frame, named) ? columns.marks : columns.p_values) = named;
    return columns;
  }
  columns.raw_p_values = frame.first_headed(table.tool.raw_p_value);
  if (!columns.p_values && columns.raw_p_values && columns.direction) {
    columns.p_values = statistic_column(frame, table.tool.raw_p_value, "p-values", "label_column");
    columns.is_adjusted = false;
  }
  return columns;
}

// Each list's columns start alike: neg|fdr and neg|lfc, or 0_n and 0_p.
std::vector<TestColumns> wide_columns(const UserTable& table, const std::string& named_p_values) {
  const Frame& frame = table.frame;
  std::vector<TestColumns> all;
  const std::vector<std::size_t> found =
      named_p_values.empty() ? frame.headed(table.tool.p_value) : std::vector{frame.find(named_p_values)};
  for (const std::size_t column : found) {
    const std::string_view header = frame.header_label(column);
    const std::size_t joint = header.ends_with("_pvals_adj")
                                  ? header.size() - std::string_view("_pvals_adj").size()
                                  : header.find_last_of("_|.");
    const std::string name(header.substr(0, joint));
    const auto own = [&](std::string_view patterns) {
      std::string filled;
      for (const std::string_view pattern : split_list(patterns, ' '))
        filled +=
            (pattern.starts_with('*') ? header_key(name).append(pattern.substr(1)) : std::string(pattern)) +
            ' ';
      return frame.first_headed(filled);
    };
    if (!own(table.tool.gene) || std::ranges::find(all, name, &TestColumns::name) != all.end()) continue;
    const std::string& direction = table.source.direction_column;
    all.push_back({.name = name,
                   .genes = own(table.tool.gene),
                   .p_values = column,
                   .direction = direction.empty() ? own(table.tool.direction) : frame.find(direction)});
  }
  if (all.empty())
    throw InputError(fmt::format("{}: no column of genes goes with those p-values.", frame.name()));
  return all;
}

// Adjusted or not, the p-values of a whole experiment reach up to nearly 1.
bool is_cut(const Frame& frame, const TestColumns& columns, std::span<const double> p_values) {
  constexpr std::size_t kFewestRows = 20;
  constexpr double kHigh = 0.45;
  if (frame.rows() < kFewestRows || !columns.p_values) return false;
  if (std::ranges::none_of(p_values, [](double p) { return p > kHigh; })) return true;
  const auto raw = columns.raw_p_values;
  return raw && frame.is_within(*raw, 0, ExpressionOptions{}.cutoff) &&
         frame.sample(*raw).distinct >= kFewestRows;
}

void note_roles(UserTable& table, const TestColumns& columns, const StackedLists& lists) {
  const Frame& frame = table.frame;
  std::vector<std::string> roles;
  if (columns.p_values)
    roles.push_back(fmt::format("{} p-values in column {}", columns.is_adjusted ? "adjusted" : "raw",
                                PValueColumn(table, *columns.p_values).describe()));
  if (columns.marks)
    roles.push_back("the genes of the study marked in column " + frame.describe(*columns.marks));
  if (columns.direction) roles.push_back("the direction in column " + frame.describe(*columns.direction));
  for (const std::size_t column : lists.columns) roles.push_back("lists in column " + frame.describe(column));
  if (!columns.name.empty() && table.source.label_column.empty())
    roles.emplace_back("the like for each other list");
  table.notes.push_back(description(
      fmt::format("{}: read as {}, with {}", frame.name(),
                  table.tool.name.empty() ? "a table of genes" : table.tool.name, listed(roles))));
}

void add_tests(UserTable& table, const TestColumns& columns, const NameColumn& genes,
               const std::function<Index(std::size_t)>& list_of, Expression& tests) {
  const Frame& frame = table.frame;
  const std::optional<PValueColumn> p_values =
      columns.p_values ? std::optional(PValueColumn(table, *columns.p_values)) : std::nullopt;
  const Message remedy = message("Correct the row, or give {}.", option("p_scale", "neglog10"));
  Tally dropped;
  for (std::size_t row = 0; row < frame.rows(); ++row) {
    std::string gene = table.name_at(row, genes);
    if (gene.empty()) continue;
    if (list_of(row) == kNone) {
      dropped.add("dropped, without a list", frame.place(row));
      continue;
    }
    const double change = columns.direction ? signed_change(frame, row, *columns.direction) : NAN;
    double p = change == 0 && !frame.is_numeric(*columns.direction) ? 1 : 0;
    if (columns.marks)
      p = is_missing_word(frame.cell(row, *columns.marks))
              ? NAN
              : (label_in(frame.cell(row, *columns.marks)).value_or(false) ? 0.0 : 1.0);
    tests.genes.push_back(std::move(gene));
    tests.p_values.push_back(p_values ? p_values->at(row, remedy) : p);
    tests.log_fold_changes.push_back(change);
    tests.comparison_of.push_back(list_of(row));
  }
  dropped.report(frame.name() + ": ", "row", table.notes);
  table.report();
}

Expression start_expression(const UserTable& table, const TestColumns& columns) {
  return {.adjusted = columns.is_adjusted,
          .has_p_values = columns.p_values.has_value(),
          .has_fold_changes = columns.direction && table.frame.is_numeric(*columns.direction),
          .has_markers = table.tool.has(Tool::kMarkers),
          .is_prefiltered = table.tool.has(Tool::kPrefiltered)};
}

Expression wide_expression(UserTable& table, const std::string& named_p_values) {
  const std::vector<TestColumns> all = wide_columns(table, named_p_values);
  Expression tests = start_expression(table, all.front());
  note_roles(table, all.front(), {});
  for (Index list = 0; list < all.size(); ++list) {
    const NameColumn genes =
        table.source.columns.empty() ? NameColumn{*all[list].genes} : table.name_columns(1).front();
    add_tests(
        table, all[list], genes, [=](std::size_t) { return list; }, tests);
    if (all.size() > 1) tests.comparisons.push_back(all[list].name);
  }
  tests.is_cut = is_cut(table.frame, all.front(), tests.p_values);
  return tests;
}

std::vector<std::size_t> list_columns(const UserTable& table, const std::string& named) {
  return named.empty() ? table.frame.headed(table.tool.list) : std::vector{table.frame.find(named)};
}

Expression long_expression(UserTable& table, const TestColumns& columns, const std::string& named_lists) {
  std::vector<std::size_t> taken = columns.statistics();
  const std::vector<std::size_t> of_lists = list_columns(table, named_lists);
  taken.insert(taken.end(), of_lists.begin(), of_lists.end());
  const NameColumn genes = table.name_columns(1, taken).front();
  StackedLists lists = lists_by(table.frame, of_lists);
  if (lists.names.empty() && named_lists.empty()) lists = lists_by_repeats(table.frame, genes.column, taken);
  Expression tests = start_expression(table, columns);
  note_roles(table, columns, lists);
  add_tests(
      table, columns, genes, [&](std::size_t row) { return lists.names.empty() ? 0 : lists.list_of[row]; },
      tests);
  tests.comparisons = std::move(lists.names);
  tests.is_cut = is_cut(table.frame, columns, tests.p_values);
  return tests;
}

}  // namespace

std::optional<Expression> expression_in(UserTable& table) {
  const ListSource& source = table.source;
  if (table.tool.has(Tool::kWide)) return wide_expression(table, source.label_column);
  TestColumns columns = long_columns(table, source.label_column);
  if (!columns.p_values && !columns.marks) {
    if (source.scale)
      throw UsageError(message("{} needs p-values. Name their column in {} with {}.", option("p_scale"),
                               table.frame.name(), option("label_column")));
    const bool takes_every_gene = !source.columns.empty() || !table.tool.name.empty();
    if (takes_every_gene && source.direction_column.empty()) columns.direction.reset();
    if (!takes_every_gene) {
      refuse_unknown_p_values(table.frame);
      refuse_ranking(table.frame);
    }
    if (!takes_every_gene) columns.marks = mark_column(table.frame);
    if (!columns.marks && !columns.direction && source.list_column.empty()) return std::nullopt;
  }
  return long_expression(table, columns, source.list_column);
}

std::optional<Expression> comparisons_in(UserTable& table) {
  const ListSource& source = table.source;
  if (table.tool.has(Tool::kWide) && table.tool.term.empty()) return wide_expression(table, {});
  if (!table.frame.has_header() || !tool_of(table.frame, Tool::Subject::terms).name.empty())
    return std::nullopt;
  const TestColumns columns = long_columns(table, {});
  if (!columns.p_values) return std::nullopt;
  std::string named = source.list_column.empty() ? source.label_column : source.list_column;
  for (std::size_t column = 0;
       named.empty() && table.frame.headed(table.tool.list).empty() && column < table.frame.columns();
       ++column) {
    if (heads_groups(table.frame.header(column))) named = std::to_string(column + 1);
  }
  return long_expression(table, columns, named);
}

std::variant<std::vector<std::string>, Expression> read_study(const ListSource& source, const DataSet& data,
                                                              Notes& notes) {
  if (source.table && source.table->columns.size() == 1 && source.label_column.empty())
    return read_names(source, data, ItemKind::gene, notes);
  UserTable table(source, data, ItemKind::gene, UserTable::Columns::one_or_more, notes);
  if (std::optional<Expression> tests = expression_in(table)) return std::move(*tests);
  return names_of_table(table);
}

}  // namespace ontosim
