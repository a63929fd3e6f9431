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
  template <class Shared>
  SubsumerMeasure(const Branch& branch, Scoring scoring, double scale, const Shared& shared)
      : graph_(branch.graph), scoring_(scoring), own_(graph_.size()), shared_(graph_.size()) {
    for (Node node = 0; node < graph_.size(); ++node) {
      if (!branch.has_ic(node)) continue;
      own_[node] = static_cast<float>(branch.ic[node] * scale);
      shared_[node] = static_cast<float>(shared(branch.ic[node] * scale));
    }
  }

  std::unique_ptr<Panels> panels(std::vector<Node> rows) const override {
    return std::make_unique<Sweeps>(*this, std::move(rows));
  }
  std::size_t panel_bytes(std::size_t /*rows*/) const override {
    return graph_.size() * kLanes * sizeof(float);
  }

 private:
  class Sweeps final : public Panels {
   public:
    Sweeps(const SubsumerMeasure& measure, std::vector<Node> rows)
        : measure_(measure),
          rows_(std::move(rows)),
          own_(values_at(rows_, measure.own_)),
          sweep_(measure.graph_, rows_) {}

    std::size_t height() const override { return sweep_.height(); }
    void fill(std::span<const Node> lanes, float* panel) const override {
      sweep_.run(singletons(lanes), {0, lanes.size()}, measure_.shared_, panel);
      measure_.scoring_.apply(lanes, values_at(lanes, measure_.own_), rows_, own_, panel);
    }

   private:
    const SubsumerMeasure& measure_;
    std::vector<Node> rows_;
    std::vector<float> own_;
    AncestorSweep sweep_;
  };

  const Graph& graph_;
  Scoring scoring_;
  std::vector<float> own_;
  std::vector<float> shared_;
};

// IC in units of the branch's largest. If that is 0, every ratio is 0/0, as it then is under Lin's formula.
std::unique_ptr<TermMeasure> scaled(const Branch& branch, Formula formula) {
  if (branch.max_ic == 0)
    return std::make_unique<SubsumerMeasure>(branch, Scoring{Formula::dice}, 1, std::identity{});
  return std::make_unique<SubsumerMeasure>(branch, Scoring{formula}, 1 / branch.max_ic, std::identity{});
}

// Lin's ratio times a factor that is 0 at the root.
template <class Factor>
std::unique_ptr<TermMeasure> weighted_lin(const Branch& branch, const Factor& factor) {
  return std::make_unique<SubsumerMeasure>(branch, Scoring{Formula::dice, 0}, 1,
                                           [&](double c) { return c * factor(c); });
}

}  // namespace

std::unique_ptr<TermMeasure> resnik(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return scaled(branch, Formula::shared);
}

std::unique_ptr<TermMeasure> resnik_raw(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return std::make_unique<SubsumerMeasure>(branch, Scoring{Formula::shared}, 1, std::identity{});
}

std::unique_ptr<TermMeasure> lin(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return std::make_unique<SubsumerMeasure>(branch, Scoring{Formula::dice}, 1, std::identity{});
}

std::unique_ptr<TermMeasure> jiang_conrath(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return scaled(branch, Formula::jiang);
}

std::unique_ptr<TermMeasure> relevance(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return weighted_lin(branch, [](double c) { return -std::expm1(-c); });
}

std::unique_ptr<TermMeasure> simic(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return weighted_lin(branch, [](double c) { return c / (1 + c); });
}

}  // namespace ontosim::terms
