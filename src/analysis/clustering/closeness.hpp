// Scores of at most 1, whose complement is the distance that trees and silhouettes take.
#pragma once

#include <memory>

#include "analysis/null_scores.hpp"

namespace ontosim {

class Closeness {
 public:
  /// The scores themselves.
  explicit Closeness(Similarity similarity) : similarity_(std::move(similarity)) {}
  /// For relatedness, which has no upper bound: the scores of these genes, divided by a constant.
  static Closeness scaled(const Similarity& similarity, const Items& genes, const Execution& execution);
  /// For relatedness: -log10 of each pair's p-value, over 5. The same for well and little studied genes.
  static Closeness by_evidence(const Similarity& similarity, const Items& genes, const Execution& execution);

  /// Null unless it is by evidence.
  const RandomPairs* random_pairs() const { return random_.get(); }
  double of_score(double score) const { return score * factor_; }
  double to_score(double closeness) const { return closeness / factor_; }
  static double of_p_value(double p);
  static double to_p_value(double closeness);

  void stream(const Items& rows, const Items& columns, BandSink& sink, const Execution& execution) const;
  Matrix<float> matrix(const Items& rows, const Items& columns, const Execution& execution) const;

 private:
  class Converter;

  Similarity similarity_;
  float factor_ = 1;
  std::shared_ptr<const RandomPairs> random_;
  /// By cell of `random_`, and step of the score.
  Matrix<float> evidence_;
};

}  // namespace ontosim
