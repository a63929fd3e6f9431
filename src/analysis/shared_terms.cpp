#include "analysis/shared_terms.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "similarity/contents.hpp"
#include "similarity/genes/relatedness.hpp"

namespace ontosim {

SharedTerms::SharedTerms(const Model& model, bool rows_are_queries, const Items& queries,
                         const Items& targets, const Execution& execution)
    : branches_(model.contents().branches.size()) {
  parallel_for(branches_.size(), {.threads = execution.threads}, {}, [&](std::size_t i, unsigned) {
    const Branch& branch = model.contents().branches[i];
    InBranch& in = branches_[i];
    in = {&branch.graph, relatedness_weighting(branch, rows_are_queries), own_terms(branch, queries),
          own_terms(branch, targets)};
    in.queries = marked_closures(branch.graph, in.query_sets);
    in.targets = marked_closures(branch.graph, in.target_sets);
  });
}

SharedTerms::Search::Search(const SharedTerms& owner) : owner_(owner), totals_(owner.branches_.size()) {
  for (const InBranch& in : owner.branches_) {
    weights_.emplace_back(in.graph->size());
    most_below_.emplace_back(in.graph->size());
  }
}

void SharedTerms::Search::set_query(Range positions) {
  for (std::size_t i = 0; i < weights_.size(); ++i) {
    const InBranch& in = owner_.branches_[i];
    for (std::size_t query = query_.begin; query < query_.end; ++query) {
      for (const Index entry : in.queries[query]) weights_[i][entry / 2] = 0;
    }
    for (std::size_t query = positions.begin; query < positions.end; ++query) {
      const float scale = TermWeighting::scale(in.query_sets[query].size(), in.weighting.row_power);
      for (const Index entry : in.queries[query])
        weights_[i][entry / 2] +=
            scale * in.weighting.weights[entry / 2] * (entry % 2 == 0 ? 1 : in.weighting.inherited);
    }
  }
  query_ = positions;
}

std::span<const CarryingTerm> SharedTerms::Search::with(Index target, std::size_t most) {
  found_.clear();
  for (Index i = 0; i < weights_.size(); ++i) {
    const InBranch& in = owner_.branches_[i];
    const float scale = TermWeighting::scale(in.target_sets[target].size(), in.weighting.column_power);
    const std::span<const Index> entries = in.targets[target];
    std::vector<float>& most_below = most_below_[i];
    totals_[i] = 0;
    // Children come first, so each entry of `most_below` is read, and cleared, after all that set it.
    for (std::size_t left = entries.size(); left > 0; --left) {
      const Index entry = entries[left - 1];
      const Node node = entry / 2;
      const float amount = scale * weights_[i][node] * (entry % 2 == 0 ? 1 : in.weighting.inherited);
      const float below = std::exchange(most_below[node], 0);
      if (amount == 0 && below == 0) continue;
      totals_[i] += amount;
      if (amount > below) found_.push_back({in.graph->term_of[node], i, amount});
      for (const Node parent : in.graph->parents[node])
        most_below[parent] = std::max({most_below[parent], amount, below});
    }
  }
  const auto end = found_.begin() + static_cast<std::ptrdiff_t>(std::min(most, found_.size()));
  std::ranges::partial_sort(found_, end, {},
                            [](const CarryingTerm& x) { return std::pair(-x.amount, x.term); });
  return {found_.begin(), end};
}

}  // namespace ontosim
