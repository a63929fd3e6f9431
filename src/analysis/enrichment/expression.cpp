// From a table of tested genes to a study.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/arrays.hpp"
#include "base/message.hpp"
#include "base/strings.hpp"
#include "base/tally.hpp"
#include "ontosim/analysis/enrichment.hpp"
#include "ontosim/numeric/statistics.hpp"

namespace ontosim {
namespace {

class StudyMaker {
 public:
  StudyMaker(const Expression& table, const ExpressionOptions& options)
      : table_(table),
        options_(options),
        has_directions_(
            std::ranges::any_of(table.log_fold_changes, [](double fold) { return !std::isnan(fold); })),
        is_apart_(has_directions_ && !options.pooled),
        only_raised_(is_apart_ && table.has_markers && !table.comparisons.empty() &&
                     !options.up_and_down_apart),
        members_(2 * std::max<std::size_t>(1, table.comparisons.size())),
        folds_(members_.size()) {
    if (!(options.cutoff > 0 && options.cutoff <= 1) || options.min_log_fold < 0)
      throw UsageError(message("{} must be above 0 and at most 1, and {} at least 0.", option("de_cutoff"),
                               option("min_log_fold")));
    if (options.pooled && options.up_and_down_apart)
      throw UsageError(message("{} and {} contradict each other.", flag("pool"), flag("up_down")));
    if ((options.up_and_down_apart || options.pooled) && !has_directions_)
      throw InputError(message("{} and {} need a column such as logFC. Name it with {}.", flag("up_down"),
                               flag("pool"), option("direction_column")));
    if (options.min_log_fold > 0 && !(has_directions_ && table.has_fold_changes))
      throw InputError(message("{} needs a column of fold changes, such as logFC. Name it with {}.",
                               option("min_log_fold"), option("direction_column")));
    const std::vector<double> adjusted = adjusted_p_values();
    for (std::size_t row = 0; row < table.genes.size(); ++row) add(row, adjusted[row]);
  }

  Study finish(Notes& notes) {
    const Message counts = describe();
    if (significant_ == 0)
      throw InputError(counts + message(". Loosen the cutoffs, such as {}, or rank the genes with {}.",
                                        option("de_cutoff"), option("scores")));
    notes.push_back(description(counts));
    left_out_.report({}, "gene", notes);
    Study study;
    if (table_.has_p_values) study.selection = options_;
    Tally empty;
    for (std::size_t i = 0; i < members_.size(); i += is_apart_ && !only_raised_ ? 1U : 2U) {
      const bool is_wanted = options_.up_and_down_apart && table_.comparisons.empty();
      if (members_[i].empty() && !is_wanted) {
        empty.add("without a significant gene", name_of(i));
        continue;
      }
      study.lists.push_back({name_of(i), std::move(members_[i])});
      if (has_directions_ && table_.has_fold_changes) study.log_fold_changes.push_back(std::move(folds_[i]));
      study.directions.push_back(is_apart_ ? (i % 2 == 0 ? Direction::up : Direction::down)
                                           : Direction::none);
    }
    if (!table_.comparisons.empty()) empty.report({}, "list", notes);
    if (!options_.own_universe) study.universe = universe(notes);
    return study;
  }

 private:
  std::size_t comparison_of(std::size_t row) const {
    return table_.comparisons.empty() ? 0 : table_.comparison_of[row];
  }

  // Within each comparison.
  std::vector<double> adjusted_p_values() const {
    std::vector<double> adjusted = table_.p_values;
    if (table_.adjusted) return adjusted;
    const Lists<Index> rows = group_into_lists<Index>(members_.size() / 2, [&](auto emit) {
      for (Index row = 0; row < adjusted.size(); ++row) emit(comparison_of(row), row);
    });
    for (std::size_t i = 0; i < rows.size(); ++i) {
      std::vector<double> own;
      for (const Index row : rows[i]) own.push_back(adjusted[row]);
      own = benjamini_hochberg(own);
      for (std::size_t j = 0; j < own.size(); ++j) adjusted[rows[i][j]] = own[j];
    }
    return adjusted;
  }

  void add(std::size_t row, double p) {
    if (std::isnan(p)) return;
    tested_.push_back(table_.genes[row]);
    if (p >= options_.cutoff) return;
    ++below_cutoff_;
    const double fold = has_directions_ ? table_.log_fold_changes[row] : NAN;
    if ((is_apart_ && (std::isnan(fold) || fold == 0)) || (options_.min_log_fold > 0 && std::isnan(fold))) {
      left_out_.add(NoteKind::missing, "below the cutoff left out for lack of a fold change",
                    table_.genes[row]);
    } else if (only_raised_ && fold < 0) {
      left_out_.add(NoteKind::count,
                    message("below the cutoff left out, as lowered genes are no markers; {} tests them too",
                            flag("up_down")));
    } else if (!(std::abs(fold) < options_.min_log_fold)) {
      const std::size_t list = 2 * comparison_of(row) + (is_apart_ && fold < 0 ? 1 : 0);
      members_[list].push_back(table_.genes[row]);
      folds_[list].push_back(fold);
      ++significant_;
    }
  }

  std::string name_of(std::size_t list) const {
    const std::string direction = list % 2 == 0 ? "up" : "down";
    if (table_.comparisons.empty()) return is_apart_ ? direction : "study";
    return table_.comparisons[list / 2] + (is_apart_ && !only_raised_ ? " " + direction : "");
  }

  Message describe() const {
    const std::string noun = table_.comparisons.empty() ? "tested gene" : "tested row";
    Message text = fmt::format("{} of {} are {}", with_commas(significant_), counted(tested_.size(), noun),
                               table_.has_p_values ? "significant" : "in the study");
    if (table_.has_p_values) {
      text += fmt::format(" at an adjusted p below {:g}{}; {} without a p-value count as not tested",
                          options_.cutoff,
                          table_.adjusted ? "" : " (the table has none, so by Benjamini and Hochberg)",
                          with_commas(table_.genes.size() - tested_.size()));
    }
    if (options_.min_log_fold > 0)
      text += message("; {} is {}", option("min_log_fold"), options_.min_log_fold);
    if (is_apart_ && !only_raised_)
      text += message("; the raised and the lowered are kept apart, unless you add {}", flag("pool"));
    return text;
  }

  // Empty stands for all annotated genes.
  std::optional<std::vector<std::string>> universe(Notes& notes) {
    const bool is_filtered = table_.is_cut || below_cutoff_ == tested_.size();
    if (is_filtered && !table_.has_p_values) return std::nullopt;
    const std::size_t rows = tested_.size();
    if (!table_.comparisons.empty()) sort_unique(tested_);
    const bool lacks_genes =
        !table_.comparisons.empty() &&
        (table_.is_prefiltered || 10 * rows < 9 * tested_.size() * table_.comparisons.size());
    if (table_.has_markers && (is_filtered || lacks_genes)) {
      notes.push_back(
          caution(message("a table of markers lacks most tested genes, so it is no universe; {} gives those "
                          "that the cells express",
                          option("universe"))));
      return std::nullopt;
    }
    if (is_filtered) {
      throw InputError(
          message("{}, so it was filtered, and is no universe. Give the whole table, or {}.",
                  table_.is_cut ? "the table has no large p-value" : "every gene of the table is significant",
                  option("universe")));
    }
    return std::move(tested_);
  }

  const Expression& table_;
  const ExpressionOptions& options_;
  bool has_directions_;
  bool is_apart_;
  bool only_raised_;
  /// For each comparison, the raised genes and then the lowered ones.
  std::vector<std::vector<std::string>> members_;
  std::vector<std::vector<double>> folds_;
  std::vector<std::string> tested_;
  std::size_t below_cutoff_ = 0;
  std::size_t significant_ = 0;
  Tally left_out_;
};

}  // namespace

Study study_of(const Expression& table, const ExpressionOptions& options, Notes& notes) {
  return StudyMaker(table, options).finish(notes);
}

}  // namespace ontosim
