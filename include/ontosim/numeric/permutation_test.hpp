// The outcome of a one-sided permutation test.
#pragma once

#include <cmath>
#include <cstddef>

namespace ontosim {

struct PermutationTest {
  double p = NAN;
  std::size_t draws = 0;
  /// Whether every arrangement of the labels was tried.
  bool exact = false;
  /// The smallest p that these class sizes and draws allow.
  double smallest_p = NAN;
};

}  // namespace ontosim
