// What the user knows about which genes are alike.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ontosim/similarity/items.hpp"

namespace ontosim {

struct Group {
  std::string name;
  std::vector<std::string> genes;
};

using Groups = std::vector<Group>;

/// Pairs of positions in a list of distinct names.
struct PairList {
  std::vector<std::string> names;
  std::vector<Pair> pairs;
};

}  // namespace ontosim
