// Measures of the most informative common ancestor. Each is a formula of the two terms' IC and of some
// rising function of the ancestor's IC, so the sweep can carry that function's value directly.
#include <cmath>

#include "similarity/terms/ancestor_sweep.hpp"
#include "similarity/terms/measures.hpp"
#include "similarity/terms/scoring.hpp"

namespace ontosim::terms {
namespace {

using simd::Formula;

class SubsumerMeasure final : public TermMeasure {
 public:
  /// What two terms share is factor(c) x c.
  template <class Factor>
  SubsumerMeasure(const Branch& branch, ScaledIc own, const Factor& factor)
      : graph_(branch.graph),
        own_(std::move(own)),
        shared_(branch.of_ic([&](double c) { return factor(c) * c * own_.scale; })) {}

  std::unique_ptr<Panels> panels(std::vector<Node> rows) const override {
    return std::make_unique<Sweeps>(*this, std::move(rows));
  }
  std::size_t panel_bytes(std::size_t /*rows*/) const override {
    return graph_.size() * kLanes * sizeof(float);
  }

  std::optional<float> pair(Node a, Node b) const override {
    AncestorWalk walk(graph_);
    walk.start(a, 0);
    walk.start(b, 1);
    float shared = 0;
    walk.run(
        [&](Node node, std::uint64_t sets) { shared = std::max(shared, sets == 0b11 ? shared_[node] : 0); });
    return own_.scoring.apply(shared, own_.ic[a], own_.ic[b], a == b);
  }

 private:
  class Sweeps final : public Panels {
   public:
    Sweeps(const SubsumerMeasure& measure, std::vector<Node> rows)
        : measure_(measure),
          rows_(std::move(rows)),

          sweep_(measure.graph_, rows_) {}

    std::size_t height() const override { return sweep_.height(); }
    void fill(std::span<const Node> lanes, float* panel) const override {
      sweep_.run(singletons(lanes), {0, lanes.size()}, measure_.shared_, panel);
      measure_.own_.apply(lanes, rows_, panel);
    }

   private:
    const SubsumerMeasure& measure_;
    std::vector<Node> rows_;
    AncestorSweep sweep_;
  };

  const Graph& graph_;
  ScaledIc own_;
  std::vector<float> shared_;
};

std::unique_ptr<TermMeasure> plain(const Branch& branch, ScaledIc own) {
  return std::make_unique<SubsumerMeasure>(branch, std::move(own), [](double) { return 1; });
}

// Lin's ratio times a factor that is 0 at the root.
template <class Factor>
std::unique_ptr<TermMeasure> weighted_lin(const Branch& branch, const Factor& factor) {
  return std::make_unique<SubsumerMeasure>(branch, ScaledIc(branch, {Formula::dice, 0}), factor);
}

}  // namespace

std::unique_ptr<TermMeasure> resnik(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return plain(branch, ScaledIc::by_largest(branch, Formula::shared));
}

std::unique_ptr<TermMeasure> resnik_raw(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return plain(branch, {branch, {Formula::shared}});
}

std::unique_ptr<TermMeasure> lin(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return plain(branch, {branch, {Formula::dice}});
}

std::unique_ptr<TermMeasure> jiang_conrath(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return plain(branch, ScaledIc::by_largest(branch, Formula::jiang));
}

std::unique_ptr<TermMeasure> relevance(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return weighted_lin(branch, [](double c) { return -std::expm1(-c); });
}

std::unique_ptr<TermMeasure> simic(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return weighted_lin(branch, [](double c) { return c / (1 + c); });
}

std::unique_ptr<TermMeasure> faith(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return plain(branch, {branch, {Formula::jaccard}});
}

}  // namespace ontosim::terms
