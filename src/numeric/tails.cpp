#include "numeric/tails.hpp"

#include <algorithm>
#include <cmath>

namespace ontosim {

Hypergeometric::Hypergeometric(std::size_t largest_population) : log_factorials_(largest_population + 1) {
  for (std::size_t i = 2; i < log_factorials_.size(); ++i)
    log_factorials_[i] = log_factorials_[i - 1] + std::log(static_cast<long double>(i));
}

// The terms fall away from the mode, so the tail that does not hold it is summed until they vanish.
double Hypergeometric::log_upper_tail(std::int64_t x, std::int64_t drawn, std::int64_t marked,
                                      std::int64_t population) const {
  const std::int64_t others = population - marked - drawn;
  if (x <= std::max<std::int64_t>(0, -others)) return 0;
  if (x > std::min(drawn, marked)) return -HUGE_VAL;
  const auto f = [&](std::int64_t i) { return log_factorials_[static_cast<std::size_t>(i)]; };
  const bool upper = x * population > drawn * marked;
  std::int64_t i = upper ? x : x - 1;
  const auto log_first =
      static_cast<double>(f(marked) + f(population - marked) + f(drawn) + f(population - drawn) -
                          f(population) - f(i) - f(marked - i) - f(drawn - i) - f(others + i));
  double sum = 0;
  for (double term = 1; term > 1e-17 * sum; i += upper ? 1 : -1) {
    sum += term;
    term *= upper ? static_cast<double>((marked - i) * (drawn - i)) /
                        static_cast<double>((i + 1) * (others + i + 1))
                  : static_cast<double>(i * (others + i)) /
                        static_cast<double>((marked - i + 1) * (drawn - i + 1));
  }
  return upper ? log_first + std::log(sum) : std::log1p(-std::exp(log_first) * sum);
}

double log_smirnov_tail(std::int64_t excess, std::int64_t n, std::int64_t m) {
  constexpr std::int64_t kLargestExact = 9999;
  if (excess <= 0) return 0;
  const auto real = [](std::int64_t whole) { return static_cast<double>(whole); };
  if (n * m > kLargestExact) return -2 * real(excess) * real(excess) / (real(n * m) * real(n + m));
  // touched[v] is the share of lattice paths to (u, v) that have reached the line u m - v n = excess.
  std::vector<double> touched(static_cast<std::size_t>(m) + 1);
  for (std::int64_t u = 1; u <= n; ++u) {
    double before = 0;
    for (std::int64_t v = 0; v <= m; ++v) {
      double& here = touched[static_cast<std::size_t>(v)];
      const double weight = 1 / real(u + v);
      before = here = u * m - v * n >= excess ? 1 : real(u) * weight * here + real(v) * weight * before;
    }
  }
  return std::min(0.0, std::log(touched.back()));
}

}  // namespace ontosim
