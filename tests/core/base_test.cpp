#include <gtest/gtest.h>

#include <array>
#include <cstdio>
#include <random>
#include <thread>

#include "base/arrays.hpp"
#include "base/number_format.hpp"
#include "base/parallel.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

TEST(NumberFormat, ScoresAreWrittenAsPrintfWritesThem) {
  std::mt19937 engine(1);
  std::uniform_real_distribution<float> any(0, 12);
  // Multiples of 1/128 have exactly seven decimals, and so are ties.
  std::vector<float> scores{0, 1, 0.9999995F, 9.9F, 1e-9F, 123456.7F, -0.25F, 1.0F / 128, 3.0F / 128};
  for (int i = 0; i < 100000; ++i) scores.push_back(any(engine));
  for (const float score : scores) {
    std::array<char, 64> expected{};
    std::snprintf(expected.data(), expected.size(), "%.6f", score);
    ASSERT_EQ(format_number(score, ColumnKind::score), expected.data());
  }
}

TEST(NumberFormat, MissingIsNeverZero) {
  EXPECT_EQ(format_number(NAN, ColumnKind::score), "NA");
  EXPECT_EQ(format_number(-1e-9, ColumnKind::score), "0.000000");
  EXPECT_EQ(format_number(1.0 / 3e200, ColumnKind::precise), "3.33333333333e-201");
}

TEST(Text, SizesHaveUnits) {
  EXPECT_EQ(parse_size("300M"), 300U << 20);
  EXPECT_EQ(parse_size("1.5 GiB"), 1536U << 20);
  for (const char* wrong : {"300", "M", "-1G", "2X", "2GG", "0M"})
    EXPECT_THROW(parse_size(wrong), UsageError) << wrong;
}

TEST(Text, OnlyNearNamesAreSuggested) {
  const std::vector<std::string> names{"wang", "jiang-conrath", "lin"};
  EXPECT_EQ(suggestion("wnag", names), " Did you mean 'wang'?");
  EXPECT_EQ(suggestion("cosine", names), "");
  EXPECT_EQ(choose("measure", "Jiang_Conrath", names), 1U);
}

TEST(Parallel, CommitsComeInOrder) {
  std::vector<Index> committed;
  parallel_for_ordered(
      500, {.threads = 7}, {}, [](std::size_t, unsigned) { std::this_thread::yield(); },
      [&](std::size_t task, unsigned) { committed.push_back(to_index(task)); });
  EXPECT_EQ(committed, indices(500));
}

TEST(Parallel, AFailureReleasesWaitingWorkers) {
  const auto fail_once = [](std::size_t task, unsigned) {
    if (task == 3) throw InputError("failed");
  };
  EXPECT_THROW(parallel_for_ordered(500, {.threads = 7}, {}, fail_once, [](std::size_t, unsigned) {}),
               InputError);
}

TEST(Parallel, ProgressStaysOnTheCallingThreadAndCanCancel) {
  const std::thread::id caller = std::this_thread::get_id();
  const Execution execution{.threads = 4, .progress = [&](std::string_view, double) {
                              EXPECT_EQ(std::this_thread::get_id(), caller);
                              return false;
                            }};
  EXPECT_THROW(parallel_for(SIZE_MAX / 2, execution, {}, [](std::size_t, unsigned) {}), Cancelled);
}

}  // namespace
}  // namespace ontosim
