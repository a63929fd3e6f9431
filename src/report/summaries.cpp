// Measures, thresholds and comparisons as plain text.
#include "ontosim/report/summaries.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/message.hpp"
#include "report/text_table.hpp"
#include "report/wording.hpp"

namespace ontosim {
namespace {

std::string lines_of(const Facts& facts) {
  std::size_t width = 0;
  for (const auto& [name, value] : facts) width = std::max(width, name.size());
  std::string text;
  for (const auto& [name, value] : facts) text += fmt::format("  {:<{}}  {}\n", name, width, value);
  return text;
}

std::string named_text(const Named& item) { return item.id.empty() ? "none" : item.id + " " + item.name; }

std::string side_text(const ComparedSide& side, const ComparedSide& other, bool assigned) {
  constexpr std::size_t kShown = 10;
  const auto more = [](std::size_t count) {
    return count > kShown
               ? fmt::format("  and {} more; the table, the JSON and the report have all\n", count - kShown)
               : "";
  };
  std::string text = fmt::format("\n{} of {} in {}:\n", assigned ? "Assigned partners" : "Best matches",
                                 side.caption, other.caption);
  for (const Match& match : std::span(side.matches).first(std::min(kShown, side.matches.size()))) {
    text += fmt::format("  {:>8}  {}{}\n", score_text(match.score), named_text(match.own),
                        match.own.id == match.other.id ? " (in both)" : "");
    if (match.own.id == match.other.id || match.other.id.empty()) continue;
    text += fmt::format("      with  {}\n", named_text(match.other));
    if (side.kind != ItemKind::gene_set) text += fmt::format("     under  {}\n", named_text(match.subsumer));
  }
  text += more(side.matches.size()) + fmt::format("\nParticular to {}:{}\n", side.caption,
                                                  side.particular_terms.empty() ? " nothing" : "");
  for (const ParticularTerm& term :
       std::span(side.particular_terms).first(std::min(kShown, side.particular_terms.size()))) {
    text += fmt::format("  {:>9}  {}\n", score_text(term.information), named_text(term.term));
  }
  return text + more(side.particular_terms.size());
}

}  // namespace

std::string catalogue(const Wording& wording) {
  std::string text;
  for (const auto& [title, measures] :
       {std::pair("Between terms (" + wording.option(option("measure")) + ")", term_measures()),
        std::pair("Between genes (" + wording.option(option("combine")) + ")", gene_measures())}) {
    Facts facts;
    for (const MeasureInfo& measure : measures) {
      facts.emplace_back(measure.name, measure.summary);
      facts.emplace_back("", fmt::format("range {}; needs {}; {}{}", measure.range, measure.needs,
                                         measure.is_kernel ? "a kernel; " : "", measure.citation));
    }
    text += fmt::format("{}\n\n{}\n", title, lines_of(facts));
  }
  const auto choices = [](const auto& rows) {
    Facts facts;
    for (const auto& row : rows) facts.emplace_back(row.name, row.summary);
    return lines_of(facts);
  };
  return fmt::format("{}Information content ({})\n\n{}\nPresets ({})\n\n{}", text,
                     wording.option(option("ic")), choices(choices_of(IcModel{}).all),
                     wording.option(option("preset")), choices(choices_of(Preset{}).all));
}

std::string summary(const ThresholdResult& result) {
  std::string text = fmt::format("{}\n\n{}", threshold_answer(result), lines_of(threshold_facts(result)));
  if (result.ranking.empty()) return text;
  return fmt::format("Measures, by how well they separate the pairs:\n\n{}\n{}",
                     aligned(ranking_table(result)), text);
}

std::string summary(const Comparison& comparison, const Similarity& similarity) {
  const auto& [a, b] = comparison.sides;
  std::string head = fmt::format("{}\n{}\n\n{}", comparison_answer(comparison), comparison.what_they_share(),
                                 lines_of(comparison_facts(comparison, similarity)));
  if (a.matches.empty()) return head;
  return fmt::format("{}{}{}", head, side_text(a, b, comparison.assigned),
                     side_text(b, a, comparison.assigned));
}

Notes cluster_lines(const Clustering& clustering) {
  constexpr std::size_t kShown = 20;
  Notes lines;
  for (const Cluster& cluster :
       std::span(clustering.clusters).first(std::min(kShown, clustering.clusters.size()))) {
    lines.push_back(description(fmt::format("{}: size {}, median {}, MAD {}, silhouette {}, coherence p {}",
                                            cluster.label, cluster.size, score_text(cluster.median),
                                            score_text(cluster.mad), score_text(cluster.silhouette),
                                            p_text(cluster.coherence_p))));
  }
  if (clustering.clusters.size() > kShown)
    lines.push_back(description("the table of clusters and the JSON have all of them"));
  return lines;
}

}  // namespace ontosim
