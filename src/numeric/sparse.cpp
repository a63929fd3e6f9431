#include "numeric/sparse.hpp"

#include <Eigen/Eigenvalues>
#include <Eigen/SparseCholesky>

namespace ontosim {

SparseMatrix SparseMatrix::from(std::size_t rows, std::span<const SparseEntry> entries) {
  const Lists<Index> order = group_into_lists<Index>(rows, [&](auto emit) {
    for (Index i = 0; i < entries.size(); ++i) emit(entries[i].row, i);
  });
  std::vector<Index> columns;
  std::vector<double> values;
  for (const Index i : order.values) {
    columns.push_back(entries[i].column);
    values.push_back(entries[i].value);
  }
  return {{order.offsets, std::move(columns)}, std::move(values)};
}

std::vector<double> SparseMatrix::times(std::span<const double> vector) const {
  std::vector<double> product(rows());
  for (std::size_t row = 0; row < rows(); ++row) {
    for (Index i = columns.offsets[row]; i < columns.offsets[row + 1]; ++i)
      product[row] += values[i] * vector[columns.values[i]];
  }
  return product;
}

SparseFactors factorise(std::size_t size, std::span<const SparseEntry> entries) {
  std::vector<Eigen::Triplet<double>> triplets;
  triplets.reserve(entries.size());
  for (const auto [row, column, value] : entries) triplets.emplace_back(row, column, value);
  Eigen::SparseMatrix<double> matrix(static_cast<Eigen::Index>(size), static_cast<Eigen::Index>(size));
  matrix.setFromTriplets(triplets.begin(), triplets.end());
  const Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> solver(matrix);
  if (solver.info() != Eigen::Success) throw InputError("the graph's Laplacian cannot be factorised.");

  std::vector<SparseEntry> lower;
  const auto triangle = solver.matrixL();
  for (Index column = 0; column < size; ++column) {
    for (Eigen::SparseMatrix<double>::InnerIterator entry(triangle.nestedExpression(), column); entry;
         ++entry) {
      lower.push_back({static_cast<Index>(entry.row()), column, -entry.value()});
    }
  }
  const Eigen::VectorXd diagonal = solver.vectorD();
  const auto& position = solver.permutationP().indices();
  SparseFactors factors{.position = {position.begin(), position.end()},
                        .negated_lower = SparseMatrix::from(size, lower),
                        .diagonal = {diagonal.begin(), diagonal.end()}};
  for (SparseEntry& entry : lower) std::swap(entry.row, entry.column);
  factors.negated_upper = SparseMatrix::from(size, lower);
  return factors;
}

// Lost orthogonality only repeats eigenvalues, so the largest needs no correction for it.
double largest_eigenvalue(std::size_t size,
                          const std::function<std::vector<double>(std::span<const double>)>& times) {
  constexpr Eigen::Index kSteps = 400;
  const auto length = static_cast<Eigen::Index>(size);
  Eigen::VectorXd current = Eigen::VectorXd::LinSpaced(length, 1, static_cast<double>(size))
                                .array()
                                .square()
                                .sin()
                                .matrix()
                                .normalized();
  Eigen::VectorXd previous = Eigen::VectorXd::Zero(length);
  Eigen::VectorXd diagonal(kSteps);
  Eigen::VectorXd beside(kSteps);
  Eigen::Index steps = 0;
  for (double norm = 0; steps < kSteps;) {
    const std::vector<double> product = times({current.data(), size});
    Eigen::VectorXd next = Eigen::Map<const Eigen::VectorXd>(product.data(), length) - norm * previous;
    diagonal[steps] = next.dot(current);
    next -= diagonal[steps] * current;
    norm = beside[steps++] = next.norm();
    if (norm < 1e-10) break;
    previous = std::exchange(current, next / norm);
  }
  Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver;
  return solver.computeFromTridiagonal(diagonal.head(steps), beside.head(steps - 1), Eigen::EigenvaluesOnly)
      .eigenvalues()
      .maxCoeff();
}

}  // namespace ontosim
