#include "analysis/thresholds/chance.hpp"

#include <fmt/format.h>

#include <array>

#include "model/contents.hpp"
#include "numeric/random.hpp"

namespace ontosim {
namespace {

// The fewest terms of each class of genes.
constexpr std::array<std::size_t, 5> kDepths{1, 3, 6, 16, 41};

std::string depth_label(std::size_t depth) {
  return depth + 1 == kDepths.size() ? fmt::format("{}+", kDepths.back())
                                     : fmt::format("{}-{}", kDepths.at(depth), kDepths.at(depth + 1) - 1);
}

struct Reach {
  std::size_t reaching = 0;
  std::size_t scored = 0;
};

// The genes are in order of their classes, which start at `starts`.
class ReachCounter final : public BandSink {
 public:
  ReachCounter(float least, std::vector<Index> starts) : least_(least), starts_(std::move(starts)) {}

  void commit(const Band& band, unsigned /*worker*/) override {
    for (std::size_t i = 0; i < band.scores.rows; ++i) {
      const std::size_t gene = band.first_row + i;
      const auto own =
          static_cast<std::size_t>(std::ranges::upper_bound(starts_, gene) - starts_.begin() - 1);
      for (std::size_t other = own; other < kDepths.size(); ++other) {
        const std::size_t first = std::max<std::size_t>(gene + 1, starts_[other]);
        Reach here;
        for (const float score : band.scores.row(i).subspan(first, starts_[other + 1] - first)) {
          here.reaching += score >= least_ ? 1U : 0U;
          here.scored += std::isnan(score) ? 0U : 1U;
        }
        counts(own, other).reaching += here.reaching;
        counts(own, other).scored += here.scored;
      }
    }
  }

  Matrix<Reach> counts{kDepths.size(), kDepths.size()};

 private:
  float least_;
  std::vector<Index> starts_;
};

}  // namespace

void add_chance(ThresholdResult& result, const Execution& execution) {
  constexpr std::size_t kGenes = 2000;
  const Similarity& similarity = *result.similarity;
  const Items all = similarity.all(ItemKind::gene);
  const std::vector<Index> drawn =
      Random(result.options.seed, Stream::random_pairs).sample(indices(all.size()), kGenes);
  const Lists<Index> by_depth = group_into_lists<Index>(kDepths.size(), [&](auto emit) {
    for (const Index i : drawn) {
      std::size_t terms = 0;
      for (const Branch& branch : similarity.model().contents().branches)
        terms += branch.gene_terms[all.indices[i]].size();
      emit(static_cast<std::size_t>(std::ranges::upper_bound(kDepths, terms) - kDepths.begin() - 1), i);
    }
  });
  const Items some = all.subset(by_depth.values);
  ReachCounter counter(least_reaching(result.best.threshold),
                       {by_depth.offsets.begin(), by_depth.offsets.end()});
  similarity.stream(some, some, counter, execution);

  Reach total;
  for (std::size_t a = 0; a < kDepths.size(); ++a) {
    for (std::size_t b = a; b < kDepths.size(); ++b) {
      const auto [reaching, scored] = counter.counts(a, b);
      total = {total.reaching + reaching, total.scored + scored};
      if (scored > 0)
        result.chance_by_depth.push_back(
            {depth_label(a), depth_label(b), share_of(reaching, scored), scored});
    }
  }
  result.random_pair_share = share_of(total.reaching, total.scored);
}

}  // namespace ontosim
