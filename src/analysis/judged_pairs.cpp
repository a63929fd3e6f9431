#include "ontosim/analysis/judged_pairs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/particularity.hpp"
#include "base/parallel.hpp"
#include "ontosim/analysis/significance.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {

namespace {

void check(const Similarity& similarity, const Items& items, const JudgeOptions& options) {
  if (options.calibration) require_fit(*options.calibration, similarity);
  if ((options.verdicts || options.p_values) && items.kind != ItemKind::gene)
    throw UsageError("verdicts and p-values need single genes.");
}

void add_particularities(const Similarity& similarity, const Items& items, JudgedPairs& judged,
                         const Execution& execution) {
  if (!judged.options.verdicts) return;
  std::vector<Pair> pairs;
  pairs.reserve(judged.pairs.size());
  for (const ScoredPair& scored : judged.pairs) pairs.push_back(scored.pair);
  judged.particularities = Particularity(similarity, items).pairs(pairs, execution);
}

// A pair that is listed twice, or from both ends, is one test.
void add_p_values(const Similarity& similarity, const Items& items, std::size_t tests, JudgedPairs& judged,
                  const Execution& execution) {
  if (!judged.options.p_values) return;
  judged.p_values = pair_p_values(similarity, items, judged.pairs, judged.options.seed, execution);
  std::vector<std::pair<std::uint64_t, Index>> keyed;
  for (Index i = 0; i < judged.pairs.size(); ++i) {
    const auto [low, high] =
        std::minmax(items.indices[judged.pairs[i].pair.a], items.indices[judged.pairs[i].pair.b]);
    keyed.emplace_back(std::uint64_t{low} << 32 | high, i);
  }
  std::ranges::sort(keyed);
  std::vector<double> distinct;
  std::vector<std::size_t> test_of(keyed.size());
  for (std::size_t i = 0; i < keyed.size(); ++i) {
    if (i == 0 || keyed[i].first != keyed[i - 1].first) distinct.push_back(judged.p_values[keyed[i].second]);
    test_of[keyed[i].second] = distinct.size() - 1;
  }
  const std::vector<double> adjusted = benjamini_hochberg(distinct, tests);
  for (const std::size_t test : test_of) judged.adjusted_p_values.push_back(adjusted[test]);
  if (tests > distinct.size())
    judged.notes.push_back(
        fmt::format("p-values are adjusted for all {} that were looked at", counted(tests, "pair")));
}

void keep_reaching(double min, JudgedPairs& judged) {
  const std::vector<ScoredPair> all = judged.pairs;
  const auto thin = [&](auto& values) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (all[i].score >= least_reaching(min)) values[kept++] = values[i];
    }
    values.resize(kept);
  };
  thin(judged.pairs);
  thin(judged.p_values);
  thin(judged.adjusted_p_values);
  const auto unscored =
      std::ranges::count_if(all, [](const ScoredPair& pair) { return std::isnan(pair.score); });
  judged.notes.push_back(fmt::format("{} of {} are kept for their score; {} have none",
                                     with_commas(judged.pairs.size()), counted(all.size(), "pair"),
                                     with_commas(static_cast<std::size_t>(unscored))));
}

}  // namespace

JudgedPairs judge_pairs(const Similarity& similarity, const Items& items, std::span<const Pair> pairs,
                        std::optional<double> min, const JudgeOptions& options, const Execution& execution) {
  check(similarity, items, options);
  JudgedPairs judged{.options = options};
  const std::vector<float> scores = similarity.pairs(items, pairs, execution);
  judged.pairs.reserve(pairs.size());
  for (std::size_t i = 0; i < pairs.size(); ++i) judged.pairs.push_back({pairs[i], scores[i]});
  add_p_values(similarity, items, 0, judged, execution);
  if (min) keep_reaching(*min, judged);
  add_particularities(similarity, items, judged, execution);
  return judged;
}

JudgedPairs judge_edges(const Similarity& similarity, const Items& rows, const Items& columns,
                        const EdgeOptions& edges, const JudgeOptions& options, const Execution& execution,
                        Shard shard) {
  constexpr std::size_t kBytesPerPair = 100;
  check(similarity, rows, options);
  JudgedPairs judged{.options = options};
  const bool square = rows.indices == columns.indices;
  const Index shift = square ? 0 : to_index(rows.size());
  const auto collect = [&](std::span<const ScoredPair> found) {
    after_holding((judged.pairs.size() + found.size()) * kBytesPerPair, "the pairs to judge", execution);
    for (const auto [pair, score] : found) judged.pairs.push_back({{pair.a, pair.b + shift}, score});
  };
  const std::size_t tests = similarity.edges(rows, columns, edges, collect, execution, shard);
  const Items both = square ? rows : rows.followed_by(columns);
  add_p_values(similarity, both, tests, judged, execution);
  add_particularities(similarity, both, judged, execution);
  for (ScoredPair& scored : judged.pairs) scored.pair.b -= shift;
  return judged;
}

Table judged_table(const Items& rows, const Items& columns, const JudgedPairs& judged) {
  Table table = pair_table(rows, columns, judged.pairs);
  if (judged.options.verdicts) {
    const auto pattern = [&judged](std::size_t i) {
      const auto& calibration = judged.options.calibration;
      return calibration ? calibration->pattern(judged.pairs[i].score, judged.particularities[i][0],
                                                judged.particularities[i][1])
                         : "";
    };
    table
        .add("particularity_a", ColumnKind::score,
             [&](std::size_t i) { return judged.particularities[i][0]; })
        .add("particularity_b", ColumnKind::score,
             [&](std::size_t i) { return judged.particularities[i][1]; })
        .add_text("pattern", pattern)
        .add_text("verdict", [&, pattern](std::size_t i) {
          return verdict(pattern(i), rows.caption(judged.pairs[i].pair.a),
                         columns.caption(judged.pairs[i].pair.b));
        });
  }
  if (judged.options.p_values) {
    table.add("p_value", ColumnKind::precise, [&](std::size_t i) { return judged.p_values[i]; })
        .add("p_adjusted", ColumnKind::precise, [&](std::size_t i) { return judged.adjusted_p_values[i]; });
  }
  return table;
}

}  // namespace ontosim
