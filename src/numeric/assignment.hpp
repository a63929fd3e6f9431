// The best one-to-one assignment, by shortest augmenting paths (Crouse 2016, IEEE TAES 52:1679).
#pragma once

#include <span>
#include <vector>

#include "base/arrays.hpp"
#include "ontosim/base/matrix.hpp"

namespace ontosim {

/// Keeps its working memory between problems.
class AssignmentSolver {
 public:
  /// Each row's column, such that the sum of their scores is largest. Scores are finite, and there are no
  /// more rows than columns. The result lasts until the next call.
  std::span<const Index> solve(MatrixView<const float> scores);

 private:
  void augment(MatrixView<const float> scores, Index start);

  std::vector<Index> column_of_;
  std::vector<Index> row_of_;
  std::vector<double> row_dual_;
  std::vector<double> column_dual_;
  std::vector<double> distance_;
  std::vector<Index> reached_from_;
  std::vector<Index> open_;
};

}  // namespace ontosim
