// Ranks genes by their mean score with seed genes.
#include <fmt/format.h>

#include <algorithm>

#include "analysis/null_scores.hpp"
#include "analysis/ranking/queries.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"
#include "model/contents.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

// Means over rows, without their NaN.
class ColumnMeans {
 public:
  explicit ColumnMeans(std::size_t columns) : sums_(columns), counts_(columns) {}

  void add(std::span<const float> row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      sums_[i] += std::isnan(row[i]) ? 0 : row[i];
      counts_[i] += std::isnan(row[i]) ? 0 : 1;
    }
  }
  /// Optionally without one of the scores that were added.
  float mean(std::size_t column, float without = NAN) const {
    const bool leaves_out = !std::isnan(without);
    const double count = counts_[column] - (leaves_out ? 1 : 0);
    return count == 0 ? NAN : static_cast<float>((sums_[column] - (leaves_out ? without : 0)) / count);
  }

 private:
  std::vector<double> sums_;
  std::vector<double> counts_;
};

// The rows are the seeds of all queries, one query after the other. The columns are the candidates, followed
// by any seeds that are none.
class SeedSink final : public BandSink {
 public:
  static constexpr std::size_t kMostRecovered = 500;

  SeedSink(const Items& columns, const RankOptions& options, Ranking& ranking)
      : columns_(columns),
        options_(options),
        ranking_(ranking),
        means_(columns.size()),
        column_of_(ranking.data.contents().genes.size(), kNone) {
    for (Index column = 0; column < columns.size(); ++column) column_of_[columns.indices[column]] = column;
  }

  void commit(const Band& band, unsigned /*worker*/) override {
    for (std::size_t i = 0; i < band.scores.rows; ++i) {
      while (seeds().empty()) ++query_;
      means_.add(band.scores.row(i));
      if (rows_.size() < kMostRecovered)
        rows_.emplace_back(band.scores.row(i).begin(), band.scores.row(i).end());
      if (++seeds_added_ < seeds().size()) continue;
      finish_query();
      means_ = ColumnMeans(columns_.size());
      rows_.clear();
      seeds_added_ = 0;
      ++query_;
    }
  }

 private:
  std::span<const Index> seeds() const { return ranking_.queries.members[query_]; }

  void finish_query() {
    std::vector<bool> is_seed(columns_.size());
    for (const Index seed : seeds()) is_seed[column_of_[seed]] = true;
    std::vector<std::pair<float, Index>> others;
    for (Index column = 0; column < ranking_.candidates.size(); ++column) {
      if (!is_seed[column] && !std::isnan(means_.mean(column)))
        others.emplace_back(-means_.mean(column), column);
    }
    for (std::size_t seed = 0; seeds().size() > 1 && seed < rows_.size(); ++seed) recover(seed, others);
    const std::size_t kept = std::min<std::uint64_t>(others.size(), options_.top.value_or(UINT64_MAX));
    const auto end = others.begin() + static_cast<std::ptrdiff_t>(kept);
    std::nth_element(others.begin(), end, others.end());
    std::sort(others.begin(), end);
    for (Index i = 0; i < kept; ++i)
      ranking_.hits.push_back({query_, others[i].second, i + 1, -others[i].first});
  }

  // Among equals, the seed takes the middle place.
  void recover(std::size_t seed, std::span<const std::pair<float, Index>> others) {
    const Index gene = seeds()[seed];
    const std::vector<float>& row = rows_[seed];
    const float own = std::fmax(means_.mean(column_of_[gene], row[column_of_[gene]]), -INFINITY);
    std::size_t halves_ahead = 0;
    for (const auto& [negated, column] : others) {
      const float score = means_.mean(column, row[column]);
      halves_ahead += (score > own ? 1U : 0U) + (score >= own ? 1U : 0U);
    }
    const Genes& genes = ranking_.data.contents().genes;
    ranking_.seeds.push_back({query_, std::string(genes.ids[gene]), std::string(genes.name_of(gene)),
                              halves_ahead / 2 + 1, others.size() + 1});
  }

  const Items& columns_;
  const RankOptions& options_;
  Ranking& ranking_;
  ColumnMeans means_;
  std::vector<Index> column_of_;
  std::vector<std::vector<float>> rows_;
  Index query_ = 0;
  std::size_t seeds_added_ = 0;
};

// The scores of random seeds with random candidates, stratum by stratum.
class RandomSeeds {
 public:
  RandomSeeds(const Similarity& similarity, const Ranking& ranking, std::uint64_t seed,
              const Execution& execution)
      : matched(similarity, execution), seed_(seed), candidates_(matched.spread(genes_of_hits(ranking))) {
    constexpr std::size_t kLargestPool = 400;
    std::vector<std::size_t> sizes(matched.strata());
    for (const std::vector<Index>& seeds : ranking.queries.members) {
      const std::vector<std::size_t> own = matched.composition(seeds);
      for (std::size_t i = 0; i < sizes.size(); ++i) {
        if (own[i] > 0) sizes[i] = std::max(sizes[i], std::clamp(2 * own[i], kRandomQueries, kLargestPool));
      }
    }
    seeds_ = matched.draw(sizes, seed);
    scores_ = similarity.matrix(seeds_.genes, candidates_.genes, execution);
    std::vector<Index> row_of(ranking.data.contents().genes.size(), kNone);
    for (Index row = 0; row < seeds_.genes.size(); ++row) row_of[seeds_.genes.indices[row]] = row;
    for (std::size_t column = 0; column < scores_.columns(); ++column) {
      if (const Index row = row_of[candidates_.genes.indices[column]]; row != kNone)
        scores_(row, column) = NAN;
    }
  }

  const MatchedGenes matched;

  /// By the candidate's stratum.
  std::vector<NullScores> nulls_like(std::span<const Index> seeds) const {
    const std::vector<std::size_t> own = matched.composition(seeds);
    Random random(seed_, Stream::random_queries);
    std::vector<std::vector<float>> scores(matched.strata());
    for (std::size_t draw = 0; draw < kRandomQueries; ++draw) {
      ColumnMeans means(scores_.columns());
      for (std::size_t stratum = 0; stratum < own.size(); ++stratum) {
        const Range pool = seeds_.positions[stratum];
        for (std::size_t i = 0; i < own[stratum]; ++i)
          means.add(scores_.row(pool.begin + random.below(pool.size())));
      }
      for (std::size_t stratum = 0; stratum < own.size(); ++stratum) {
        const Range pool = candidates_.positions[stratum];
        for (std::size_t column = pool.begin; column < pool.end; ++column)
          scores[stratum].push_back(means.mean(column));
      }
    }
    std::vector<NullScores> nulls;
    nulls.reserve(scores.size());
    for (std::vector<float>& some : scores) nulls.emplace_back(std::move(some));
    return nulls;
  }

 private:
  std::uint64_t seed_;
  MatchedGenes::Pool candidates_;
  MatchedGenes::Pool seeds_;
  Matrix<float> scores_;
};

Note recovery_note(std::span<const RecoveredSeed> seeds) {
  constexpr std::size_t kNear = 100;
  // Chance gives 0.5.
  constexpr double kLeastAuc = 0.75;
  std::vector<std::size_t> ranks;
  double auc = 0;
  for (const RecoveredSeed& seed : seeds) {
    ranks.push_back(seed.rank);
    auc += share_of(seed.out_of - seed.rank, std::max<std::size_t>(1, seed.out_of - 1) * seeds.size());
  }
  std::ranges::sort(ranks);
  const std::string recovery = fmt::format(
      "each left out in turn, {} of {} rank in the first {}; their median rank is {} of {}, and the AUC "
      "{:.3f}",
      with_commas(static_cast<std::size_t>(std::ranges::upper_bound(ranks, kNear) - ranks.begin())),
      counted(seeds.size(), "seed"), kNear, with_commas(ranks[ranks.size() / 2]),
      with_commas(seeds.front().out_of), auc);
  if (auc >= kLeastAuc) return description(recovery);
  return caution(message("{}. The seeds have little in common, so {} may find better sets among them",
                         recovery, command_named("cluster")));
}

}  // namespace

void rank_by_seeds(const Similarity& similarity, const RankOptions& options, Ranking& ranking,
                   const Execution& execution) {
  std::vector<Index> seeds;
  for (const std::vector<Index>& own : ranking.queries.members)
    seeds.insert(seeds.end(), own.begin(), own.end());
  std::vector<Index> columns = ranking.candidates.indices;
  std::vector<bool> is_column(ranking.data.contents().genes.size());
  for (const Index gene : columns) is_column[gene] = true;
  for (const Index gene : seeds) {
    if (!is_column[gene]) columns.push_back(gene);
    is_column[gene] = true;
  }
  const Items all = unlabelled(ItemKind::gene, std::move(columns));
  SeedSink sink(all, options, ranking);
  similarity.stream(unlabelled(ItemKind::gene, std::move(seeds)), all, sink, execution);
  if (!ranking.seeds.empty()) ranking.notes.push_back(recovery_note(ranking.seeds));
  if (ranking.hits.empty()) return;

  const RandomSeeds random(similarity, ranking, options.seed, execution);
  parallel_for(ranking.queries.size(), execution, "p-values", [&](std::size_t query, unsigned) {
    const std::vector<NullScores> nulls = random.nulls_like(ranking.queries.members[query]);
    const auto first = std::ranges::lower_bound(ranking.hits, query, {}, &RankedHit::query);
    for (RankedHit& hit :
         std::span(first, std::ranges::upper_bound(ranking.hits, query, {}, &RankedHit::query)))
      hit.p_value =
          nulls[random.matched.stratum_of(ranking.candidates.indices[hit.candidate])].p_value(hit.score);
  });
}

}  // namespace ontosim
