// Principal components and mixtures of the caller's own points, which are rows.
#pragma once

#include <vector>

#include "ontosim/base/matrix.hpp"

namespace ontosim {

struct Components {
  Matrix<float> coordinates;  ///< points x components
  Matrix<double> loadings;    ///< features x components
  std::vector<double> variances;
};

/// The fewest that explain 95% of the variance, and at least two.
Components principal_components(const Matrix<float>& points);

/// The centres, as rows, of the best mixture of 2 to 20 Gaussians.
Matrix<double> mixture_means(const Matrix<double>& points);

}  // namespace ontosim
