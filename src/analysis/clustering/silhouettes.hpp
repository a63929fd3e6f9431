// Rousseeuw's silhouettes of nested partitions, from one pass over a matrix whose items are in cluster order.
#pragma once

#include "base/arrays.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

/// Where each cluster starts, followed by the number of items.
using Partition = std::vector<Index>;

class SilhouetteSink final : public BandSink {
 public:
  /// Finest first; each has only starts that the first has too. With `keep_within`, the first partition's
  /// similarities within clusters are kept.
  SilhouetteSink(std::vector<Partition> partitions, bool keep_within);

  void take(const Band& band, unsigned worker) override;
  void commit(const Band& band, unsigned worker) override;

  /// Items x partitions. An item alone in its cluster has a silhouette of 0, and no distance to the others.
  Matrix<float> silhouettes;
  Matrix<float> distance_to_own;
  std::vector<std::vector<float>> within;

 private:
  std::vector<Partition> partitions_;
};

}  // namespace ontosim
