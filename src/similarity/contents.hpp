// What the public handle Similarity holds.
#pragma once

#include <deque>

#include "model/contents.hpp"
#include "ontosim/similarity/similarity.hpp"
#include "similarity/across_branches.hpp"
#include "similarity/branch_measure.hpp"

namespace ontosim {

struct Similarity::Contents {
  Model model;
  MeasureOptions options;
  /// They never move: their parts point to each other.
  std::deque<BranchMeasure> branches;
  AcrossBranches across;
};

}  // namespace ontosim
