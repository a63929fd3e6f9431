// Listed pairs by best matches, in the same order of operations as the matrix.
#include <algorithm>
#include <cmath>

#include "base/buffer.hpp"
#include "base/parallel.hpp"
#include "similarity/genes/best_match.hpp"
#include "similarity/genes/listed_pairs.hpp"

namespace ontosim {
namespace {

template <class Value>
float reduce(simd::Reduction reduction, std::size_t count, const Value& value) {
  const auto fold = [&](float total, auto step) {
    for (std::size_t i = 0; i < count; ++i) total = step(total, value(i));
    return total;
  };
  if (reduction == simd::Reduction::sum) return fold(0, std::plus{});
  if (reduction == simd::Reduction::max)
    return fold(-INFINITY, [](float a, float b) { return std::max(a, b); });
  return fold(INFINITY, [](float a, float b) { return std::min(a, b); });
}

// The reduction over each side's own terms: for all the pairs' first sides, then for their second.
std::vector<float> reduce_sides(const TermMeasure& measure, BestMatchRule rule, const UsedTerms& used,
                                std::span<const Pair> pairs, const Execution& execution) {
  struct Partner {
    Index set;
    Index side;
  };
  const auto partners = group_into_lists<Partner>(used.sets.size(), [&](auto emit) {
    for (Index i = 0; i < pairs.size(); ++i) {
      emit(pairs[i].a, Partner{pairs[i].b, i});
      emit(pairs[i].b, Partner{pairs[i].a, static_cast<Index>(pairs.size()) + i});
    }
  });
  // Each set has one row of matches per term, and one column per partner.
  std::vector<std::size_t> starts{0};
  for (std::size_t set = 0; set < partners.size(); ++set) {
    starts.push_back(starts.back() + used.sets[set].size() * partners[set].size());
  }
  Buffer buffer;
  float* matches = buffer.reserve(starts.back());
  for_each_term_row(measure, used, execution, [&](Index set, Index term, const float* scores) {
    float* match = matches + starts[set] + term * partners[set].size();
    for (const Partner partner : partners[set]) {
      const auto others = used.sets[partner.set];
      *match++ = reduce(rule.inner, others.size(), [&](std::size_t i) { return scores[others[i]]; });
    }
  });
  std::vector<float> out(2 * pairs.size());
  for (std::size_t set = 0; set < partners.size(); ++set) {
    const std::size_t count = partners[set].size();
    for (std::size_t column = 0; column < count; ++column) {
      out[partners[set][column].side] = reduce(rule.outer, used.sets[set].size(), [&](std::size_t term) {
        return matches[starts[set] + term * count + column];
      });
    }
  }
  return out;
}

}  // namespace

std::vector<float> best_match_pairs(const TermMeasure& measure, BestMatchRule rule, const Lists<Node>& sets,
                                    std::span<const Pair> pairs, const Execution& execution) {
  const auto bytes = [&](Pair pair) {
    return (sets[pair.a].size() + sets[pair.b].size() + 12) * sizeof(float);
  };
  std::vector<float> scores(pairs.size());
  for (const Range run : runs_within(pairs, execution.memory / 2, bytes)) {
    const auto some = run.of(pairs);
    const std::vector<float> sides = reduce_sides(
        measure, rule, paired_sets(sets, some), some,
        step_of(execution, "scoring", share_of(run.begin, pairs.size()), share_of(run.end, pairs.size())));
    std::vector<float> m;
    std::vector<float> n;
    for (const auto [a, b] : some) {
      m.push_back(size_or_nan(sets[a]));
      n.push_back(size_or_nan(sets[b]));
    }
    std::copy_n(&sides[some.size()], some.size(), &scores[run.begin]);
    simd::finish(rule.finish, sides.data(), run.of(scores), m.data(), n.data());
  }
  return scores;
}

}  // namespace ontosim
