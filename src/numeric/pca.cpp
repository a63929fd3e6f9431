#include "numeric/pca.hpp"

#include <Eigen/Eigenvalues>
#include <Eigen/SparseCore>

#include "base/parallel.hpp"

namespace ontosim {
namespace {

using Dense = Eigen::MatrixXd;
using DenseRows = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Sparse = Eigen::SparseMatrix<double, Eigen::RowMajor>;

constexpr double kEnough = 0.95;

Eigen::Index signed_size(std::size_t size) { return static_cast<Eigen::Index>(size); }

// Largest first.
struct Spectrum {
  Eigen::VectorXd values;
  Dense vectors;
};

Spectrum spectrum_of(const Dense& symmetric) {
  const Eigen::SelfAdjointEigenSolver<Dense> solver(symmetric);
  return {solver.eigenvalues().reverse().cwiseMax(0), solver.eigenvectors().rowwise().reverse()};
}

// Orthonormal columns with the same span; a direction that the columns lack becomes zero.
DenseRows orthonormal(const DenseRows& columns) {
  const Spectrum gram = spectrum_of(columns.transpose() * columns);
  const double least = 1e-14 * gram.values[0];
  return columns *
         (gram.vectors *
          gram.values.unaryExpr([&](double value) { return value > least ? 1 / std::sqrt(value) : 0; })
              .asDiagonal());
}

Dense cross_product(const DenseRows& data) {
  Dense product = Dense::Zero(data.cols(), data.cols());
  product.selfadjointView<Eigen::Lower>().rankUpdate(data.transpose());
  return product;
}

Dense cross_product(const Sparse& data) { return Sparse(data.transpose()) * data; }

// The centred data are never formed, so that sparse data stay sparse.
template <class Data>
class Fit {
 public:
  explicit Fit(const Data& data)
      : data_(data),
        rows_(static_cast<double>(data.rows())),
        mean_(Eigen::RowVectorXd::Ones(data.rows()) * data / rows_) {}

  Pca run(std::optional<std::size_t> components, const Execution& execution) const {
    const Eigen::Index rank = std::min(data_.rows(), data_.cols());
    const bool exact = rank <= signed_size(Pca::kLargestExact);
    Eigen::Index count =
        std::min(rank, signed_size(components.value_or(exact ? Pca::kLargestExact : Pca::kMostIterated)));
    const bool tall = data_.cols() == rank;
    Spectrum spectrum = exact ? spectrum_of(tall ? covariance() : gram()) : iterate(count, execution);

    const double squares = data_.squaredNorm();
    const double total = squares - rows_ * mean_.squaredNorm();
    const double noise = 1e-12 * squares;
    if (!components) {
      Eigen::Index fewest = std::min<Eigen::Index>(2, count);
      while (fewest < count && total > noise && spectrum.values.head(fewest).sum() < kEnough * total)
        ++fewest;
      count = fewest;
    }
    Dense vectors = spectrum.vectors.leftCols(count);
    if (exact && !tall) vectors = Dense(transposed_times(vectors));

    Pca pca{.loadings = {static_cast<std::size_t>(data_.cols()), static_cast<std::size_t>(count)},
            .exact = exact};
    for (Eigen::Index i = 0; i < count; ++i) {
      Eigen::Index largest = 0;
      vectors.col(i).cwiseAbs().maxCoeff(&largest);
      vectors.col(i) *=
          spectrum.values[i] > noise ? std::copysign(1 / vectors.col(i).norm(), vectors(largest, i)) : 0;
      pca.origin.push_back(-mean_.dot(vectors.col(i)));
      pca.explained.push_back(total > noise ? spectrum.values[i] / total : NAN);
    }
    Eigen::Map<DenseRows>(pca.loadings.view().data, data_.cols(), count) = vectors;
    return pca;
  }

 private:
  DenseRows times(const DenseRows& vectors) const {
    return DenseRows(data_ * vectors).rowwise() - mean_ * vectors;
  }
  DenseRows transposed_times(const DenseRows& vectors) const {
    return DenseRows(data_.transpose() * vectors) - mean_.transpose() * vectors.colwise().sum();
  }

  // Only the lower triangles are read.
  Dense covariance() const { return cross_product(data_) - rows_ * mean_.transpose() * mean_; }
  Dense gram() const {
    const Eigen::VectorXd along_mean = data_ * mean_.transpose();
    const Dense products = cross_product(Data(data_.transpose()));
    return ((products.colwise() - along_mean).rowwise() - along_mean.transpose()).array() +
           mean_.squaredNorm();
  }

  Spectrum iterate(Eigen::Index count, const Execution& execution) const {
    constexpr std::size_t kRounds = 10;
    constexpr Eigen::Index kSpare = 14;
    DenseRows basis =
        DenseRows::NullaryExpr(data_.cols(), count + kSpare, [](Eigen::Index i, Eigen::Index j) {
          return std::sin(static_cast<double>((i + 1) * (i + 7) % 10007 * (j + 1)));
        });
    for (std::size_t round = 0; round < kRounds; ++round) {
      checkpoint(execution, "principal components", share_of(round, kRounds));
      basis = orthonormal(transposed_times(times(basis)));
    }
    const DenseRows scores = times(basis);
    const Spectrum within = spectrum_of(scores.transpose() * scores);
    return {within.values, basis * within.vectors};
  }

  const Data& data_;
  double rows_;
  Eigen::RowVectorXd mean_;
};

// each(row, add) calls add(feature, value) for a row's entries.
template <class Each>
Matrix<float> project_rows(const Pca& pca, std::size_t rows, const Each& each) {
  Matrix<float> coordinates(rows, pca.origin.size());
  std::vector<double> sums;
  for (std::size_t row = 0; row < rows; ++row) {
    sums = pca.origin;
    each(row, [&](std::size_t feature, double value) {
      const auto loadings = pca.loadings.row(feature);
      for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += value * loadings[i];
    });
    std::ranges::transform(sums, coordinates.row(row).begin(),
                           [](double sum) { return static_cast<float>(sum); });
  }
  return coordinates;
}

}  // namespace

Matrix<float> Pca::project(MatrixView<const float> rows) const {
  return project_rows(*this, rows.rows, [&](std::size_t row, auto add) {
    for (std::size_t feature = 0; feature < rows.columns; ++feature) add(feature, rows(row, feature));
  });
}

Matrix<float> Pca::project(const SparseMatrix& rows) const {
  return project_rows(*this, rows.rows(), [&](std::size_t row, auto add) {
    for (Index i = rows.columns.offsets[row]; i < rows.columns.offsets[row + 1]; ++i)
      add(rows.columns.values[i], rows.values[i]);
  });
}

Pca fit_pca(MatrixView<const float> rows, std::optional<std::size_t> components, const Execution& execution) {
  using FloatRows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  const DenseRows data =
      Eigen::Map<const FloatRows>(rows.data, signed_size(rows.rows), signed_size(rows.columns))
          .cast<double>();
  return Fit(data).run(components, execution);
}

Pca fit_pca(const SparseMatrix& rows, std::size_t features, std::optional<std::size_t> components,
            const Execution& execution) {
  const std::vector<int> offsets(rows.columns.offsets.begin(), rows.columns.offsets.end());
  const std::vector<int> columns(rows.columns.values.begin(), rows.columns.values.end());
  const Sparse data =
      Eigen::Map<const Sparse>(signed_size(rows.rows()), signed_size(features), signed_size(columns.size()),
                               offsets.data(), columns.data(), rows.values.data());
  return Fit(data).run(components, execution);
}

void scale_to_unit_length(MatrixView<float> rows) {
  for (std::size_t row = 0; row < rows.rows; ++row) {
    double squares = 0;
    for (const double value : rows.row(row)) squares += value * value;
    // What is left of a row at the centre is rounding, and has no direction.
    const double factor = squares < 1e-20 ? 0 : 1 / std::sqrt(squares);
    for (float& value : rows.row(row)) value = static_cast<float>(value * factor);
  }
}

}  // namespace ontosim
