// The engine's vector kernels, behind ordinary functions. A row is kLanes floats, aligned to a cache line.
// Every kernel treats lanes alike and fuses no multiply with an add, so results are the same on every
// instruction set and in every lane.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "base/arrays.hpp"
#include "numeric/sparse.hpp"
#include "ontosim/base/matrix.hpp"

namespace ontosim {

/// Four cache lines: enough work per annotation to hide the branch that ends a gene's loop.
constexpr std::size_t kLanes = 64;

namespace simd {

enum class Reduction { max, min, sum };

/// For each of the sets in `range`, one row of `out`: the reduction of the rows that the set lists, in order.
void reduce_rows(Reduction reduction, const float* rows, const Lists<Index>& sets, Range range, float* out);

/// The same for one set and the first `count` floats, rounded up to whole rows, of a table's lines. These
/// are `width` floats apart, a multiple of kLanes.
void reduce_lines(Reduction reduction, const float* table, std::size_t width, std::span<const Index> set,
                  std::size_t count, float* out);

/// Copies kLanes floats from each of `count` lines of a table into rows.
void gather_rows(const float* table, std::size_t width, std::size_t count, float* rows);

/// The reverse. It bypasses the cache, which a large table would only flush.
void scatter_rows(const float* rows, std::size_t count, float* table, std::size_t width);

/// out[lane * stride + i] = row i's lane, for the first `count` rows and `lanes` lanes.
void transpose(const float* rows, std::size_t count, std::size_t lanes, float* out, std::size_t stride);

/// Visits the rows in `order`. Each becomes the maximum of 0, the rows that its entry of `parents` lists,
/// and the next row of `marks` if its step is the next of `marked_steps`, which ends with kNone.
void sweep_max(float* panel, std::span<const Index> order, const Lists<Index>& parents,
               const Index* marked_steps, const float* marks);

/// For each of the lists in `range`, one row of `out`: the sum over its entries of (weight + mark) / 2, in
/// the lanes whose mark is not the lowest float. `mark_of` gives an entry's row of `marks`, or kNone.
void sum_marked(const Lists<Index>& lists, const float* weights, Range range, const Index* mark_of,
                const float* marks, float* out);

/// How what two terms share, x, and their own amounts, a and b, become a score. 0/0 gives 0.
enum class Formula {
  shared,      ///< x
  dice,        ///< 2x / (a + b), capped at 1 like those below
  jaccard,     ///< x / (a + b - x)
  cosine,      ///< x / sqrt(ab)
  of_smaller,  ///< x / min(a, b)
  jiang,       ///< 1 - (a + b - 2x), and at least 0
};

/// Replaces x in each row; `a` holds the lanes' amounts and `b` the rows'.
void apply(Formula formula, float* rows, const float* a, std::span<const float> b);

/// The same for plain arrays, which need no alignment. An amount of NaN gives NaN.
void apply_each(Formula formula, std::span<float> x, const float* a, const float* b);

/// How the reductions r and k over two genes' m and n terms become a score.
enum class Finish { pooled_mean, mean_of_means, larger_mean, larger, grand_mean, hausdorff };

/// Replaces each k by its score. The arrays need no alignment. A size of NaN gives NaN.
void finish(Finish how, const float* r, std::span<float> k, const float* m, const float* n);

/// Row i of `out` is the sum of the given rows, each times its entry in row i of `weights`.
void weigh_rows(const float* rows, MatrixView<const float> weights, float* out);

/// out[i] is the weighted sum, or mean, of those of scores[part][i] that are not NaN; NaN if all are.
void weighted_total(std::span<const float* const> scores, std::span<const float> weights, bool mean,
                    std::span<float> out);

/// The position of the first score from `start` on that is at least `least`, or the number of scores.
std::size_t first_reaching(std::span<const float> scores, std::size_t start, float least);

/// A block is rows of this many doubles, aligned to a cache line.
constexpr std::size_t kBlockWidth = kLanes / 2;
enum class RowOrder { ascending, descending };

/// out = matrix x in + keep x out, row by row. With `in` equal to `out`, that solves a triangular system.
void multiply_block(const SparseMatrix& matrix, const double* in, double keep, double* out,
                    RowOrder order = RowOrder::ascending);

}  // namespace simd

/// kLanes rows: the unit in which scores are transposed and finished.
struct alignas(64) Tile {
  std::array<float, kLanes * kLanes> values;
  float* data() { return values.data(); }
  float* row(std::size_t i) { return data() + i * kLanes; }
};

}  // namespace ontosim
