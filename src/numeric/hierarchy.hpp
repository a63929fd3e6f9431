// Agglomerative clustering by the nearest-neighbour chain (Muellner 2011, arXiv:1109.2378).
#pragma once

#include <span>
#include <vector>

#include "base/arrays.hpp"

namespace ontosim {

/// The distances between `size` items: the upper triangle, row by row.
class Distances {
 public:
  explicit Distances(std::size_t size) : size_(size), values_(size * (size - 1) / 2) {}

  std::size_t size() const { return size_; }
  float& between(std::size_t a, std::size_t b) {
    return values_[start(std::min(a, b)) + (a < b ? b - a : a - b) - 1];
  }

 private:
  std::size_t start(std::size_t a) const { return a * (2 * size_ - a - 1) / 2; }

  std::size_t size_;
  std::vector<float> values_;
};

/// Joins the clusters that hold items `a` and `b`, each the lowest of its cluster.
struct Merge {
  Index a;
  Index b;
  double height;
};

/// The size - 1 merges, lowest first.
std::vector<Merge> complete_linkage(Distances distances);

/// Each item's cluster after all but the last `clusters` - 1 merges, numbered by first appearance.
std::vector<Index> cut_tree(std::span<const Merge> merges, std::size_t clusters);

}  // namespace ontosim
