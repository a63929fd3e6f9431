#include "report/picture_data.hpp"

#include <algorithm>

#include "numeric/pca.hpp"
#include "ontosim/report/overview.hpp"

namespace ontosim {
namespace {

Items evenly_spread(const Items& items, std::size_t most) {
  std::vector<Index> positions(std::min(most, items.size()));
  for (std::size_t i = 0; i < positions.size(); ++i)
    positions[i] = to_index(i * items.size() / positions.size());
  return items.subset(positions);
}

}  // namespace

Matrix<float> overview_of(const Closeness& closeness, const Items& items, const Execution& execution) {
  constexpr std::size_t kItemsPerCell = 8;
  const Items shown = evenly_spread(items, kItemsPerCell * MatrixOverview::kMostCells);
  BandSink nowhere;
  MatrixOverview overview(shown.labels, shown.labels, 0, nowhere);
  closeness.stream(shown, shown, overview, execution);
  return overview.means();
}

ComponentMap map_of(const Closeness& closeness, const Items& items, const Items& landmarks,
                    const Execution& execution) {
  constexpr std::size_t kLandmarks = 200;
  const Matrix<float> features = closeness.matrix(items, evenly_spread(landmarks, kLandmarks), execution);
  const Pca pca = fit_pca(features.view(), 2, execution);
  ComponentMap map{pca.project(features.view())};
  std::ranges::copy(pca.explained, map.explained.begin());
  return map;
}

}  // namespace ontosim
