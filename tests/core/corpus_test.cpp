// The fuzzers' seeds, which are sound, and their finds, which once were not survived.
#include <gtest/gtest.h>

#include <filesystem>

#include "../fuzz/targets.hpp"
#include "io/files/input.hpp"

namespace ontosim::fuzz {
namespace {

TEST(Corpus, SeedsAreReadAndFindsAreSurvived) {
  for (const Target& target : targets()) {
    std::size_t seeds = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(std::filesystem::path(ONTOSIM_CORPUS) / target.name)) {
      const bool accepted = accepts(target, Input(file.path()).read_all(SIZE_MAX));
      if (file.path().filename().string().starts_with("find-")) continue;
      EXPECT_TRUE(accepted) << file.path();
      ++seeds;
    }
    EXPECT_GT(seeds, 0U) << target.name;
  }
}

}  // namespace
}  // namespace ontosim::fuzz
