#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "ontosim/base/text.hpp"
#include "ontosim/report/summaries.hpp"
#include "ontosim/tabulate/tables.hpp"
#include "report/text_table.hpp"

namespace ontosim {
namespace {

constexpr std::size_t kMostRelatives = 25;

Table relatives_table(const Relatives& list) {
  const std::vector<Relative>& members = list.members;
  const bool annotations = list.role == Role::terms || list.role == Role::genes;
  Table table(members.size());
  table.add_text("id", [&](std::size_t i) { return members[i].id; });
  if (list.role == Role::terms) table.add_text("branch", [&](std::size_t i) { return members[i].branch; });
  if (list.role != Role::genes)
    table.add("IC", ColumnKind::score, [&](std::size_t i) { return members[i].ic; });
  if (std::ranges::any_of(members, [](const Relative& member) { return !member.links.empty(); })) {
    table.add_text(annotations ? "evidence" : "relation",
                   [&](std::size_t i) { return with_commas_between(members[i].links); });
  }
  return table.add_text("name", [&](std::size_t i) { return members[i].name; });
}

std::string term_lines(const ItemInfo& term) {
  std::string text = term.obsolete ? fmt::format("{}, obsolete\n", term.self.branch)
                                   : fmt::format("{}, IC {}\n", term.self.branch,
                                                 format_number(term.self.ic, ColumnKind::score));
  if (!term.slims.empty()) text += fmt::format("slims: {}\n", printable(listed(term.slims, SIZE_MAX)));
  if (!term.synonyms.empty()) text += fmt::format("\nsynonyms: {}\n", term.synonyms.size());
  for (const auto& [synonym, scope] : term.synonyms)
    text += fmt::format("  {}{}\n", printable(synonym), scope.empty() ? "" : " (" + scope + ")");
  return text;
}

}  // namespace

std::string summary(const InfoResult& result) {
  std::string text;
  bool shortened = false;
  for (const ItemInfo& item : result.items) {
    text += fmt::format("{}{}  {}\n", text.empty() ? "" : "\n", item.self.id, item.self.name);
    if (!item.description.empty() && item.description != item.self.name)
      text += printable(item.description) + "\n";
    if (item.kind == ItemKind::term) text += term_lines(item);
    for (const Relatives& list : item.relatives) {
      const std::size_t most = item.kind == ItemKind::gene ? SIZE_MAX : kMostRelatives;
      text +=
          fmt::format("\n{}{}: {}\n", name_of(list.role), list.role == Role::genes ? " at or below it" : "",
                      with_commas(list.members.size()));
      if (!list.members.empty()) text += aligned(relatives_table(list), most);
      shortened |= list.members.size() > most;
    }
  }
  return shortened ? text + "\nThe table and the JSON have the whole lists.\n" : text;
}

std::string summary(const std::vector<DataSetAtHand>& data_sets) {
  return aligned(data_set_table(data_sets));
}

std::string summary(const Inspection& inspection, const Wording& wording) {
  std::string text =
      fmt::format("{}: {}, for {}\n", inspection.file,
                  inspection.tool.empty() ? inspection.kind : inspection.tool, inspection.use.text(wording));
  for (const auto& [name, count] : inspection.counts)
    text += fmt::format("  {:<7}{}\n", name, with_commas(count));
  std::vector<std::string> taxa;
  for (const auto& [taxon, rows] : inspection.taxa)
    taxa.push_back(fmt::format("{}: {}", taxon, counted(rows, "row")));
  const auto add = [&](std::string_view heading, const std::vector<std::string>& lines) {
    if (!lines.empty()) text += fmt::format("\n{}:\n", heading);
    for (const std::string& line : lines) text += fmt::format("  {}\n", printable(line));
  };
  add("Taxa", taxa);
  add("Read", texts_of(inspection.read, wording));
  add("Fit to the data in use", texts_of(inspection.fit, wording));
  return text;
}

}  // namespace ontosim
