// A mixture of Gaussians with diagonal covariances.
#pragma once

#include "ontosim/base/execution.hpp"
#include "ontosim/base/matrix.hpp"

namespace ontosim {

/// Fits mixtures of 2 to 20 components to two or more points (the rows), each by EM from complete linkage,
/// and keeps the one of best BIC. Returns components x points: each centre as a weighted mean of the points.
Matrix<double> mixture_centres(const Matrix<double>& points, const Execution& execution);

}  // namespace ontosim
