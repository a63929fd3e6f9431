// Tests terms again, without the genes that other terms explain already.
#pragma once

#include "analysis/enrichment/tester.hpp"
#include "analysis/reduction/grouping.hpp"

namespace ontosim {

/// Terms go by their positions in `given`.
class Retest {
 public:
  Retest(const Enrichment& enrichment, const TermsToGroup& given);

  void set_aside(Index term);
  /// Undoes that. Genes that another term set aside stay aside.
  void put_back(Index term);
  /// Below `log_floor`, a result of GSEA is not refined.
  double log_p(Index term, double log_floor);

 private:
  std::span<const Index> genes_of(Index term) const;
  double by_fisher(std::span<const Index> genes) const;
  double by_gsea(GseaNull& null, double log_floor);
  double by_smirnov() const;

  const TermsToGroup& given_;
  const BranchUniverse& in_;
  Test test_;
  std::optional<GseaNull> gsea_;
  /// By gene of the universe.
  std::vector<std::uint8_t> is_in_study_;
  std::vector<Index> times_set_aside_;
  /// The genes that are left.
  std::int64_t universe_;
  std::int64_t study_ = 0;
  std::vector<Index> rest_;
};

}  // namespace ontosim
