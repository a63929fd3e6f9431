#include "numeric/random.hpp"

#include <algorithm>
#include <array>
#include <boost/random/uniform_int_distribution.hpp>
#include <unordered_set>

namespace ontosim {

Random::Random(std::uint64_t seed, Stream stream, std::size_t draw) {
  std::seed_seq mixer{seed & UINT32_MAX, seed >> 32, static_cast<std::uint64_t>(stream), std::uint64_t{draw}};
  std::array<std::uint32_t, 2> mixed{};
  mixer.generate(mixed.begin(), mixed.end());
  engine_.seed(std::uint64_t{mixed[0]} << 32 | mixed[1]);
}

// The standard library's distributions differ between implementations; Boost's do not.
std::size_t Random::below(std::size_t count) {
  return boost::random::uniform_int_distribution<std::size_t>(0, count - 1)(engine_);
}

void Random::shuffle_front(std::span<Index> values, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) std::swap(values[i], values[i + below(values.size() - i)]);
}

std::vector<Index> Random::sample(std::vector<Index> values, std::size_t count) {
  if (count < values.size()) {
    shuffle_front(values, count);
    values.resize(count);
  }
  std::ranges::sort(values);
  return values;
}

// Floyd's algorithm (Bentley 1987, Communications of the ACM 30:754).
std::vector<Index> Random::few_of(std::span<const Index> values, std::size_t count) {
  std::vector<Index> drawn;
  std::unordered_set<std::size_t> taken;
  for (std::size_t last = values.size() - std::min(count, values.size()); last < values.size(); ++last) {
    std::size_t at = below(last + 1);
    if (!taken.insert(at).second) taken.insert(at = last);
    drawn.push_back(values[at]);
  }
  return drawn;
}

std::size_t affordable_draws(std::size_t wanted, std::size_t steps_per_draw) {
  constexpr std::size_t kSteps = 2'500'000'000;
  constexpr std::size_t kFewest = 40;
  return std::min(wanted, std::max(kFewest, kSteps / (steps_per_draw + 1)));
}

}  // namespace ontosim
