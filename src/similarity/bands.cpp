#include "similarity/bands.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"

namespace ontosim {

void reduce_columns(simd::Reduction reduction, const float* strip, const Lists<Index>& sets, Range columns,
                    MatrixView<float> out) {
  Tile tile;
  for (std::size_t i = 0; i < columns.pieces(kLanes); ++i) {
    const Range some = columns.piece(i, kLanes);
    simd::reduce_rows(reduction, strip, sets, some, tile.data());
    simd::transpose(tile.data(), some.size(), out.rows, &out(0, some.begin), out.columns);
  }
}

void blank_missing(const Lists<Index>& rows, Range band, const Lists<Index>& columns, MatrixView<float> out) {
  std::vector<Index> missing;
  for (Index column = 0; column < out.columns; ++column) {
    if (columns[column].empty()) missing.push_back(column);
  }
  for (std::size_t row = 0; row < band.size(); ++row) {
    if (rows[band.begin + row].empty()) std::ranges::fill(out.row(row), NAN);
    for (const Index column : missing) out(row, column) = NAN;
  }
}

std::vector<float> score_each(std::span<const Pair> pairs, const Execution& execution,
                              const std::function<float(Pair)>& score) {
  constexpr std::size_t kPairsPerTask = 8192;
  std::vector<float> scores(pairs.size());
  const Range all{0, pairs.size()};
  parallel_for(all.pieces(kPairsPerTask), execution, "scoring", [&](std::size_t i, unsigned) {
    const Range some = all.piece(i, kPairsPerTask);
    std::ranges::transform(some.of(pairs), some.of(scores).begin(), score);
  });
  return scores;
}

}  // namespace ontosim
