// GraSM and XGraSM: the usual formulas, with the mean IC of several common ancestors as what two terms share.
#include <algorithm>

#include "model/subsumers.hpp"
#include "similarity/terms/lane_marks.hpp"
#include "similarity/terms/measures.hpp"
#include "similarity/terms/scoring.hpp"

namespace ontosim::terms {
namespace {

using simd::Formula;

// Sets each cell to the mean of `ic` over the row's ancestors that counts(entry, node) allows for its lane.
template <class Counts>
void mean_over_ancestors(const Lists<Node>& ancestors, std::span<const float> ic, const Counts& counts,
                         MatrixView<float> panel) {
  for (std::size_t row = 0; row < panel.rows; ++row) {
    std::array<float, kLanes> counted{};
    const auto sums = panel.row(row);
    for (Index entry = ancestors.offsets[row]; entry < ancestors.offsets[row + 1]; ++entry) {
      const Node node = ancestors.values[entry];
      for_each_bit(counts(entry, node), [&](std::size_t lane) {
        sums[lane] += ic[node];
        ++counted[lane];
      });
    }
    for (std::size_t lane = 0; lane < kLanes; ++lane) sums[lane] /= std::max(counted[lane], 1.0F);
  }
}

// For an ancestor and one of its rivals: the lanes for which they are not disjunctive.
class RivalLanes {
 public:
  RivalLanes(const Dominance& lanes, std::size_t nodes)
      : by_rival_(group_into_lists<std::pair<Node, Index>>(nodes, [&](auto emit) {
          for (Index lane = 0; lane < lanes.ancestors.size(); ++lane) {
            for (Index entry = lanes.ancestors.offsets[lane]; entry < lanes.ancestors.offsets[lane + 1];
                 ++entry) {
              for (const Node rival : lanes.rivals[entry])
                emit(rival, std::pair(lanes.ancestors.values[entry], lane));
            }
          }
        })) {}

  std::uint64_t of(Node ancestor, Node rival) const {
    std::uint64_t mask = 0;
    for (const auto& [node, lane] : by_rival_[rival])
      mask |= std::uint64_t{node == ancestor ? 1U : 0U} << lane;
    return mask;
  }

 private:
  Lists<std::pair<Node, Index>> by_rival_;
};

std::unique_ptr<TermMeasure> grasm(const Branch& branch, const ScaledIc& scaled) {
  return measure_from(
      [subsumers = Subsumers(branch)](std::span<const Node> terms) { return subsumers.dominance(terms); },
      [scaled](const Dominance& of_rows, auto rows, const Dominance& of_lanes, auto lanes,
               MatrixView<float> panel) {
        const std::vector<std::uint64_t> masks = lane_masks(of_lanes.ancestors, scaled.ic.size());
        const RivalLanes rivals(of_lanes, scaled.ic.size());
        const auto disjunctive = [&](Index entry, Node node) {
          std::uint64_t kept = masks[node];
          if (kept == 0) return kept;
          for (const Node rival : of_rows.rivals[entry]) kept &= ~rivals.of(node, rival);
          return kept;
        };
        mean_over_ancestors(of_rows.ancestors, scaled.ic, disjunctive, panel);
        scaled.apply(lanes, rows, panel.data);
      });
}

}  // namespace

std::unique_ptr<TermMeasure> grasm_resnik(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return grasm(branch, ScaledIc::by_largest(branch, Formula::shared));
}

std::unique_ptr<TermMeasure> grasm_lin(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return grasm(branch, {branch, {Formula::dice}});
}

std::unique_ptr<TermMeasure> grasm_jiang_conrath(const Branch& branch, const Ontology&,
                                                 const MeasureOptions&) {
  return grasm(branch, ScaledIc::by_largest(branch, Formula::jiang));
}

std::unique_ptr<TermMeasure> xgrasm(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return measure_from(
      [&branch](std::span<const Node> terms) { return with_ancestors(branch.graph, singletons(terms)); },
      [scaled = ScaledIc(branch, {Formula::dice})](const Lists<Node>& of_rows, auto rows,
                                                   const Lists<Node>& of_lanes, auto lanes,
                                                   MatrixView<float> panel) {
        const std::vector<std::uint64_t> masks = lane_masks(of_lanes, scaled.ic.size());
        mean_over_ancestors(
            of_rows, scaled.ic, [&](Index, Node node) { return scaled.ic[node] > 0 ? masks[node] : 0; },
            panel);
        scaled.apply(lanes, rows, panel.data);
      });
}

}  // namespace ontosim::terms
