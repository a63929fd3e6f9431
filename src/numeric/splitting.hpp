// How rarely a random set's running sum rises very high, by adaptive multilevel splitting (Korotkevich,
// Sukhov and Sergushichev 2019, doi:10.1101/060012). At each level, the lower half of a population of sets is
// replaced by copies of the upper half, which random swaps then move while they stay above the median. So
// each level halves the probability.
#pragma once

#include "numeric/random.hpp"
#include "numeric/running_sum.hpp"

namespace ontosim {

class Splitting {
 public:
  static constexpr std::size_t kPopulation = 100;

  /// `sets` are random sets of one size, with ascending ranks, whose sums rise above some level. A random set
  /// does so with the given probability.
  Splitting(const RunningSum& walk, std::vector<std::vector<Index>> sets, double log_probability,
            const Random& random);

  /// Of an enrichment score of at least `score`, which is above that level. It adds levels as it needs them,
  /// but none below `log_floor`. What it gives for a score does not depend on earlier calls.
  double log_tail(const RunningSum& walk, double score, double log_floor);

 private:
  struct Member {
    std::vector<Index> ranks;
    RunningSum::Extremes extremes;
  };
  struct Level {
    double log_probability;
    /// The median of the maxima, which the next level's sets exceed.
    double median;
    std::vector<double> scores;
  };

  void record_level(double log_probability);
  /// False if no set is above the median.
  bool add_level(const RunningSum& walk);
  void shuffle(const RunningSum& walk, double level, Member& set);
  Index propose(Index old_rank, std::size_t items);

  std::vector<Member> population_;
  std::vector<Level> levels_;
  Random random_;
  /// The ranks within which most of the sets have their peaks.
  std::size_t head_ = 0;
};

}  // namespace ontosim
