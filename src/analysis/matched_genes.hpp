// Random genes with about as many terms as given ones.
#pragma once

#include <span>
#include <vector>

#include "base/arrays.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

/// Sorts the annotated genes into strata by their number of terms.
class MatchedGenes {
 public:
  /// The size of each stratum's pool where nothing asks for more.
  static constexpr std::size_t kPool = 300;

  MatchedGenes(const Similarity& similarity, std::uint64_t seed);

  std::size_t strata() const { return members_.size(); }
  /// Of an annotated gene, by its number in the data set.
  Index stratum_of(Index gene) const { return stratum_of_[gene]; }

  struct Pool {
    Items genes;
    /// By stratum: its genes' positions.
    std::vector<Range> positions;
  };
  /// Up to sizes[stratum] random genes of each. A stratum's draw does not depend on the others.
  Pool draw(std::span<const std::size_t> sizes) const;

 private:
  Items all_;
  std::uint64_t seed_;
  std::vector<std::vector<Index>> members_;
  std::vector<Index> stratum_of_;
};

}  // namespace ontosim
