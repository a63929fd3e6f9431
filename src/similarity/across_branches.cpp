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
  BranchesScorer(AcrossBranches rule, std::vector<std::unique_ptr<Scorer>> branches,
                 std::vector<float> row_floors, std::vector<float> column_floors)
      : rule_(std::move(rule)),
        branches_(std::move(branches)),
        row_floors_(std::move(row_floors)),
        column_floors_(std::move(column_floors)),
        band_size_(std::min(kLanes, row_floors_.size()) * column_floors_.size()) {}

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
    std::vector<const float*> parts;
    for (std::size_t row = 0; row < out.rows; ++row) {
      for (const Range wanted : around(known, out.columns)) {
        parts.clear();
        for (std::size_t i = 0; i < branches_.size(); ++i)
          parts.push_back(memory + i * band_size_ + row * out.columns + wanted.begin);
        if (row_floors_[band.begin + row] == 0) parts.push_back(column_floors_.data() + wanted.begin);
        rule_.total(parts, out.row(row).subspan(wanted.begin, wanted.size()));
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

  AcrossBranches rule_;
  std::vector<std::unique_ptr<Scorer>> branches_;
  std::vector<float> row_floors_;
  std::vector<float> column_floors_;
  std::size_t band_size_;
  std::vector<Buffer> buffers_;
};

}  // namespace

AcrossBranches::AcrossBranches(const Model::Contents& model, const MeasureOptions& options, ItemKind kind)
    : mean_(options.across == Across::mean || (options.across == Across::mean_all && kind == ItemKind::term)),
      has_floor_(options.is_relatedness() && !mean_ && kind != ItemKind::term) {
  float all = 0;
  for (const Branch& branch : model.branches) {
    const auto weight = options.branch_weights.find(branch.name);
    weights_.push_back(weight == options.branch_weights.end() ? 1 : static_cast<float>(weight->second));
    // A branch that no gene has would only lower every score.
    if (branch.annotated_genes > 0 || kind == ItemKind::term_set) all += weights_.back();
  }
  if (options.across == Across::mean_all && !mean_ && all > 0) {
    for (float& weight : weights_) weight /= all;
  }
  weights_.push_back(1);
}

void AcrossBranches::total(std::span<const float* const> parts, std::span<float> out) const {
  simd::weighted_total(parts, weights_, mean_, out);
}

std::vector<float> AcrossBranches::floors(std::span<const Lists<Node>> sets) const {
  std::vector<float> floors(sets.front().size(), NAN);
  for (std::size_t item = 0; has_floor_ && item < floors.size(); ++item) {
    if (std::ranges::any_of(sets, [&](const Lists<Node>& branch) { return !branch[item].empty(); }))
      floors[item] = 0;
  }
  return floors;
}

std::unique_ptr<Scorer> AcrossBranches::scorer(std::vector<std::unique_ptr<Scorer>> branches,
                                               std::span<const Lists<Node>> rows,
                                               std::span<const Lists<Node>> columns) const {
  if (branches.size() == 1) return std::move(branches.front());
  return std::make_unique<BranchesScorer>(*this, std::move(branches), floors(rows), floors(columns));
}

std::vector<float> AcrossBranches::pairs(std::vector<std::vector<float>> branches,
                                         std::span<const Lists<Node>> sets,
                                         std::span<const Pair> pairs) const {
  if (branches.size() == 1) return std::move(branches.front());
  const std::vector<float> own = floors(sets);
  std::vector<float> scores(pairs.size());
  std::ranges::transform(pairs, scores.begin(), [&](Pair pair) { return own[pair.a] + own[pair.b]; });
  std::vector<const float*> parts;
  parts.reserve(branches.size() + 1);
  for (const std::vector<float>& branch : branches) parts.push_back(branch.data());
  parts.push_back(scores.data());
  total(parts, scores);
  return scores;
}

}  // namespace ontosim
