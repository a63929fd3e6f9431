#include "similarity/simd.hpp"

#include <array>
#include <limits>
#include <vector>

#include "ontosim/similarity/similarity.hpp"

// Rows are kept in arrays of vectors, which needs vectors of a size known when compiling.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "similarity/simd.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/highway.h>

#define ONTOSIM_EACH_VECTOR(v) _Pragma("GCC unroll 16") for (std::size_t v = 0; (v) < kVectors; ++(v))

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

template <Reduction kReduction, bool kPrefetch>
void reduce_rows_as(const float* table, const Lists<Index>& sets, Range range, float* out,
                    const float* upcoming) {
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  constexpr float kStart =
      kReduction == Reduction::sum ? 0 : (kReduction == Reduction::max ? -kInfinity : kInfinity);
  for (std::size_t set = range.begin; set < range.end; ++set) {
    Row total;
    ONTOSIM_EACH_VECTOR(v) total[v] = all(kStart);
    for (const Index row : sets[set]) {
      if constexpr (kPrefetch) {
        for (std::size_t lane = 0; lane < kLanes; lane += 16)
          __builtin_prefetch(upcoming + row * kLanes + lane, 0, 2);
      }
      ONTOSIM_EACH_VECTOR(v) {
        if constexpr (kReduction == Reduction::sum) total[v] = hn::Add(total[v], load(table, row, v));
        if constexpr (kReduction == Reduction::max) total[v] = hn::Max(total[v], load(table, row, v));
        if constexpr (kReduction == Reduction::min) total[v] = hn::Min(total[v], load(table, row, v));
      }
    }
    ONTOSIM_EACH_VECTOR(v) store(total[v], out, set - range.begin, v);
  }
}

void reduce_rows(Reduction reduction, const float* table, const Lists<Index>& sets, Range range, float* out,
                 const float* upcoming) {
  constexpr std::array kKernels{
      std::array{reduce_rows_as<Reduction::max, false>, reduce_rows_as<Reduction::max, true>},
      std::array{reduce_rows_as<Reduction::min, false>, reduce_rows_as<Reduction::min, true>},
      std::array{reduce_rows_as<Reduction::sum, false>, reduce_rows_as<Reduction::sum, true>}};
  kKernels[static_cast<std::size_t>(reduction)][upcoming != nullptr ? 1 : 0](table, sets, range, out,
                                                                             upcoming);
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
  std::vector<Hit> hits(lists.offsets[range.end] - lists.offsets[range.begin] + 1);
  std::vector<std::size_t> ends(range.size());
  std::size_t count = 0;
  for (std::size_t list = range.begin; list < range.end; ++list) {
    for (Index entry = lists.offsets[list]; entry < lists.offsets[list + 1]; ++entry) {
      const Index mark = mark_of[lists.values[entry]];
      hits[count] = {mark, weights[entry]};
      count += mark != kNone ? 1 : 0;
    }
    ends[list - range.begin] = count;
  }
  std::size_t hit = 0;
  for (std::size_t row = 0; row < ends.size(); ++row) {
    Row total;
    ONTOSIM_EACH_VECTOR(v) total[v] = hn::Zero(kTag);
    for (; hit < ends[row]; ++hit) {
      const Vector weight = all(hits[hit].weight);
      ONTOSIM_EACH_VECTOR(v) {
        total[v] =
            hn::Add(total[v], hn::Max(hn::Zero(kTag), hn::Add(weight, load(marks, hits[hit].mark, v))));
      }
    }
    ONTOSIM_EACH_VECTOR(v) store(total[v] * all(0.5F), out, row, v);
  }
}

// Replaces each x of the rows by score(x, the lane's value, the row's value, row, v).
template <class Score>
HWY_INLINE void transform(float* rows, const float* by_lane, std::span<const float> by_row,
                          const Score& score) {
  for (std::size_t row = 0; row < by_row.size(); ++row) {
    const Vector of_row = all(by_row[row]);
    ONTOSIM_EACH_VECTOR(v) {
      store(score(load(rows, row, v), hn::LoadU(kTag, by_lane + v * kWidth), of_row, row, v), rows, row, v);
    }
  }
}

HWY_INLINE Vector share(Vector part, Vector whole) {
  return hn::Min(all(1), hn::Div(part, hn::Max(whole, all(std::numeric_limits<float>::min()))));
}

void apply(Formula formula, float* rows, const float* a, std::span<const float> b) {
  const auto with = [&](auto score) HWY_ATTR {
    transform(rows, a, b, [&](Vector x, Vector p, Vector q, std::size_t, std::size_t) HWY_ATTR {
      return score(x, p, q);
    });
  };
  switch (formula) {
    case Formula::shared:
      return;
    case Formula::dice:
      return with([](Vector x, Vector p, Vector q) HWY_ATTR { return share(x + x, p + q); });
    case Formula::jiang:
      return with([](Vector x, Vector p, Vector q)
                      HWY_ATTR { return hn::Clamp(all(1) - ((p + q) - (x + x)), all(0), all(1)); });
  }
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

void finish(Finish how, float* r, const float* k, std::span<const float> m, const float* n) {
  const auto with = [&](auto score) HWY_ATTR {
    transform(r, n, m, [&](Vector x, Vector q, Vector p, std::size_t row, std::size_t v) HWY_ATTR {
      return hn::IfThenElse(hn::IsNaN(p + q), all(std::numeric_limits<float>::quiet_NaN()),
                            score(x, load(k, row, v), p, q));
    });
  };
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

const char* target_name() { return hwy::TargetName(HWY_TARGET); }

}  // namespace ontosim::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ontosim::simd {

HWY_EXPORT(reduce_rows);
HWY_EXPORT(transpose);
HWY_EXPORT(sweep_max);
HWY_EXPORT(sum_marked);
HWY_EXPORT(apply);
HWY_EXPORT(finish);
HWY_EXPORT(target_name);

void reduce_rows(Reduction reduction, const float* table, const Lists<Index>& sets, Range range, float* out,
                 const float* upcoming) {
  HWY_DYNAMIC_DISPATCH(reduce_rows)(reduction, table, sets, range, out, upcoming);
}

void transpose(const float* rows, std::size_t count, std::size_t lanes, float* out, std::size_t stride) {
  HWY_DYNAMIC_DISPATCH(transpose)(rows, count, lanes, out, stride);
}

void sweep_max(float* panel, std::span<const Index> order, const Lists<Index>& parents,
               const Index* marked_steps, const float* marks) {
  HWY_DYNAMIC_DISPATCH(sweep_max)(panel, order, parents, marked_steps, marks);
}

void sum_marked(const Lists<Index>& lists, const float* weights, Range range, const Index* mark_of,
                const float* marks, float* out) {
  HWY_DYNAMIC_DISPATCH(sum_marked)(lists, weights, range, mark_of, marks, out);
}

void apply(Formula formula, float* rows, const float* a, std::span<const float> b) {
  HWY_DYNAMIC_DISPATCH(apply)(formula, rows, a, b);
}

void finish(Finish how, float* r, const float* k, std::span<const float> m, const float* n) {
  HWY_DYNAMIC_DISPATCH(finish)(how, r, k, m, n);
}

const char* target_name() { return HWY_DYNAMIC_DISPATCH(target_name)(); }

}  // namespace ontosim::simd

std::string ontosim::instruction_set() { return simd::target_name(); }
#endif
