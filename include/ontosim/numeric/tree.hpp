// The result of hierarchical clustering.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>
#include "ontosim/base/choice.hpp"

namespace ontosim {

/// Ward's is R's ward.D2.
enum class Linkage { average, complete, single, ward };
const Choices& choices_of(Linkage);

/// Joins the clusters that hold leaves `a` and `b`, each the lowest of its cluster, with a below b.
struct Merge {
  std::uint32_t a;
  std::uint32_t b;
  double height;
};

/// The leaves in an order in which every cluster is one run.
std::vector<std::uint32_t> leaf_order(std::span<const Merge> merges);

/// The way between two leaves is as long as the height at which they merge.
std::string to_newick(std::span<const Merge> merges, std::span<const std::string> labels);

}  // namespace ontosim
