// Which terms are over-represented in a list of genes, or at the ends of a ranking.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ontosim/analysis/study.hpp"
#include "ontosim/numeric/statistics.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

struct GeneScore {
  std::string gene;
  double value;
};

/// How the graph is taken into account. docs/enrichment.md defines them.
enum class Algorithm { classic, elim, weight, weight01, lea, parentchild };
const Choices& choices_of(Algorithm);

/// Fisher's is for lists. Kolmogorov and Smirnov's looks at one end of a ranking, and GSEA at both.
enum class Test { fisher, ks, gsea };
const Choices& choices_of(Test);

struct EnrichOptions {
  static constexpr std::uint64_t kUsualMinSize = 5;
  static constexpr std::uint64_t kUsualMinSizeForGsea = 15;
  static constexpr std::uint64_t kUsualMaxSize = 500;
  /// Under elim, the genes of a term at or below this p-value leave its ancestors.
  static constexpr double kElimCutoff = 0.01;

  /// By default Fisher's for lists; GSEA for scores of both signs, unless `decreasing`; and otherwise KS.
  std::optional<OneOf<Test>> test;
  OneOf<Algorithm> algorithm = Algorithm::classic;
  /// Over all terms within the size limits, for each list apart.
  OneOf<Adjustment> adjust = Adjustment::benjamini_hochberg;
  /// Terms whose adjusted p-value is above this are not listed.
  double cutoff = 0.05;
  /// In genes of the universe. Smaller terms take no part; larger ones are only left out of the result. By
  /// default the usual sizes, or under a preset its tool's.
  std::optional<std::uint64_t> min_size;
  std::optional<std::uint64_t> max_size;
  /// For parentchild: whether the parents' genes are intersected instead of joined.
  bool intersect_parents = false;
  /// For KS: whether large scores are the interesting ones.
  bool decreasing = false;
  std::uint64_t seed = 1;
  bool strict = false;
};

/// The limits and the test that a run used.
struct EnrichMethod {
  Test test = Test::fisher;
  std::uint64_t min_size = 0;
  std::optional<std::uint64_t> max_size;
  /// In a small universe even the broadest terms are small. So by default, they are also limited in all
  /// annotated genes.
  std::optional<std::uint64_t> max_size_in_genome;
  /// As in clusterProfiler: whether the adjustment counts only the terms that hold a study gene.
  bool counts_only_hit_terms = false;
};

struct EnrichedTerm {
  std::uint32_t list;
  std::string term;
  std::string name;
  std::string branch;
  std::size_t annotated;
  /// The study's genes in it, or under GSEA those of its leading edge. NaN under KS.
  double significant;
  /// Only under Fisher's test.
  double expected;
  /// Natural logarithms, since p-values can be far below the smallest double.
  double log_p;
  double log_adjusted;
  /// The genes of the list, and of the universe, that have a term in this branch.
  std::size_t study_size;
  std::size_t universe_size;
  /// The study genes at or below the term; under KS its 20 best genes, and under GSEA its leading edge. They
  /// are positions in the list's `genes`.
  std::vector<std::uint32_t> genes;
  /// Its list's, or under GSEA the sign of its score.
  Direction direction = Direction::none;
  /// GSEA's enrichment score, plain and normalised.
  double es = NAN;
  double nes = NAN;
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
  /// By gene: its score, or its log fold change. May be empty.
  std::vector<double> scores;
  /// The terms that the adjustment counts.
  std::size_t tests = 0;
  /// Where none of them passes the cutoff: the best few, with their adjusted p-values.
  std::vector<std::pair<std::string, double>> nearest_terms;

  std::string describe() const;
  /// Whether no term passes, and the best is within twice the cutoff.
  bool has_near_miss(double cutoff) const {
    return !nearest_terms.empty() && nearest_terms.front().second <= 2 * cutoff;
  }
  std::string describe_nearest() const;
};

struct TestedTerms;

struct Enrichment {
  EnrichOptions options;
  EnrichMethod method;
  /// How the lists were taken from a table of tested genes, if they were.
  std::optional<ExpressionOptions> selection;
  GeneCounts universe;
  /// One for each list; for scores, one that repeats the universe.
  std::vector<GeneCounts> lists;
  std::size_t terms_tested = 0;
  /// By list, and then by p-value and ID.
  std::vector<EnrichedTerm> terms;
  std::vector<MissingItem> missing;
  Notes notes;
  /// Every term with its genes, for further tests.
  std::shared_ptr<const TestedTerms> tested;

  Settings settings() const;
  bool by_scores() const { return method.test != Test::fisher; }
};

Enrichment enrich(const Model& model, const Study& study, const EnrichOptions& options = {},
                  const Execution& execution = {});
/// The scored genes are the universe. Under GSEA, those without a term stay in the ranking.
Enrichment enrich(const Model& model, const std::vector<GeneScore>& scores, const EnrichOptions& options = {},
                  const Execution& execution = {});

/// Under GSEA, a term's running sum: at each of its genes, the rank from 0 and the sum before and after it.
struct SumStep {
  std::uint32_t rank;
  double before;
  double after;
};
std::vector<SumStep> running_sum(const Enrichment& result, const EnrichedTerm& term);

/// The result with only these of its terms.
Enrichment with_only(Enrichment result, std::span<const std::size_t> rows);

}  // namespace ontosim
