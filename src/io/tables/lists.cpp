// Lists of names and of pairs.
#include "ontosim/io/lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "io/sources/source_file.hpp"
#include "io/tables/user_table.hpp"

namespace ontosim {
namespace {

// Whether a file is a list typed with several names on a line, under one heading at most.
bool has_several_names_per_line(const UserTable& table) {
  const Frame& frame = table.frame;
  if (frame.is_in_memory() || !table.source.columns.empty() || frame.columns() == 1 ||
      !table.tool.name.empty() || frame.header_width() > 1)
    return false;
  if (frame.rows() == 1 && !frame.has_header()) return true;
  std::optional<std::size_t> first;
  for (std::size_t column = 0; column < frame.columns(); ++column) {
    if (frame.type(column) != Frame::Type::text || !table.holds_names(column) ||
        !frame.sample(column).is_varied())
      continue;
    if (first && !table.name_the_same(*first, column)) return true;
    first = first.value_or(column);
  }
  return false;
}

}  // namespace

std::vector<std::string> names_of_table(UserTable& table) {
  const Frame& frame = table.frame;
  std::vector<std::string> names;
  if (has_several_names_per_line(table)) {
    for (std::size_t row = 0; row < frame.rows(); ++row) {
      for (std::size_t column = 0; column < frame.width(row); ++column) {
        if (!frame.cell(row, column).empty()) table.add_names_at(row, {column}, true, names);
      }
    }
    if (frame.rows() > 1)
      table.notes.push_back(assumption(
          message("{}: every cell is taken as a name; {} picks one column", frame.name(), option("column"))));
  } else {
    const NameColumn column = table.name_columns(1).front();
    for (std::size_t row = 0; row < frame.rows(); ++row)
      table.add_names_at(row, column, !frame.has_header(), names);
  }
  table.report();
  return names;
}

// A missing name keeps its pair's place, so that scores can be put back beside their rows.
PairList pairs_of_table(UserTable& table, std::span<const NameColumn> names) {
  const Frame& frame = table.frame;
  Interner distinct;
  ViewMap<Index> by_cell;
  const auto number_at = [&](std::size_t row, const NameColumn& column) {
    const std::string_view cell = frame.cell(row, column.column);
    if (cell.empty() && !frame.is_in_memory() && !column.second)
      frame.fail(row, "a pair needs two names. Complete or remove the row.");
    if (const auto known = by_cell.find(cell); known != by_cell.end()) return known->second;
    if (!column.second && table.vocabulary.is_missing(cell)) return distinct(cell.empty() ? "<NA>" : cell);
    const std::string name = table.name_at(row, column);
    if (name == cell) by_cell.emplace(cell, distinct(name));
    return distinct(name.empty() ? "<NA>" : name);
  };
  PairList list{.columns = {names[0].column, names[1].column}};
  list.pairs.reserve(frame.rows());
  for (std::size_t row = 0; row < frame.rows(); ++row) {
    const Index a = number_at(row, names[0]);
    list.pairs.push_back({a, number_at(row, names[1])});
    if (frame.is_in_memory()) list.rows.push_back(frame.row_as_given(row));
  }
  list.names = distinct.strings();
  table.report();
  return list;
}

std::vector<std::string> read_names(const ListSource& source, const DataSet& data,
                                    std::optional<ItemKind> kind, Notes& notes) {
  if (source.table && source.table->header.empty() && source.table->columns.size() == 1 &&
      source.columns.empty()) {
    if (const auto* names = std::get_if<MemoryTable::Texts>(&source.table->columns.front())) return *names;
  }
  UserTable table(source, data, kind, UserTable::Columns::one_or_more, notes);
  return names_of_table(table);
}

std::vector<std::string> read_slim(const ListSource& source, const DataSet& data, Notes& notes) {
  const Execution alone{.threads = 1};
  std::error_code unreadable;
  if (!source.table && std::filesystem::is_regular_file(source.path, unreadable) &&
      !is_workbook(source.path)) {
    if (SourceFile file(source.path, source.file, alone); file.is_ontology()) {
      const Ontology slim = file.read_ontology().ontology;
      std::vector<std::string> terms;
      for (Index term = 0; term < slim.size(); ++term) {
        if (slim.obsolete[term] == 0) terms.emplace_back(slim.ids[term]);
      }
      return terms;
    }
  }
  return read_names(source, data, ItemKind::term, notes);
}

PairList read_pairs(const ListSource& source, const DataSet& data, ItemKind kind, Notes& notes) {
  UserTable table(source, data, kind, UserTable::Columns::several, notes);
  table.drop_padding();
  return pairs_of_table(table, table.name_columns(2));
}

bool is_known_name(const DataSet& data, const std::string& name) {
  return Vocabulary(data, std::nullopt).of_whole(name).is_known();
}

std::vector<std::string> split_names(const std::string& text, const DataSet& data) {
  if (text.find(',') == std::string::npos || is_known_name(data, text)) return {text};
  const std::vector<std::string_view> pieces = split_list(text, ',');
  return data.contents().ontology.rejoined(std::vector<std::string>(pieces.begin(), pieces.end()));
}

}  // namespace ontosim
