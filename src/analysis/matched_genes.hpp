// Random genes that are annotated as deeply as given ones.
#pragma once

#include <span>
#include <vector>

#include "base/arrays.hpp"
#include "numeric/random.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

/// Sorts the annotated genes into strata by their depth: the number of their own terms, times the number with
/// all ancestors in their fullest branch.
class MatchedGenes {
 public:
  /// The size of each stratum's pool where nothing asks for more.
  static constexpr std::size_t kPool = 200;

  MatchedGenes(const Similarity& similarity, const Execution& execution);

  std::size_t strata() const { return members_.size(); }
  /// Of an annotated gene, by its number in the data set; kNone for any other.
  Index stratum_of(Index gene) const { return gene == Items::kMissing ? kNone : stratum_of_[gene]; }
  /// How many of the genes each stratum has.
  std::vector<std::size_t> composition(std::span<const Index> genes) const;

  struct Pool {
    Items genes;
    /// By stratum: its genes' positions.
    std::vector<Range> positions;
  };
  /// Up to sizes[stratum] random genes of each. A stratum's draw does not depend on the others.
  Pool draw(std::span<const std::size_t> sizes, std::uint64_t seed) const;
  /// Of each stratum that the genes are in, kPool genes that are spread evenly over its depths. That varies
  /// less than a random draw.
  Pool spread(std::span<const Index> genes) const;
  /// As many distinct random genes from each stratum as these have there.
  std::vector<Index> like(std::span<const Index> genes, Random& random) const;

 private:
  /// The least deep first.
  std::vector<std::vector<Index>> members_;
  std::vector<Index> stratum_of_;
};

/// Genes or terms by their numbers in the data set, without labels.
Items unlabelled(ItemKind kind, std::vector<Index> numbers);
/// The same for sets.
Items unlabelled_sets(ItemKind kind, std::vector<std::vector<Index>> members);

}  // namespace ontosim
