// The last step of many term measures: from what two terms share to their score.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "similarity/term_measure.hpp"

namespace ontosim {

struct Scoring {
  simd::Formula formula = simd::Formula::shared;
  /// The score of a term with itself where the formula is 0/0.
  float empty_self = 1;

  /// `own_of_lanes` and `own_of_rows` are the terms' own amounts; `panel` starts at the first of `rows`.
  void apply(std::span<const Node> lanes, std::span<const float> own_of_lanes, std::span<const Node> rows,
             std::span<const float> own_of_rows, float* panel) const {
    std::array<float, kLanes> padded{};
    std::ranges::copy(own_of_lanes, padded.begin());
    simd::apply(formula, panel, padded.data(), own_of_rows);
    if (!is_ratio()) return;
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
      const Index row = padded[lane] == 0 ? position_of(lanes[lane], rows) : kNone;
      if (row != kNone) panel[row * kLanes + lane] = empty_self;
    }
  }

  float apply(float shared, float own_of_a, float own_of_b, bool same_term) const {
    if (same_term && own_of_a == 0 && is_ratio()) return empty_self;
    simd::apply_each(formula, {&shared, 1}, &own_of_a, &own_of_b);
    return shared;
  }

  bool is_ratio() const { return formula != simd::Formula::shared && formula != simd::Formula::jiang; }
};

/// values[node] for each of the nodes.
inline std::vector<float> values_at(std::span<const Node> nodes, std::span<const float> values) {
  std::vector<float> picked;
  picked.reserve(nodes.size());
  for (const Node node : nodes) picked.push_back(values[node]);
  return picked;
}

/// A formula of the two terms' IC.
struct ScaledIc {
  Scoring scoring;
  double scale;
  std::vector<float> ic;  ///< by node, times the scale

  ScaledIc(const Branch& branch, Scoring how, double factor = 1)
      : scoring(how), scale(factor), ic(branch.of_ic([&](double value) { return value * factor; })) {}

  /// IC in units of the branch's largest. If that is 0, every ratio is 0/0, as it then is under Lin's
  /// formula.
  static ScaledIc by_largest(const Branch& branch, simd::Formula formula) {
    return branch.max_ic == 0 ? ScaledIc(branch, {simd::Formula::dice})
                              : ScaledIc(branch, {formula}, 1 / branch.max_ic);
  }

  void apply(std::span<const Node> lanes, std::span<const Node> rows, float* panel) const {
    scoring.apply(lanes, values_at(lanes, ic), rows, values_at(rows, ic), panel);
  }
};

}  // namespace ontosim
