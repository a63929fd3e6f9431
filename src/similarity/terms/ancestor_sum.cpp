// Measures that sum weights over all common ancestors.
#include <cmath>
#include <functional>

#include "similarity/terms/measures.hpp"
#include "similarity/terms/scoring.hpp"
#include "similarity/terms/weighted_ancestors.hpp"

namespace ontosim::terms {
namespace {

using simd::Formula;
using FindWeightedAncestors = std::function<WeightedAncestors(std::span<const Node> terms)>;

class AncestorSumMeasure final : public TermMeasure {
 public:
  AncestorSumMeasure(const Graph& graph, Formula formula, FindWeightedAncestors weighted_ancestors)
      : graph_(graph), scoring_{formula}, weighted_ancestors_(std::move(weighted_ancestors)) {}

  std::unique_ptr<Panels> panels(std::vector<Node> rows) const override {
    return std::make_unique<Sums>(*this, std::move(rows));
  }
  std::size_t panel_bytes(std::size_t rows) const override { return 2 * rows * kLanes * sizeof(float); }

  std::optional<float> pair(Node a, Node b) const override {
    const WeightedAncestors both = weighted_ancestors_(std::array{a, b});
    float sum = 0;
    for (std::size_t i = 0; i < both.ancestors[0].size(); ++i) {
      const Index j = position_of(both.ancestors[0][i], both.ancestors[1]);
      if (j != kNone) sum += both.weights_of(0)[i] + both.weights_of(1)[j];
    }
    const std::vector<float> totals = both.totals();
    return scoring_.apply(sum / 2, totals[0], totals[1], a == b);
  }

 private:
  class Sums final : public Panels {
   public:
    Sums(const AncestorSumMeasure& measure, std::vector<Node> rows)
        : measure_(measure),
          rows_(std::move(rows)),
          weighted_(measure.weighted_ancestors_(rows_)),
          totals_(weighted_.totals()) {}

    std::size_t height() const override { return rows_.size(); }
    void fill(std::span<const Node> lanes, float* panel) const override {
      const WeightedAncestors of_lanes = measure_.weighted_ancestors_(lanes);
      const std::vector<float> lane_totals = of_lanes.totals();
      const CommonSums sums(measure_.graph_, of_lanes, {0, lanes.size()});
      // Rows are scored while their sums are still in the cache.
      constexpr std::size_t kRowsAtOnce = 256;
      const Range all{0, rows_.size()};
      for (std::size_t i = 0; i < all.pieces(kRowsAtOnce); ++i) {
        const Range some = all.piece(i, kRowsAtOnce);
        float* out = panel + some.begin * kLanes;
        sums.fill(weighted_, some, out);
        measure_.scoring_.apply(lanes, lane_totals, some.of(rows_), some.of(totals_), out);
      }
    }

   private:
    const AncestorSumMeasure& measure_;
    std::vector<Node> rows_;
    WeightedAncestors weighted_;
    std::vector<float> totals_;
  };

  const Graph& graph_;
  Scoring scoring_;
  FindWeightedAncestors weighted_ancestors_;
};

std::unique_ptr<TermMeasure> by_paths(const Graph& graph, std::vector<double> by_edge) {
  return std::make_unique<AncestorSumMeasure>(
      graph, Formula::dice,
      [&graph, by_edge = std::move(by_edge)](auto terms) { return weigh_paths(graph, terms, by_edge); });
}

std::unique_ptr<TermMeasure> by_nodes(const Graph& graph, Formula formula, std::vector<float> by_node) {
  return std::make_unique<AncestorSumMeasure>(graph, formula,
                                              [&graph, by_node = std::move(by_node)](auto terms) {
                                                return weigh_nodes(graph, singletons(terms), by_node);
                                              });
}

}  // namespace

std::unique_ptr<TermMeasure> wang(const Branch& branch, const Ontology& ontology,
                                  const MeasureOptions& options) {
  return by_paths(branch.graph, wang_edge_weights(branch.graph, ontology, options.weights));
}

std::unique_ptr<TermMeasure> gogo(const Branch& branch, const Ontology& ontology, const MeasureOptions&) {
  const Graph& graph = branch.graph;
  std::vector<double> by_edge;
  for (std::size_t edge = 0; edge < graph.relations.size(); ++edge) {
    const auto siblings = static_cast<double>(graph.children[graph.parents.values[edge]].size());
    by_edge.push_back((ontology.relations[graph.relations[edge]] == "is_a" ? 0.4 : 0.3) +
                      1 / (2.0 / 3 + siblings));
  }
  return by_paths(graph, std::move(by_edge));
}

std::unique_ptr<TermMeasure> aic(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return by_nodes(branch.graph, Formula::dice,
                  branch.of_ic([](double ic) { return ic == 0 ? 1 : 1 / (1 + std::exp(-1 / ic)); }));
}

std::unique_ptr<TermMeasure> gic(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return by_nodes(branch.graph, Formula::jaccard, branch.of_ic(std::identity{}));
}

std::unique_ptr<TermMeasure> ancestor_jaccard(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return by_nodes(branch.graph, Formula::jaccard, std::vector(branch.graph.size(), 1.0F));
}

}  // namespace ontosim::terms
