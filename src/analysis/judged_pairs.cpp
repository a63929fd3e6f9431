#include "ontosim/analysis/judged_pairs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/particularity.hpp"
#include "analysis/verdict_rules.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

constexpr std::size_t kBytesPerPair = 100;

// Pairs are positions in `items`. Each step fills one more column of the result.
class Judge {
 public:
  /// Every pair is of one of `rows` and one of `columns`.
  Judge(const Similarity& similarity, const Items& items, const Items& rows, const Items& columns,
        const JudgeOptions& options, const Execution& execution)
      : result{.options = options},
        similarity_(similarity),
        standard_(options.relatedness.value_or(similarity)),
        items_(items),
        execution_(execution) {
    if (options.calibration && options.relatedness)
      throw UsageError("thresholds judge their own measure, and no other.");
    if (options.calibration) require_fit(*options.calibration, similarity);
    const bool judges = options.verdicts || options.only_similar;
    if ((judges || options.p_values) && items.kind != ItemKind::gene)
      throw UsageError("verdicts and p-values need single genes.");
    if (options.p_values || (judges && !options.calibration))
      random_.emplace(standard_, rows.indices, columns.indices, execution);
  }

  JudgedPairs result;

  const Similarity& standard() const { return standard_; }

  /// What a score of standard() must reach for its pair to be similar.
  void restrict_to_similar(const Items& rows, const Items& columns, EdgeOptions& edges) const {
    if (result.options.calibration) {
      edges.threshold = std::max(edges.threshold.value_or(-HUGE_VAL), result.options.calibration->threshold);
      return;
    }
    std::vector<float> cuts(random_->cells());
    for (std::size_t cell = 0; cell < cuts.size(); ++cell)
      cuts[cell] = random_->of_cell(cell).least_with(kSimilarLevel);
    if (!cuts.empty())
      edges.threshold = std::max<double>(edges.threshold.value_or(-HUGE_VAL), std::ranges::min(cuts));
    edges.accepts = [&, cuts, &random = *random_](Pair pair, float score) {
      const MatchedGenes& matched = random.matched();
      return score >= cuts[random.cell(matched.stratum_of(rows.indices[pair.a]),
                                       matched.stratum_of(columns.indices[pair.b]))];
    };
  }

  std::vector<float> score(const Similarity& measure) const {
    return measure.pairs(items_, pairs(), execution_);
  }

  void set_listed_scores() {
    const std::vector<float> scores = score(similarity_);
    for (std::size_t i = 0; i < scores.size(); ++i) result.pairs[i].score = scores[i];
  }

  void add_p_values(std::size_t tests) {
    if (result.options.relatedness && result.relatedness.empty()) result.relatedness = score(standard_);
    if (!random_) return;
    result.p_values.resize(result.pairs.size());
    in_parallel([&](std::size_t i, Index a, Index b) {
      result.p_values[i] = random_->p_value(a, b, standard_score(i));
    });
    if (result.options.p_values) adjust(tests);
  }

  bool is_similar(std::size_t i) const {
    const auto& calibration = result.options.calibration;
    return calibration ? result.pairs[i].score >= least_reaching(calibration->threshold)
                       : result.p_values[i] <= kSimilarLevel;
  }

  void keep(std::span<const Index> positions) {
    const auto thin = [&]<class T>(std::vector<T>& values) {
      if (values.empty()) return;
      std::vector<T> kept(positions.size());
      std::ranges::transform(positions, kept.begin(), [&](Index i) { return values[i]; });
      values = std::move(kept);
    };
    thin(result.pairs);
    thin(result.relatedness);
    thin(result.p_values);
    thin(result.adjusted_p_values);
  }

  void add_verdicts() {
    if (!result.options.verdicts) return;
    result.particularities = Particularity(similarity_, items_).pairs(pairs(), execution_);
    result.verdicts.resize(result.pairs.size());
    if (const auto& calibration = result.options.calibration) {
      return in_parallel([&](std::size_t i, Index, Index) {
        result.verdicts[i] = calibration->verdict(result.pairs[i].score, result.particularities[i]);
      });
    }
    const Knowledge knowledge(standard_.model());
    std::vector<std::uint64_t> branches(items_.size());
    for (std::size_t i = 0; i < items_.size(); ++i) {
      if (items_.indices[i] != Items::kMissing)
        branches[i] = knowledge.branches_of(ItemKind::gene, {&items_.indices[i], 1});
    }
    const GeneParticularityCuts cuts(similarity_, *random_, execution_);
    in_parallel([&](std::size_t i, Index a, Index b) {
      if (a == Items::kMissing || b == Items::kMissing) return;
      const Pair pair = result.pairs[i].pair;
      result.verdicts[i] = a == b ? Verdict{.kind = Verdict::Kind::similar, .knows_particularity = true}
                                  : verdict_against(random_->of(a, b), standard_score(i),
                                                    (branches[pair.a] & branches[pair.b]) != 0,
                                                    result.particularities[i], cuts.of(a, b));
    });
  }

 private:
  std::vector<Pair> pairs() const {
    std::vector<Pair> pairs(result.pairs.size());
    std::ranges::transform(result.pairs, pairs.begin(), &ScoredPair::pair);
    return pairs;
  }

  float standard_score(std::size_t i) const {
    return result.options.relatedness ? result.relatedness[i] : result.pairs[i].score;
  }

  /// Calls visit(i, a, b) for each pair, with its genes' numbers.
  template <class Visit>
  void in_parallel(const Visit& visit) const {
    constexpr std::size_t kPairsPerTask = 8192;
    const Range all{0, result.pairs.size()};
    parallel_for(all.pieces(kPairsPerTask), execution_, "judging", [&](std::size_t task, unsigned) {
      const Range some = all.piece(task, kPairsPerTask);
      for (std::size_t i = some.begin; i < some.end; ++i)
        visit(i, items_.indices[result.pairs[i].pair.a], items_.indices[result.pairs[i].pair.b]);
    });
  }

  // A pair that is listed twice, or from both ends, is one test.
  void adjust(std::size_t tests) {
    std::vector<std::pair<std::uint64_t, Index>> keyed;
    for (Index i = 0; i < result.pairs.size(); ++i) {
      const auto [low, high] =
          std::minmax(items_.indices[result.pairs[i].pair.a], items_.indices[result.pairs[i].pair.b]);
      keyed.emplace_back(std::uint64_t{low} << 32 | high, i);
    }
    std::ranges::sort(keyed);
    std::vector<double> distinct;
    std::vector<std::size_t> test_of(keyed.size());
    for (std::size_t i = 0; i < keyed.size(); ++i) {
      if (i == 0 || keyed[i].first != keyed[i - 1].first)
        distinct.push_back(result.p_values[keyed[i].second]);
      test_of[keyed[i].second] = distinct.size() - 1;
    }
    const std::vector<double> adjusted = benjamini_hochberg(distinct, tests);
    for (const std::size_t test : test_of) result.adjusted_p_values.push_back(adjusted[test]);
    if (tests > distinct.size())
      result.notes.push_back(description(
          fmt::format("p-values are adjusted for all {} that were looked at", counted(tests, "pair"))));
  }

  const Similarity& similarity_;
  Similarity standard_;
  const Items& items_;
  const Execution& execution_;
  std::optional<RandomPairs> random_;
};

// The pairs that the listed score picks: those that reach `min`, and of each row the `top` best.
std::vector<Index> picked(std::span<const ScoredPair> pairs, const EdgeOptions& edges) {
  std::vector<Index> kept = indices(pairs.size());
  if (edges.min || edges.threshold)
    std::erase_if(kept, [&](Index i) { return !(pairs[i].score >= edges.least()); });
  if (!edges.top) return kept;
  std::ranges::stable_sort(
      kept, {}, [&](Index i) { return std::pair(pairs[i].pair.a, -std::fmax(pairs[i].score, -INFINITY)); });
  std::vector<Index> best;
  for (std::size_t i = 0; i < kept.size(); ++i) {
    if (i < *edges.top || pairs[kept[i - *edges.top]].pair.a != pairs[kept[i]].pair.a)
      best.push_back(kept[i]);
  }
  return best;
}

}  // namespace

JudgedPairs judge_pairs(const Similarity& similarity, const Items& items, std::span<const Pair> pairs,
                        std::optional<double> min, const JudgeOptions& options, const Execution& execution) {
  Judge judge(similarity, items, items, items, options, execution);
  JudgedPairs& judged = judge.result;
  judged.pairs.reserve(pairs.size());
  for (const Pair pair : pairs) judged.pairs.push_back({pair, NAN});
  judge.set_listed_scores();
  judge.add_p_values(0);
  judged.positions = indices(pairs.size());
  if (min || options.only_similar) {
    const auto unscored =
        std::ranges::count_if(judged.pairs, [](const ScoredPair& pair) { return std::isnan(pair.score); });
    std::vector<Index> kept = picked(judged.pairs, {.min = min});
    if (options.only_similar) std::erase_if(kept, [&](Index i) { return !judge.is_similar(i); });
    judge.keep(kept);
    judged.positions = kept;
    judged.notes.push_back(description(fmt::format("{} of {} are kept for their score; {} have none",
                                                   with_commas(kept.size()), counted(pairs.size(), "pair"),
                                                   with_commas(static_cast<std::size_t>(unscored)))));
  }
  judge.add_verdicts();
  return std::move(judged);
}

JudgedPairs judge_edges(const Similarity& similarity, const Items& rows, const Items& columns,
                        const EdgeOptions& edges, const JudgeOptions& options, const Execution& execution,
                        Shard shard) {
  const bool square = same_items(rows, columns);
  const Index shift = square ? 0 : to_index(rows.size());
  const Items both = square ? rows : rows.followed_by(columns);
  Judge judge(similarity, both, rows, columns, options, execution);
  JudgedPairs& judged = judge.result;
  // Relatedness then finds the candidates, among which the listed score picks.
  const bool in_two_steps = options.only_similar && options.relatedness;
  EdgeOptions first_step = edges;
  if (in_two_steps) first_step = {.top = edges.top > 0U ? std::optional(columns.size()) : edges.top};
  if (options.only_similar) judge.restrict_to_similar(rows, columns, first_step);
  const auto collect = [&](std::span<const ScoredPair> found) {
    after_holding((judged.pairs.size() + found.size()) * kBytesPerPair, "the pairs to judge", execution);
    for (const auto [pair, score] : found) {
      judged.pairs.push_back({{pair.a, pair.b + shift}, score});
      if (in_two_steps) judged.relatedness.push_back(score);
    }
  };
  const std::size_t tests = (in_two_steps ? judge.standard() : similarity)
                                .edges(rows, columns, first_step, collect, execution, shard);
  if (in_two_steps) {
    judge.set_listed_scores();
    judge.keep(picked(judged.pairs, edges));
  }
  judge.add_p_values(tests);
  judge.add_verdicts();
  for (ScoredPair& scored : judged.pairs) scored.pair.b -= shift;
  return std::move(judged);
}

}  // namespace ontosim
