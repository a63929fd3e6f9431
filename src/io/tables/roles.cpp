// Which columns of a user's table hold its names, its labels and its values.
#include <fmt/format.h>

#include <algorithm>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "io/tables/cell_words.hpp"
#include "io/tables/user_table.hpp"
#include "model/taxa.hpp"

namespace ontosim {
namespace {

// Up to three quarters of any small numbers are IDs of genes.
constexpr double kNearlyAll = 0.95;

}  // namespace

// The likeliest first. Any small number is some gene's ID, so known numbers count for no more than unknown
// words, which may be another organism's genes.
enum class UserTable::Standing {
  many_names,
  headed_names,
  headed_words,
  headed_numbers,
  possible,
  unlikely,
  none
};

UserTable::Standing UserTable::standing_of(std::size_t column, bool in_pairs) const {
  using enum Standing;
  constexpr std::size_t kMany = 30;
  const Frame::Type type = frame.type(column);
  if (type == Frame::Type::real || type == Frame::Type::empty || frame.counts_rows(column)) return none;
  const std::string& key = frame.keys()[column];
  const bool is_headed = heads_names(frame.header(column)) || (in_pairs && is_among(key, "a b"));
  const bool is_varied =
      in_pairs || frame.sample(column).is_varied() || frame.sample(column).distinct >= kMany;
  const bool is_known = evidence(column).known > 0;
  if (type == Frame::Type::whole) {
    if (is_known && is_headed && matches(key, "gene*|*geneid|*entrez*|ncbi*|hgnc*|mgi*|rgd*|goid"))
      return headed_names;
    if (frame.has_row_names(column) && evidence(column).known > kNearlyAll && frame.rows() >= kMany)
      return headed_names;
    if (is_known && (is_headed || frame.has_row_names(column))) return headed_numbers;
    return is_varied && holds_names(column) ? possible : unlikely;
  }
  if (holds_names(column) && is_varied) return many_names;
  if (is_headed || frame.has_row_names(column)) return is_known ? headed_names : headed_words;
  return holds_names(column) || (is_varied && !frame.is_prose(column)) ? possible : unlikely;
}

// Of columns that name the same genes, one of IDs leads, and the next becomes its second.
std::vector<NameColumn> UserTable::rivals_of(Standing standing, std::span<const std::size_t> open,
                                             std::size_t count, std::vector<NameColumn>& chosen) const {
  constexpr std::size_t kMostRivals = 30;
  std::vector<std::size_t> found;
  std::ranges::copy_if(open, std::back_inserter(found), [&](std::size_t column) {
    return (standing != Standing::many_names || frame.type(column) == Frame::Type::text) &&
           standing_of(column, count == 2) == standing;
  });
  if (frame.has_header() && standing < Standing::headed_words) {
    std::ranges::sort(found, {}, [&](std::size_t column) {
      return std::tuple(2 * evidence(column).by_id < evidence(column).known, -evidence(column).sure,
                        frame.header(column), column);
    });
  }
  std::vector<NameColumn> rivals;
  for (const std::size_t column : std::span(found).first(std::min(kMostRivals, found.size()))) {
    const auto joins = [&](NameColumn& earlier) {
      if (!name_the_same(earlier.column, column)) return false;
      earlier.second = earlier.second.value_or(column);
      return true;
    };
    if (std::ranges::none_of(chosen, joins) && std::ranges::none_of(rivals, joins))
      rivals.push_back({column});
  }
  return rivals;
}

void UserTable::narrow(std::vector<NameColumn>& rivals, Standing standing, std::size_t wanted,
                       bool in_pairs) const {
  const auto count_of = [&](const auto& holds) {
    return static_cast<std::size_t>(std::ranges::count_if(rivals, holds, &NameColumn::column));
  };
  const auto prefer = [&](const auto& holds) {
    if (count_of(holds) >= wanted)
      std::erase_if(rivals, [&](const NameColumn& rival) { return !holds(rival.column); });
  };
  const auto is_text = [&](std::size_t column) { return frame.type(column) == Frame::Type::text; };
  if (rivals.size() <= wanted) return;
  if (standing < Standing::headed_words)
    prefer([&](std::size_t column) {
      return (2 * evidence(column).terms > evidence(column).known) == source.prefers_terms;
    });
  prefer([&](std::size_t column) { return is_text(column) && holds_names(column); });
  prefer([&](std::size_t column) { return holds_names(column) || !frame.is_prose(column); });
  if (standing == Standing::headed_names && count_of(is_text) == 0)
    prefer([&](std::size_t column) { return evidence(column).known > kNearlyAll; });
  if (!in_pairs) prefer([&](std::size_t column) { return frame.sample(column).is_varied(); });
  prefer([&](std::size_t column) {
    return heads_names(frame.header(column)) ||
           (in_pairs ? is_among(frame.keys()[column], "a b") : frame.has_row_names(column));
  });
  // Where nothing is known, any column leads to the right error. A table without a header starts with its
  // names.
  const bool goes_by_place =
      standing > Standing::possible ||
      count_of([&](std::size_t column) { return evidence(column).known > 0; }) == 0 ||
      (standing == Standing::possible && !frame.has_header() && (in_pairs || count_of(is_text) > 0));
  if (goes_by_place) rivals.resize(wanted);
  if (rivals.size() == wanted) return;
  std::ranges::sort(rivals, {}, &NameColumn::column);
  std::vector<std::string> readings;
  readings.reserve(rivals.size());
  for (const NameColumn& rival : rivals)
    readings.push_back(
        fmt::format("{} ({:.0f}% known)", frame.describe(rival.column), 100 * evidence(rival.column).known));
  throw InputError(
      in_pairs
          ? message(
                "{}: more than two columns hold names: {}. Put one pair on each row, or pick two with {}.",
                frame.name(), listed(readings), option("column"))
          : message("{}: the names could be in any of the columns {}. Pick one with {}, or give one list a "
                    "column as {} or {}.",
                    frame.name(), listed(readings), option("column"), option("lists"), option("sets")));
}

std::vector<NameColumn> UserTable::assign(std::span<const std::size_t> open, std::size_t count) const {
  std::vector<NameColumn> chosen;
  for (auto standing = Standing::many_names; chosen.size() < count;
       standing = static_cast<Standing>(static_cast<int>(standing) + 1)) {
    // Pairs of each gene with itself.
    if (standing >= Standing::unlikely && !chosen.empty() && chosen.front().second)
      return {{chosen.front().column}, {*chosen.front().second}};
    if (standing == Standing::none) {
      for (const std::size_t column : open) {
        if (chosen.size() < count && (chosen.empty() || chosen.front().column != column))
          chosen.push_back({column});
      }
      break;
    }
    std::vector<NameColumn> rivals = rivals_of(standing, open, count, chosen);
    narrow(rivals, standing, count - chosen.size(), count == 2);
    chosen.insert(chosen.end(), rivals.begin(), rivals.end());
  }
  return chosen;
}

// Mouse symbols in capitals look human, but the IDs beside them do not.
void UserTable::refuse_other_organism(const NameColumn& names) const {
  const std::string& own = vocabulary.data().release.taxa;
  if (source.namesakes || own.empty() || evidence(names.column).by_id > 0 ||
      evidence(names.column).known == 0)
    return;
  for (std::size_t column = 0; column < frame.columns(); ++column) {
    if (frame.type(column) != Frame::Type::text || evidence(column).known > 0) continue;
    const std::string_view other = organism_of_id(frame.cell(frame.sample(column).rows.front(), column));
    if (other.empty() || other == organism_name(own) ||
        frame.share(column, [&](auto id) { return organism_of_id(id) == other; }) < 0.5)
      continue;
    throw InputError(
        message("{}: column {} holds IDs of {}, but the data are of {}. Use {} and {}. Or let the symbols "
                "stand for their namesakes with {}, or name a column of orthologues with {}.",
                frame.name(), frame.describe(column), other, organism_name(own),
                command_named("fetch", other), option("data", other), flag("namesakes"), option("column")));
  }
}

// R's c(p1 = 7157, p2 = 1956) is two IDs with labels, though P1 and P2 are aliases too.
void UserTable::refuse_labels_of_ids(std::size_t chosen, std::size_t other) const {
  if (evidence(chosen).sure > 0 || frame.type(chosen) != Frame::Type::text ||
      frame.type(other) != Frame::Type::whole || evidence(other).known <= kNearlyAll)
    return;
  throw InputError(
      message("{}: the names in column {} are at most aliases, and the numbers in column {} could be IDs. "
              "Pick one with {}.",
              frame.name(), frame.describe(chosen), frame.describe(other), option("column")));
}

std::vector<NameColumn> UserTable::name_columns(std::size_t count, std::span<const std::size_t> taken) {
  std::vector<NameColumn> chosen;
  // A list is split at its commas, and so is a header such as "symbol, approved".
  if (count == 1 && source.columns.size() > 1) {
    const auto whole = std::ranges::find(frame.keys(), header_key(with_commas_between(source.columns)));
    if (whole != frame.keys().end()) return {{static_cast<std::size_t>(whole - frame.keys().begin())}};
  }
  if (!source.columns.empty()) {
    if (source.columns.size() != count)
      throw UsageError(message("{} needs {} here.", option("column"), counted(count, "column")));
    for (const std::string& typed : source.columns) chosen.push_back({frame.find(typed)});
    return chosen;
  }
  std::vector<std::size_t> open = frame.headed(count == 1 ? (tool.gene.empty() ? tool.term : tool.gene) : "");
  if (open.empty()) open = frame.headed("*");
  std::erase_if(open, [&](std::size_t column) { return std::ranges::find(taken, column) != taken.end(); });
  if (open.size() < count)
    frame.fail(0, count == 2 ? "a pair needs two names, separated by a tab, a comma or a space."
                             : "no column is left for the names.");
  if (open.size() > count) chosen = assign(open, count);
  if (count == 1 && open.size() == 2 && frame.is_in_memory())
    refuse_labels_of_ids(chosen.front().column, open[chosen.front().column == open[0] ? 1 : 0]);
  if (open.size() == count)
    std::ranges::transform(open, std::back_inserter(chosen),
                           [](std::size_t column) { return NameColumn{column}; });
  std::ranges::sort(chosen, {}, &NameColumn::column);
  if (frame.columns() == count) return chosen;
  refuse_other_organism(chosen.front());
  std::vector<std::string> described;
  described.reserve(chosen.size());
  for (const NameColumn& names : chosen) described.push_back(frame.describe(names.column));
  const bool is_evident =
      frame.is_in_memory() && std::ranges::all_of(indices(frame.columns()), [&](Index column) {
        return heads_names(frame.header(column)) ==
               (std::ranges::find(chosen, column, &NameColumn::column) != chosen.end());
      });
  if (!is_evident)
    notes.push_back(description(fmt::format("{}: names are read from column{} {}", frame.name(),
                                            count > 1 ? "s" : "", listed(described))));
  return chosen;
}

std::size_t UserTable::label_column(std::span<const NameColumn> names, bool (*heads)(std::string_view),
                                    std::string_view what) const {
  const auto is_name = [&](std::size_t column) {
    return std::ranges::find(names, column, &NameColumn::column) != names.end();
  };
  if (!source.label_column.empty()) {
    if (is_name(frame.find(source.label_column)))
      throw UsageError(fmt::format("the genes and the {} cannot be one column.", what));
    return frame.find(source.label_column);
  }
  std::vector<std::size_t> others = frame.headed("*");
  std::erase_if(others, [&](std::size_t column) {
    return is_name(column) || frame.type(column) == Frame::Type::empty;
  });
  const auto prefer = [&](const auto& holds) {
    if (others.size() > 1 && std::ranges::any_of(others, holds)) std::erase_if(others, std::not_fn(holds));
  };
  prefer([&](std::size_t column) {
    return frame.type(column) != Frame::Type::real && !frame.counts_rows(column);
  });
  prefer([&](std::size_t column) { return heads(frame.header(column)); });
  prefer([&](std::size_t column) { return !(frame.has_row_names(column) && frame.is_numeric(column)); });
  prefer([&](std::size_t column) {
    return std::ranges::none_of(names,
                                [&](const NameColumn& own) { return name_the_same(own.column, column); });
  });
  if (others.empty()) frame.fail(0, fmt::format("a column of {} is needed beside the genes.", what));
  // Where spaces separate, a label runs on to the end of its line.
  if (others.size() == 1 || (frame.separator() == ' ' && frame.header(others[1]).empty()))
    return others.front();
  std::vector<std::string> described;
  described.reserve(others.size());
  for (const std::size_t column : others) described.push_back(frame.describe(column));
  throw InputError(message("{}: the {} could be in any of the columns {}. Pick one with {}.", frame.name(),
                           what, listed(described), option(source.label_keyword)));
}

std::size_t value_column(const Frame& frame, const std::string& typed, std::size_t taken,
                         std::string_view headers, const Message& remedy) {
  if (!typed.empty()) return frame.find(typed);
  const auto is_other = [&](std::size_t column) {
    return column == taken || !frame.is_numeric(column) || (frame.counts_rows(column) && frame.columns() > 2);
  };
  std::vector<std::size_t> found = frame.headed(headers);
  std::erase(found, taken);
  if (!found.empty()) return found.front();
  found = frame.headed("*");
  std::erase_if(found, is_other);
  if (found.size() == 1) return found.front();
  std::vector<std::string> described;
  described.reserve(found.size());
  for (const std::size_t column : found) described.push_back(frame.describe(column));
  if (found.empty()) throw InputError(message("{} needs a column of numbers.", frame.name()));
  throw InputError(message("{}: the values could be in any of the columns {}. {}.", frame.name(),
                           listed(described), remedy));
}

}  // namespace ontosim
