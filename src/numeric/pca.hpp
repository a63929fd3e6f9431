// Principal components: centred, not scaled. Each is signed so that its largest loading is positive.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "numeric/sparse.hpp"
#include "ontosim/base/execution.hpp"
#include "ontosim/base/matrix.hpp"

namespace ontosim {

struct Pca {
  /// Where both sides of the data exceed this, the components come from subspace iteration, and by default
  /// at most kMostIterated of them.
  static constexpr std::size_t kLargestExact = 1000;
  static constexpr std::size_t kMostIterated = 50;

  Matrix<double> loadings;     ///< features x components
  std::vector<double> origin;  ///< by component: where a row of zeros lands
  /// Each component's share of the total variance; NaN if there is none.
  std::vector<double> explained;
  bool exact = true;

  /// A row's coordinates depend on no other row.
  Matrix<float> project(MatrixView<const float> rows) const;
  Matrix<float> project(const SparseMatrix& rows) const;
};

/// Keeps `components`, or else the fewest that explain 95% of the variance and at least two; fewer only if
/// the data have fewer rows or features.
Pca fit_pca(MatrixView<const float> rows, std::optional<std::size_t> components, const Execution& execution);
Pca fit_pca(const SparseMatrix& rows, std::size_t features, std::optional<std::size_t> components,
            const Execution& execution);

/// A row of zeros stays so.
void scale_to_unit_length(MatrixView<float> rows);

}  // namespace ontosim
