// Agglomerative clustering by the nearest-neighbour chain (Muellner 2011, arXiv:1109.2378).
#pragma once

#include <span>
#include <vector>

#include "base/arrays.hpp"
#include "ontosim/base/execution.hpp"

namespace ontosim {

enum class Linkage { average, complete, single, ward };

/// The distances between `size` items: the upper triangle, row by row.
class Distances {
 public:
  explicit Distances(std::size_t size) : size_(size), values_(size * (size - 1) / 2) {}

  std::size_t size() const { return size_; }
  /// To the items after `a`.
  std::span<float> after(std::size_t a) { return {values_.data() + start(a), size_ - a - 1}; }
  std::span<const float> after(std::size_t a) const { return {values_.data() + start(a), size_ - a - 1}; }
  float& between(std::size_t a, std::size_t b) { return a < b ? after(a)[b - a - 1] : after(b)[a - b - 1]; }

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
std::vector<Merge> agglomerate(Distances distances, Linkage linkage, const Execution& execution);

/// Each item's cluster after all but the last `clusters` - 1 merges, numbered by first appearance.
std::vector<Index> cut_tree(std::span<const Merge> merges, std::size_t clusters);

}  // namespace ontosim
