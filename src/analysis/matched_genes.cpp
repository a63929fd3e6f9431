#include "analysis/matched_genes.hpp"

#include <algorithm>
#include <bit>

#include "base/parallel.hpp"
#include "similarity/contents.hpp"

namespace ontosim {
namespace {

// Each annotated gene with its depth, the least deep first.
std::vector<std::pair<std::uint64_t, Index>> depths_of(const Similarity& similarity,
                                                       const Execution& execution) {
  const std::deque<BranchMeasure>& branches = similarity.contents().branches;
  std::vector<std::vector<Index>> with_ancestors(branches.size());
  parallel_for(branches.size(), {.threads = execution.threads}, {}, [&](std::size_t i, unsigned) {
    with_ancestors[i] = count_with_ancestors(branches[i].branch->graph, branches[i].branch->gene_terms);
  });
  std::vector<std::pair<std::uint64_t, Index>> depths;
  for (Index gene = 0; gene < with_ancestors.front().size(); ++gene) {
    std::uint64_t own = 0;
    Index fullest = 0;
    for (std::size_t i = 0; i < branches.size(); ++i) {
      if (!branches[i].has_terms(gene)) continue;
      own += branches[i].branch->gene_terms[gene].size();
      fullest = std::max(fullest, with_ancestors[i][gene]);
    }
    if (own > 0) depths.emplace_back(own * fullest, gene);
  }
  std::ranges::sort(depths);
  return depths;
}

}  // namespace

// A stratum spans a doubling of depth, and more only to hold enough genes. Strata of equal numbers of genes
// would put the few famous ones among thousands of lesser ones.
MatchedGenes::MatchedGenes(const Similarity& similarity, const Execution& execution)
    : stratum_of_(similarity.model().contents().genes().size(), kNone) {
  constexpr std::size_t kFewestGenes = 100;
  similarity.require_fixed_scores("a p-value");
  const std::vector<std::pair<std::uint64_t, Index>> depths = depths_of(similarity, execution);
  for (std::size_t left = depths.size(); left > 0; --left) {
    const auto [depth, gene] = depths[left - 1];
    if (members_.empty() || (std::bit_width(depth) != std::bit_width(depths[left].first) &&
                             members_.back().size() >= kFewestGenes && left >= kFewestGenes))
      members_.emplace_back();
    members_.back().push_back(gene);
    stratum_of_[gene] = to_index(members_.size() - 1);
  }
  for (std::vector<Index>& members : members_) std::ranges::reverse(members);
}

std::vector<std::size_t> MatchedGenes::composition(std::span<const Index> genes) const {
  std::vector<std::size_t> counts(strata());
  for (const Index gene : genes) {
    if (stratum_of(gene) != kNone) ++counts[stratum_of(gene)];
  }
  return counts;
}

MatchedGenes::Pool MatchedGenes::draw(std::span<const std::size_t> sizes, std::uint64_t seed) const {
  std::vector<Range> positions;
  std::vector<Index> drawn;
  for (std::size_t stratum = 0; stratum < strata(); ++stratum) {
    const std::vector<Index> some =
        Random(seed, Stream::matched_genes, stratum).sample(members_[stratum], sizes[stratum]);
    positions.push_back({drawn.size(), drawn.size() + some.size()});
    drawn.insert(drawn.end(), some.begin(), some.end());
  }
  return {unlabelled(ItemKind::gene, std::move(drawn)), std::move(positions)};
}

MatchedGenes::Pool MatchedGenes::spread(std::span<const Index> genes) const {
  const std::vector<std::size_t> counts = composition(genes);
  std::vector<Range> positions;
  std::vector<Index> taken;
  for (std::size_t stratum = 0; stratum < strata(); ++stratum) {
    const std::vector<Index>& members = members_[stratum];
    const std::size_t size = counts[stratum] == 0 ? 0 : std::min(kPool, members.size());
    positions.push_back({taken.size(), taken.size() + size});
    for (std::size_t i = 0; i < size; ++i)
      taken.push_back(members[(2 * i + 1) * members.size() / (2 * size)]);
  }
  return {unlabelled(ItemKind::gene, std::move(taken)), std::move(positions)};
}

std::vector<Index> MatchedGenes::like(std::span<const Index> genes, Random& random) const {
  const std::vector<std::size_t> counts = composition(genes);
  std::vector<Index> drawn;
  for (std::size_t stratum = 0; stratum < strata(); ++stratum)
    std::ranges::copy(random.few_of(members_[stratum], counts[stratum]), std::back_inserter(drawn));
  std::ranges::sort(drawn);
  return drawn;
}

Items unlabelled(ItemKind kind, std::vector<Index> numbers) {
  Items items{.kind = kind, .indices = std::move(numbers)};
  items.labels.resize(items.indices.size());
  return items;
}

Items unlabelled_sets(ItemKind kind, std::vector<std::vector<Index>> members) {
  Items sets = unlabelled(kind, indices(members.size()));
  sets.members = std::move(members);
  return sets;
}

}  // namespace ontosim
