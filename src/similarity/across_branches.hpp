// One score from those of several branches.
#pragma once

#include <vector>

#include "model/contents.hpp"
#include "ontosim/similarity/measure.hpp"
#include "similarity/scorer.hpp"

namespace ontosim {

class AcrossBranches {
 public:
  /// The options are normalised. A term is in one branch only, so two terms get that branch's score.
  AcrossBranches(const Model::Contents& model, const MeasureOptions& options, ItemKind kind);

  /// Each holds the items' sets, by branch.
  std::unique_ptr<Scorer> scorer(std::vector<std::unique_ptr<Scorer>> branches,
                                 std::span<const Lists<Node>> rows,
                                 std::span<const Lists<Node>> columns) const;
  std::vector<float> pairs(std::vector<std::vector<float>> branches, std::span<const Lists<Node>> sets,
                           std::span<const Pair> pairs) const;

  /// The weighted sum or mean of the parts that are not NaN. After the branches may come a floor.
  void total(std::span<const float* const> parts, std::span<float> out) const;

 private:
  /// By item: 0 where it has a score with any other that has terms, even without a common branch; else NaN.
  std::vector<float> floors(std::span<const Lists<Node>> sets) const;

  std::vector<float> weights_;
  bool mean_;
  bool has_floor_;
};

}  // namespace ontosim
