#include "io/tables/user_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "io/tables/cell_words.hpp"

namespace ontosim {
namespace {

const Tool& tool_for(const Frame& frame, std::optional<ItemKind> kind) {
  const Tool& of_terms = tool_of(frame, Tool::Subject::terms);
  return kind == ItemKind::term || (!kind && !of_terms.name.empty()) ? of_terms
                                                                     : tool_of(frame, Tool::Subject::genes);
}

bool is_gmt_path(const std::string& path) {
  return folded(path).ends_with(".gmt") || folded(path).ends_with(".gmt.gz");
}

Clues clues_of_names(const ListSource& source, const Vocabulary& vocabulary) {
  return clues_for(source, [&](std::string_view cell) { return vocabulary.of(cell).is_sure(); });
}

// A known tool's sheet outranks one that only has names.
Cells read_cells_of_names(const ListSource& source, const DataSet& data, std::optional<ItemKind> kind,
                          UserTable::Columns columns) {
  Sheet::Wanted wanted{.several_columns = columns == UserTable::Columns::several};
  if (kind != ItemKind::gene)
    wanted.is_whole_name = [&](std::string_view line) {
      return !data.contents().ontology.named(line).empty();
    };
  wanted.fit = [&](const Sheet::Shared& sheet) {
    Notes unused;
    try {
      const UserTable table({sheet}, source, data, kind, unused);
      const auto has_names = [&](Index column) {
        return table.frame.type(column) == Frame::Type::text && table.holds_names(column);
      };
      if (!table.tool.name.empty()) return 3;
      return std::ranges::any_of(indices(table.frame.columns()), has_names) ? 2
                                                                            : (table.holds_names(0) ? 1 : 0);
    } catch (const InputError&) {
      return 0;
    }
  };
  return read_cells(source, wanted);
}

}  // namespace

Clues clues_for(const ListSource& source, std::function<bool(std::string_view)> is_name) {
  Clues clues{std::move(is_name), is_known_header, source.columns};
  clues.named.insert(clues.named.end(), {source.label_column, source.list_column, source.direction_column});
  clues.named.insert(clues.named.end(), source.score_columns.begin(), source.score_columns.end());
  std::erase(clues.named, "");
  clues.has_only_data = is_gmt_path(source.path);
  return clues;
}

Cells read_cells(const ListSource& source, const Sheet::Wanted& wanted) {
  if (source.table) return {.table = source.table};
  const Execution alone{.threads = 1};
  LineReader lines(source.path, alone, source.file.encoding);
  return {Sheet::read(lines, source.file, wanted)};
}

UserTable::UserTable(const ListSource& given, const DataSet& data, std::optional<ItemKind> kind,
                     Columns columns, Notes& all_notes)
    : UserTable(read_cells_of_names(given, data, kind, columns), given, data, kind, all_notes) {}

UserTable::UserTable(Cells cells, const ListSource& given, const DataSet& data, std::optional<ItemKind> kind,
                     Notes& all_notes)
    : source(given),
      notes(all_notes),
      vocabulary(data, kind),
      frame(std::move(cells), clues_of_names(given, vocabulary)),
      tool(tool_for(frame, kind)) {
  notes.insert(notes.end(), frame.notes().begin(), frame.notes().end());
  skip_rows(frame, tool, source.skip_rows, notes);
}

bool UserTable::is_gmt() const { return is_gmt_path(source.path); }

void UserTable::drop_padding() {
  if (frame.is_in_memory()) return;
  const std::size_t before = frame.rows();
  frame.drop_rows([&](std::size_t row) {
    std::size_t column = 0;
    while (column < frame.width(row) && vocabulary.is_missing(frame.cell(row, column))) ++column;
    return column == frame.width(row);
  });
  rows_.add("dropped, with nothing but NA", {}, before - frame.rows());
}

// A number is an ID of the catalogue that its header names.
std::string UserTable::with_prefix(std::string_view cell, std::size_t column) const {
  constexpr std::size_t kGoDigits = 7;
  if (!all_digits(cell) || column >= frame.columns()) return std::string(cell);
  const std::string& key = frame.keys()[column];
  if (vocabulary.kind() != ItemKind::gene && key == "goid") return fmt::format("GO:{:0>{}}", cell, kGoDigits);
  for (const auto& [start, prefix] :
       {std::pair("hgnc", "HGNC:"), std::pair("mgi", "MGI:"), std::pair("rgd", "RGD:")}) {
    if (key.starts_with(start)) return std::string(prefix).append(cell);
  }
  return std::string(cell);
}

const UserTable::Evidence& UserTable::evidence(std::size_t column) const {
  const auto [entry, is_new] = evidence_.try_emplace(column);
  Evidence& found = entry->second;
  if (!is_new || frame.type(column) == Frame::Type::real) return found;
  const std::vector<Index>& rows = frame.sample(column).rows;
  for (const Index row : rows) {
    const Vocabulary::Meaning meaning = vocabulary.of(with_prefix(frame.cell(row, column), column));
    const double share = share_of(1, rows.size());
    found.known += meaning.is_known() ? share : 0;
    found.sure += meaning.is_sure() ? share : 0;
    found.by_id += meaning.way == Vocabulary::Meaning::Way::id ? share : 0;
    found.terms += meaning.kind == ItemKind::term ? share : 0;
  }
  return found;
}

bool UserTable::holds_names(std::size_t column) const {
  const Evidence& found = evidence(column);
  if (found.known == 0) return false;
  const Frame::Sample& sample = frame.sample(column);
  // Of a few words that recur, one is easily some gene's name.
  if (sample.distinct < 5) return found.sure > (sample.is_varied() ? 0.19 : 0.99);
  return found.sure > 0.19 || found.known > 0.6;
}

bool UserTable::name_the_same(std::size_t a, std::size_t b) const {
  if (evidence(a).known == 0 || evidence(b).known == 0) return false;
  std::size_t both = 0;
  std::size_t same = 0;
  for (const Index row : frame.sample(a).rows) {
    const Vocabulary::Meaning first = vocabulary.of(with_prefix(frame.cell(row, a), a));
    const Vocabulary::Meaning second = vocabulary.of(with_prefix(frame.cell(row, b), b));
    if (!first.is_known() || !second.is_known()) continue;
    ++both;
    same += first.is_same(second) ? 1U : 0U;
  }
  return both > 0 && 4 * same >= 3 * both;
}

// The row's cell, or its second where only that is sure. `made` holds any text that is not the frame's.
std::string_view UserTable::cell_at(std::size_t row, const NameColumn& names, std::string& made) {
  made = with_prefix(frame.label(row, names.column), names.column);
  if (const Vocabulary::Meaning own = names.second ? vocabulary.of(made) : Vocabulary::Meaning();
      names.second && (!own.is_sure() || own.is_ambiguous)) {
    std::string second = with_prefix(frame.label(row, *names.second), *names.second);
    const Vocabulary::Meaning other = vocabulary.of(second);
    if (other.is_sure() && !other.is_ambiguous) {
      rows_.add("named by column " + frame.describe(*names.second), second);
      made = std::move(second);
    }
  }
  if (!vocabulary.is_missing(made)) return made;
  rows_.add("dropped, without a name", frame.place(row));
  return {};
}

std::string UserTable::name_at(std::size_t row, const NameColumn& names) {
  std::string made;
  const std::string_view cell = cell_at(row, names, made);
  const std::string_view leading = vocabulary.leading_name(cell);
  if (leading != cell && vocabulary.names_in(cell).size() > 1)
    rows_.add(NoteKind::assumed, "with several names, of which the first known one is taken", cell);
  return std::string(leading);
}

void UserTable::add_names_at(std::size_t row, const NameColumn& names, bool is_list,
                             std::vector<std::string>& all) {
  const std::string_view text = frame.cell(row, names.column);
  const bool is_group =
      text.find("///") != std::string_view::npos ||
      (text.find(';') != std::string_view::npos && text.find(' ') == std::string_view::npos);
  if (is_group && !is_list) {
    all.push_back(name_at(row, names));
  } else if (std::string made; !cell_at(row, names, made).empty()) {
    for (const std::string_view name : vocabulary.names_in(made)) all.emplace_back(name);
  }
}

void UserTable::report() { std::exchange(rows_, {}).report(frame.name() + ": ", "row", notes); }

}  // namespace ontosim
