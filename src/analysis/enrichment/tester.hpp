// The universe in every branch, and the tests of any list or ranking against it.
#pragma once

#include "analysis/enrichment/algorithms.hpp"

namespace ontosim {

struct TestedTerms {
  Model model;
  /// Numbers in the data set: ascending for lists, and best first for scores.
  std::vector<Index> genes;
  std::vector<BranchUniverse> branches;
  std::optional<GseaNull> gsea;

  /// The branch and the node of a term that was tested.
  std::pair<const BranchUniverse*, Node> find(const EnrichedTerm& term) const;
};

/// Checks the options, and settles the method. `scores` is empty for lists.
Enrichment start_enrichment(const Model& model, const EnrichOptions& options,
                            std::span<const GeneScore> scores, bool by_scores);

GeneCounts count_genes(const Model& model, std::string name, const Items& items);
/// Of a whole experiment's genes, some are always unknown or not annotated. That is to be counted, and no
/// warning.
void add_notes(std::string_view prefix, const Items& items, bool is_whole_experiment, Enrichment& result);

class Tester {
 public:
  /// For lists, `scores` is empty. Otherwise they are sorted, as the genes are. The result outlives this.
  Tester(const Model& model, std::vector<Index> genes, std::span<const double> scores, Enrichment& result,
         const Execution& execution);

  /// `in_list` has each gene of the universe's position in the list, or kNone. Different lists may run at
  /// once.
  std::vector<EnrichedTerm> run(Index list, std::span<const Index> in_list);
  /// Adds the notes on the tests, and hands the result its universe.
  void finish();

 private:
  struct Found {
    const BranchUniverse* in;
    TermResult result;
    std::size_t study_size;
    double nes = NAN;
  };

  void prepare_gsea(std::span<const double> scores, const Execution& execution);
  void test_branch(std::size_t branch, std::span<const Index> in_list, std::vector<Found>& found) const;
  EnrichedTerm describe(Index list, const Found& found, double log_adjusted,
                        std::span<const Index> in_list) const;
  void add_leading_edge(const Found& found, EnrichedTerm& term) const;

  Enrichment& result_;
  std::shared_ptr<TestedTerms> tested_;
  /// By branch and node: whether it is within the size limits.
  std::vector<std::vector<bool>> is_listed_;
  std::size_t too_broad_ = 0;
  /// Under GSEA, larger terms take no part.
  std::size_t largest_set_ = SIZE_MAX;
};

}  // namespace ontosim
