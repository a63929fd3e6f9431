// Which terms are over-represented in a list of genes, by topGO's algorithms (Alexa et al. 2006).
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

/// Lists of study genes, for Fisher's test.
struct Study {
  Groups lists;
  /// By default all annotated genes.
  std::optional<std::vector<std::string>> universe;
};

struct GeneScore {
  std::string gene;
  double value;
};

struct EnrichOptions {
  /// A name from enrichment_algorithms().
  std::string algorithm = "classic";
  /// "bh", "by", "holm", "bonferroni" or "none"; over all terms within the size limits, for each list apart.
  std::string adjust = "bh";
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

std::vector<Choice> enrichment_algorithms();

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
  /// The study genes at or below the term, as typed; for scores, its 20 best genes.
  std::string genes;
  /// Their symbols, if the genes were given by ID.
  std::string gene_names;
};

/// How many names were given, how many distinct genes they are, and how many of those are tested.
struct GeneCounts {
  std::string name;
  std::size_t given = 0;
  std::size_t recognised = 0;
  std::size_t annotated = 0;

  std::string describe() const;
};

struct Enrichment {
  EnrichOptions options;
  bool by_scores = false;
  bool has_gene_names = false;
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

Table enrichment_table(const Enrichment& enrichment);

/// A table of differential expression. NaN stands for what was not tested or not given.
struct Expression {
  std::vector<std::string> genes;
  std::vector<double> p_values;
  std::vector<double> log_fold_changes;
  bool adjusted = true;
};

struct ExpressionOptions {
  /// A gene is significant below this adjusted p-value, and from this absolute log fold change on.
  double cutoff = 0.05;
  double min_log_fold = 0;
  bool up_and_down_apart = false;
  /// Whether the caller has a universe of its own. Otherwise a table of significant genes only is refused.
  bool own_universe = false;
};

/// The significant genes as the study, and the tested ones as the universe.
Study study_of(const Expression& table, const ExpressionOptions& options, Notes& notes);

}  // namespace ontosim
