// One-sided p-values as natural logarithms, so that none underflows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace ontosim {

class Hypergeometric {
 public:
  explicit Hypergeometric(std::size_t largest_population);

  /// Of `x` or more marked items among `drawn`, when `marked` of `population` are. Exactly 0 where that is
  /// certain.
  double log_upper_tail(std::int64_t x, std::int64_t drawn, std::int64_t marked,
                        std::int64_t population) const;

 private:
  std::vector<long double> log_factorials_;
};

/// Of a two-sample Kolmogorov-Smirnov statistic of at least excess / (n m): exact below n m = 10,000, as in
/// R.
double log_smirnov_tail(std::int64_t excess, std::int64_t n, std::int64_t m);

}  // namespace ontosim
