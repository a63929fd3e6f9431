#include "similarity/simd.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <memory>

#include "ontosim/similarity/similarity.hpp"

// Rows are kept in arrays of vectors, which needs vectors of a size known when compiling.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "similarity/simd.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/cache_control.h>
#include <hwy/highway.h>

#define ONTOSIM_EACH_OF(count, v) _Pragma("GCC unroll 16") for (std::size_t v = 0; (v) < (count); ++(v))
#define ONTOSIM_EACH_VECTOR(v) ONTOSIM_EACH_OF(kVectors, v)

HWY_BEFORE_NAMESPACE();
namespace ontosim::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::ScalableTag<float>;
using Vector = hn::Vec<Tag>;
constexpr Tag kTag;
constexpr std::size_t kWidth = hn::MaxLanes(kTag);
constexpr std::size_t kVectors = kLanes / kWidth;
using Row = std::array<Vector, kVectors>;

HWY_INLINE Vector load(const float* rows, std::size_t row, std::size_t v) {
  return hn::Load(kTag, rows + row * kLanes + v * kWidth);
}

HWY_INLINE void store(Vector value, float* rows, std::size_t row, std::size_t v) {
  hn::Store(value, kTag, rows + row * kLanes + v * kWidth);
}

HWY_INLINE Vector all(float value) { return hn::Set(kTag, value); }

HWY_INLINE void prefetch_row(const float* row) {
  for (std::size_t lane = 0; lane < kLanes; lane += 16) hwy::Prefetch(row + lane);
}

template <Reduction kReduction, std::size_t kAhead>
HWY_INLINE void reduce_set(const float* table, std::size_t width, std::span<const Index> set, float* out) {
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  constexpr float kStart =
      kReduction == Reduction::sum ? 0 : (kReduction == Reduction::max ? -kInfinity : kInfinity);
  Row total;
  ONTOSIM_EACH_VECTOR(v) total[v] = all(kStart);
  for (const Index line : set) {
    const float* row = table + line * width;
    if constexpr (kAhead > 0) prefetch_row(row + kAhead);
    ONTOSIM_EACH_VECTOR(v) {
      if constexpr (kReduction == Reduction::sum) total[v] = hn::Add(total[v], load(row, 0, v));
      if constexpr (kReduction == Reduction::max) total[v] = hn::Max(total[v], load(row, 0, v));
      if constexpr (kReduction == Reduction::min) total[v] = hn::Min(total[v], load(row, 0, v));
    }
  }
  ONTOSIM_EACH_VECTOR(v) store(total[v], out, 0, v);
}

template <Reduction kReduction>
struct Reducing {
  static void rows(const float* rows, const Lists<Index>& sets, Range range, float* out) {
    for (std::size_t set = range.begin; set < range.end; ++set, out += kLanes)
      reduce_set<kReduction, 0>(rows, kLanes, sets[set], out);
  }

  static void lines(const float* table, std::size_t width, std::span<const Index> set, std::size_t count,
                    float* out) {
    constexpr std::size_t kAhead = 2 * kLanes;
    std::size_t at = 0;
    for (; at + kAhead < count; at += kLanes)
      reduce_set<kReduction, kAhead>(table + at, width, set, out + at);
    for (; at < count; at += kLanes) reduce_set<kReduction, 0>(table + at, width, set, out + at);
  }
};

void reduce_rows(Reduction reduction, const float* rows, const Lists<Index>& sets, Range range, float* out) {
  constexpr std::array kKernels{Reducing<Reduction::max>::rows, Reducing<Reduction::min>::rows,
                                Reducing<Reduction::sum>::rows};
  kKernels[static_cast<std::size_t>(reduction)](rows, sets, range, out);
}

void reduce_lines(Reduction reduction, const float* table, std::size_t width, std::span<const Index> set,
                  std::size_t count, float* out) {
  constexpr std::array kKernels{Reducing<Reduction::max>::lines, Reducing<Reduction::min>::lines,
                                Reducing<Reduction::sum>::lines};
  kKernels[static_cast<std::size_t>(reduction)](table, width, set, count, out);
}

void gather_rows(const float* table, std::size_t width, std::size_t count, float* rows) {
  constexpr std::size_t kAhead = 16;
  for (std::size_t row = 0; row < count; ++row) {
    if (row + kAhead < count) prefetch_row(table + (row + kAhead) * width);
    ONTOSIM_EACH_VECTOR(v) store(load(table + row * width, 0, v), rows, row, v);
  }
}

void scatter_rows(const float* rows, std::size_t count, float* table, std::size_t width) {
  for (std::size_t row = 0; row < count; ++row) {
    ONTOSIM_EACH_VECTOR(v) hn::Stream(load(rows, row, v), kTag, table + row * width + v * kWidth);
  }
  hwy::FlushStream();
}

void transpose(const float* rows, std::size_t count, std::size_t lanes, float* out, std::size_t stride) {
  std::size_t whole_rows = 0;
  std::size_t whole_lanes = 0;
#if HWY_TARGET != HWY_SCALAR
  // Interleaving works within 128-bit blocks, so it transposes 4 x 4 squares; two of them side by side
  // where vectors are wide enough.
  constexpr hn::CappedTag<float, 8> kWide;
  constexpr std::size_t kStep = hn::MaxLanes(kWide);
  whole_rows = count / kStep * kStep;
  whole_lanes = lanes / 4 * 4;
  const auto load_squares = [&](const float* first) HWY_ATTR {
#if HWY_MAX_BYTES >= 32
    constexpr hn::Half<decltype(kWide)> kHalf;
    return hn::Combine(kWide, hn::Load(kHalf, first + 4 * kLanes), hn::Load(kHalf, first));
#else
    return hn::Load(kWide, first);
#endif
  };
  for (std::size_t lane = 0; lane < whole_lanes; lane += 4) {
    for (std::size_t i = 0; i < whole_rows; i += kStep) {
      const float* square = rows + i * kLanes + lane;
      const auto r0 = load_squares(square);
      const auto r1 = load_squares(square + kLanes);
      const auto r2 = load_squares(square + 2 * kLanes);
      const auto r3 = load_squares(square + 3 * kLanes);
      const auto low02 = hn::InterleaveLower(kWide, r0, r2);
      const auto low13 = hn::InterleaveLower(kWide, r1, r3);
      const auto high02 = hn::InterleaveUpper(kWide, r0, r2);
      const auto high13 = hn::InterleaveUpper(kWide, r1, r3);
      float* target = out + lane * stride + i;
      hn::StoreU(hn::InterleaveLower(kWide, low02, low13), kWide, target);
      hn::StoreU(hn::InterleaveUpper(kWide, low02, low13), kWide, target + stride);
      hn::StoreU(hn::InterleaveLower(kWide, high02, high13), kWide, target + 2 * stride);
      hn::StoreU(hn::InterleaveUpper(kWide, high02, high13), kWide, target + 3 * stride);
    }
  }
#endif
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    for (std::size_t i = lane < whole_lanes ? whole_rows : 0; i < count; ++i)
      out[lane * stride + i] = rows[i * kLanes + lane];
  }
}

void sweep_max(float* panel, std::span<const Index> order, const Lists<Index>& parents,
               const Index* marked_steps, const float* marks) {
  std::size_t mark = 0;
  for (Index step = 0; step < order.size(); ++step) {
    Row best;
    ONTOSIM_EACH_VECTOR(v) best[v] = hn::Zero(kTag);
    for (const Index parent : parents[step]) {
      ONTOSIM_EACH_VECTOR(v) best[v] = hn::Max(best[v], load(panel, parent, v));
    }
    if (marked_steps[mark] == step) {
      ONTOSIM_EACH_VECTOR(v) best[v] = hn::Max(best[v], load(marks, mark, v));
      ++mark;
    }
    ONTOSIM_EACH_VECTOR(v) store(best[v], panel, order[step], v);
  }
}

void sum_marked(const Lists<Index>& lists, const float* weights, Range range, const Index* mark_of,
                const float* marks, float* out) {
  struct Hit {
    Index mark;
    float weight;
  };
  // Most entries are unmarked, and no predictor can tell which: pick out the others without a branch.
  const Index first = lists.offsets[range.begin];
  const std::size_t entries = lists.offsets[range.end] - first;
  const auto hits = std::make_unique_for_overwrite<Hit[]>(entries + 1);  // NOLINT(modernize-avoid-c-arrays)
  const auto hits_before =
      std::make_unique_for_overwrite<Index[]>(entries + 1);  // NOLINT(modernize-avoid-c-arrays)
  const Index* nodes = lists.values.data() + first;
  Index count = 0;
  for (std::size_t entry = 0; entry < entries; ++entry) {
    const Index mark = mark_of[nodes[entry]];
    hits_before[entry] = count;
    hits[count] = {mark, weights[first + entry]};
    count += mark != kNone ? 1 : 0;
  }
  hits_before[entries] = count;
  Index hit = 0;
  for (std::size_t row = 0; row < range.size(); ++row) {
    Row total;
    ONTOSIM_EACH_VECTOR(v) total[v] = hn::Zero(kTag);
    for (const Index end = hits_before[lists.offsets[range.begin + row + 1] - first]; hit < end; ++hit) {
      const Vector weight = all(hits[hit].weight);
      ONTOSIM_EACH_VECTOR(v) {
        total[v] =
            hn::Add(total[v], hn::Max(hn::Zero(kTag), hn::Add(weight, load(marks, hits[hit].mark, v))));
      }
    }
    ONTOSIM_EACH_VECTOR(v) store(total[v] * all(0.5F), out, row, v);
  }
}

HWY_INLINE Vector share(Vector part, Vector whole) {
  return hn::Min(all(1), hn::Div(part, hn::Max(whole, all(std::numeric_limits<float>::min()))));
}

// Calls use(score) with the formula as a function of x, a and b.
template <class Use>
HWY_INLINE void with_formula(Formula formula, const Use& use) {
  switch (formula) {
    case Formula::shared:
      return;
    case Formula::dice:
      return use([](Vector x, Vector a, Vector b) HWY_ATTR { return share(x + x, a + b); });
    case Formula::jaccard:
      return use([](Vector x, Vector a, Vector b) HWY_ATTR { return share(x, (a + b) - x); });
    case Formula::cosine:
      return use([](Vector x, Vector a, Vector b) HWY_ATTR { return share(x, hn::Sqrt(a * b)); });
    case Formula::of_smaller:
      return use([](Vector x, Vector a, Vector b) HWY_ATTR { return share(x, hn::Min(a, b)); });
    case Formula::jiang:
      return use([](Vector x, Vector a, Vector b)
                     HWY_ATTR { return hn::Clamp(all(1) - ((a + b) - (x + x)), all(0), all(1)); });
  }
}

void apply(Formula formula, float* rows, const float* a, std::span<const float> b) {
  with_formula(formula, [&](auto score) HWY_ATTR {
    for (std::size_t row = 0; row < b.size(); ++row) {
      const Vector of_row = all(b[row]);
      ONTOSIM_EACH_VECTOR(v)
        store(score(load(rows, row, v), hn::LoadU(kTag, a + v * kWidth), of_row), rows, row, v);
    }
  });
}

// Highway's own Exp fuses multiplies where it can, and so differs between processors. This is the usual
// reduction x = k ln 2 + r with Taylor's series for r, good to 2e-7.
HWY_INLINE Vector exponential(Vector x) {
  constexpr hn::RebindToSigned<Tag> kWhole;
  x = hn::Clamp(x, all(-87), all(88));
  const auto k = hn::ConvertTo(kWhole, x * all(1.44269504F) + all(127.5F));
  const Vector doublings = hn::ConvertTo(kTag, k) - all(127);
  const Vector r = (x - doublings * all(0.693359375F)) + doublings * all(2.12194440e-4F);
  Vector sum = all(1.0F / 720);
  for (const float coefficient : {1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F, 1.0F, 1.0F})
    sum = sum * r + all(coefficient);
  return sum * hn::BitCast(kTag, hn::ShiftLeft<23>(k));
}

// Replaces each k by score(r, k, m, n). The last few go through a padded copy.
template <class Score>
HWY_INLINE void transform(const float* r, std::span<float> k, const float* m, const float* n,
                          const Score& score) {
  const auto step = [&](const float* x, float* y, const float* p, const float* q) HWY_ATTR {
    const Vector left = hn::LoadU(kTag, p);
    const Vector right = hn::LoadU(kTag, q);
    const Vector value = score(hn::LoadU(kTag, x), hn::LoadU(kTag, y), left, right);
    hn::StoreU(hn::IfThenElse(hn::IsNaN(left + right), all(std::numeric_limits<float>::quiet_NaN()), value),
               kTag, y);
  };
  std::size_t i = 0;
  for (; i + kWidth <= k.size(); i += kWidth) step(r + i, k.data() + i, m + i, n + i);
  std::array<std::array<float, kWidth>, 4> last{};
  const std::array<const float*, 4> sources{r, k.data(), m, n};
  for (std::size_t j = 0; j < last.size(); ++j)
    std::copy(sources[j] + i, sources[j] + k.size(), last[j].begin());
  step(last[0].data(), last[1].data(), last[2].data(), last[3].data());
  std::copy_n(last[1].begin(), k.size() - i, k.data() + i);
}

void finish(Finish how, const float* r, std::span<float> k, const float* m, const float* n) {
  const auto with = [&](auto score) HWY_ATTR { transform(r, k, m, n, score); };
  switch (how) {
    case Finish::pooled_mean:
      return with([](Vector x, Vector y, Vector p, Vector q) HWY_ATTR { return (x + y) / (p + q); });
    case Finish::mean_of_means:
      return with([](Vector x, Vector y, Vector p, Vector q)
                      HWY_ATTR { return (x / p + y / q) * all(0.5F); });
    case Finish::larger_mean:
      return with([](Vector x, Vector y, Vector p, Vector q) HWY_ATTR { return hn::Max(x / p, y / q); });
    case Finish::larger:
      return with([](Vector x, Vector y, Vector, Vector) HWY_ATTR { return hn::Max(x, y); });
    case Finish::grand_mean:
      // Both are the same sum in another order; their mean is exactly symmetric.
      return with([](Vector x, Vector y, Vector p, Vector q)
                      HWY_ATTR { return (x + y) / (all(2) * (p * q)); });
    case Finish::hausdorff:
      return with([](Vector x, Vector y, Vector, Vector)
                      HWY_ATTR { return exponential(hn::Min(x, y) - all(1)); });
  }
}

void apply_each(Formula formula, std::span<float> x, const float* a, const float* b) {
  with_formula(formula, [&](auto score) HWY_ATTR {
    transform(x.data(), x, a, b,
              [&](Vector value, Vector, Vector p, Vector q) HWY_ATTR { return score(value, p, q); });
  });
}

std::size_t first_reaching(std::span<const float> scores, std::size_t start, float least) {
  for (; start + kWidth <= scores.size(); start += kWidth) {
    const auto reaching = hn::LoadU(kTag, &scores[start]) >= all(least);
    if (!hn::AllFalse(kTag, reaching))
      return start + static_cast<std::size_t>(hn::FindFirstTrue(kTag, reaching));
  }
  while (start < scores.size() && !(scores[start] >= least)) ++start;
  return start;
}

void weigh_rows(const float* rows, MatrixView<const float> weights, float* out) {
  for (std::size_t i = 0; i < weights.rows; ++i) {
    Row total;
    ONTOSIM_EACH_VECTOR(v) total[v] = hn::Zero(kTag);
    for (std::size_t row = 0; row < weights.columns; ++row) {
      const Vector weight = all(weights(i, row));
      ONTOSIM_EACH_VECTOR(v) total[v] = total[v] + weight * load(rows, row, v);
    }
    ONTOSIM_EACH_VECTOR(v) store(total[v], out, i, v);
  }
}

void weighted_total(std::span<const float* const> scores, std::span<const float> weights, bool mean,
                    std::span<float> out) {
  const auto step = [&](auto tag, std::size_t i) HWY_ATTR {
    auto sum = hn::Zero(tag);
    auto counted = hn::Zero(tag);
    for (std::size_t part = 0; part < scores.size(); ++part) {
      const auto score = hn::LoadU(tag, scores[part] + i);
      const auto weight = hn::Set(tag, weights[part]);
      sum = sum + hn::IfThenZeroElse(hn::IsNaN(score), weight * score);
      counted = counted + hn::IfThenZeroElse(hn::IsNaN(score), weight);
    }
    hn::StoreU(hn::IfThenElse(counted == hn::Zero(tag), hn::Set(tag, NAN), mean ? sum / counted : sum), tag,
               &out[i]);
  };
  std::size_t i = 0;
  for (; i + kWidth <= out.size(); i += kWidth) step(kTag, i);
  for (; i < out.size(); ++i) step(hn::CappedTag<float, 1>(), i);
}

void multiply_block(const SparseMatrix& matrix, const double* in, double keep, double* out, RowOrder order) {
  constexpr hn::ScalableTag<double> kDoubles;
  constexpr std::size_t kStep = hn::MaxLanes(kDoubles);
  constexpr std::size_t kParts = kBlockWidth / kStep;
  const Lists<Index>& columns = matrix.columns;
  for (std::size_t i = 0; i < matrix.rows(); ++i) {
    const std::size_t row = order == RowOrder::ascending ? i : matrix.rows() - 1 - i;
    double* target = out + row * kBlockWidth;
    std::array<hn::Vec<decltype(kDoubles)>, kParts> total;
    ONTOSIM_EACH_OF(kParts, v) total[v] = hn::Set(kDoubles, keep) * hn::Load(kDoubles, target + v * kStep);
    for (Index entry = columns.offsets[row]; entry < columns.offsets[row + 1]; ++entry) {
      const auto value = hn::Set(kDoubles, matrix.values[entry]);
      const double* source = in + columns.values[entry] * kBlockWidth;
      ONTOSIM_EACH_OF(kParts, v) total[v] = total[v] + value * hn::Load(kDoubles, source + v * kStep);
    }
    ONTOSIM_EACH_OF(kParts, v) hn::Store(total[v], kDoubles, target + v * kStep);
  }
}

const char* target_name() { return hwy::TargetName(HWY_TARGET); }

}  // namespace ontosim::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ontosim::simd {

HWY_EXPORT(reduce_rows);
void reduce_rows(Reduction reduction, const float* rows, const Lists<Index>& sets, Range range, float* out) {
  HWY_DYNAMIC_DISPATCH(reduce_rows)(reduction, rows, sets, range, out);
}

HWY_EXPORT(reduce_lines);
void reduce_lines(Reduction reduction, const float* table, std::size_t width, std::span<const Index> set,
                  std::size_t count, float* out) {
  HWY_DYNAMIC_DISPATCH(reduce_lines)(reduction, table, width, set, count, out);
}

HWY_EXPORT(gather_rows);
void gather_rows(const float* table, std::size_t width, std::size_t count, float* rows) {
  HWY_DYNAMIC_DISPATCH(gather_rows)(table, width, count, rows);
}

HWY_EXPORT(scatter_rows);
void scatter_rows(const float* rows, std::size_t count, float* table, std::size_t width) {
  HWY_DYNAMIC_DISPATCH(scatter_rows)(rows, count, table, width);
}

HWY_EXPORT(transpose);
void transpose(const float* rows, std::size_t count, std::size_t lanes, float* out, std::size_t stride) {
  HWY_DYNAMIC_DISPATCH(transpose)(rows, count, lanes, out, stride);
}

HWY_EXPORT(sweep_max);
void sweep_max(float* panel, std::span<const Index> order, const Lists<Index>& parents,
               const Index* marked_steps, const float* marks) {
  HWY_DYNAMIC_DISPATCH(sweep_max)(panel, order, parents, marked_steps, marks);
}

HWY_EXPORT(sum_marked);
void sum_marked(const Lists<Index>& lists, const float* weights, Range range, const Index* mark_of,
                const float* marks, float* out) {
  HWY_DYNAMIC_DISPATCH(sum_marked)(lists, weights, range, mark_of, marks, out);
}

HWY_EXPORT(apply);
void apply(Formula formula, float* rows, const float* a, std::span<const float> b) {
  HWY_DYNAMIC_DISPATCH(apply)(formula, rows, a, b);
}

HWY_EXPORT(apply_each);
void apply_each(Formula formula, std::span<float> x, const float* a, const float* b) {
  HWY_DYNAMIC_DISPATCH(apply_each)(formula, x, a, b);
}

HWY_EXPORT(finish);
void finish(Finish how, const float* r, std::span<float> k, const float* m, const float* n) {
  HWY_DYNAMIC_DISPATCH(finish)(how, r, k, m, n);
}

HWY_EXPORT(first_reaching);
std::size_t first_reaching(std::span<const float> scores, std::size_t start, float least) {
  return HWY_DYNAMIC_DISPATCH(first_reaching)(scores, start, least);
}

HWY_EXPORT(weigh_rows);
void weigh_rows(const float* rows, MatrixView<const float> weights, float* out) {
  HWY_DYNAMIC_DISPATCH(weigh_rows)(rows, weights, out);
}

HWY_EXPORT(weighted_total);
void weighted_total(std::span<const float* const> scores, std::span<const float> weights, bool mean,
                    std::span<float> out) {
  HWY_DYNAMIC_DISPATCH(weighted_total)(scores, weights, mean, out);
}

HWY_EXPORT(multiply_block);
void multiply_block(const SparseMatrix& matrix, const double* in, double keep, double* out, RowOrder order) {
  HWY_DYNAMIC_DISPATCH(multiply_block)(matrix, in, keep, out, order);
}

HWY_EXPORT(target_name);
const char* target_name() { return HWY_DYNAMIC_DISPATCH(target_name)(); }

}  // namespace ontosim::simd

std::string ontosim::instruction_set() { return simd::target_name(); }
#endif
