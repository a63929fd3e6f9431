#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "report/charts.hpp"
#include "report/page.hpp"

namespace ontosim {
namespace {

void add_bars(const SlimMapping& mapping, std::span<const SlimTerm> terms, Page& page) {
  constexpr std::size_t kMostBars = 25;
  const std::string noun = noun_of(mapping.items.kind);
  const bool has_background = mapping.items.kind == ItemKind::gene;
  std::vector<BarRow> bars;
  double longest = 0;
  for (const SlimTerm& term : terms) {
    const bool is_other = term.id.empty();
    if (term.members.empty() || (bars.size() >= kMostBars && !is_other)) continue;
    bars.push_back({fmt::format("{} ({})", fitted(term.name.empty() ? term.id : term.name, 360),
                                with_commas(term.members.size())),
                    term.share, is_other ? colour::kGrey : colour::kBlue, term.background_share});
    longest = std::fmax(longest, std::fmax(term.share, term.background_share));
  }
  const std::string& branch = terms.front().branch;
  ChartFrame frame{fmt::format("{} in {}", mapping.slim, branch),
                   {fmt::format("Share of the {}s in {}", noun, branch), 0, longest, true}};
  if (has_background) frame.keys = {{"these genes", colour::kBlue}, {"all annotated genes", colour::kOrange}};
  page.figure(
      fmt::format("slim-{}", page.figures() + 1), bar_chart(frame, bars),
      fmt::format(
          "The largest slim terms in {}, with their numbers of {}s. A {} counts under every slim term "
          "above it, and under 'other' if there is none.",
          branch, noun, noun));
}

}  // namespace

Report report(const SlimMapping& mapping, const Model& model, const Provenance& provenance) {
  const std::string items = counted(mapping.items.size(), noun_of(mapping.items.kind));
  Page page(fmt::format("{} by broad function", items),
            fmt::format("{}, sorted under {}.", items, mapping.slim));
  for (auto first = mapping.terms.begin(); first != mapping.terms.end();) {
    const auto other =
        std::find_if(first, mapping.terms.end(), [](const SlimTerm& term) { return term.id.empty(); });
    add_bars(mapping, {first, other + 1}, page);
    first = other + 1;
  }
  Table table = slim_table(mapping);
  const Column members = table.columns.back();
  std::erase_if(table.columns,
                [](const Column& column) { return is_among(column.name, "terms genes gene_names"); });
  table.add_text(noun_of(mapping.items.kind) + "s", [&](std::size_t i) {
    std::string names = fitted(members.text(i), 400);
    std::ranges::replace(names, ',', ' ');
    return names;
  });
  page.table(table, 500, "All slim terms");
  std::vector<std::string> used;
  for (const SlimTerm& term : mapping.terms) {
    if (!term.members.empty()) used.push_back(term.id);
  }
  page.glossary(model.data(), used);
  page.missing(mapping.missing);
  return page.finish(model_methods(fmt::format("The mapping to {}", mapping.slim), model), provenance);
}

}  // namespace ontosim
