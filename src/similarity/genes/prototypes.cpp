#include "similarity/genes/prototypes.hpp"

#include <algorithm>
#include <mutex>

#include "base/buffer.hpp"
#include "similarity/bands.hpp"

namespace ontosim {
namespace {

// Rounding can take the product of unit vectors a little beyond 1. NaN stays.
float from_cosine(float cosine) { return std::min(std::max((cosine + 1) / 2, 0.0F), 1.0F); }

class DotScorer final : public Scorer {
 public:
  DotScorer(Matrix<float> rows, const Matrix<float>& columns, bool scaled)
      : rows_(std::move(rows)), scaled_(scaled) {
    // By strips of kLanes genes, with one row per feature.
    const std::size_t strip_size = columns.columns() * kLanes;
    floats_ = Range{0, columns.rows()}.pieces(kLanes) * strip_size;
    std::fill_n(strips_.reserve(floats_), floats_, 0.0F);
    for (std::size_t gene = 0; gene < columns.rows(); ++gene) {
      for (std::size_t i = 0; i < columns.columns(); ++i)
        strips_.data()[gene / kLanes * strip_size + i * kLanes + gene % kLanes] = columns(gene, i);
    }
  }

  std::size_t worker_bytes() const override { return 0; }
  std::size_t block_bytes(Range /*rows*/) const override {
    return (floats_ + rows_.rows() * rows_.columns()) * sizeof(float);
  }
  bool gains_from_symmetry() const override { return true; }
  void prepare(Range /*rows*/, const Execution& /*execution*/) override {}

  void fill(Range band, Range known, MatrixView<float> out, unsigned /*worker*/) override {
    Tile tile;
    for (const Range wanted : around(known, out.columns)) {
      for (std::size_t i = 0; i < wanted.pieces(kLanes); ++i) {
        const Range some = wanted.piece(i, kLanes);
        simd::weigh_rows(strips_.data() + some.begin * rows_.columns(),
                         {rows_.row(band.begin).data(), band.size(), rows_.columns()}, tile.data());
        if (scaled_) std::ranges::transform(tile.values, tile.data(), from_cosine);
        for (std::size_t row = 0; row < band.size(); ++row)
          std::copy_n(tile.row(row), some.size(), &out(row, some.begin));
      }
    }
  }

 private:
  Matrix<float> rows_;
  bool scaled_;
  std::size_t floats_;
  Buffer strips_;
};

class Prototypes final : public SetMeasure {
 public:
  Prototypes(const SetMeasure& measure, Lists<Node> prototypes, Lists<Node> annotated,
             PrototypeOptions options)
      : measure_(measure),
        prototypes_(std::move(prototypes)),
        annotated_(std::move(annotated)),
        options_(std::move(options)) {}

  std::unique_ptr<Scorer> scorer(const Lists<Node>& rows, const Lists<Node>& columns,
                                 const Execution& execution) const override {
    ListsBuilder<Node> both;
    for (const auto* side : {&rows, &columns}) {
      for (std::size_t set = 0; set < side->size(); ++set) both.add((*side)[set]);
    }
    const auto space = space_for(rows == columns ? rows : both.finish(), execution);
    const Matrix<float> of_rows = space->place(rows, execution);
    return std::make_unique<DotScorer>(of_rows, rows == columns ? of_rows : space->place(columns, execution),
                                       options_.scale);
  }

  std::vector<float> pairs(const Lists<Node>& sets, std::span<const Pair> pairs,
                           const Execution& execution) const override {
    const Matrix<float> features = space_for(sets, execution)->place(sets, execution);
    return score_each(pairs, execution, [&](Pair pair) {
      const float product = std::inner_product(features.row(pair.a).begin(), features.row(pair.a).end(),
                                               features.row(pair.b).begin(), 0.0F);
      return options_.scale ? from_cosine(product) : product;
    });
  }

 private:
  std::shared_ptr<const PrototypeSpace> space_for(const Lists<Node>& job, const Execution& execution) const {
    if (options_.fit_on == FitOn::given)
      return std::make_shared<PrototypeSpace>(measure_, prototypes_, job, options_, execution);
    // Nobody waits for the lock, which the child of a fork may find taken for ever. Two threads may both fit.
    if (const std::unique_lock lock(mutex_, std::try_to_lock); lock && fixed_space_) return fixed_space_;
    auto space =
        std::make_shared<const PrototypeSpace>(measure_, prototypes_, annotated_, options_, execution);
    if (const std::unique_lock lock(mutex_, std::try_to_lock); lock) fixed_space_ = space;
    return space;
  }

  const SetMeasure& measure_;
  Lists<Node> prototypes_;
  Lists<Node> annotated_;
  PrototypeOptions options_;
  mutable std::mutex mutex_;
  mutable std::shared_ptr<const PrototypeSpace> fixed_space_;
};

}  // namespace

std::unique_ptr<SetMeasure> by_prototypes(const SetMeasure& measure, Lists<Node> prototypes,
                                          Lists<Node> annotated, PrototypeOptions options) {
  return std::make_unique<Prototypes>(measure, std::move(prototypes), std::move(annotated),
                                      std::move(options));
}

}  // namespace ontosim
