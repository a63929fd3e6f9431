// Permutation and bootstrap over units that fall into classes.
#pragma once

#include <functional>

#include "numeric/random.hpp"
#include "ontosim/base/execution.hpp"
#include "ontosim/numeric/permutation_test.hpp"

namespace ontosim {

/// A statistic of the data when unit i's place, and so its class, is taken by unit stand_in[i].
using Statistic = std::function<double(std::span<const Index> stand_in)>;

/// How often the statistic is at least as large with the classes shuffled. `classes` lists their units. If
/// they can be arranged in few ways, all are tried instead of `draws` random ones. `interchangeable` says
/// that swapping two classes of one size leaves the statistic as it is.
PermutationTest permutation_test(const Lists<Index>& classes, bool interchangeable,
                                 const Statistic& statistic, std::size_t draws, std::uint64_t seed,
                                 const Execution& execution);

/// Adds to `weights` how often each unit is drawn when each class is resampled with replacement.
void draw_within_classes(const Lists<Index>& classes, Random& random, std::span<Index> weights);

}  // namespace ontosim
