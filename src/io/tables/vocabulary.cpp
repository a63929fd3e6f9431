#include "io/tables/vocabulary.hpp"

#include <algorithm>
#include <set>

#include "base/dates.hpp"
#include "base/strings.hpp"

namespace ontosim {
namespace {

constexpr std::string_view kJoints = ",;/|";
constexpr std::string_view kJointsAndSpace = ",;/| ";

bool has_any(std::string_view cell, std::string_view joints) {
  return std::ranges::any_of(
      cell, [&](char c) { return !is_alphanumeric(c) && joints.find(c) != std::string_view::npos; });
}

std::vector<std::string_view> parts_of(std::string_view cell, std::string_view joints) {
  // 9/2/2022 was SEPT2, while 672/675/5888 are genes.
  if (parse_number(cell.substr(0, cell.find_first_of("/. "))).value_or(0) <= 31 && is_spreadsheet_date(cell))
    return {cell};
  // A bar within a FASTA header joins nothing.
  const bool has_other_joint = cell.find_first_of(",;") != std::string_view::npos;
  std::vector<std::string_view> parts;
  for (std::size_t start = 0, end = 0; start < cell.size(); start = end + 1) {
    for (end = start; end < cell.size() && (joints.find(cell[end]) == std::string_view::npos ||
                                            (cell[end] == '|' && has_other_joint));)
      ++end;
    if (!trim(cell.substr(start, end - start)).empty())
      parts.push_back(trim(cell.substr(start, end - start)));
  }
  return parts;
}

// As in "DNA REPAIR%GOBP%GO:0006281" and "GO:0000724;GO:0000725".
std::string_view first_go_id(std::string_view cell) {
  constexpr std::size_t kLength = std::string_view("GO:0006281").size();
  const std::string_view id = cell.substr(std::min(cell.find("GO:"), cell.size()), kLength);
  return id.size() == kLength && all_digits(id.substr(3)) ? id : std::string_view();
}

}  // namespace

Vocabulary::Meaning Vocabulary::of_whole(std::string_view cell) const {
  using enum Meaning::Way;
  if (cell.empty()) return {};
  if (const Index term = kind_ == ItemKind::gene ? kNone : data_.ontology.find(cell); term != kNone)
    return {id, ItemKind::term, term};
  if (const Genes::Match match = kind_ == ItemKind::term ? Genes::Match() : data_.genes.match(cell);
      !match.genes.empty()) {
    const auto way =
        match.way == Genes::Match::Way::id ? id : (match.way == Genes::Match::Way::alias ? alias : name);
    return {way, ItemKind::gene, match.genes.front(), match.genes.size() > 1};
  }
  const std::vector<Index> terms =
      kind_ == ItemKind::gene ? std::vector<Index>() : data_.ontology.named(cell);
  return terms.empty() ? Meaning() : Meaning{name, ItemKind::term, terms.front(), terms.size() > 1};
}

std::string_view Vocabulary::leading_name(std::string_view cell) const {
  constexpr std::size_t kMostTried = 20;
  const std::string_view term = kind_ == ItemKind::gene ? std::string_view() : first_go_id(cell);
  const bool has_genes = kind_ != ItemKind::term && has_any(cell, kJoints);
  if (term == cell || (term.empty() && !has_genes) || of_whole(cell).is_known()) return cell;
  if (!term.empty()) return term;
  const std::vector<std::string_view> parts = parts_of(cell, kJoints);
  for (const std::string_view part : std::span(parts).first(std::min(kMostTried, parts.size()))) {
    // 3/200 is a ratio, and 1,5 a number.
    if (parts.size() < 3 && all_digits(part) && cell.find("//") == std::string_view::npos &&
        cell.find(';') == std::string_view::npos)
      break;
    if (const Meaning meaning = of_whole(part); meaning.is_sure() && meaning.kind == ItemKind::gene)
      return part;
  }
  return cell;
}

Vocabulary::Meaning Vocabulary::of(std::string_view cell) const { return of_whole(leading_name(cell)); }

bool Vocabulary::is_missing(std::string_view cell) const {
  return is_missing_word(cell) && !of_whole(cell).is_known();
}

std::vector<std::string_view> Vocabulary::names_in(std::string_view cell) const {
  if (!has_any(cell, kJointsAndSpace) || of_whole(cell).is_known()) return {leading_name(cell)};
  const std::vector<std::string_view> parts = parts_of(cell, kJointsAndSpace);
  std::vector<std::string_view> names;
  std::set<std::pair<ItemKind, Index>> seen;
  std::size_t known = 0;
  for (const std::string_view part : parts) {
    const Meaning meaning = of_whole(part);
    known += meaning.is_known() ? 1U : 0U;
    if (!meaning.is_known() || seen.emplace(meaning.kind, meaning.item).second) names.push_back(part);
  }
  const bool is_list =
      2 * known > parts.size() || (known > 0 && cell.find_first_of(",;") != std::string_view::npos &&
                                   parts.size() == parts_of(cell, kJoints).size());
  return is_list ? names : std::vector{leading_name(cell)};
}

}  // namespace ontosim
