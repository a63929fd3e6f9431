// Gene measures that reduce the m x n term scores twice: over one gene's terms, then over the other's.
#pragma once

#include <cmath>

#include "similarity/scorer.hpp"
#include "similarity/term_measure.hpp"

namespace ontosim {

struct BestMatchRule {
  simd::Reduction inner;  ///< of one term's scores with the other gene's terms
  simd::Reduction outer;  ///< of those, over a gene's own terms in ascending order
  simd::Finish finish;    ///< of the two directions
};

constexpr BestMatchRule kBestPair{simd::Reduction::max, simd::Reduction::max, simd::Finish::larger};

inline float size_or_nan(std::span<const Node> set) {
  return set.empty() ? NAN : static_cast<float>(set.size());
}

std::unique_ptr<SetMeasure> best_match(const TermMeasure& measure, BestMatchRule rule);

std::vector<float> best_match_pairs(const TermMeasure& measure, BestMatchRule rule, const Lists<Node>& sets,
                                    std::span<const Pair> pairs, const Execution& execution);

}  // namespace ontosim
