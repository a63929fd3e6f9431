#include "numeric/hierarchy.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"

namespace ontosim {
namespace {

// Lance and Williams's update: from a third cluster to the union of a and b. Ward's distances are squared.
double merged_distance(Linkage linkage, double to_a, double to_b, double between, double a, double b,
                       double other) {
  switch (linkage) {
    case Linkage::average:
      return (a * to_a + b * to_b) / (a + b);
    case Linkage::complete:
      return std::max(to_a, to_b);
    case Linkage::single:
      return std::min(to_a, to_b);
    case Linkage::ward:
      break;
  }
  return ((a + other) * to_a + (b + other) * to_b - other * between) / (a + b + other);
}

class Agglomeration {
 public:
  Agglomeration(const Distances& distances, Linkage linkage)
      : distances_(distances),
        linkage_(linkage),
        active_(indices(distances.size())),
        sizes_(distances.size(), 1),
        nearest_(distances.size()),
        bound_(distances.size()) {
    for (const Index a : active_) {
      if (linkage == Linkage::ward)
        std::ranges::for_each(distances.after(a), [](double& distance) { distance *= distance; });
      refresh(a);
    }
  }

  Merge merge_closest() {
    Index a = lowest_bound();
    for (; nearest_[a] == kNone; a = lowest_bound()) refresh(a);
    const Index b = nearest_[a];
    const double between = bound_[a];
    std::erase(active_, b);
    bound_[b] = HUGE_VAL;
    // Down a column, every distance is a cache miss.
    constexpr std::size_t kAhead = 24;
    for (std::size_t i = 0; i < active_.size(); ++i) {
      if (i + kAhead < active_.size() && active_[i + kAhead] != a) {
        __builtin_prefetch(&distances_.between(a, active_[i + kAhead]));
        __builtin_prefetch(&distances_.between(b, active_[i + kAhead]));
      }
      if (active_[i] != a) update(active_[i], a, b, between);
    }
    sizes_[a] += sizes_[b];
    refresh(a);
    return {a, b, linkage_ == Linkage::ward ? std::sqrt(between) : between};
  }

 private:
  Index lowest_bound() const {
    return first_least(active_, [&](Index i) { return bound_[i]; }).first;
  }

  template <class Value>
  static std::pair<Index, double> first_least(std::span<const Index> items, const Value& value) {
    std::pair<Index, double> least{kNone, HUGE_VAL};
    for (const Index i : items) {
      if (value(i) < least.second) least = {i, value(i)};
    }
    return least;
  }

  void refresh(Index a) {
    const auto row = distances_.after(a);
    std::tie(nearest_[a], bound_[a]) = first_least({std::ranges::upper_bound(active_, a), active_.end()},
                                                   [&](Index b) { return row[b - a - 1]; });
  }

  void update(Index other, Index a, Index b, double between) {
    double& distance = distances_.between(a, other);
    distance = merged_distance(linkage_, distance, distances_.between(b, other), between, sizes_[a],
                               sizes_[b], sizes_[other]);
    const bool lost_nearest = nearest_[other] == a || nearest_[other] == b;
    if (other < a && (distance < bound_[other] || (lost_nearest && distance == bound_[other]))) {
      nearest_[other] = a;
      bound_[other] = distance;
    } else if (lost_nearest) {
      nearest_[other] = kNone;
    }
  }

  const Distances& distances_;
  Linkage linkage_;
  std::vector<Index> active_;
  std::vector<double> sizes_;
  /// The nearest later cluster and its distance; or kNone, and then a lower bound on that distance.
  std::vector<Index> nearest_;
  std::vector<double> bound_;
};

}  // namespace

std::vector<Merge> agglomerate(Distances distances, Linkage linkage, const Execution& execution) {
  Agglomeration state(distances, linkage);
  std::vector<Merge> merges;
  while (merges.size() + 1 < distances.size()) {
    checkpoint(execution, "clustering", share_of(merges.size(), distances.size()));
    merges.push_back(state.merge_closest());
  }
  return merges;
}

std::vector<Index> cut_tree(std::span<const Merge> merges, std::size_t clusters) {
  std::vector<Index> labels(merges.size() + 1, kNone);
  for (const Merge& merge : merges.first(labels.size() - clusters)) labels[merge.b] = merge.a;
  // An item points to a lower one, which by then holds its cluster's number.
  Index next = 0;
  for (Index& label : labels) label = label == kNone ? next++ : labels[label];
  return labels;
}

std::size_t clusters_at(std::span<const Merge> merges, double similarity) {
  // Scores are floats, and 0.8 as a float must reach 0.8.
  const double height = 1 - double{static_cast<float>(similarity)} + 1e-12;
  return 1 + static_cast<std::size_t>(
                 std::ranges::count_if(merges, [&](const Merge& merge) { return merge.height > height; }));
}

}  // namespace ontosim
