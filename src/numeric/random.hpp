// Seeded draws that are the same on every platform and at every thread count.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "base/arrays.hpp"

namespace ontosim {

/// Each use of randomness has a stream of its own, so that adding one changes no other.
enum class Stream : std::uint32_t {
  permutation,
  bootstrap,
  random_pairs,
  matched_genes,
  random_sets,
  prototypes,
  random_sides,
  random_queries,
  random_lists,
  random_gene_sets,
  splitting
};

class Random {
 public:
  /// Draw number `draw` of a stream does not depend on the draws before it.
  Random(std::uint64_t seed, Stream stream, std::size_t draw = 0);

  /// From 0 to count - 1.
  std::size_t below(std::size_t count);
  /// Moves a random `count` of the values to the front, in random order.
  void shuffle_front(std::span<Index> values, std::size_t count);
  /// At most `count` of the values, ascending.
  std::vector<Index> sample(std::vector<Index> values, std::size_t count);
  /// The same in no order, in a time that does not grow with the number of values.
  std::vector<Index> few_of(std::span<const Index> values, std::size_t count);

 private:
  std::mt19937_64 engine_;
};

/// How many resampling draws to make: `wanted`, or fewer where each takes so many steps that all of them
/// would take more than a few seconds.
std::size_t affordable_draws(std::size_t wanted, std::size_t steps_per_draw);

}  // namespace ontosim
