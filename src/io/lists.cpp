#include "ontosim/io/lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <filesystem>

#include "base/strings.hpp"
#include "base/tally.hpp"
#include "io/bundled.hpp"
#include "io/columns.hpp"
#include "io/sources/source_file.hpp"

namespace ontosim {
namespace {

std::vector<std::string> cells_from(const Sheet& sheet, std::size_t row, std::size_t first) {
  std::vector<std::string> cells;
  for (std::size_t column = first; column < sheet.width(row); ++column) {
    if (!sheet.cell(row, column).empty()) cells.emplace_back(sheet.cell(row, column));
  }
  return cells;
}

// Whether a table without a header is a list typed with several names on a line.
bool is_flowing_list(const Layout& layout) {
  if (layout.has_header() || layout.columns() == 1 || layout.sheet().headed()) return false;
  if (layout.rows().size() == 1) return true;
  const Index first = layout.by_likelihood()[0];
  const Index second = layout.by_likelihood()[1];
  if (!layout.holds_varied_names(second) || layout.is_filler(second) || layout.name_the_same(first, second))
    return false;
  if (layout.is_numeric(first)) {
    throw InputError(fmt::format(
        "{}: columns {} and {} could both be IDs. Pick one with --column, or put one ID on each line.",
        layout.sheet().name(), first + 1, second + 1));
  }
  return !layout.is_numeric(second);
}

// "TP53, EGFR" on one line of a list that otherwise has one name a line.
void add_names(std::string_view cell, const Recognise& recognise, std::vector<std::string>& names) {
  if (cell.find_first_of(",; ") != std::string_view::npos && recognise(cell) == kNone) {
    std::string spaced(cell);
    std::ranges::replace_if(
        spaced, [](char c) { return c == ',' || c == ';'; }, ' ');
    const std::vector<std::string_view> parts = split_list(spaced, ' ');
    const auto known =
        std::ranges::count_if(parts, [&](std::string_view part) { return recognise(part) != kNone; });
    if (2 * static_cast<std::size_t>(known) > parts.size()) {
      names.insert(names.end(), parts.begin(), parts.end());
      return;
    }
  }
  names.emplace_back(cell);
}

// Letter case and the kind and number of spaces do not make another group.
std::string spelling_of(std::string_view group) {
  std::string key = boost::replace_all_copy(folded(group), "\xC2\xA0", " ");
  std::ranges::replace_if(
      key, [](unsigned char c) { return c < ' '; }, ' ');
  return fmt::format("{}", fmt::join(split_list(key, ' '), " "));
}

class GroupCollector {
 public:
  void add(std::string_view group, std::string_view gene) {
    const Index number = numbers_(spelling_of(group));
    if (number == groups_.size()) groups_.push_back({std::string(group)});
    if (groups_[number].name != group)
      respelt_.add("joined to a group that differs only in letter case or spaces", group);
    groups_[number].members.emplace_back(gene);
  }
  Groups finish(const Sheet& sheet, Notes& notes) {
    respelt_.report(sheet.name() + ": ", "row", notes);
    return std::move(groups_);
  }

 private:
  Interner numbers_;
  Groups groups_;
  Tally respelt_;
};

// A GMT row is a name, a description, and genes. People often leave the description out.
Groups groups_by_row(const Sheet& sheet, std::size_t first_gene, Notes& notes) {
  notes.insert(notes.end(), sheet.notes().begin(), sheet.notes().end());
  if (first_gene == 1)
    notes.push_back(fmt::format("{}: each line is taken as a group's name and its genes", sheet.name()));
  GroupCollector groups;
  for (std::size_t row = 0; row < sheet.rows(); ++row) {
    if (sheet.cell(row, 0).starts_with('#')) continue;
    if (sheet.width(row) <= first_gene)
      notes.push_back(
          fmt::format("{}, line {}: passed over, as it lists no gene", sheet.name(), sheet.line(row)));
    for (const std::string& gene : cells_from(sheet, row, first_gene)) groups.add(sheet.cell(row, 0), gene);
  }
  return groups.finish(sheet, notes);
}

Groups groups_by_column(const Layout& layout, const Recognise& recognise, Notes& notes) {
  const Sheet& sheet = layout.sheet();
  const Index top = layout.rows().front();
  if (!layout.has_header() && std::ranges::all_of(cells_from(sheet, top, 0), [&](const std::string& cell) {
        return recognise(cell) != kNone;
      })) {
    sheet.fail(top,
               "every column holds genes, on this line too. Give the columns gene and group, or head each "
               "column with a name that no gene has.");
  }
  GroupCollector groups;
  for (std::size_t column = 0; column < layout.columns(); ++column) {
    if (layout.is_filler(column)) continue;
    for (const Index row : std::span(layout.rows()).subspan(layout.has_header() ? 0 : 1)) {
      if (sheet.cell(row, column).empty()) continue;
      groups.add(layout.has_header() ? layout.header(column) : sheet.cell(top, column),
                 sheet.cell(row, column));
    }
  }
  layout.report(notes);
  notes.push_back(fmt::format("{}: each column is taken as a group", sheet.name()));
  return groups.finish(sheet, notes);
}

Groups groups_of_table(const Layout& layout, std::size_t genes, std::size_t labels,
                       const Recognise& recognise, Notes& notes) {
  const Sheet& sheet = layout.sheet();
  GroupCollector groups;
  std::vector<std::string> members;
  Tally dropped;
  for (const Index row : layout.rows()) {
    // Where spaces separate, the rest of the line names the group.
    const bool rest = sheet.separator() == ' ' && labels > genes && layout.header(labels + 1).empty();
    const std::string group = rest ? fmt::format("{}", fmt::join(cells_from(sheet, row, labels), " "))
                                   : std::string(sheet.cell(row, labels));
    if (sheet.cell(row, genes).empty() || group.empty() || group == "NA") {
      dropped.add("dropped, without a gene or a group", fmt::format("line {}", sheet.line(row)));
    } else {
      members.clear();
      add_names(sheet.cell(row, genes), recognise, members);
      for (const std::string& member : members) groups.add(group, member);
    }
  }
  layout.report(notes);
  dropped.report(sheet.name() + ": ", "row", notes);
  return groups.finish(sheet, notes);
}

}  // namespace

std::vector<std::string> read_names(const ListSource& source, const DataSet& data,
                                    std::optional<ItemKind> kind, Notes& notes) {
  if (source.held && source.held->header.empty() && source.held->columns.size() == 1)
    return source.held->columns.front();
  const Sheet sheet = read_sheet(source, data, kind);
  const Recognise recognise = recogniser(data, kind, sheet);
  return names_in(Layout(sheet, recognise, source.columns, 1), source, recognise, notes);
}

std::vector<std::string> names_in(const Layout& layout, const ListSource& source, const Recognise& recognise,
                                  Notes& notes) {
  const Sheet& sheet = layout.sheet();
  layout.report(notes);
  std::vector<std::string> names;
  if (source.columns.empty() && is_flowing_list(layout)) {
    for (const Index row : layout.rows()) {
      for (const std::string& cell : cells_from(sheet, row, 0)) add_names(cell, recognise, names);
    }
    if (layout.rows().size() > 1)
      notes.push_back(
          fmt::format("{}: every cell is taken as a name; --column picks one column", sheet.name()));
    return names;
  }
  const std::size_t column = name_columns(layout, source, 1, notes).front();
  Tally dropped;
  for (const Index row : layout.rows()) {
    if (sheet.cell(row, column).empty()) {
      dropped.add("dropped, without a name", fmt::format("line {}", sheet.line(row)));
    } else {
      add_names(sheet.cell(row, column), recognise, names);
    }
  }
  dropped.report(sheet.name() + ": ", "row", notes);
  return names;
}

std::vector<std::string> read_slim(const ListSource& source, const DataSet& data, Notes& notes) {
  const Execution alone{.threads = 1};
  std::error_code unreadable;
  if (!source.held && std::filesystem::is_regular_file(source.path, unreadable)) {
    if (SourceFile file(source.path, alone); file.is_ontology()) {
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
  const Sheet sheet = read_sheet(source, data, kind);
  const Layout layout(sheet, recogniser(data, kind, sheet), source.columns, 2);
  layout.report(notes);
  return pairs_in(layout, name_columns(layout, source, 2, notes));
}

Groups read_groups(const ListSource& source, const DataSet& data, Notes& notes,
                   std::optional<ItemKind> kind) {
  const Sheet sheet = read_sheet(source, data, kind);
  const std::string name = folded(source.path);
  const Recognise recognise = recogniser(data, kind, sheet);
  const Layout layout(sheet, recognise, named_columns(source), 2);
  const auto differing_genes = [&](std::size_t a, std::size_t b) {
    return layout.holds_varied_names(a) && layout.holds_varied_names(b) && !layout.is_filler(a) &&
           layout.is_numeric(a) == layout.is_numeric(b) && !layout.name_the_same(a, b);
  };
  if (name.ends_with(".gmt") || name.ends_with(".gmt.gz"))
    return groups_by_row(sheet, sheet.rows() > 1 && differing_genes(1, 2) ? 1 : 2, notes);
  constexpr std::string_view kGroupWords =
      "group family cluster module set class label pathway complex category query patient case sample";
  if (named_columns(source).empty() && !(source.held && layout.has_name_header(0)) &&
      !(layout.find_any(kGroupWords) && layout.has_name_header(layout.by_likelihood().front()))) {
    if (differing_genes(0, 1)) return groups_by_column(layout, recognise, notes);
    if (!layout.has_header() && differing_genes(1, 2)) return groups_by_row(sheet, 1, notes);
    if (!layout.has_header() && differing_genes(2, 3) && !layout.is_numeric(1))
      return groups_by_row(sheet, 2, notes);
  }
  const std::vector<std::size_t> genes = name_columns(layout, source, 1, notes);
  Groups groups = groups_of_table(
      layout, genes.front(), label_column(layout, source, genes, kGroupWords, "groups"), recognise, notes);
  const auto is_partner = [&](Index column) {
    return column != genes.front() && layout.holds_names(column) &&
           layout.is_numeric(column) == layout.is_numeric(genes.front()) &&
           (layout.has_name_header(column) || layout.holds_varied_names(column)) &&
           !layout.is_filler(column) && !layout.name_the_same(genes.front(), column);
  };
  if (named_columns(source).empty() && layout.columns() > 2 &&
      std::ranges::any_of(indices(layout.columns()), is_partner) &&
      std::ranges::all_of(groups, [](const Group& group) { return label_of(group.name) != kNone; })) {
    throw InputError(fmt::format(
        "{} holds two genes and a label on each row. Give it with --pairs, or pick the genes with --column.",
        sheet.name()));
  }
  return groups;
}

bool is_known_name(const DataSet& data, const std::string& name) {
  const DataSet::Contents& contents = data.contents();
  return contents.ontology.find(name) != kNone || !contents.genes.find(name).empty() ||
         !contents.ontology.named(name).empty();
}

std::vector<std::string> split_names(const std::string& text, const DataSet& data) {
  if (text.find(',') == std::string::npos || is_known_name(data, text)) return {text};
  const std::vector<std::string_view> pieces = split_list(text, ',');
  return data.contents().ontology.rejoined(std::vector<std::string>(pieces.begin(), pieces.end()));
}

Groups example_groups() {
  const Sheet sheet("the bundled families", bundled_families());
  GroupCollector groups;
  for (std::size_t row = 1; row < sheet.rows(); ++row) groups.add(sheet.cell(row, 1), sheet.cell(row, 0));
  Notes none;
  return groups.finish(sheet, none);
}

}  // namespace ontosim
