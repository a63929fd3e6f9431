#include "similarity/genes/prototype_features.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/mixture.hpp"
#include "numeric/random.hpp"
#include "similarity/engine.hpp"

namespace ontosim {
namespace {

Lists<Node> without_empty(const Lists<Node>& sets) {
  std::vector<Index> offsets(sets.offsets.begin(), sets.offsets.end());
  sort_unique(offsets);
  return {std::move(offsets), sets.values};
}

// The prototypes as points whose coordinates are genes; evenly spaced ones where there are many.
Matrix<double> columns_as_points(const Matrix<float>& similarities) {
  constexpr std::size_t kMostGenes = 2000;
  Matrix<double> points(similarities.columns(), std::min(kMostGenes, similarities.rows()));
  for (std::size_t d = 0; d < points.columns(); ++d) {
    for (std::size_t i = 0; i < points.rows(); ++i)
      points(i, d) = similarities(d * similarities.rows() / points.columns(), i);
  }
  return points;
}

}  // namespace

std::vector<Index> choose_prototypes(const Branch& branch, std::vector<Index> annotated,
                                     const PrototypeOptions& options) {
  const std::size_t count = std::min<std::size_t>(options.count, annotated.size());
  if (options.choice == PrototypeChoice::random)
    return Random(options.seed, Stream::prototypes).sample(std::move(annotated), count);
  std::ranges::stable_sort(annotated, std::greater{}, [&](Index gene) {
    return branch.counts_rows ? branch.gene_rows[gene] : branch.gene_terms[gene].size();
  });
  annotated.resize(count);
  return annotated;
}

PrototypeSpace::PrototypeSpace(const SetMeasure& measure, Lists<Node> prototypes, const Lists<Node>& fitted,
                               const PrototypeOptions& options, const Execution& execution)
    : measure_(measure), prototypes_(std::move(prototypes)), scale_(options.scale) {
  const bool clustered = options.choice == PrototypeChoice::mixture && prototypes_.size() > 1;
  if ((!clustered && !options.pca) || fitted.values.empty()) return;
  fitted_ = without_empty(fitted);
  Matrix<float> similarities = score_matrix(measure_, fitted_, prototypes_, execution);
  if (clustered) centres_ = mixture_centres(columns_as_points(similarities), execution);
  fitted_features_ = at_centres(std::move(similarities));
  if (options.pca) pca_ = fit_pca(fitted_features_.view(), options.components, execution);
}

Matrix<float> PrototypeSpace::at_centres(Matrix<float> similarities) const {
  if (centres_.rows() == 0) return similarities;
  Matrix<float> means(similarities.rows(), centres_.rows());
  for (std::size_t gene = 0; gene < means.rows(); ++gene) {
    for (std::size_t centre = 0; centre < means.columns(); ++centre) {
      const auto weights = centres_.row(centre);
      means(gene, centre) = static_cast<float>(
          std::inner_product(weights.begin(), weights.end(), similarities.row(gene).begin(), 0.0));
    }
  }
  return means;
}

Matrix<float> PrototypeSpace::place(const Lists<Node>& sets, const Execution& execution) const {
  Matrix<float> features =
      sets == fitted_ ? fitted_features_ : at_centres(score_matrix(measure_, sets, prototypes_, execution));
  if (pca_) features = pca_->project(features.view());
  if (scale_) scale_to_unit_length(features.view());
  return features;
}

}  // namespace ontosim
