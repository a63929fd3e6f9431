#include "ontosim/report/overview.hpp"

#include <algorithm>
#include <cmath>

namespace ontosim {

MatrixOverview::MatrixOverview(std::span<const std::string> rows, std::span<const std::string> columns,
                               std::size_t first_row, BandSink& next)
    : rows_(rows),
      columns_(columns),
      first_row_(first_row),
      next_(next),
      sums_(std::min(rows.size(), kMostCells), std::min(columns.size(), kMostCells)),
      counts_(sums_.rows(), sums_.columns()) {}

void MatrixOverview::commit(const Band& band, unsigned worker) {
  // Item i of n falls into block i * blocks / n, so a block starts at the ceiling of block * n / blocks.
  const auto start = [&](std::size_t block) {
    return (block * columns_.size() + sums_.columns() - 1) / sums_.columns();
  };
  for (std::size_t i = 0; i < band.scores.rows; ++i) {
    const std::size_t row = (band.first_row + i - first_row_) * sums_.rows() / rows_.size();
    for (std::size_t block = 0; block < sums_.columns(); ++block) {
      double sum = 0;
      std::size_t count = 0;
      for (const float score : band.scores.row(i).subspan(start(block), start(block + 1) - start(block))) {
        sum += std::isnan(score) ? 0 : score;
        count += std::isnan(score) ? 0U : 1U;
      }
      sums_(row, block) += sum;
      counts_(row, block) += count;
    }
  }
  next_.commit(band, worker);
}

Matrix<float> MatrixOverview::means() const {
  Matrix<float> means(sums_.rows(), sums_.columns());
  for (std::size_t i = 0; i < means.rows(); ++i) {
    for (std::size_t j = 0; j < means.columns(); ++j)
      means(i, j) = static_cast<float>(sums_(i, j) / static_cast<double>(counts_(i, j)));
  }
  return means;
}

void PairOverview::add(std::span<const ScoredPair> pairs) {
  constexpr std::size_t kLargestSample = 200'000;
  for (const ScoredPair& pair : pairs) {
    ++pairs_;
    if (std::isnan(pair.score)) {
      ++missing_;
      continue;
    }
    if (best_.size() < kBest || pair.score > best_.back().score) {
      best_.insert(std::ranges::upper_bound(best_, pair.score, std::greater{}, &ScoredPair::score), pair);
      best_.resize(std::min(best_.size(), kBest));
    }
    if ((pairs_ - missing_ - 1) % stride_ == 0) sample_.push_back(pair.score);
    if (sample_.size() < kLargestSample) continue;
    for (std::size_t i = 0; i < kLargestSample / 2; ++i) sample_[i] = sample_[2 * i];
    sample_.resize(kLargestSample / 2);
    stride_ *= 2;
  }
}

}  // namespace ontosim
