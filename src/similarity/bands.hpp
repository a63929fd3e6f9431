// Steps that several scorers take to fill a band or a list.
#pragma once

#include <array>
#include <functional>

#include "similarity/scorer.hpp"
#include "similarity/simd.hpp"

namespace ontosim {

/// The columns on both sides of those that are known.
inline std::array<Range, 2> around(Range known, std::size_t columns) {
  return {Range{0, known.begin}, Range{known.end, columns}};
}

/// The strip's lanes are the band's rows. Sets each of the columns to the reduction of the rows that its set
/// lists.
void reduce_columns(simd::Reduction reduction, const float* strip, const Lists<Index>& sets, Range columns,
                    MatrixView<float> out);

/// Sets the rows and columns of empty sets to NaN.
void blank_missing(const Lists<Index>& rows, Range band, const Lists<Index>& columns, MatrixView<float> out);

/// Scores pairs one by one, in parallel.
std::vector<float> score_each(std::span<const Pair> pairs, const Execution& execution,
                              const std::function<float(Pair)>& score);

}  // namespace ontosim
