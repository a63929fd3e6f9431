#include "analysis/thresholds/robustness.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/particularity.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"

namespace ontosim {
namespace {

using Scores = ThresholdResult::Scores;

std::size_t pair_count(const Scores& scores) { return scores.similar.size() + scores.dissimilar.size(); }

// A draw at a random place in memory costs about as much as this many steps through it.
constexpr std::size_t kRandomAccess = 16;

std::size_t draws_of(const ThresholdOptions& options, std::size_t steps) {
  return options.draws.value_or(affordable_draws(ThresholdOptions::kUsualDraws, steps));
}

double sum_of(std::span<const Observation> sample) {
  double sum = 0;
  for (const Observation& observation : sample) sum += observation.score;
  return sum;
}

PermutationTest permute_groups(const Scores& scores, const ThresholdOptions& options,
                               const Execution& execution) {
  const Lists<Index> partners = group_into_lists<Index>(scores.units(), [&](auto emit) {
    for (const Observation& pair : scores.similar) emit(pair.a, pair.b);
  });
  const double total = sum_of(scores.similar) + sum_of(scores.dissimilar);
  const auto difference_of_means = [&](std::span<const Index> stand_in) {
    double sum = 0;
    double count = 0;
    for (Index a = 0; a < partners.size(); ++a) {
      const auto row = scores.matrix.row(stand_in[a]);
      for (const Index b : partners[a]) {
        if (std::isnan(row[stand_in[b]])) continue;
        sum += row[stand_in[b]];
        ++count;
      }
    }
    return sum / count - (total - sum) / (static_cast<double>(pair_count(scores)) - count);
  };
  return permutation_test(scores.strata, true, difference_of_means,
                          draws_of(options, 2 * scores.similar.size()), options.seed, execution);
}

// The pairs keep their pattern, in which a gene may be in many, and other genes take their places.
PermutationTest permute_genes(const Similarity& similarity, const Scores& scores,
                              const ThresholdOptions& options, const Execution& execution) {
  // Fewer have too few arrangements that differ.
  constexpr std::size_t kFewestGenes = 8;
  // Scoring a pair anew costs about as much as this many steps.
  constexpr std::size_t kScoring = 400;
  const std::size_t genes = scores.genes.size();
  const bool fits = genes * genes * sizeof(float) <= execution.memory / 4 &&
                    genes * genes < 100 * ThresholdOptions::kUsualDraws * pair_count(scores);
  const Matrix<float> all =
      fits ? similarity.matrix(scores.genes, scores.genes,
                               after_holding(genes * genes * sizeof(float), "the matrix", execution))
           : Matrix<float>();
  const auto mean_of = [&](std::span<const Observation> sample, std::span<const Index> stand_in) {
    std::vector<Pair> pairs(sample.size());
    std::ranges::transform(sample, pairs.begin(), [&](const Observation& pair) {
      return Pair{stand_in[pair.a], stand_in[pair.b]};
    });
    std::vector<float> values =
        fits ? std::vector<float>(pairs.size()) : similarity.pairs(scores.genes, pairs, {.threads = 1});
    if (fits) std::ranges::transform(pairs, values.begin(), [&](Pair pair) { return all(pair.a, pair.b); });
    std::erase_if(values, [](float value) { return std::isnan(value); });
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
  };
  const auto difference_of_means = [&](std::span<const Index> stand_in) {
    return mean_of(scores.similar, stand_in) - mean_of(scores.dissimilar, stand_in);
  };
  PermutationTest test = permutation_test(
      {indices(genes + 1), indices(genes)}, false, difference_of_means,
      draws_of(options, (fits ? kRandomAccess : kScoring) * pair_count(scores)), options.seed, execution);
  if (genes < kFewestGenes) test.smallest_p = 1;
  return test;
}

// With the numbers of pairs fixed, the difference of means rises with the sum of S.
PermutationTest permute_labels(const Scores& scores, const ThresholdOptions& options,
                               const Execution& execution) {
  const Index high = to_index(scores.similar.size());
  const Lists<Index> classes{std::vector<Index>{0, high, to_index(pair_count(scores))},
                             indices(pair_count(scores))};
  const auto sum_of_similar = [&](std::span<const Index> stand_in) {
    double sum = 0;
    for (const Index i : stand_in.first(high))
      sum += i < high ? scores.similar[i].score : scores.dissimilar[i - high].score;
    return sum;
  };
  return permutation_test(classes, false, sum_of_similar,
                          draws_of(options, kRandomAccess * pair_count(scores)), options.seed, execution);
}

ErrorRates errors_on_group(const Scores& scores, std::span<const Index> members,
                           std::span<const Index> weights, double threshold) {
  if (std::isnan(threshold)) return {};
  std::array<double, 2> pairs{};
  std::array<double, 2> errors{};
  for (const Index a : members) {
    for (Index b = 0; b < scores.units(); ++b) {
      const float score = scores.matrix(a, b);
      if ((weights[b] == 0 && b <= a) || std::isnan(score)) continue;
      const bool similar = scores.share_a_group(a, b);
      ++pairs[similar ? 0 : 1];
      errors[similar ? 0 : 1] +=
          (similar ? score <= static_cast<float>(threshold) : score >= static_cast<float>(threshold)) ? 1 : 0;
    }
  }
  return {threshold, errors[0] / pairs[0], errors[1] / pairs[1]};
}

}  // namespace

PermutationTest permute(const ThresholdResult& result, const ThresholdOptions& options,
                        const Execution& execution) {
  const Scores& scores = *result.scores;
  if (result.evidence == EvidenceKind::labelled_pairs)
    return permute_genes(*result.similarity, scores, options, execution);
  return (scores.matrix.rows() > 0 ? permute_groups : permute_labels)(scores, options, execution);
}

Interval bootstrap(const Scores& scores, const Separation& separation, const ThresholdOptions& options,
                   const Execution& execution) {
  std::vector<double> thresholds(draws_of(options, pair_count(scores) + 2 * kRandomAccess * scores.units()));
  parallel_for(thresholds.size(), execution, "resampling", [&](std::size_t draw, unsigned) {
    std::vector<Index> weights(scores.units());
    Random random(options.seed, Stream::bootstrap, draw);
    draw_within_classes(scores.strata, random, weights);
    weights.push_back(1);
    thresholds[draw] = separation.best(weights).threshold;
  });
  std::erase_if(thresholds, [](double threshold) { return std::isnan(threshold); });
  std::ranges::sort(thresholds);
  return {quantile(thresholds, 0.025), quantile(thresholds, 0.975), thresholds.size()};
}

std::vector<GroupLeftOut> leave_groups_out(const Scores& scores, const Separation& separation,
                                           const Execution& execution, Notes& notes) {
  // Without one of two groups there is no N.
  if (scores.names.size() < 3) return {};
  const Lists<Index> members = inverted(scores.names_of_unit, scores.names.size());
  std::vector<GroupLeftOut> left_out(affordable_draws(members.size(), pair_count(scores)));
  if (left_out.size() < members.size())
    notes.push_back(caution(
        fmt::format("for time's sake, only the first {} groups were left out in turn", left_out.size())));
  parallel_for(left_out.size(), execution, "leaving groups out", [&](std::size_t group, unsigned) {
    std::vector<Index> weights = scores.unit_weights();
    for (const Index gene : members[group]) weights[gene] = 0;
    left_out[group] = {scores.names[group],
                       errors_on_group(scores, members[group], weights, separation.best(weights).threshold)};
  });
  return left_out;
}

ParticularityThreshold particularity_threshold(const Similarity& similarity, const Scores& scores,
                                               double threshold, const Execution& execution) {
  constexpr std::size_t kSteps = 200;
  // How many pairs become uninformative, or stop being so, as the grid reaches each point.
  std::array<std::ptrdiff_t, kSteps + 2> change{};
  std::size_t counted_pairs = 0;
  const float least = least_reaching(threshold);
  const auto count = [&](float score, float of_a, float of_b) {
    if (std::isnan(of_a + of_b)) return;
    const auto first_above = [](float value) {
      auto step = static_cast<std::size_t>(value * kSteps);
      while (step <= kSteps && value >= least_reaching(static_cast<double>(step) / kSteps)) ++step;
      return step;
    };
    ++counted_pairs;
    if (score >= least) {
      ++change[0];
      --change[first_above(std::min(of_a, of_b))];
    } else {
      ++change[first_above(std::max(of_a, of_b))];
    }
  };

  const Particularity particularity(similarity, scores.genes);
  if (scores.matrix.rows() > 0) {
    const Matrix<float> own = particularity.matrix(execution);
    for (Index a = 0; a < own.rows(); ++a) {
      for (Index b = a + 1; b < own.rows(); ++b) count(scores.matrix(a, b), own(a, b), own(b, a));
    }
  } else {
    for (const auto* sample : {&scores.similar, &scores.dissimilar}) {
      std::vector<Pair> pairs;
      for (const Observation& pair : *sample) pairs.push_back({pair.a, pair.b});
      const auto own = particularity.pairs(pairs, execution);
      for (std::size_t i = 0; i < pairs.size(); ++i) count((*sample)[i].score, own[i][0], own[i][1]);
    }
  }
  if (counted_pairs == 0) return {};
  std::partial_sum(change.begin(), change.end(), change.begin());
  const auto* fewest = std::min_element(change.begin(), change.end() - 1);
  return {static_cast<double>(fewest - change.begin()) / kSteps,
          static_cast<double>(*fewest) / static_cast<double>(counted_pairs)};
}

}  // namespace ontosim
