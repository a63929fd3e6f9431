#include "ontosim/numeric/projection.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/mixture.hpp"
#include "numeric/pca.hpp"
#include "ontosim/base/error.hpp"

namespace ontosim {
namespace {

template <class T>
void require_points(const Matrix<T>& points) {
  if (points.rows() < 2 || points.columns() == 0 ||
      !std::ranges::all_of(points.view().values(), [](T value) { return std::isfinite(value); }))
    throw InputError("two or more points are needed, without a missing value.");
}

}  // namespace

Components principal_components(const Matrix<float>& points) {
  require_points(points);
  const Pca pca = fit_pca(points.view(), std::nullopt, {});
  Components components{pca.project(points.view()), pca.loadings,
                        std::vector<double>(pca.loadings.columns())};
  for (std::size_t i = 0; i < points.rows(); ++i) {
    for (std::size_t k = 0; k < components.variances.size(); ++k)
      components.variances[k] +=
          std::pow(components.coordinates(i, k), 2) / static_cast<double>(points.rows() - 1);
  }
  return components;
}

Matrix<double> mixture_means(const Matrix<double>& points) {
  require_points(points);
  const Matrix<double> weights = mixture_centres(points, {});
  Matrix<double> means(weights.rows(), points.columns());
  for (std::size_t k = 0; k < means.rows(); ++k) {
    for (std::size_t i = 0; i < points.rows(); ++i) {
      for (std::size_t j = 0; j < points.columns(); ++j) means(k, j) += weights(k, i) * points(i, j);
    }
  }
  return means;
}

}  // namespace ontosim
