// Reports on enriched terms, and on groups of terms.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numbers>

#include "model/contents.hpp"
#include "ontosim/base/text.hpp"
#include "report/charts.hpp"
#include "report/page.hpp"
#include "report/picture_data.hpp"

namespace ontosim {
namespace {

void add_dot_plots(const Enrichment& result, Page& page) {
  constexpr std::size_t kMostTerms = 25;
  constexpr std::size_t kMostLists = 8;
  std::vector<std::vector<DotRow>> by_list(result.lists.size());
  for (const EnrichedTerm& term : result.terms) {
    if (by_list[term.list].size() == kMostTerms) continue;
    const double genes = result.by_scores() ? static_cast<double>(term.annotated) : term.significant;
    by_list[term.list].push_back(
        {term.name.empty() ? term.term : term.name, -term.log_adjusted / std::numbers::ln10, genes,
         result.by_scores() ? fmt::format("{:g}", genes)
                            : fmt::format("{:g}, {:.1f}\u00D7", genes, genes / term.expected)});
  }
  std::size_t drawn = 0;
  for (std::size_t list = 0; list < by_list.size() && drawn < kMostLists; ++list) {
    if (by_list[list].empty()) continue;
    ++drawn;
    const ChartFrame frame{"Enriched terms",
                           {result.options.adjust == Adjustment::none ? "-log10 p" : "-log10 adjusted p", 0,
                            1.3 * by_list[list].front().value}};
    page.figure(
        by_list.size() == 1 ? "dots" : fmt::format("dots-{}", list + 1), dot_chart(frame, by_list[list]),
        fmt::format("The best terms of {}. A dot's area shows its number of genes, which stands beside it{}.",
                    result.lists[list].name, result.by_scores() ? "" : " with the fold enrichment"));
  }
}

std::string enrichment_methods(const Enrichment& result, const Model& model) {
  const EnrichOptions& options = result.options;
  const std::map<Adjustment, std::string> adjustments{
      {Adjustment::benjamini_hochberg, "were adjusted by the Benjamini-Hochberg method"},
      {Adjustment::benjamini_yekutieli, "were adjusted by the Benjamini-Yekutieli method"},
      {Adjustment::holm, "were adjusted by Holm's method"},
      {Adjustment::bonferroni, "were adjusted by Bonferroni's method"},
      {Adjustment::none, "were not adjusted"}};
  return fmt::format(
      "{} Terms were tested by the {} algorithm of topGO (Alexa et al. 2006, Bioinformatics 22:1600) with "
      "the one-sided {} test, in a universe of {}. "
      "The p-values of all {} with {}{} or more genes {}, and those at or below {:g} are reported.",
      model_methods("Enrichment", model), options.algorithm.name(),
      result.by_scores() ? "Kolmogorov-Smirnov" : "Fisher's exact",
      counted(result.universe.annotated, "annotated gene"), counted(result.terms_tested, "term"),
      result.method.max_size ? fmt::format("at most {} and ", *result.method.max_size) : "",
      result.method.min_size, adjustments.at(options.adjust), options.cutoff);
}

Items grouped_terms(const Reduction& result, const Model& model) {
  Items terms{.kind = ItemKind::term};
  for (const TermGroup& group : result.groups) {
    for (const Index term : group.members) {
      terms.indices.push_back(term);
      terms.labels.emplace_back(model.contents().ontology().names[term]);
    }
  }
  return terms;
}

void add_cut_figure(const Reduction& result, std::size_t terms, Page& page) {
  Plot plot{{"Groups", 0, static_cast<double>(terms)}, {{{}, {colour::kBlue, 2}}}};
  for (const auto& [cut, groups] : result.response)
    plot.lines.front().points.push_back({cut, static_cast<double>(groups)});
  const Mark mark{fmt::format("{:g}: {}", result.options.similarity, counted(result.groups.size(), "group")),
                  result.options.similarity, true};
  page.figure(
      "cut",
      line_chart({"Groups against the cut", {"Similarity at which the tree is cut"}, {}, {mark}}, plot),
      "A higher cut gives more groups, and tighter ones.");
}

void add_groups(const Reduction& result, const Similarity& similarity, Page& page,
                const Execution& execution) {
  if (result.groups.empty()) return;
  page.heading("Groups of similar terms");
  std::vector<Block> blocks;
  for (const TermGroup& group : result.groups)
    blocks.push_back({group.name.empty() ? group.term : group.name, group.members.size(),
                      blocks.size() % 2 == 0 ? colour::kBlue : colour::kOrange});
  page.figure("treemap", treemap("Groups of terms", blocks),
              "Each group under the name of its best term. Its area shows its number of terms.");
  const Items terms = grouped_terms(result, similarity.model());
  const Matrix<float> overview = overview_of(Closeness(similarity), terms, execution);
  const bool whole = terms.size() == overview.rows();
  page.figure("heat-map",
              heat_map({"Similarity of the terms",
                        overview.view(),
                        {},
                        whole ? std::span(terms.labels) : std::span<const std::string>(),
                        {},
                        counted(terms.size(), "term"),
                        whole ? "Similarity" : "Mean similarity",
                        blocks}),
              "The terms, group by group and best group first. The largest groups are labelled.");
  if (!result.response.empty()) add_cut_figure(result, terms.size(), page);
  page.table(group_table(result), 500, "The groups");
}

std::string reduction_methods(const Reduction& result) {
  return fmt::format(
      "Within each branch, terms were grouped by average linkage while their mean similarity was at least "
      "{:g}. Each group was named by its term with the best "
      "score; ties went to the term with more genes, and then to the lower ID.",
      result.options.similarity);
}

}  // namespace

Report report(const Enrichment& result, const Reduction* reduction, const Similarity& similarity,
              const Provenance& provenance, const Execution& execution) {
  Page page(
      "Enriched terms",
      fmt::format("{} at p{} at most {:g}, of {} tested{}.", counted(result.terms.size(), "result"),
                  result.options.adjust == Adjustment::none ? "" : " adjusted", result.options.cutoff,
                  counted(result.terms_tested, "term"),
                  result.lists.size() > 1 ? " in each of " + counted(result.lists.size(), "list") : ""));
  std::vector<GeneCounts> counts = result.lists;
  if (!result.by_scores()) counts.insert(counts.begin(), result.universe);
  Table genes(counts.size());
  genes.add_text("genes", [&](std::size_t i) { return counts[i].name; });
  for (const auto& [name, member] :
       {std::pair("given", &GeneCounts::given), std::pair("recognised", &GeneCounts::recognised),
        std::pair("annotated", &GeneCounts::annotated)}) {
    genes.add(name, ColumnKind::count,
              [&counts, field = member](std::size_t i) { return static_cast<double>(counts[i].*field); });
  }
  page.table(genes, 30);
  add_dot_plots(result, page);
  if (reduction != nullptr) add_groups(*reduction, similarity, page, execution);

  page.heading("Terms");
  Table terms = enrichment_table(result);
  if (terms.columns.back().name == "gene_names") terms.columns.pop_back();
  terms.columns.back().text = [&](std::size_t i) {
    std::string names;
    for (const Index gene : result.terms[i].genes)
      names += result.lists[result.terms[i].list].genes.caption(gene) + " ";
    return fitted(names, 500);
  };
  page.table(terms, 500);
  std::vector<std::string> ids;
  ids.reserve(result.terms.size());
  for (const EnrichedTerm& term : result.terms) ids.push_back(term.term);
  page.glossary(similarity.model().data(), ids);
  page.missing(result.missing);
  const std::string methods = enrichment_methods(result, similarity.model());
  return page.finish(reduction == nullptr
                         ? methods
                         : fmt::format("{} {} {}", methods, measure_methods(similarity, ItemKind::term),
                                       reduction_methods(*reduction)),
                     provenance);
}

Report report(const Reduction& result, const Similarity& similarity, const Provenance& provenance,
              const Execution& execution) {
  Page page("A list of terms, made short",
            fmt::format("{} in {}, at a similarity of {:g} ({}).",
                        counted(grouped_terms(result, similarity.model()).size(), "term"),
                        counted(result.groups.size(), "group"), result.options.similarity,
                        measure_label(similarity, ItemKind::term)));
  add_groups(result, similarity, page, execution);
  page.table(reduction_table(result), 1000, "The terms and their groups");
  std::vector<std::string> ids;
  for (const TermGroup& group : result.groups) ids.push_back(group.term);
  for (const MissingItem& item : result.missing) ids.push_back(item.label);
  page.glossary(similarity.model().data(), ids);
  page.missing(result.missing);
  return page.finish(scoring_methods(similarity, ItemKind::term) + " " + reduction_methods(result),
                     provenance);
}

}  // namespace ontosim
