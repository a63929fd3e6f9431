// A small picture of any number of scores, gathered as they stream past, for reports.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

/// The mean scores of blocks of a matrix; the scores themselves if it is small.
class MatrixOverview final : public BandSink {
 public:
  static constexpr std::size_t kMostCells = 150;

  /// Passes every band on to `next`. `first_row` is the number that the first of `rows` has in the bands.
  MatrixOverview(std::span<const std::string> rows, std::span<const std::string> columns,
                 std::size_t first_row, BandSink& next);

  std::size_t bytes_per_score() const override { return next_.bytes_per_score(); }
  void begin(unsigned workers) override { next_.begin(workers); }
  void take(const Band& band, unsigned worker) override { next_.take(band, worker); }
  void commit(const Band& band, unsigned worker) override;

  std::span<const std::string> rows() const { return rows_; }
  std::span<const std::string> columns() const { return columns_; }
  /// NaN where a block has no score.
  Matrix<float> means() const;

 private:
  std::span<const std::string> rows_;
  std::span<const std::string> columns_;
  std::size_t first_row_;
  BandSink& next_;
  Matrix<double> sums_;
  Matrix<std::size_t> counts_;
};

/// The number of pairs in a list, how their scores are spread, and the best of them.
class PairOverview {
 public:
  static constexpr std::size_t kBest = 100;

  void add(std::span<const ScoredPair> pairs);

  std::size_t pairs() const { return pairs_; }
  std::size_t missing() const { return missing_; }
  /// Best first.
  const std::vector<ScoredPair>& best() const { return best_; }
  /// The scores of every n-th pair, with n as small as keeps them under 200,000.
  const std::vector<float>& sample() const { return sample_; }

 private:
  std::size_t pairs_ = 0;
  std::size_t missing_ = 0;
  std::size_t stride_ = 1;
  std::vector<ScoredPair> best_;
  std::vector<float> sample_;
};

}  // namespace ontosim
