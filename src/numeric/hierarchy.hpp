// Agglomerative clustering with a list of nearest neighbours that is refreshed only when needed (the generic
// algorithm of Muellner 2011, arXiv:1109.2378). Ties go to the lowest pair, as in R's hclust.
#pragma once

#include <span>
#include <vector>

#include "base/arrays.hpp"
#include "base/buffer.hpp"
#include "ontosim/base/execution.hpp"
#include "ontosim/numeric/tree.hpp"

namespace ontosim {

/// The distances between `size` items, not initialised: the upper triangle, row by row.
class Distances {
 public:
  explicit Distances(std::size_t size)
      : size_(size), values_(reinterpret_cast<double*>(buffer_.reserve(bytes(size) / sizeof(float)))) {}

  static std::size_t bytes(std::size_t size) { return size * (size - 1) / 2 * sizeof(double); }
  std::size_t size() const { return size_; }
  /// To the items after `a`.
  std::span<double> after(std::size_t a) const {
    return {values_ + a * (2 * size_ - a - 1) / 2, size_ - a - 1};
  }
  double& between(std::size_t a, std::size_t b) const {
    return a < b ? after(a)[b - a - 1] : after(b)[a - b - 1];
  }

 private:
  std::size_t size_;
  Buffer buffer_;
  double* values_;
};

/// The size - 1 merges, lowest first.
std::vector<Merge> agglomerate(Distances distances, Linkage linkage, const Execution& execution);

/// Each item's cluster after all but the last `clusters` - 1 merges, numbered by first appearance.
std::vector<Index> cut_tree(std::span<const Merge> merges, std::size_t clusters);

/// How many clusters are left when the merges at a distance of 1 - similarity or less are done.
std::size_t clusters_at(std::span<const Merge> merges, double similarity);

}  // namespace ontosim
