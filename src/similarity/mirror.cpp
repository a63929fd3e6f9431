#include "similarity/mirror.hpp"

#include "similarity/simd.hpp"

namespace ontosim {

Mirror::Mirror(std::size_t size, unsigned workers, std::size_t memory)
    : all_{0, size}, distances_{workers, workers} {
  for (; distances_.end < all_.pieces(kLanes); ++distances_.end) {
    // A tile waits `distance` bands for its reader, who may lag by the other workers.
    const std::size_t slots = std::min(distances_.end + workers, all_.pieces(kLanes) - distances_.end);
    if ((first_slot_.back() + slots) * sizeof(Tile) > memory) break;
    first_slot_.push_back(first_slot_.back() + slots);
  }
  slots_.reserve(first_slot_.back() * kLanes * kLanes);
}

float* Mirror::tile(std::size_t strip, std::size_t distance) const {
  const std::size_t ring = distance - distances_.begin;
  const std::size_t slot = first_slot_[ring] + strip % (first_slot_[ring + 1] - first_slot_[ring]);
  return slots_.data() + slot * kLanes * kLanes;
}

Range Mirror::known(Range band) const {
  if (distances_.size() == 0) return {};
  const std::size_t next = band.begin / kLanes + 1;
  return {(next - std::min(next, distances_.end)) * kLanes,
          (next - std::min(next, distances_.begin)) * kLanes};
}

void Mirror::exchange(Range band, MatrixView<float> scores) const {
  const std::size_t strip = band.begin / kLanes;
  for (std::size_t distance = distances_.begin; distance < distances_.end && distance <= strip; ++distance) {
    simd::transpose(tile(strip - distance, distance), kLanes, band.size(),
                    &scores(0, (strip - distance) * kLanes), scores.columns);
  }
  for (std::size_t distance = distances_.begin;
       distance < distances_.end && strip + distance < all_.pieces(kLanes); ++distance) {
    const Range columns = all_.piece(strip + distance, kLanes);
    float* kept = tile(strip, distance);
    for (std::size_t row = 0; row < kLanes; ++row)
      std::copy_n(&scores(row, columns.begin), columns.size(), kept + row * kLanes);
  }
}

}  // namespace ontosim
