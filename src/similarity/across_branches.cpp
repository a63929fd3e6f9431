#include "similarity/across_branches.hpp"

#include <algorithm>
#include <cmath>

#include "base/buffer.hpp"
#include "base/parallel.hpp"
#include "similarity/bands.hpp"

namespace ontosim {
namespace {

class BranchesScorer final : public Scorer {
 public:
  BranchesScorer(const AcrossBranches& rule, std::vector<std::unique_ptr<Scorer>> branches,
                 std::size_t columns)
      : rule_(rule), branches_(std::move(branches)), band_size_(kLanes * columns) {}

  std::size_t worker_bytes() const override {
    return total([&](const Scorer& branch) { return branch.worker_bytes() + band_size_ * sizeof(float); });
  }
  std::size_t block_bytes(Range rows) const override {
    return total([&](const Scorer& branch) { return branch.block_bytes(rows); });
  }
  double preparing_share() const override { return branches_.front()->preparing_share(); }
  bool gains_from_symmetry() const override { return branches_.front()->gains_from_symmetry(); }

  void prepare(Range rows, const Execution& execution) override {
    buffers_.resize(worker_count(execution));
    for (std::size_t i = 0; i < branches_.size(); ++i) {
      branches_[i]->prepare(
          rows, step_of(execution, {}, share_of(i, branches_.size()), share_of(i + 1, branches_.size())));
    }
  }

  void fill(Range band, Range known, MatrixView<float> out, unsigned worker) override {
    float* memory = buffers_[worker].reserve(branches_.size() * band_size_);
    for (std::size_t i = 0; i < branches_.size(); ++i)
      branches_[i]->fill(band, known, {memory + i * band_size_, out.rows, out.columns}, worker);
    std::vector<const float*> scores(branches_.size());
    for (std::size_t row = 0; row < out.rows; ++row) {
      for (const Range wanted : around(known, out.columns)) {
        for (std::size_t i = 0; i < scores.size(); ++i)
          scores[i] = memory + i * band_size_ + row * out.columns + wanted.begin;
        simd::weighted_total(scores, rule_.weights, rule_.mean,
                             out.row(row).subspan(wanted.begin, wanted.size()));
      }
    }
  }

 private:
  template <class Bytes>
  std::size_t total(const Bytes& bytes) const {
    std::size_t sum = 0;
    for (const auto& branch : branches_) sum += bytes(*branch);
    return sum;
  }

  const AcrossBranches& rule_;
  std::vector<std::unique_ptr<Scorer>> branches_;
  std::size_t band_size_;
  std::vector<Buffer> buffers_;
};

}  // namespace

std::unique_ptr<Scorer> AcrossBranches::scorer(std::vector<std::unique_ptr<Scorer>> branches,
                                               std::size_t columns) const {
  if (branches.size() == 1) return std::move(branches.front());
  return std::make_unique<BranchesScorer>(*this, std::move(branches), columns);
}

}  // namespace ontosim
