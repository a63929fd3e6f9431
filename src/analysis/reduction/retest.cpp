#include "analysis/reduction/retest.hpp"

#include <algorithm>

namespace ontosim {

Retest::Retest(const Enrichment& enrichment, const TermsToGroup& given)
    : given_(given),
      in_(*enrichment.tested->find(enrichment.terms[given.terms.front().row]).first),
      test_(enrichment.method.test),
      gsea_(enrichment.tested->gsea),
      is_in_study_(in_.size()),
      times_set_aside_(in_.size()),
      universe_(std::ssize(in_.positions)) {
  if (enrichment.by_scores()) return;
  std::vector<std::uint8_t> is_listed(enrichment.tested->genes.size());
  for (const Index gene : enrichment.lists[given.list].genes.indices)
    is_listed[position_of(gene, enrichment.tested->genes)] = 1;
  for (Index gene = 0; gene < in_.size(); ++gene) {
    is_in_study_[gene] = is_listed[in_.positions[gene]];
    study_ += is_in_study_[gene];
  }
}

void Retest::set_aside(Index term) {
  for (const Index gene : genes_of(term)) {
    if (times_set_aside_[gene]++ > 0) continue;
    --universe_;
    study_ -= is_in_study_[gene];
  }
}

void Retest::put_back(Index term) {
  for (const Index gene : genes_of(term)) {
    if (--times_set_aside_[gene] > 0) continue;
    ++universe_;
    study_ += is_in_study_[gene];
  }
}

double Retest::log_p(Index term, double log_floor) {
  if (test_ == Test::fisher) return by_fisher(genes_of(term));
  rest_.clear();
  std::ranges::copy_if(genes_of(term), std::back_inserter(rest_),
                       [&](Index gene) { return times_set_aside_[gene] == 0; });
  if (rest_.empty()) return 0;
  return gsea_ ? by_gsea(*gsea_, log_floor) : by_smirnov();
}

std::span<const Index> Retest::genes_of(Index term) const {
  return in_.genes_below[in_.branch->graph.node_of[given_.terms[term].term]];
}

double Retest::by_fisher(std::span<const Index> genes) const {
  std::int64_t size = 0;
  std::int64_t hits = 0;
  for (const Index gene : genes) {
    const std::int64_t is_left = times_set_aside_[gene] == 0 ? 1 : 0;
    size += is_left;
    hits += is_left * is_in_study_[gene];
  }
  return hits == 0 ? 0 : in_.hypergeometric.log_upper_tail(hits, size, study_, universe_);
}

// In a ranking, the explained genes leave the term and keep their places. That errs towards larger p-values.
double Retest::by_gsea(GseaNull& null, double log_floor) {
  for (Index& gene : rest_) gene = in_.positions[gene];
  const double score = null.walk().extremes(rest_).score();
  if (score * static_cast<int>(given_.direction) <= 0) return 0;
  return null.log_p({rest_.size(), score}, std::exp(log_floor));
}

double Retest::by_smirnov() const {
  const std::int64_t n = std::ssize(rest_);
  const std::int64_t m = std::ssize(in_.positions) - n;
  std::int64_t excess = 0;
  for (std::int64_t members = 1; const Index gene : rest_) {
    excess = std::max(excess, members * m - (in_.tie_end[gene] - members) * n);
    ++members;
  }
  return log_smirnov_tail(excess, n, m);
}

}  // namespace ontosim
