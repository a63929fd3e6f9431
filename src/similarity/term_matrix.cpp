#include "similarity/term_matrix.hpp"

#include <algorithm>
#include <cmath>

#include "base/buffer.hpp"
#include "base/parallel.hpp"
#include "similarity/bands.hpp"
#include "similarity/genes/best_match.hpp"

namespace ontosim {
namespace {

// A band is one panel, transposed.
class TermScorer final : public Scorer {
 public:
  TermScorer(const TermMeasure& measure, Lists<Node> rows, const Lists<Node>& columns)
      : measure_(measure), rows_(std::move(rows)), columns_(columns, {0, columns.size()}) {}

  std::size_t worker_bytes() const override { return measure_.panel_bytes(columns_.terms.size()); }

  void prepare(Range /*rows*/, const Execution& execution) override {
    panels_ = measure_.panels(columns_.terms);
    buffers_.resize(worker_count(execution));
  }

  void fill(Range band, Range /*known*/, MatrixView<float> out, unsigned worker) override {
    if (columns_.terms.empty()) {
      std::ranges::fill(out.values(), NAN);
      return;
    }
    std::vector<Node> lanes;
    for (std::size_t row = band.begin; row < band.end; ++row) {
      lanes.push_back(rows_[row].empty() ? columns_.terms.front() : rows_[row].front());
    }
    float* panel = buffers_[worker].reserve(panels_->height() * kLanes);
    panels_->fill(lanes, panel);

    reduce_columns(simd::Reduction::max, panel, columns_.sets, {0, out.columns}, out);
    blank_missing(rows_, band, columns_.sets, out);
  }

 private:
  const TermMeasure& measure_;
  Lists<Node> rows_;
  UsedTerms columns_;
  std::unique_ptr<Panels> panels_;
  std::vector<Buffer> buffers_;
};

class SingleTerms final : public SetMeasure {
 public:
  explicit SingleTerms(const TermMeasure& measure) : measure_(measure) {}

  std::unique_ptr<Scorer> scorer(const Lists<Node>& rows, const Lists<Node>& columns,
                                 const Execution& /*execution*/) const override {
    return std::make_unique<TermScorer>(measure_, rows, columns);
  }
  std::vector<float> pairs(const Lists<Node>& sets, std::span<const Pair> pairs,
                           const Execution& execution) const override {
    return best_match_pairs(measure_, kBestPair, sets, pairs, execution);
  }

 private:
  const TermMeasure& measure_;
};

}  // namespace

std::unique_ptr<SetMeasure> single_terms(const TermMeasure& measure) {
  return std::make_unique<SingleTerms>(measure);
}

}  // namespace ontosim
