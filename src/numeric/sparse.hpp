// Sparse matrices in compressed rows, and what needs a solver for them.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "base/arrays.hpp"

namespace ontosim {

struct SparseEntry {
  Index row;
  Index column;
  double value;
};

struct SparseMatrix {
  Lists<Index> columns;
  std::vector<double> values;

  /// Within a row, entries keep their order.
  static SparseMatrix from(std::size_t rows, std::span<const SparseEntry> entries);
  std::size_t rows() const { return columns.size(); }
  std::vector<double> times(std::span<const double> vector) const;
};

/// P A P' = L D L' for a positive definite A, with P chosen to keep L sparse.
struct SparseFactors {
  std::vector<Index> position;  ///< where P moves each index
  SparseMatrix negated_lower;   ///< -L without its unit diagonal
  SparseMatrix negated_upper;   ///< its transpose
  std::vector<double> diagonal;
};

SparseFactors factorise(std::size_t size, std::span<const SparseEntry> entries);

/// Of a symmetric operator, by Lanczos's iteration.
double largest_eigenvalue(std::size_t size,
                          const std::function<std::vector<double>(std::span<const double>)>& times);

}  // namespace ontosim
