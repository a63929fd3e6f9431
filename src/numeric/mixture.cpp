#include "numeric/mixture.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"
#include "numeric/hierarchy.hpp"

namespace ontosim {
namespace {

struct Gaussian {
  std::vector<double> mean;
  std::vector<double> variance;
  double points = 0;
};

// `prior` is one more point's worth of variance, so that a component of one point has a finite likelihood.
Gaussian estimate(const Matrix<double>& points, std::span<const double> weights,
                  std::span<const double> prior) {
  Gaussian fit{std::vector<double>(points.columns()),
               {prior.begin(), prior.end()},
               std::accumulate(weights.begin(), weights.end(), 0.0)};
  const auto add_points = [&](std::vector<double>& sums, auto value) {
    for (std::size_t i = 0; i < points.rows(); ++i) {
      if (weights[i] == 0) continue;
      for (std::size_t d = 0; d < sums.size(); ++d) sums[d] += weights[i] * value(points(i, d), d);
    }
  };
  add_points(fit.mean, [&](double x, std::size_t) { return x / fit.points; });
  add_points(fit.variance, [&](double x, std::size_t d) { return (x - fit.mean[d]) * (x - fit.mean[d]); });
  for (double& variance : fit.variance) variance /= fit.points + 1;
  return fit;
}

// Sets each point's log density, up to a constant that all mixtures share.
void log_densities(const Matrix<double>& points, const Gaussian& fit, std::span<double> out) {
  double constant = std::log(fit.points / static_cast<double>(points.rows()));
  for (const double variance : fit.variance) constant -= std::log(variance) / 2;
  for (std::size_t i = 0; i < points.rows(); ++i) {
    double squares = 0;
    for (std::size_t d = 0; d < points.columns(); ++d)
      squares += (points(i, d) - fit.mean[d]) * (points(i, d) - fit.mean[d]) / fit.variance[d];
    out[i] = constant - squares / 2;
  }
}

// Turns log densities into responsibilities, and returns the log likelihood.
double normalise(Matrix<double>& shares) {
  double likelihood = 0;
  for (std::size_t i = 0; i < shares.columns(); ++i) {
    double top = -HUGE_VAL;
    double sum = 0;
    for (std::size_t k = 0; k < shares.rows(); ++k) top = std::max(top, shares(k, i));
    for (std::size_t k = 0; k < shares.rows(); ++k) sum += shares(k, i) = std::exp(shares(k, i) - top);
    for (std::size_t k = 0; k < shares.rows(); ++k) shares(k, i) /= sum;
    likelihood += top + std::log(sum);
  }
  return likelihood;
}

struct Mixture {
  Matrix<double> shares;
  double bic = -HUGE_VAL;
};

Mixture fit_mixture(const Matrix<double>& points, std::span<const Index> labels, std::size_t components,
                    std::span<const double> prior) {
  constexpr int kMostRounds = 100;
  Matrix<double> shares(components, points.rows());
  for (std::size_t i = 0; i < labels.size(); ++i) shares(labels[i], i) = 1;
  double likelihood = -HUGE_VAL;
  for (int round = 0; round < kMostRounds; ++round) {
    for (std::size_t k = 0; k < components; ++k)
      log_densities(points, estimate(points, shares.row(k), prior), shares.row(k));
    const double before = std::exchange(likelihood, normalise(shares));
    for (std::size_t k = 0; k < components; ++k) {
      if (std::ranges::max(shares.row(k)) < 1e-6) return {};
    }
    if (likelihood - before < 1e-8 * std::abs(likelihood)) break;
  }
  const auto parameters = static_cast<double>(components * (2 * points.columns() + 1) - 1);
  return {std::move(shares), 2 * likelihood - parameters * std::log(points.rows())};
}

Distances euclidean(const Matrix<double>& points) {
  Distances distances(points.rows());
  for (std::size_t a = 0; a < points.rows(); ++a) {
    for (std::size_t b = a + 1; b < points.rows(); ++b) {
      double squares = 0;
      for (std::size_t d = 0; d < points.columns(); ++d)
        squares += (points(a, d) - points(b, d)) * (points(a, d) - points(b, d));
      distances.between(a, b) = std::sqrt(squares);
    }
  }
  return distances;
}

}  // namespace

Matrix<double> mixture_centres(const Matrix<double>& points, const Execution& execution) {
  constexpr std::size_t kMostComponents = 20;
  const std::vector<Merge> tree = agglomerate(euclidean(points), Linkage::complete, execution);
  const std::vector<double> prior =
      estimate(points, std::vector(points.rows(), 1.0), std::vector(points.columns(), 1e-9)).variance;
  std::vector<Mixture> mixtures(std::min(kMostComponents, points.rows()) - 1);
  parallel_for(mixtures.size(), execution, "mixtures", [&](std::size_t i, unsigned) {
    mixtures[i] = fit_mixture(points, cut_tree(tree, i + 2), i + 2, prior);
  });
  Matrix<double> shares = std::move(std::ranges::max_element(mixtures, {}, &Mixture::bic)->shares);
  if (shares.rows() == 0)
    throw InputError("the prototypes are too alike to fall into clusters. Choose them another way.");
  for (std::size_t k = 0; k < shares.rows(); ++k) {
    const double total = std::accumulate(shares.row(k).begin(), shares.row(k).end(), 0.0);
    for (double& share : shares.row(k)) share /= total;
  }
  return shares;
}

}  // namespace ontosim
