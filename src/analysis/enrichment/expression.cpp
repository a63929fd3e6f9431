#include <fmt/format.h>

#include <algorithm>

#include "ontosim/analysis/enrichment.hpp"
#include "ontosim/base/text.hpp"
#include "ontosim/numeric/statistics.hpp"

namespace ontosim {

Study study_of(const Expression& table, const ExpressionOptions& options, Notes& notes) {
  if (!(options.cutoff > 0 && options.cutoff <= 1) || options.min_log_fold < 0)
    throw UsageError("--de-cutoff must be above 0 and at most 1, and --min-log-fold at least 0.");
  const bool uses_folds = options.up_and_down_apart || options.min_log_fold > 0;
  if (uses_folds &&
      std::ranges::all_of(table.log_fold_changes, [](double fold) { return std::isnan(fold); })) {
    throw InputError("--up-down and --min-log-fold need a column logFC or log2FoldChange.");
  }
  const std::vector<double> adjusted = table.adjusted ? table.p_values : benjamini_hochberg(table.p_values);
  Study study{options.up_and_down_apart ? Groups{{"up"}, {"down"}} : Groups{{"study"}},
              std::vector<std::string>()};
  std::size_t significant = 0;
  std::size_t without_fold = 0;
  for (std::size_t i = 0; i < table.genes.size(); ++i) {
    if (std::isnan(adjusted[i])) continue;
    study.universe->push_back(table.genes[i]);
    const double fold = table.log_fold_changes[i];
    if (uses_folds && adjusted[i] < options.cutoff && std::isnan(fold)) ++without_fold;
    if (adjusted[i] >= options.cutoff ||
        (uses_folds && !(std::abs(fold) >= options.min_log_fold && fold != 0)))
      continue;
    study.lists[options.up_and_down_apart && fold < 0 ? 1 : 0].members.push_back(table.genes[i]);
    ++significant;
  }
  std::string counts = fmt::format(
      "{} of {} are significant at an adjusted p below {:g}{}; {} without a p-value count as not tested",
      with_commas(significant), counted(study.universe->size(), "tested gene"), options.cutoff,
      table.adjusted ? "" : " (the table has none, so by Benjamini and Hochberg)",
      with_commas(table.genes.size() - study.universe->size()));
  if (options.min_log_fold > 0) counts += fmt::format("; --min-log-fold is {:g}", options.min_log_fold);
  if (without_fold > 0)
    counts += fmt::format("; {} below the cutoff left out for lack of a fold change",
                          counted(without_fold, "gene"));
  if (significant == 0)
    throw InputError(counts + ". Loosen the cutoffs, such as --de-cutoff, or rank the genes with --scores.");
  if (significant == study.universe->size() && !options.own_universe)
    throw InputError(
        "every gene of the table is significant, so it is no universe. Give the whole table, or --universe.");
  notes.push_back(counts);
  return study;
}

}  // namespace ontosim
