#include "similarity/genes/normalised.hpp"

#include <algorithm>

#include "similarity/bands.hpp"

namespace ontosim {
namespace {

struct Side {
  Lists<Node> sets;
  std::vector<float> own;

  Side(const SetMeasure& measure, Lists<Node> all, const Execution& execution) : sets(std::move(all)) {
    std::vector<Pair> selves;
    selves.reserve(sets.size());
    for (Index set = 0; set < sets.size(); ++set) selves.push_back({set, set});
    own = measure.pairs(sets, selves, execution);
  }
  bool is_empty_twin(std::size_t set, const Side& other, std::size_t other_set) const {
    return own[set] == 0 && std::ranges::equal(sets[set], other.sets[other_set]);
  }
};

class NormalisingScorer final : public ForwardingScorer {
 public:
  NormalisingScorer(std::unique_ptr<Scorer> inner, simd::Formula formula, Side rows, Side columns)
      : ForwardingScorer(std::move(inner)),
        formula_(formula),
        rows_(std::move(rows)),
        columns_(std::move(columns)) {}

  void fill(Range band, Range known, MatrixView<float> out, unsigned worker) override {
    ForwardingScorer::fill(band, known, out, worker);
    std::vector<float> own(out.columns);
    for (std::size_t row = band.begin; row < band.end; ++row) {
      const auto scores = out.row(row - band.begin);
      std::ranges::fill(own, rows_.own[row]);
      for (const Range wanted : around(known, out.columns))
        simd::apply_each(formula_, wanted.of(scores), own.data(), columns_.own.data() + wanted.begin);
      for (std::size_t column = 0; rows_.own[row] == 0 && column < out.columns; ++column) {
        if (rows_.is_empty_twin(row, columns_, column)) scores[column] = 1;
      }
    }
  }

 private:
  simd::Formula formula_;
  Side rows_;
  Side columns_;
};

class Normalised final : public SetMeasure {
 public:
  Normalised(std::unique_ptr<SetMeasure> inner, simd::Formula formula)
      : inner_(std::move(inner)), formula_(formula) {}

  std::unique_ptr<Scorer> scorer(const Lists<Node>& rows, const Lists<Node>& columns,
                                 const Execution& execution) const override {
    const Side of_rows(*inner_, rows, execution);
    Side of_columns = rows == columns ? of_rows : Side(*inner_, columns, execution);
    return std::make_unique<NormalisingScorer>(inner_->scorer(rows, columns, execution), formula_, of_rows,
                                               std::move(of_columns));
  }

  std::vector<float> pairs(const Lists<Node>& sets, std::span<const Pair> pairs,
                           const Execution& execution) const override {
    const Side side(*inner_, sets, execution);
    std::vector<float> scores = inner_->pairs(sets, pairs, execution);
    std::vector<float> of_a;
    std::vector<float> of_b;
    for (const auto [a, b] : pairs) {
      of_a.push_back(side.own[a]);
      of_b.push_back(side.own[b]);
    }
    simd::apply_each(formula_, scores, of_a.data(), of_b.data());
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      if (side.is_empty_twin(pairs[i].a, side, pairs[i].b)) scores[i] = 1;
    }
    return scores;
  }

 private:
  std::unique_ptr<SetMeasure> inner_;
  simd::Formula formula_;
};

}  // namespace

std::unique_ptr<SetMeasure> normalised(std::unique_ptr<SetMeasure> measure, simd::Formula formula) {
  return std::make_unique<Normalised>(std::move(measure), formula);
}

}  // namespace ontosim
