#include "analysis/clustering/silhouettes.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/clustering/tree_of.hpp"

namespace ontosim {

SilhouetteSink::SilhouetteSink(std::vector<Partition> partitions, bool keep_within)
    : silhouettes(partitions.front().back(), partitions.size()),
      distance_to_own(silhouettes.rows(), partitions.size()),
      within(keep_within ? partitions.front().size() - 1 : 0),
      partitions_(std::move(partitions)) {}

void SilhouetteSink::take(const Band& band, unsigned /*worker*/) {
  // The sum of an item's distances to all before each position. Its distance to itself counts as 0.
  std::vector<double> before(band.scores.columns + 1);
  for (std::size_t i = 0; i < band.scores.rows; ++i) {
    const std::size_t item = band.first_row + i;
    for (std::size_t j = 0; j < band.scores.columns; ++j)
      before[j + 1] = before[j] + (j == item ? 0 : distance_of(band.scores(i, j)));
    for (std::size_t p = 0; p < partitions_.size(); ++p) {
      const Partition& starts = partitions_[p];
      double own = NAN;
      double nearest = NAN;
      for (std::size_t k = 0; k + 1 < starts.size(); ++k) {
        const double sum = before[starts[k + 1]] - before[starts[k]];
        const double size = starts[k + 1] - starts[k];
        const bool is_own = item >= starts[k] && item < starts[k + 1];
        if (is_own && size > 1) own = sum / (size - 1);
        if (!is_own && !(sum / size >= nearest)) nearest = sum / size;
      }
      const double width = own == nearest || std::isnan(own) ? 0 : (nearest - own) / std::max(own, nearest);
      silhouettes(item, p) = std::isnan(nearest) ? NAN : static_cast<float>(width);
      distance_to_own(item, p) = static_cast<float>(own);
    }
  }
}

void SilhouetteSink::commit(const Band& band, unsigned /*worker*/) {
  const Partition& starts = partitions_.front();
  for (std::size_t i = 0; !within.empty() && i < band.scores.rows; ++i) {
    const std::size_t item = band.first_row + i;
    const auto end = std::ranges::upper_bound(starts, item);
    const auto later = band.scores.row(i).subspan(item + 1, *end - item - 1);
    std::vector<float>& kept = within[static_cast<std::size_t>(end - starts.begin()) - 1];
    kept.insert(kept.end(), later.begin(), later.end());
  }
}

}  // namespace ontosim
