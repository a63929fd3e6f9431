// Groups of genes or terms, in each of their layouts.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "io/data_sets/bundled.hpp"
#include "io/tables/cell_words.hpp"
#include "io/tables/statistics.hpp"

namespace ontosim {
namespace {

class GroupCollector {
 public:
  /// Valid until the next call.
  std::vector<std::string>& members_of(std::string_view group) {
    if (last_ == kNone || groups_[last_].name != group) last_ = numbers_(spelling_of(group));
    if (last_ == groups_.size()) groups_.push_back({std::string(group)});
    if (groups_[last_].name != group)
      joined_.add(NoteKind::assumed, "joined to a group that differs only in letter case or spaces", group);
    return groups_[last_].members;
  }

  /// Of the group that was asked for last.
  void describe(std::string_view text) { groups_[last_].description = text; }

  Groups finish(const std::string& file, Notes& notes) {
    joined_.report(file + ": ", "row", notes);
    std::erase_if(groups_, [&](const Group& group) {
      if (group.members.empty()) empty_.add(NoteKind::missing, "skipped, without a member", group.name);
      return group.members.empty();
    });
    empty_.report(file + ": ", "group", notes);
    return std::move(groups_);
  }

 private:
  Interner numbers_;
  Groups groups_;
  Index last_ = kNone;
  Tally joined_;
  Tally empty_;
};

// A GMT row is a name, a description, and genes. People often leave the description out.
void add_rows_as_groups(UserTable& table, std::size_t first_gene, GroupCollector& groups) {
  const Frame& frame = table.frame;
  if (first_gene == 1)
    table.notes.push_back(
        assumption(fmt::format("{}: each line is taken as a group's name and its genes", frame.name())));
  for (std::size_t row = 0; row < frame.rows(); ++row) {
    std::vector<std::string>& members = groups.members_of(frame.label(row, 0));
    if (first_gene == 2 && frame.width(row) > 1) groups.describe(frame.cell(row, 1));
    for (std::size_t column = first_gene; column < frame.width(row); ++column) {
      if (!frame.cell(row, column).empty()) table.add_names_at(row, {column}, true, members);
    }
  }
}

void add_columns_as_groups(UserTable& table, std::size_t first_column, GroupCollector& groups) {
  const Frame& frame = table.frame;
  // C1, C2 and C3 are clusters, though two of them are genes too.
  const auto is_member = [&](Index column) {
    const std::string_view cell = frame.cell(0, column);
    return !(cell.size() < 4 && all_digits(cell.substr(std::min<std::size_t>(1, cell.size() - 1)))) &&
           table.vocabulary.of(cell).is_sure();
  };
  if (!frame.has_header() &&
      2 * static_cast<std::size_t>(std::ranges::count_if(
              indices(frame.width(0)),
              [&](Index column) { return !frame.cell(0, column).empty() && is_member(column); })) >
          frame.width(0)) {
    frame.fail(0,
               "every column holds genes, on this line too. Give the columns gene and group, or head each "
               "column with a name that no gene has.");
  }
  std::vector<std::vector<std::string>> by_column(frame.columns());
  for (std::size_t row = frame.has_header() ? 0 : 1; row < frame.rows(); ++row) {
    by_column.resize(std::max(by_column.size(), frame.width(row)));
    for (std::size_t column = first_column; column < frame.width(row); ++column) {
      if (!frame.cell(row, column).empty()) table.add_names_at(row, {column}, true, by_column[column]);
    }
  }
  for (std::size_t column = first_column; column < by_column.size(); ++column) {
    const std::string_view name = frame.has_header() ? frame.header_label(column) : frame.label(0, column);
    if (name.empty() && by_column[column].empty()) continue;
    std::ranges::move(
        by_column[column],
        std::back_inserter(groups.members_of(name.empty() ? fmt::format("column {}", column + 1) : name)));
  }
  table.notes.push_back(assumption(fmt::format("{}: each column is taken as a group", frame.name())));
}

bool holds_other_names(const UserTable& table, std::size_t a, std::size_t b) {
  const Frame& frame = table.frame;
  const auto holds_members = [&](std::size_t column) {
    return table.holds_names(column) && frame.sample(column).is_varied() && !frame.counts_rows(column);
  };
  return b < frame.columns() && frame.type(a) == frame.type(b) && holds_members(a) && holds_members(b) &&
         !table.name_the_same(a, b);
}

// A column that is headed as groups holds no members, if another can.
std::vector<std::size_t> columns_of_groups(const UserTable& table) {
  const Frame& frame = table.frame;
  if (!table.source.label_column.empty()) return {frame.find(table.source.label_column)};
  std::vector<std::size_t> headed = frame.headed("*");
  std::erase_if(headed, [&](std::size_t column) { return !heads_groups(frame.header(column)); });
  const bool has_other = std::ranges::any_of(frame.headed("*"), [&](std::size_t column) {
    return !heads_groups(frame.header(column)) &&
           (heads_names(frame.header(column)) ||
            (frame.type(column) == Frame::Type::text && table.holds_names(column)));
  });
  return has_other ? headed : std::vector<std::size_t>();
}

void refuse_labelled_pairs(const UserTable& table) {
  const Frame& frame = table.frame;
  std::vector<std::size_t> names;
  bool has_labels = false;
  for (std::size_t column = 0; column < frame.columns(); ++column) {
    if (frame.share(column, [](auto cell) { return label_in(cell).has_value(); }) == 1) {
      has_labels = true;
    } else if (table.holds_names(column) && !frame.counts_rows(column) &&
               (frame.sample(column).is_varied() || heads_names(frame.header(column)))) {
      names.push_back(column);
    }
  }
  if (has_labels && names.size() == 2 && frame.type(names[0]) == frame.type(names[1]) &&
      !table.name_the_same(names[0], names[1]))
    throw InputError(
        message("{} holds two genes and a label on each row. Give it with {}, or pick the genes with {}.",
                frame.name(), option("pairs"), option("column")));
}

// Words that change when the group does, and only then.
std::optional<std::size_t> column_of_descriptions(const Frame& frame, std::size_t labels) {
  for (std::size_t column = 0; frame.has_header() && column < frame.columns(); ++column) {
    if (column == labels || !frame.is_prose(column)) continue;
    std::map<std::string_view, std::string_view> text_of;
    std::set<std::string_view> texts;
    const bool goes_with_labels = std::ranges::all_of(frame.sample(column).rows, [&](std::size_t row) {
      texts.insert(frame.cell(row, column));
      return text_of.try_emplace(frame.cell(row, labels), frame.cell(row, column)).first->second ==
             frame.cell(row, column);
    });
    if (goes_with_labels && 2 * texts.size() > text_of.size()) return column;
  }
  return std::nullopt;
}

void add_labelled_rows(UserTable& table, GroupCollector& groups) {
  const Frame& frame = table.frame;
  const std::vector<NameColumn> genes = table.name_columns(1, columns_of_groups(table));
  const std::size_t labels = table.label_column(genes, heads_groups, "groups");
  // Where spaces separate, the rest of the line names the group.
  const bool runs_on =
      frame.separator() == ' ' && labels > genes.front().column && frame.header(labels + 1).empty();
  const std::optional<std::size_t> descriptions = column_of_descriptions(frame, labels);
  Tally dropped;
  for (std::size_t row = 0; row < frame.rows(); ++row) {
    std::string group(frame.label(row, labels));
    for (std::size_t column = labels + 1; runs_on && column < frame.width(row); ++column)
      group.append(" ").append(frame.label(row, column));
    if (is_missing_word(group)) {
      dropped.add("dropped, without a group", frame.place(row));
    } else {
      table.add_names_at(row, genes.front(), true, groups.members_of(group));
      if (descriptions) groups.describe(frame.cell(row, *descriptions));
    }
  }
  dropped.report(frame.name() + ": ", "row", table.notes);
}

void add_groups(UserTable& table, GroupCollector& groups) {
  const Frame& frame = table.frame;
  const bool has_named_columns = !table.source.columns.empty() || !table.source.label_column.empty();
  if (table.is_gmt()) {
    if (has_named_columns)
      throw UsageError(fmt::format("{} is a GMT file, which has no columns to pick.", frame.name()));
    return add_rows_as_groups(table, frame.rows() > 1 && holds_other_names(table, 1, 2) ? 1 : 2, groups);
  }
  if (has_named_columns) return add_labelled_rows(table, groups);
  if (frame.columns() > 2 && frame.columns() < 10) refuse_labelled_pairs(table);
  const bool is_headed_as_rows = std::ranges::any_of(indices(frame.columns()), [&](Index column) {
    return heads_names(frame.header(column)) && (frame.is_in_memory() || !columns_of_groups(table).empty());
  });
  const std::size_t first = frame.counts_rows(0) ? 1 : 0;
  if (!is_headed_as_rows && (first == 0 || frame.has_header()) && holds_other_names(table, first, first + 1))
    return add_columns_as_groups(table, first, groups);
  if (!frame.has_header() && holds_other_names(table, 1, 2)) return add_rows_as_groups(table, 1, groups);
  if (!frame.has_header() && !frame.is_numeric(1) && holds_other_names(table, 2, 3))
    return add_rows_as_groups(table, 2, groups);
  add_labelled_rows(table, groups);
}

Groups groups_in(UserTable& table) {
  GroupCollector groups;
  add_groups(table, groups);
  table.report();
  return groups.finish(table.frame.name(), table.notes);
}

}  // namespace

std::variant<Groups, Expression> read_lists(const ListSource& source, const DataSet& data, Notes& notes) {
  UserTable table(source, data, ItemKind::gene, UserTable::Columns::several, notes);
  if (std::optional<Expression> tested = comparisons_in(table)) return std::move(*tested);
  return groups_in(table);
}

Groups read_groups(const ListSource& source, const DataSet& data, Notes& notes,
                   std::optional<ItemKind> kind) {
  UserTable table(source, data, kind, UserTable::Columns::several, notes);
  // A tool lists every gene that it tested. In the user's own table, every row is a member.
  if (kind != ItemKind::term && !table.tool.name.empty()) {
    if (const std::optional<Expression> tested = comparisons_in(table))
      return study_of(*tested, {.own_universe = true}, notes).lists;
  }
  return groups_in(table);
}

Groups example_groups() {
  const Sheet sheet({}, bundled_families(), '\t');
  GroupCollector groups;
  for (std::size_t row = 1; row < sheet.rows(); ++row)
    groups.members_of(sheet.cell(row, 1)).emplace_back(sheet.cell(row, 0));
  Notes none;
  return groups.finish({}, none);
}

}  // namespace ontosim
