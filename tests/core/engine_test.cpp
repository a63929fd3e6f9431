// However a score is asked for, it has the same bits.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "ontosim/io/load.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim {
namespace {

const DataSet& bundled() {
  static const DataSet kData = load({.data = "human-2022"});
  return kData;
}

// Spread over all of them, with one unknown name and one repeat.
Items some_items(const Similarity& similarity, ItemKind kind, std::size_t count) {
  const Items all = similarity.all(kind);
  std::vector<std::string> names;
  for (std::size_t i = 0; i < count; ++i) names.push_back(all.labels[i * 7919 % all.size()]);
  names[count / 2] = "no such name";
  names[count / 3] = names[1];
  return similarity.find(kind, names);
}

Items first_of(const Items& items, std::size_t count) {
  std::vector<std::uint32_t> positions(count);
  std::iota(positions.begin(), positions.end(), 0U);
  return items.subset(positions);
}

bool same(float a, float b) {
  return (std::isnan(a) && std::isnan(b)) ||
         std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
}

// Compares bands with the top left of a matrix.
class Checker final : public BandSink {
 public:
  explicit Checker(const Matrix<float>& expected) : expected_(expected) {}

  void commit(const Band& band, unsigned /*worker*/) override {
    EXPECT_EQ(band.first_row, rows);
    ++bands;
    for (std::size_t i = 0; i < band.scores.rows; ++i, ++rows) {
      for (std::size_t j = 0; j < band.scores.columns; ++j)
        wrong += same(band.scores(i, j), expected_(rows, j)) ? 0U : 1U;
    }
  }

  std::size_t rows = 0;
  std::size_t bands = 0;
  std::size_t wrong = 0;

 private:
  const Matrix<float>& expected_;
};

void expect_every_route_to_agree(const Similarity& similarity, const Items& items) {
  const Matrix<float> square = similarity.matrix(items, items, {.threads = 1});
  const auto expect_streamed = [&](const Items& rows, const Items& columns, unsigned threads,
                                   std::size_t shards) {
    Checker checker(square);
    for (std::size_t shard = 1; shard <= shards; ++shard)
      similarity.stream(rows, columns, checker, {.threads = threads}, {shard, shards});
    EXPECT_EQ(checker.rows, rows.size());
    EXPECT_EQ(checker.wrong, 0U) << rows.size() << " x " << columns.size() << ", " << threads << " threads, "
                                 << shards << " shards";
  };
  expect_streamed(items, items, 3, 1);
  expect_streamed(items, items, 2, 2);
  expect_streamed(items, first_of(items, 3), 2, 1);
  expect_streamed(first_of(items, 3), items, 2, 1);

  std::vector<Pair> pairs;
  for (std::uint32_t a = 0; a < items.size(); ++a) {
    for (std::uint32_t b = a % 5; b < items.size(); b += 5) pairs.push_back({a, b});
  }
  const std::vector<float> scores = similarity.pairs(items, pairs);
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    ASSERT_TRUE(same(scores[i], square(pairs[i].a, pairs[i].b))) << "listed pair " << i;
    ASSERT_TRUE(same(scores[i], square(pairs[i].b, pairs[i].a))) << "mirrored pair " << i;
    ASSERT_EQ(std::isnan(scores[i]),
              items.indices[pairs[i].a] == Items::kMissing || items.indices[pairs[i].b] == Items::kMissing);
  }
  const Pair alone{0, 1};
  EXPECT_TRUE(same(similarity.pairs(first_of(items, 2), {&alone, 1}).front(), square(0, 1)));
}

// CC is the smallest branch. The items fill several bands, and the last only in part.
constexpr std::size_t kItems = 270;

TEST(Engine, EveryTermMeasureScoresAlikeByEveryRoute) {
  const Model model(bundled(), {.branches = {"CC"}});
  for (const MeasureInfo& measure : term_measures()) {
    SCOPED_TRACE(measure.name);
    const Similarity similarity(model, {.measure = measure.name});
    expect_every_route_to_agree(
        similarity, some_items(similarity, ItemKind::term, measure.name.starts_with("kernel") ? 70 : kItems));
  }
}

TEST(Engine, EveryGeneMeasureScoresAlikeByEveryRoute) {
  const Model model(bundled(), {.branches = {"CC"}});
  for (const MeasureInfo& measure : gene_measures()) {
    for (const char* normalize : {"none", "sqrt"}) {
      SCOPED_TRACE(measure.name + " " + normalize);
      MeasureOptions options{.combine = measure.name, .normalize = normalize};
      if (measure.name == "prototypes") options.prototypes.count = 12;
      const Similarity similarity(model, options);
      expect_every_route_to_agree(similarity, some_items(similarity, ItemKind::gene, kItems));
    }
  }
}

TEST(Engine, SeveralBranchesAndSetsScoreAlikeByEveryRoute) {
  const Similarity in_cc(Model(bundled(), {.branches = {"CC"}}));
  const Items genes = some_items(in_cc, ItemKind::gene, kItems);
  const Similarity similarity(Model(bundled(), {.branches = {"MF", "CC"}}),
                              {.branch_weights = {{"MF", 0.3}}});
  expect_every_route_to_agree(similarity, genes);
  Groups sets(kItems / 2);
  for (std::size_t i = 0; i < genes.size(); ++i) sets[i * i % sets.size()].members.push_back(genes.labels[i]);
  expect_every_route_to_agree(similarity, similarity.find_sets(ItemKind::gene, sets));
}

TEST(Engine, AMemoryCapChangesNoScore) {
  const Similarity similarity{Model(bundled())};
  const Items genes = some_items(similarity, ItemKind::gene, 900);
  const Matrix<float> square = similarity.matrix(genes, genes);
  std::size_t refused = 0;
  std::size_t most_bands = 0;
  for (std::size_t megabytes = 69; megabytes < 100; megabytes += megabytes < 76 ? 1 : 8) {
    Checker checker(square);
    try {
      similarity.stream(genes, genes, checker, {.memory = megabytes << 20});
      EXPECT_EQ(checker.rows, genes.size());
    } catch (const InputError&) {
      EXPECT_EQ(checker.rows, 0U);
      ++refused;
    }
    EXPECT_EQ(checker.wrong, 0U) << megabytes;
    most_bands = std::max(most_bands, checker.bands);
  }
  EXPECT_GT(refused, 0U);
  EXPECT_GT(most_bands, 15U) << "no cap was tight enough to cut the bands short";
}

TEST(Engine, AMemoryCapChangesNoListedPair) {
  const Similarity similarity(Model(bundled()), {.combine = "mean"});
  const Items genes = some_items(similarity, ItemKind::gene, 300);
  std::vector<Pair> pairs;
  for (std::uint32_t i = 0; i < 60000; ++i) pairs.push_back({i % 300, i / 200});
  EXPECT_TRUE(std::ranges::equal(similarity.pairs(genes, pairs),
                                 similarity.pairs(genes, pairs, {.memory = 75 << 20}), same));
}

TEST(Engine, OnePairByNameIsTheMatrixCell) {
  const Model model(bundled(), {.branches = {"CC"}, .keep_root = true});
  for (const MeasureInfo& measure : term_measures()) {
    if (measure.name.starts_with("kernel")) continue;
    const Similarity similarity(model, {.measure = measure.name});
    const Items terms = some_items(similarity, ItemKind::term, 12)
                            .followed_by(similarity.find(ItemKind::term, {"GO:0005575"}));
    const Matrix<float> matrix = similarity.matrix(terms, terms);
    for (std::size_t i = 0; i < terms.size() * terms.size(); ++i) {
      Notes notes;
      const float score =
          similarity.pair(terms.labels[i / terms.size()], terms.labels[i % terms.size()], notes);
      ASSERT_TRUE(same(score, matrix.view().values()[i])) << measure.name << ", cell " << i;
      EXPECT_EQ(notes.empty(), !std::isnan(score));
    }
  }
}

}  // namespace
}  // namespace ontosim
