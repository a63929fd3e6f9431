// The terms that carry the relatedness of one query with each of some genes.
#pragma once

#include <span>
#include <vector>

#include "ontosim/similarity/similarity.hpp"
#include "similarity/genes/shared_ancestors.hpp"

namespace ontosim {

struct CarryingTerm {
  Index term = kNone;
  Index branch = 0;
  float amount = 0;
};

class SharedTerms {
 public:
  /// `queries` and `targets` are genes or sets of terms. The terms are weighed as relatedness weighs them,
  /// under any measure.
  SharedTerms(const Model& model, bool rows_are_queries, const Items& queries, const Items& targets,
              const Execution& execution);

  /// For one thread.
  class Search {
   public:
    explicit Search(const SharedTerms& owner);
    /// The query is the sum of those at these positions.
    void set_query(Range positions);
    /// The most first, and valid until the next call. A term is left out if a narrower one carries as much.
    std::span<const CarryingTerm> with(Index target, std::size_t most);
    /// By branch, after with(): what all shared terms carry.
    std::span<const double> totals() const { return totals_; }

   private:
    const SharedTerms& owner_;
    Range query_;
    /// By branch and node.
    std::vector<std::vector<float>> weights_;
    std::vector<std::vector<float>> most_below_;
    std::vector<CarryingTerm> found_;
    std::vector<double> totals_;
  };

 private:
  struct InBranch {
    const Graph* graph = nullptr;
    TermWeighting weighting;
    Lists<Node> query_sets;
    Lists<Node> target_sets;
    Lists<Index> queries;
    Lists<Index> targets;
  };

  std::vector<InBranch> branches_;
};

}  // namespace ontosim
