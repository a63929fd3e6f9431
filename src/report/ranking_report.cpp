#include <fmt/format.h>

#include <algorithm>

#include "ontosim/analysis/verdict.hpp"
#include "ontosim/base/text.hpp"
#include "report/charts.hpp"
#include "report/page.hpp"

namespace ontosim {
namespace {

void add_bars(const Ranking& ranking, Page& page) {
  constexpr std::size_t kMostQueries = 5;
  const std::size_t most_bars = ranking.queries.size() == 1 ? 25 : 10;
  for (auto first = ranking.hits.begin(); first != ranking.hits.end() && page.figures() < kMostQueries;) {
    const auto end = std::ranges::upper_bound(first, ranking.hits.end(), first->query, {}, &RankedHit::query);
    const std::string& query = ranking.queries.labels[first->query];
    ChartFrame frame{
        ranking.queries.size() == 1 ? "The best hits" : "The best hits of " + query,
        {"Score", 0, first->score > 0 ? first->score : 1},
        {{fmt::format("p at most {:g}", kSimilarLevel), colour::kBlue}, {"others", colour::kGrey}}};
    std::vector<BarRow> bars;
    for (; first != end && bars.size() < most_bars; ++first) {
      bars.push_back({ranking.candidates.caption(first->candidate), first->score,
                      first->p_value <= kSimilarLevel ? colour::kBlue : colour::kGrey});
      frame.x.low = std::fmin(frame.x.low, first->score);
    }
    page.figure(fmt::format("hits-{}", page.figures() + 1), bar_chart(frame, bars), frame.title + ".");
    first = end;
  }
}

std::string ranking_answer(const Ranking& ranking) {
  constexpr std::size_t kNamed = 5;
  const std::string candidates = counted(ranking.candidates.size(), "candidate");
  if (ranking.queries.size() > 1 || ranking.hits.empty())
    return fmt::format("{} were ranked for each of {}.", candidates, counted(ranking.queries.size(), "set"));
  std::vector<std::string> best;
  for (const RankedHit& hit : std::span(ranking.hits).first(std::min(kNamed, ranking.hits.size())))
    best.push_back(ranking.candidates.caption(hit.candidate));
  const bool by_terms = ranking.queries.kind == ItemKind::term_set;
  return fmt::format("Of {}, most like the {}: {}.", candidates,
                     counted(ranking.queries.members.front().size(), by_terms ? "term" : "seed"),
                     fmt::join(best, "; "));
}

}  // namespace

Report report(const Ranking& ranking, const Similarity& similarity, const Provenance& provenance) {
  constexpr std::size_t kMostRows = 500;
  Page page("What else is like this?", ranking_answer(ranking));
  add_bars(ranking, page);
  const std::size_t most_each = std::clamp<std::size_t>(kMostRows / ranking.queries.size(), 3, 100);
  std::vector<std::size_t> shown;
  for (std::size_t i = 0; i < ranking.hits.size(); ++i) {
    if (ranking.hits[i].rank <= most_each) shown.push_back(i);
  }
  Table hits = hit_table(ranking);
  const Column terms = hits.columns.at(hits.columns.size() - 2);
  std::erase_if(hits.columns, [&](const Column& column) {
    return column.name == "terms" || (column.name == "query" && ranking.queries.size() == 1);
  });
  page.heading("The best hits");
  page.paragraph("A p-value is for one candidate. Among thousands, some reach a small one by chance.");
  page.table(hits.with_only(shown), kMostRows);
  std::vector<std::string> ids;
  for (const std::size_t row : std::span(shown).first(std::min(kMostRows, shown.size()))) {
    const std::string text = terms.text(row);
    ids.push_back(text.substr(0, text.find(',')));
  }
  page.glossary(ranking.data, ids);
  if (!ranking.seeds.empty()) {
    page.heading("Do the seeds find each other?");
    page.paragraph(
        "Where each seed would rank if it were left out. One that ranks far down does not belong with the "
        "others.");
    page.table(seed_table(ranking), kMostRows);
  }
  page.missing(ranking.queries.missing);
  return page.finish(
      fmt::format("{} {} P-values compare each score with those of random queries of that size and random "
                  "candidates that "
                  "are annotated as deeply, and are not adjusted.",
                  scoring_methods(similarity),
                  ranking.queries.kind == ItemKind::gene_set
                      ? "Candidates were ranked by their mean score with the seeds."
                      : fmt::format("Candidates were ranked by their score with the query's terms{}.",
                                    similarity.options().rows_are_queries
                                        ? ", in the form for queries, which weighs terms by IC"
                                        : "")),
      provenance);
}

}  // namespace ontosim
