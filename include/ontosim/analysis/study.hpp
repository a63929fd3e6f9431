// The lists of genes to test, and how they are taken from a table of tested genes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ontosim/model/items.hpp"

namespace ontosim {

/// A table of differential expression. NaN stands for what was not tested or not given.
struct Expression {
  std::vector<std::string> genes;
  std::vector<double> p_values;
  std::vector<double> log_fold_changes;
  bool adjusted = true;

  /// Where it holds several: their names, and each row's number among them.
  std::vector<std::string> comparisons;
  std::vector<std::uint32_t> comparison_of;
  /// Without p-values, 0 and 1 stand for chosen and not. Without fold changes, 1 and -1 stand for up and
  /// down.
  bool has_p_values = true;
  bool has_fold_changes = true;
  /// Whether each comparison is a cluster against the rest, whose lowered genes are no markers.
  bool has_markers = false;
  /// Whether its tool leaves out most tested genes, and whether its p-values show that it was filtered.
  bool is_prefiltered = false;
  bool is_cut = false;
};

struct ExpressionOptions {
  /// A gene is significant below this adjusted p-value, and from this absolute log fold change on.
  double cutoff = 0.05;
  double min_log_fold = 0;
  /// Raised and lowered genes are always apart, unless they are pooled. This insists on both lists, also for
  /// markers.
  bool up_and_down_apart = false;
  /// Whether the caller has a universe of its own. Otherwise a table that was filtered is refused.
  bool own_universe = false;
  bool pooled = false;
};

/// Raised or enriched, and lowered or depleted.
enum class Direction { down = -1, none = 0, up = 1 };

/// Lists of study genes, for Fisher's test.
struct Study {
  Groups lists;
  /// By default all annotated genes.
  std::optional<std::vector<std::string>> universe;
  /// By list; may be empty.
  std::vector<Direction> directions;
  /// By list and member, for figures; may be empty.
  std::vector<std::vector<double>> log_fold_changes;
  /// What chose the genes, if p-values did.
  std::optional<ExpressionOptions> selection;
};

/// The significant genes as one list for each comparison and direction, and the tested ones as the universe.
Study study_of(const Expression& table, const ExpressionOptions& options, Notes& notes);

}  // namespace ontosim
