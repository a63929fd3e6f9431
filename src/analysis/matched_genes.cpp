#include "analysis/matched_genes.hpp"

#include <map>

#include "numeric/random.hpp"
#include "similarity/contents.hpp"

namespace ontosim {

MatchedGenes::MatchedGenes(const Similarity& similarity, std::uint64_t seed)
    : all_(similarity.all(ItemKind::gene)),
      seed_(seed),
      stratum_of_(similarity.model().contents().genes().size(), kNone) {
  similarity.require_fixed_scores("a p-value");
  std::map<std::size_t, std::vector<Index>> by_terms;
  for (Index i = 0; i < all_.size(); ++i) {
    std::size_t terms = 0;
    for (const Branch& branch : similarity.model().contents().branches)
      terms += branch.gene_terms[all_.indices[i]].size();
    by_terms[terms].push_back(i);
  }
  // A stratum spans numbers of terms that differ by under 30%, and more only to hold enough genes.
  constexpr std::size_t kFewestGenes = 50;
  std::size_t lowest = 0;
  std::size_t left = all_.size();
  for (const auto& [terms, genes] : by_terms) {
    if (members_.empty() ||
        (10 * terms >= 13 * lowest && members_.back().size() >= kFewestGenes && left >= kFewestGenes)) {
      members_.emplace_back();
      lowest = terms;
    }
    members_.back().insert(members_.back().end(), genes.begin(), genes.end());
    for (const Index i : genes) stratum_of_[all_.indices[i]] = static_cast<Index>(members_.size() - 1);
    left -= genes.size();
  }
}

MatchedGenes::Pool MatchedGenes::draw(std::span<const std::size_t> sizes) const {
  Pool pool;
  std::vector<Index> drawn;
  for (std::size_t stratum = 0; stratum < strata(); ++stratum) {
    const std::vector<Index> some =
        Random(seed_, Stream::matched_genes, stratum).sample(members_[stratum], sizes[stratum]);
    pool.positions.push_back({drawn.size(), drawn.size() + some.size()});
    drawn.insert(drawn.end(), some.begin(), some.end());
  }
  pool.genes = all_.subset(drawn);
  return pool;
}

}  // namespace ontosim
