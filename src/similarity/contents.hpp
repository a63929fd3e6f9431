// What the public handle Similarity holds.
#pragma once

#include <deque>

#include "model/contents.hpp"
#include "model/resolver.hpp"
#include "ontosim/similarity/similarity.hpp"
#include "similarity/branch_measure.hpp"

namespace ontosim {

struct Similarity::Contents {
  Model model;
  MeasureOptions options;
  /// They never move: their parts point to each other.
  std::deque<BranchMeasure> branches;

  Resolver resolver() const;
};

}  // namespace ontosim
