#include <fmt/format.h>

#include <algorithm>

#include "report/charts.hpp"
#include "report/page.hpp"

namespace ontosim {
namespace {

void add_shared_terms(const Comparison& comparison, Page& page) {
  constexpr std::size_t kMostBars = 15;
  if (comparison.shared_terms.empty()) return;
  std::vector<SharedTerm> terms = comparison.shared_terms;
  std::ranges::stable_sort(terms, std::greater{}, &SharedTerm::share);
  terms.resize(std::min(kMostBars, terms.size()));
  ChartFrame frame{"What they share", {"Share of their relatedness", 0, terms.front().share, true}};
  std::vector<BarRow> bars;
  for (const SharedTerm& shared : terms) {
    const auto key = static_cast<std::size_t>(std::ranges::find(frame.keys, shared.branch, &Key::label) -
                                              frame.keys.begin());
    if (key == frame.keys.size()) frame.keys.push_back({shared.branch, block_colour(key)});
    bars.push_back(
        {shared.term.name.empty() ? shared.term.id : shared.term.name, shared.share, block_colour(key)});
  }
  page.heading("What they share");
  page.figure("shared", bar_chart(frame, bars),
              "The terms that carry most of their relatedness. The rest is spread over broader ones.");
  page.table(shared_table(comparison), 200, "All these terms");
}

void add_matches(const Comparison& comparison, Page& page) {
  constexpr std::size_t kMostBars = 30;
  const auto& [a, b] = comparison.sides;
  const std::string noun = a.kind == ItemKind::gene_set ? "gene" : "term";
  const std::string title = comparison.assigned ? "Optimal assignment" : "Best matches";
  ChartFrame frame{title,
                   {comparison.assigned ? "Similarity to the assigned partner, if any"
                                        : "Similarity to the best match on the other side"}};
  std::vector<BarRow> bars;
  for (const auto& [side, ink] : {std::pair(&a, colour::kBlue), std::pair(&b, colour::kOrange)}) {
    frame.keys.push_back({fmt::format("{}s of {}", noun, fitted(side->caption, 120)), ink});
    // Evenly through the ranks, so that a long list still shows its whole spread.
    const std::size_t shown = std::min(kMostBars, side->matches.size());
    for (std::size_t i = 0; i < shown; ++i) {
      const Match& match =
          side->matches[i * (side->matches.size() - 1) / std::max<std::size_t>(1, shown - 1)];
      bars.push_back({match.own.name.empty() ? match.own.id : match.own.name, match.score, ink});
      frame.x = {frame.x.label, std::fmin(frame.x.low, match.score), std::fmax(frame.x.high, match.score)};
    }
  }
  page.heading(title);
  const bool thinned = bars.size() < a.matches.size() + b.matches.size();
  page.figure(
      "matches", bar_chart(frame, bars),
      fmt::format(
          "How well each {} is matched on the other side.{}", noun,
          thinned ? fmt::format(" At most {} a side are shown, spread evenly from best to worst.", kMostBars)
                  : ""));
  page.table(match_table(comparison), 1000);

  page.heading("Particular terms");
  page.paragraph(
      "The most specific terms that one side has and the other lacks, with the information that each adds.");
  page.table(particular_table(comparison), 1000);
}

}  // namespace

Report report(const Comparison& comparison, const Similarity& similarity, const Provenance& provenance) {
  const auto& [a, b] = comparison.sides;
  Page page(fmt::format("{} compared with {}", a.caption, b.caption),
            comparison_answer(comparison) + " " + comparison.what_they_share());
  page.facts(comparison_facts(comparison, similarity));

  add_shared_terms(comparison, page);
  if (!a.matches.empty()) add_matches(comparison, page);
  std::vector<std::string> terms;
  terms.reserve(comparison.shared_terms.size());
  for (const SharedTerm& shared : comparison.shared_terms) terms.push_back(shared.term.id);
  for (const ComparedSide& side : comparison.sides) {
    for (const Match& match : side.matches) terms.push_back(match.own.id);
  }
  page.glossary(similarity.model().data(), terms);
  page.missing(comparison.missing);
  return page.finish(comparison_methods(comparison, similarity), provenance);
}

}  // namespace ontosim
