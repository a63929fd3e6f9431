#include "analysis/particularity.hpp"

#include <algorithm>

#include "base/buffer.hpp"
#include "base/parallel.hpp"
#include "similarity/terms/lane_marks.hpp"
#include "similarity/terms/weighted_ancestors.hpp"

namespace ontosim {
namespace {

// Calls visit(node, lanes) with the lanes in which the node is present and none of its children in
// `closure` is. `covered` is zero before and after.
template <class Present, class Visit>
void most_specific(const Graph& graph, std::span<const Node> closure, const Present& present,
                   std::vector<std::uint64_t>& covered, const Visit& visit) {
  for (std::size_t i = closure.size(); i-- > 0;) {
    const Node node = closure[i];
    const std::uint64_t lanes = present(node);
    if (lanes == 0) continue;
    for (const Node parent : graph.parents[node]) covered[parent] |= lanes;
    visit(node, lanes & ~covered[node]);
    covered[node] = 0;
  }
}

}  // namespace

// Up to kLanes sets in the role of B.
class Particularity::Batch {
 public:
  explicit Batch(const Particularity& owner) : owner_(owner), states_(owner.branches_.size()) {}

  void load(Range lanes) {
    for (std::size_t i = 0; i < states_.size(); ++i) {
      const InBranch& in = owner_.branches_[i];
      State& state = states_[i];
      in.sweep.run(in.sets, lanes, in.information, state.nearest.reserve(in.sweep.height() * kLanes));
      state.present.assign(in.graph->size(), 0);
      state.covered.resize(in.graph->size());
      state.annotated = 0;
      for (std::size_t set = lanes.begin; set < lanes.end; ++set) {
        const std::uint64_t lane = std::uint64_t{1} << (set - lanes.begin);
        for (const Node node : in.closures[set]) state.present[node] |= lane;
        if (!in.sets[set].empty()) state.annotated |= lane;
      }
    }
  }

  // What a most specific term of A adds: its information less the most that an ancestor in B holds. That is
  // 0 if B has the term itself. An unknown information stays NaN.
  float excess(std::size_t branch, Index leaf, std::size_t lane) const {
    const InBranch& in = owner_.branches_[branch];
    return std::max(
        in.information[in.leaves.terms[leaf]] - states_[branch].nearest.data()[leaf * kLanes + lane], 0.0F);
  }

  // Sets out[lane] to Par(a, lane) for the wanted lanes.
  void score(Index a, std::uint64_t wanted, float* out) {
    for_each_bit(wanted, [&](std::size_t lane) { own_[lane] = shared_[lane] = 0; });
    std::uint64_t scored = 0;
    for (std::size_t i = 0; i < states_.size(); ++i) {
      const InBranch& in = owner_.branches_[i];
      State& state = states_[i];
      const std::uint64_t lanes = in.sets[a].empty() ? 0 : wanted & state.annotated;
      scored |= lanes;
      for (const Index leaf : in.leaves.sets[a])
        for_each_bit(lanes, [&](std::size_t lane) { own_[lane] += excess(i, leaf, lane); });
      most_specific(
          *in.graph, in.closures[a], [&](Node node) { return state.present[node] & lanes; }, state.covered,
          [&](Node node, std::uint64_t specific) {
            for_each_bit(specific, [&](std::size_t lane) { shared_[lane] += in.information[node]; });
          });
    }
    for_each_bit(wanted & ~scored, [&](std::size_t lane) { out[lane] = NAN; });
    for_each_bit(scored, [&](std::size_t lane) {
      out[lane] = own_[lane] == 0 ? 0 : static_cast<float>(own_[lane] / (own_[lane] + shared_[lane]));
    });
  }

 private:
  struct State {
    Buffer nearest;
    std::vector<std::uint64_t> present;
    std::vector<std::uint64_t> covered;
    std::uint64_t annotated = 0;
  };

  const Particularity& owner_;
  std::vector<State> states_;
  std::array<double, kLanes> own_{};
  std::array<double, kLanes> shared_{};
};

Particularity::InBranch Particularity::prepare(const Similarity& similarity, const BranchMeasure& measure,
                                               const Items& items) {
  const Graph& graph = measure.branch->graph;
  const Range all{0, items.size()};
  const Lists<Node> sets = measure.sets(items, all);
  const Lists<Node> closures = with_ancestors(graph, sets);
  ListsBuilder<Node> leaves;
  std::vector<std::uint64_t> covered(graph.size());
  for (std::size_t set = 0; set < sets.size(); ++set) {
    most_specific(
        graph, closures[set], [](Node) { return std::uint64_t{1}; }, covered,
        [&](Node node, std::uint64_t specific) {
          if (specific != 0) leaves.push(node);
        });
    leaves.close_set();
  }

  std::vector<float> information(measure.branch->ic.begin(), measure.branch->ic.end());
  if (similarity.options().informativeness == Informativeness::sv) {
    const std::vector<Node> nodes = terms_of(closures, all);
    const auto by_edge =
        wang_edge_weights(graph, similarity.model().contents().ontology(), similarity.options().weights);
    const std::vector<float> values = weigh_paths(graph, nodes, by_edge).totals();
    for (std::size_t i = 0; i < nodes.size(); ++i) information[nodes[i]] = values[i];
  }
  UsedTerms used(leaves.finish(), all);
  AncestorSweep sweep(graph, used.terms);
  return {&graph, sets, closures, std::move(used), std::move(information), std::move(sweep)};
}

Particularity::Particularity(const Similarity& similarity, const Items& items) : size_(items.size()) {
  for (const BranchMeasure& measure : similarity.contents().branches)
    branches_.push_back(prepare(similarity, measure, items));
}

Matrix<float> Particularity::matrix(const Execution& execution) const {
  Matrix<float> result(size_, size_);
  const Range all{0, size_};
  PerWorker<Batch> batches(execution);
  parallel_for(all.pieces(kLanes), execution, "particularity", [&](std::size_t i, unsigned worker) {
    const Range lanes = all.piece(i, kLanes);
    Batch& batch = batches.get(worker, *this);
    batch.load(lanes);
    for (Index a = 0; a < size_; ++a) batch.score(a, first_lanes(lanes.size()), &result(a, lanes.begin));
  });
  return result;
}

std::vector<std::array<float, 2>> Particularity::pairs(std::span<const Pair> pairs,
                                                       const Execution& execution) const {
  const Range all{0, size_};
  const auto requests = group_into_lists<std::pair<Index, Index>>(all.pieces(kLanes), [&](auto emit) {
    for (Index i = 0; i < pairs.size(); ++i) {
      emit(pairs[i].b / kLanes, std::pair(i, 0U));
      emit(pairs[i].a / kLanes, std::pair(i, 1U));
    }
  });
  std::vector<std::array<float, 2>> result(pairs.size());
  PerWorker<Batch> batches(execution);
  parallel_for(requests.size(), execution, "particularity", [&](std::size_t i, unsigned worker) {
    if (requests[i].empty()) return;
    Batch& batch = batches.get(worker, *this);
    batch.load(all.piece(i, kLanes));
    std::array<float, kLanes> out{};
    for (const auto& [pair, side] : requests[i]) {
      const std::size_t lane = (side == 0 ? pairs[pair].b : pairs[pair].a) % kLanes;
      batch.score(side == 0 ? pairs[pair].a : pairs[pair].b, std::uint64_t{1} << lane, out.data());
      result[pair][side] = out[lane];
    }
  });
  return result;
}

std::vector<std::pair<Index, double>> Particularity::own_terms(Index a, Index b) const {
  Batch batch(*this);
  batch.load({b, b + 1});
  std::vector<std::pair<Index, double>> terms;
  for (std::size_t i = 0; i < branches_.size(); ++i) {
    const InBranch& in = branches_[i];
    for (const Index leaf : in.leaves.sets[a]) {
      const Node node = in.leaves.terms[leaf];
      if (!in.sets[b].empty() && position_of(node, in.closures[b]) == kNone)
        terms.emplace_back(in.graph->term_of[node], batch.excess(i, leaf, 0));
    }
  }
  return terms;
}

}  // namespace ontosim
