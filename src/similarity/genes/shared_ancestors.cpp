#include "similarity/genes/shared_ancestors.hpp"

#include <algorithm>
#include <array>

#include "base/buffer.hpp"
#include "base/parallel.hpp"
#include "similarity/bands.hpp"

namespace ontosim {
namespace {

struct ClosedSets {
  Lists<Index> closures;
  /// NaN for an empty set.
  std::vector<float> scales;

  ClosedSets(Lists<Index> marked, const Lists<Node>& sets, float power)
      : closures(std::move(marked)), scales(sets.size()) {
    std::vector<float> by_size;
    for (std::size_t set = 0; set < sets.size(); ++set) {
      while (by_size.size() <= sets[set].size())
        by_size.push_back(TermWeighting::scale(by_size.size(), power));
      scales[set] = by_size[sets[set].size()];
    }
  }
};

// A band's genes are the lanes of a strip, which has two rows for each term of theirs: what it adds for a
// column that has the term itself, and for one that inherits it. Each column sums the rows of its terms.
class SharedAncestorScorer final : public Scorer {
 public:
  SharedAncestorScorer(const Graph& graph, const TermWeighting& weighting, const Lists<Node>& rows,
                       const Lists<Node>& columns)
      : weighting_(weighting),
        rows_(marked_closures(graph, rows), rows, weighting.row_power),
        columns_(rows == columns ? rows_.closures : marked_closures(graph, columns), columns,
                 weighting.column_power) {
    const Range all{0, rows.size()};
    for (std::size_t first = 0; first < all.size(); ++first) {
      const std::size_t last = std::min(first + kLanes, all.size());
      most_terms_ =
          std::max<std::size_t>(most_terms_, rows_.closures.offsets[last] - rows_.closures.offsets[first]);
    }
    most_terms_ = std::min(most_terms_, graph.size());
  }

  std::size_t worker_bytes() const override {
    return 2 * (most_terms_ * kLanes + weighting_.weights.size()) * sizeof(float);
  }
  std::size_t block_bytes(Range /*rows*/) const override {
    return 3 * (rows_.closures.values.size_bytes() + columns_.closures.values.size_bytes());
  }
  bool gains_from_symmetry() const override { return true; }
  void prepare(Range /*rows*/, const Execution& execution) override {
    strips_.resize(worker_count(execution));
  }

  void fill(Range band, Range known, MatrixView<float> out, unsigned worker) override {
    Strip& strip = strips_[worker];
    load(band, strip);
    std::array<float, kLanes> row_scales{};
    std::ranges::copy(band.of(rows_.scales), row_scales.begin());
    Tile tile;
    for (const Range wanted : around(known, out.columns)) {
      for (std::size_t i = 0; i < wanted.pieces(kLanes); ++i) {
        const Range some = wanted.piece(i, kLanes);
        simd::reduce_rows(simd::Reduction::sum, strip.rows.data(), rows_to_sum(some, strip), {0, some.size()},
                          tile.data());
        for (std::size_t column = 0; column < some.size(); ++column) {
          const float scale = columns_.scales[some.begin + column];
          for (std::size_t lane = 0; lane < kLanes; ++lane)
            tile.row(column)[lane] *= row_scales[lane] * scale;
        }
        simd::transpose(tile.data(), some.size(), out.rows, &out(0, some.begin), out.columns);
      }
    }
  }

 private:
  struct Strip {
    Buffer rows;
    /// By an entry of a marked closure; kNone for a term that no lane has.
    std::vector<Index> row_of;
    std::vector<Index> offsets;
    std::vector<Index> listed;
  };

  void load(Range band, Strip& strip) const {
    strip.row_of.assign(2 * weighting_.weights.size(), kNone);
    Index rows = 0;
    for (const Index entry : Range{rows_.closures.offsets[band.begin], rows_.closures.offsets[band.end]}.of(
             rows_.closures.values)) {
      if (strip.row_of[entry] != kNone) continue;
      strip.row_of[entry & ~1U] = rows++;
      strip.row_of[entry | 1U] = weighting_.inherited == 1 ? rows - 1 : rows++;
    }
    float* values = strip.rows.reserve(std::size_t{rows} * kLanes);
    std::fill_n(values, std::size_t{rows} * kLanes, 0.0F);
    for (std::size_t lane = 0; lane < band.size(); ++lane) {
      for (const Index entry : rows_.closures[band.begin + lane]) {
        const float weight = weighting_.weights[entry / 2] * (entry % 2 == 0 ? 1 : weighting_.inherited);
        values[strip.row_of[entry & ~1U] * kLanes + lane] = weight;
        values[strip.row_of[entry | 1U] * kLanes + lane] = weight * weighting_.inherited;
      }
    }
  }

  // Valid until the next call.
  Lists<Index> rows_to_sum(Range columns, Strip& strip) const {
    const Lists<Index>& closures = columns_.closures;
    strip.listed.resize(std::max<std::size_t>(
        strip.listed.size(), closures.offsets[columns.end] - closures.offsets[columns.begin] + 1));
    strip.offsets.assign(1, 0);
    Index* listed = strip.listed.data();
    const Index* row_of = strip.row_of.data();
    std::size_t count = 0;
    for (std::size_t column = columns.begin; column < columns.end; ++column) {
      // Without a branch, which would be a coin toss.
      for (const Index entry : closures[column]) {
        const Index row = row_of[entry];
        listed[count] = row;
        count += row != kNone ? 1U : 0U;
      }
      strip.offsets.push_back(static_cast<Index>(count));
    }
    return {{strip.offsets, nullptr}, {strip.listed, nullptr}};
  }

  const TermWeighting& weighting_;
  ClosedSets rows_;
  ClosedSets columns_;
  /// In any band.
  std::size_t most_terms_ = 0;
  std::vector<Strip> strips_;
};

class SharedAncestors final : public SetMeasure {
 public:
  SharedAncestors(const Graph& graph, TermWeighting weighting)
      : graph_(graph), weighting_(std::move(weighting)) {}

  std::unique_ptr<Scorer> scorer(const Lists<Node>& rows, const Lists<Node>& columns,
                                 const Execution& /*execution*/) const override {
    return std::make_unique<SharedAncestorScorer>(graph_, weighting_, rows, columns);
  }

  std::vector<float> pairs(const Lists<Node>& sets, std::span<const Pair> pairs,
                           const Execution& execution) const override {
    const ClosedSets rows(marked_closures(graph_, sets), sets, weighting_.row_power);
    const ClosedSets columns(rows.closures, sets, weighting_.column_power);
    const std::array<float, 3> factors{1, weighting_.inherited, weighting_.inherited * weighting_.inherited};
    return score_each(pairs, execution, [&](Pair pair) {
      const auto a = rows.closures[pair.a];
      const auto b = rows.closures[pair.b];
      float sum = 0;
      for (std::size_t i = 0, j = 0; i < a.size() && j < b.size();) {
        const Node left = a[i] / 2;
        const Node right = b[j] / 2;
        sum += left == right ? weighting_.weights[left] * factors[a[i] % 2 + b[j] % 2] : 0;
        i += left <= right ? 1 : 0;
        j += right <= left ? 1 : 0;
      }
      return sum * (rows.scales[pair.a] * columns.scales[pair.b]);
    });
  }

 private:
  const Graph& graph_;
  TermWeighting weighting_;
};

}  // namespace

Lists<Index> marked_closures(const Graph& graph, const Lists<Node>& sets) {
  const Lists<Node> closures = with_ancestors(graph, sets);
  std::vector<Index> marked(closures.values.size());
  std::vector<std::uint8_t> is_inherited(graph.size(), 1);
  for (std::size_t set = 0; set < sets.size(); ++set) {
    for (const Node node : sets[set]) is_inherited[node] = 0;
    std::ranges::transform(closures[set], marked.begin() + closures.offsets[set],
                           [&](Node node) { return 2 * node + is_inherited[node]; });
    for (const Node node : sets[set]) is_inherited[node] = 1;
  }
  return {closures.offsets, std::move(marked)};
}

std::unique_ptr<SetMeasure> shared_ancestors(const Graph& graph, TermWeighting weighting) {
  return std::make_unique<SharedAncestors>(graph, std::move(weighting));
}

}  // namespace ontosim
