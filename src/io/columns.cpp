#include "io/columns.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "model/contents.hpp"

namespace ontosim {
namespace {

std::string described(const Layout& layout, std::span<const std::size_t> columns) {
  std::vector<std::string> names;
  for (const std::size_t column : columns) names.push_back(layout.describe(column));
  return listed(names);
}

// Whether some column of a table holds terms' IDs in most rows.
bool has_ids_beside_others(const Sheet& sheet, const Ontology& ontology) {
  constexpr std::size_t kRows = 50;
  constexpr std::size_t kColumns = 20;
  std::array<std::size_t, kColumns> ids{};
  std::size_t rows = 0;
  for (std::size_t row = 0; row < std::min(kRows, sheet.rows()); ++row) {
    if (sheet.width(row) < 2) continue;
    ++rows;
    for (std::size_t column = 0; column < std::min(kColumns, sheet.width(row)); ++column)
      ids.at(column) += ontology.find(sheet.cell(row, column)) != kNone ? 1U : 0U;
  }
  return rows > 0 && 2 * std::ranges::max(ids) >= rows;
}

}  // namespace

std::optional<std::size_t> headed(const Layout& layout, std::string_view keys) {
  for (const std::string_view wanted : split_list(keys, ' ')) {
    for (std::size_t column = 0; column < layout.columns(); ++column) {
      if (header_key(layout.header(column)) == wanted) return column;
    }
  }
  return std::nullopt;
}

Sheet read_sheet(const ListSource& source) {
  if (source.held) return Sheet(*source.held);
  const Execution alone{.threads = 1};
  LineReader lines(source.path, alone);
  return Sheet::read(lines);
}

Sheet read_sheet(const ListSource& source, const DataSet& data, std::optional<ItemKind> kind) {
  if (source.held || kind == ItemKind::gene) return read_sheet(source);
  const Execution alone{.threads = 1};
  LineReader lines(source.path, alone);
  return Sheet::read(lines, Sheet::Tabs::if_usual,
                     [&](std::string_view line) { return !data.contents().ontology.named(line).empty(); });
}

Recognise recogniser(const DataSet& data, std::optional<ItemKind> kind, const Sheet& sheet) {
  const bool takes_names = kind != ItemKind::gene && !has_ids_beside_others(sheet, data.contents().ontology);
  return [&contents = data.contents(), kind, takes_names](std::string_view cell) {
    const Index term = kind == ItemKind::gene ? kNone : contents.ontology.find(cell);
    if (term != kNone) return term;
    std::vector<Index> items;
    if (kind != ItemKind::term) items = contents.genes.find(cell);
    if (items.empty() && takes_names) items = contents.ontology.named(cell);
    return items.empty() ? kNone : items.front();
  };
}

std::vector<std::string> named_columns(const ListSource& source) {
  std::vector<std::string> named = source.columns;
  if (!source.label_column.empty()) named.push_back(source.label_column);
  return named;
}

std::vector<std::size_t> name_columns(const Layout& layout, const ListSource& source, std::size_t count,
                                      Notes& notes) {
  std::vector<std::size_t> columns;
  if (!source.columns.empty()) {
    if (source.columns.size() != count)
      throw UsageError(fmt::format("--column needs {} here.", counted(count, "column")));
    for (const std::string& typed : source.columns) columns.push_back(layout.find(typed));
    return columns;
  }
  if (layout.columns() < count) {
    layout.sheet().fail(layout.rows().front(),
                        "a pair needs two names, separated by a tab, a comma or a space.");
  }
  std::vector<Index> ranked =
      layout.by_likelihood(count == 2 ? Layout::Repeats::usual : Layout::Repeats::rare);
  if (!source.label_column.empty() && ranked.size() > count)
    std::erase(ranked, layout.find(source.label_column));
  // A second spelling of the first column's genes is not their partner, if another column can be.
  const auto partner = std::ranges::find_if(ranked.begin() + 1, ranked.end(), [&](Index column) {
    return !layout.name_the_same(ranked.front(), column) && layout.holds_names(column) &&
           !layout.is_filler(column);
  });
  if (count == 2 && partner != ranked.end() && layout.name_the_same(ranked[0], ranked[1]))
    std::iter_swap(ranked.begin() + 1, partner);
  const auto is_third = [&](Index column) {
    return layout.holds_varied_names(column) && !layout.is_numeric(column) &&
           !layout.name_the_same(ranked[0], column) && !layout.name_the_same(ranked[1], column);
  };
  if (count == 2 && !layout.has_header() && std::any_of(ranked.begin() + 2, ranked.end(), is_third))
    throw InputError(fmt::format(
        "{}: more than two columns hold names. Put one pair on each row, or pick two with --column.",
        layout.sheet().name()));
  columns.assign(ranked.begin(), ranked.begin() + static_cast<std::ptrdiff_t>(count));
  std::ranges::sort(columns);
  const bool evident =
      layout.sheet().headed() && std::ranges::all_of(indices(layout.columns()), [&](Index column) {
        return layout.has_name_header(column) == std::ranges::binary_search(columns, column);
      });
  if (layout.columns() > count && !evident) {
    notes.push_back(fmt::format("{}: names are read from column{} {}", layout.sheet().name(),
                                count > 1 ? "s" : "", described(layout, columns)));
  }
  return columns;
}

std::size_t label_column(const Layout& layout, const ListSource& source, std::span<const std::size_t> names,
                         std::string_view words, std::string_view what) {
  if (!source.label_column.empty()) {
    const std::size_t named = layout.find(source.label_column);
    if (std::ranges::find(names, named) != names.end())
      throw UsageError(fmt::format("the genes and the {} cannot be one column.", what));
    return named;
  }
  const auto is_name = [&](std::size_t column) {
    return std::ranges::any_of(
        names, [&](std::size_t name) { return column == name || layout.name_the_same(name, column); });
  };
  if (const auto headed = layout.find_any(words); headed && !is_name(*headed)) return *headed;
  std::vector<std::size_t> others;
  for (std::size_t column = 0; column < layout.columns(); ++column) {
    if (!is_name(column) && !layout.is_filler(column)) others.push_back(column);
  }
  if (others.empty())
    layout.sheet().fail(layout.rows().front(),
                        fmt::format("a column of {} is needed beside the genes.", what));
  if (others.size() > 1 && (layout.sheet().separator() != ' ' || layout.has_header())) {
    throw InputError(
        fmt::format("{}: the {} could be in any of the columns {}. Pick one with --label-column.",
                    layout.sheet().name(), what, described(layout, others)));
  }
  return others.front();
}

PairList pairs_in(const Layout& layout, std::span<const std::size_t> columns) {
  const Sheet& sheet = layout.sheet();
  Interner names;
  PairList list;
  list.pairs.reserve(layout.rows().size());
  for (const Index row : layout.rows()) {
    const std::string_view a = sheet.cell(row, columns[0]);
    const std::string_view b = sheet.cell(row, columns[1]);
    if (a.empty() || b.empty()) sheet.fail(row, "a pair needs two names. Complete or remove the row.");
    list.pairs.push_back({names(a), names(b)});
  }
  list.names = names.strings();
  return list;
}

double value_at(const Sheet& sheet, Index row, std::size_t column) {
  if (const std::optional<double> value = sheet.number(row, column)) return *value;
  const std::string_view cell = sheet.cell(row, column);
  // topGO writes "< 1e-30".
  if (const auto bound = cell.starts_with('<') ? parse_number(trim(cell.substr(1))) : std::nullopt)
    return *bound;
  // Smaller than any double, as p-values can be.
  if (const std::size_t e = folded(cell).find("e-");
      e != std::string::npos && parse_number(cell.substr(0, e)) && all_digits(cell.substr(e + 2)))
    return 0;
  if (!cell.empty() && !is_among(folded(cell), "na nan n/a #n/a none null - inf -inf infinity")) {
    sheet.fail(row, fmt::format("{} is not a number. Write one, or NA.", in_quotes(cell)));
  }
  return NAN;
}

std::size_t value_column(const Layout& layout, const ListSource& source, std::size_t labels,
                         std::string_view words) {
  if (source.columns.size() > 1) throw UsageError("--column names one column of scores here.");
  if (!source.columns.empty()) return layout.find(source.columns.front());
  if (const auto headed = layout.find_any(words)) return *headed;
  std::vector<Index> numeric = indices(layout.columns());
  std::erase_if(numeric, [&](Index column) {
    return column == labels || !layout.is_numeric(column) || layout.is_filler(column);
  });
  if (numeric.size() == 1) return numeric.front();
  throw InputError(fmt::format("{}: {} could hold the values. Head the right one 'value'.",
                               layout.sheet().name(), counted(numeric.size(), "column")));
}

// The method's own script writes "a Intra-group" and "b Inter-group".
Index label_of(std::string_view cell) {
  static const StringMap<Index> kLabels = [] {
    StringMap<Index> labels;
    for (const auto word :
         split_list("+ yes y true t s similar positive pos within intra interacting same", ' '))
      labels.emplace(word, 1);
    for (const auto word : split_list("- no n false f dissimilar negative neg between inter "
                                      "non-interacting noninteracting different random",
                                      ' '))
      labels.emplace(word, 0);
    return labels;
  }();
  if (const auto number = parse_number(cell); number && (*number == 0 || std::abs(*number) == 1))
    return *number == 1 ? 1 : 0;
  const std::string word = folded(cell);
  if (const auto known = kLabels.find(word); known != kLabels.end()) return known->second;
  if (!word.ends_with("group") && !word.ends_with("groups")) return kNone;
  if (word.find("intra") != std::string::npos) return 1;
  return word.find("inter") != std::string::npos ? 0 : kNone;
}

}  // namespace ontosim
