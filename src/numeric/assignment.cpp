#include "numeric/assignment.hpp"

#include <algorithm>
#include <cmath>

namespace ontosim {

std::span<const Index> AssignmentSolver::solve(MatrixView<const float> scores) {
  column_of_.assign(scores.rows, kNone);
  row_of_.assign(scores.columns, kNone);
  row_dual_.resize(scores.rows);
  column_dual_.assign(scores.columns, 0);
  // A row whose best column is still free needs no search.
  for (Index row = 0; row < scores.rows; ++row) {
    const auto own = scores.row(row);
    float best = own.front();
    Index column = 0;
    for (Index other = 1; other < own.size(); ++other) {
      column = own[other] > best ? other : column;
      best = std::max(best, own[other]);
    }
    row_dual_[row] = -best;
    if (row_of_[column] != kNone) continue;
    row_of_[column] = row;
    column_of_[row] = column;
  }
  for (Index row = 0; row < scores.rows; ++row) {
    if (column_of_[row] == kNone) augment(scores, row);
  }
  return column_of_;
}

// Dijkstra's search on reduced costs, where a cost is a negated score, until it reaches a free column.
void AssignmentSolver::augment(MatrixView<const float> scores, Index start) {
  distance_.assign(scores.columns, HUGE_VAL);
  reached_from_.resize(scores.columns);
  open_.resize(scores.columns);
  std::iota(open_.begin(), open_.end(), Index{0});
  std::size_t open = open_.size();
  double shortest = 0;
  for (Index row = start; row != kNone; row = row_of_[open_[open]]) {
    const double base = shortest - row_dual_[row];
    const auto own = scores.row(row);
    std::size_t nearest = 0;
    shortest = HUGE_VAL;
    for (std::size_t i = 0; i < open; ++i) {
      const Index column = open_[i];
      const double through_row = base - own[column] - column_dual_[column];
      reached_from_[column] = through_row < distance_[column] ? row : reached_from_[column];
      const double distance = distance_[column] = std::min(distance_[column], through_row);
      nearest = distance < shortest ? i : nearest;
      shortest = std::min(shortest, distance);
    }
    std::swap(open_[nearest], open_[--open]);
  }

  row_dual_[start] += shortest;
  for (const Index column : std::span(open_).subspan(open + 1)) {
    row_dual_[row_of_[column]] += shortest - distance_[column];
    column_dual_[column] -= shortest - distance_[column];
  }
  for (Index column = open_[open]; column != kNone;) {
    const Index row = row_of_[column] = reached_from_[column];
    column = std::exchange(column_of_[row], column);
  }
}

}  // namespace ontosim
