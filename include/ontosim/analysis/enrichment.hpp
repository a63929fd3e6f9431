// Which terms are over-represented in a list of genes, by topGO's algorithms (Alexa et al. 2006).
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ontosim/numeric/statistics.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

/// Raised or enriched, and lowered or depleted.
enum class Direction { down = -1, none = 0, up = 1 };

/// Lists of study genes, for Fisher's test.
struct Study {
  Groups lists;
  /// By default all annotated genes.
  std::optional<std::vector<std::string>> universe;
  /// By list; may be empty.
  std::vector<Direction> directions;
};

struct GeneScore {
  std::string gene;
  double value;
};

/// How the graph is taken into account. docs/enrichment.md defines them.
enum class Algorithm { classic, elim, weight, weight01, lea, parentchild };
const Choices& choices_of(Algorithm);

struct EnrichOptions {
  OneOf<Algorithm> algorithm = Algorithm::classic;
  /// Over all terms within the size limits, for each list apart.
  OneOf<Adjustment> adjust = Adjustment::benjamini_hochberg;
  /// Terms whose adjusted p-value is above this are not listed.
  double cutoff = 0.05;
  /// In genes of the universe. Smaller terms take no part; larger ones are only left out of the result.
  std::uint64_t min_size = 5;
  std::optional<std::uint64_t> max_size;
  /// For parentchild: whether the parents' genes are intersected instead of joined.
  bool intersect_parents = false;
  /// For scores: whether large ones are the interesting ones.
  bool decreasing = false;
  bool strict = false;

  Settings settings() const;
};

struct EnrichedTerm {
  std::uint32_t list;
  std::string term;
  std::string name;
  std::string branch;
  std::size_t annotated;
  /// NaN for scores.
  double significant;
  double expected;
  /// Natural logarithms, since p-values can be far below the smallest double.
  double log_p;
  double log_adjusted;
  /// The genes of the list, and of the universe, that have a term in this branch.
  std::size_t study_size;
  std::size_t universe_size;
  /// The study genes at or below the term; for scores, its 20 best genes. They are positions in the list's
  /// `genes`.
  std::vector<std::uint32_t> genes;
};

/// How many names were given, how many distinct genes they are, and how many of those are tested.
struct GeneCounts {
  std::string name;
  std::size_t given = 0;
  std::size_t recognised = 0;
  std::size_t annotated = 0;
  Direction direction = Direction::none;
  /// Those that are tested, under the user's names. Empty for the universe.
  Items genes;

  std::string describe() const;
};

struct Enrichment {
  EnrichOptions options;
  bool by_scores = false;
  GeneCounts universe;
  /// One for each list; for scores, one that repeats the universe.
  std::vector<GeneCounts> lists;
  std::size_t terms_tested = 0;
  /// By list, and then by p-value and ID.
  std::vector<EnrichedTerm> terms;
  std::vector<MissingItem> missing;
  Notes notes;
};

Enrichment enrich(const Model& model, const Study& study, const EnrichOptions& options = {},
                  const Execution& execution = {});
/// By the Kolmogorov-Smirnov test. The scored genes are the universe.
Enrichment enrich(const Model& model, const std::vector<GeneScore>& scores, const EnrichOptions& options = {},
                  const Execution& execution = {});

/// The result with only these of its terms.
Enrichment with_only(Enrichment result, std::span<const std::size_t> rows);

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

/// The significant genes as one list for each comparison and direction, and the tested ones as the universe.
Study study_of(const Expression& table, const ExpressionOptions& options, Notes& notes);

}  // namespace ontosim
