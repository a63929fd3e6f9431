// The methods paragraph of an enrichment, with every cutoff that was used.
#include <fmt/format.h>

#include <map>

#include "numeric/gsea.hpp"
#include "ontosim/base/text.hpp"
#include "report/enrichment_parts.hpp"

namespace ontosim {
namespace {

std::string selection_methods(const Enrichment& result) {
  if (!result.selection) return {};
  const ExpressionOptions& chosen = *result.selection;
  const auto has = [&](Direction direction) {
    return std::ranges::find(result.lists, direction, &GeneCounts::direction) != result.lists.end();
  };
  std::string text = fmt::format(" Genes were selected at an adjusted p below {:g}", chosen.cutoff);
  if (chosen.min_log_fold > 0)
    text += fmt::format(" and an absolute log fold change of at least {:g}", chosen.min_log_fold);
  if (chosen.pooled) return text + ", and raised and lowered genes were tested together.";
  if (has(Direction::up) && has(Direction::down))
    return text + ", and raised and lowered genes were tested apart.";
  return text + (has(Direction::up) ? ", and the raised genes were tested." : ".");
}

std::string test_methods(const Enrichment& result) {
  const std::string universe = counted(result.universe.annotated, "annotated gene");
  if (result.method.test == Test::gsea) {
    return fmt::format(
        "Terms were tested by preranked GSEA (Subramanian et al. 2005, PNAS 102:15545) with weight 1, on a "
        "ranking of "
        "{}. P-values came from {} random gene sets (seed {}), and small ones from multilevel splitting "
        "(Korotkevich et al. 2019, bioRxiv, doi:10.1101/060012).",
        counted(result.lists.front().scores.size(), "gene"), with_commas(GseaNull::kSamples),
        result.options.seed);
  }
  if (result.method.test == Test::fisher)
    return fmt::format("Terms were tested by the one-sided Fisher's exact test, in a universe of {}.",
                       universe);
  return fmt::format(
      "Terms were tested by the one-sided Kolmogorov-Smirnov test, on a ranking of {} with the {} scores "
      "first.",
      universe, result.options.decreasing ? "largest" : "smallest");
}

std::string algorithm_methods(const EnrichOptions& options) {
  if (options.algorithm == Algorithm::classic) return {};
  if (options.algorithm == Algorithm::parentchild) {
    return fmt::format(
        " Each term was tested within the {} of its parents' genes (Grossmann et al. 2007, Bioinformatics "
        "23:3024).",
        options.intersect_parents ? "intersection" : "union");
  }
  const bool has_cutoff = options.algorithm == Algorithm::elim;
  return fmt::format(
      " The graph was taken into account by the {} algorithm of topGO (Alexa et al. 2006, Bioinformatics "
      "22:1600){}.",
      options.algorithm.name(),
      has_cutoff ? fmt::format(", at a cutoff of {:g}", EnrichOptions::kElimCutoff) : "");
}

std::string size_methods(const Enrichment& result) {
  const EnrichMethod& method = result.method;
  std::string text = method.max_size ? fmt::format("{} to {}", method.min_size, with_commas(*method.max_size))
                                     : fmt::format("{} or more", method.min_size);
  text += " genes of the universe";
  if (method.max_size_in_genome)
    text += fmt::format(" (and at most {} of all annotated genes)", with_commas(*method.max_size_in_genome));
  return text + (method.counts_only_hit_terms ? " and a gene of the list" : "");
}

}  // namespace

std::string enrichment_methods(const Enrichment& result, const Model& model) {
  const std::map<Adjustment, std::string> adjustments{
      {Adjustment::benjamini_hochberg, "adjusted by the Benjamini-Hochberg method"},
      {Adjustment::benjamini_yekutieli, "adjusted by the Benjamini-Yekutieli method"},
      {Adjustment::holm, "adjusted by Holm's method"},
      {Adjustment::bonferroni, "adjusted by Bonferroni's method"},
      {Adjustment::none, "not adjusted"}};
  const bool has_one_count = result.lists.size() == 1 || !result.method.counts_only_hit_terms;
  return fmt::format(
      "{}{} {}{} The p-values of the {} with {} were {}{}, and those at or below {:g} are reported.",
      model_methods("Enrichment", model), selection_methods(result), test_methods(result),
      algorithm_methods(result.options),
      has_one_count ? counted(result.lists.front().tests, "term") : "terms", size_methods(result),
      adjustments.at(result.options.adjust), result.lists.size() > 1 ? " for each list" : "",
      result.options.cutoff);
}

std::string reduction_methods(const Reduction& result, const Similarity& similarity) {
  using Method = Reduction::Method;
  const std::string cutoff =
      result.options.cutoff ? fmt::format(" Terms above {:g} were left out.", *result.options.cutoff) : "";
  if (result.method == Method::similarity) {
    return fmt::format(
        "{} Within each branch, terms were grouped by average linkage while their mean similarity was at "
        "least "
        "{:g}. Each group was named by its term with the best score.{}",
        measure_methods(similarity, ItemKind::term), result.options.similarity, cutoff);
  }
  const std::string filing = fmt::format(
      "at least half of its {}genes, or at least a quarter if that share and their similarity ({}) added up "
      "to 0.6",
      result.method == Method::annotations ? "annotated " : "", name_or_empty(similarity.options().measure));
  if (result.method != Method::retesting) {
    return fmt::format(
        "Terms were taken in the order of their scores. Each represented itself, unless a better one had "
        "{}.{}",
        filing, cutoff);
  }
  return fmt::format(
      "Representative terms were chosen for each list, direction and branch by taking the best term, setting "
      "its genes "
      "aside and testing the others again, for as long as one passed Bonferroni's correction. More were "
      "added while "
      "over a fifth of the significant terms shared less than a third of their genes with every "
      "representative. Each "
      "other term was filed under a representative that had {}.",
      filing);
}

}  // namespace ontosim
