#include "similarity/genes/shared_ancestors.hpp"

#include <algorithm>
#include <cmath>

#include "base/buffer.hpp"
#include "base/parallel.hpp"
#include "similarity/bands.hpp"
#include "similarity/term_measure.hpp"

namespace ontosim {
namespace {

// A band's genes are the lanes of a strip that holds a term's weight where the gene has it, and 0 elsewhere.
// Each column gene sums its own terms' rows.
class SharedAncestorScorer final : public Scorer {
 public:
  SharedAncestorScorer(const Graph& graph, std::span<const float> weights, const Lists<Node>& rows,
                       const Lists<Node>& columns)
      : weights_(weights),
        rows_(with_ancestors(graph, rows)),
        columns_(with_ancestors(graph, columns), {0, columns.size()}) {}

  std::size_t worker_bytes() const override { return columns_.terms.size() * kLanes * sizeof(float); }
  std::size_t block_bytes(Range /*rows*/) const override {
    return 3 * (rows_.values.size_bytes() + columns_.sets.values.size_bytes());
  }
  bool gains_from_symmetry() const override { return true; }
  void prepare(Range /*rows*/, const Execution& execution) override {
    strips_.resize(worker_count(execution));
  }

  void fill(Range band, Range known, MatrixView<float> out, unsigned worker) override {
    float* strip = strips_[worker].reserve(columns_.terms.size() * kLanes);
    std::fill_n(strip, columns_.terms.size() * kLanes, 0.0F);
    for (std::size_t row = band.begin; row < band.end; ++row) {
      for (const Node node : rows_[row]) {
        if (const Index term = position_of(node, columns_.terms); term != kNone)
          strip[term * kLanes + row - band.begin] = weights_[node];
      }
    }
    for (const Range wanted : around(known, out.columns))
      reduce_columns(simd::Reduction::sum, strip, columns_.sets, wanted, out);
    blank_missing(rows_, band, columns_.sets, out);
  }

 private:
  std::span<const float> weights_;
  Lists<Node> rows_;
  UsedTerms columns_;
  std::vector<Buffer> strips_;
};

class SharedAncestors final : public SetMeasure {
 public:
  SharedAncestors(const Graph& graph, std::vector<float> weights)
      : graph_(graph), weights_(std::move(weights)) {}

  std::unique_ptr<Scorer> scorer(const Lists<Node>& rows, const Lists<Node>& columns,
                                 const Execution& /*execution*/) const override {
    return std::make_unique<SharedAncestorScorer>(graph_, weights_, rows, columns);
  }

  std::vector<float> pairs(const Lists<Node>& sets, std::span<const Pair> pairs,
                           const Execution& execution) const override {
    const Lists<Node> closures = with_ancestors(graph_, sets);
    return score_each(pairs, execution, [&](Pair pair) {
      const auto a = closures[pair.a];
      const auto b = closures[pair.b];
      float sum = a.empty() || b.empty() ? NAN : 0;
      for (std::size_t i = 0, j = 0; i < a.size() && j < b.size();) {
        const Node left = a[i];
        const Node right = b[j];
        sum += left == right ? weights_[left] : 0;
        i += left <= right ? 1 : 0;
        j += right <= left ? 1 : 0;
      }
      return sum;
    });
  }

 private:
  const Graph& graph_;
  std::vector<float> weights_;
};

}  // namespace

std::unique_ptr<SetMeasure> shared_ancestors(const Graph& graph, std::vector<float> weights) {
  return std::make_unique<SharedAncestors>(graph, std::move(weights));
}

}  // namespace ontosim
