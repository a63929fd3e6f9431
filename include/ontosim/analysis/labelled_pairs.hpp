// What the user knows about which genes are alike.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "ontosim/similarity/pairs.hpp"

namespace ontosim {

/// Pairs of positions in a list of distinct names.
struct PairList {
  std::vector<std::string> names;
  std::vector<Pair> pairs;
  /// Of a table in memory: each pair's row, and the two columns of names.
  std::vector<std::uint32_t> rows;
  std::array<std::size_t, 2> columns{};
};

/// Pairs known to be alike or not, such as interacting proteins and others.
struct LabelledPairs {
  PairList list;
  std::vector<bool> similar;
};

struct LabelledScore {
  float value;
  bool similar;
  std::uint32_t comparison;  ///< into LabelledScores::comparisons
};

/// Scores made by another tool, each from a named comparison such as a group or a pair of groups.
struct LabelledScores {
  std::vector<std::string> comparisons;
  std::vector<LabelledScore> scores;
};

}  // namespace ontosim
