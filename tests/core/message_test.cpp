#include "base/message.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "base/memory_limit.hpp"
#include "ontosim/ontosim.hpp"

namespace ontosim {
namespace {

TEST(Message, KeepsMentionsApartFromWordsThatLookLikeThem) {
  const Message made = message("{1} is no gene; try {0}", option("top", "3"), "--top {}");
  ASSERT_EQ(made.parts().size(), 2U);
  const Wording shouting{.option = [](const OptionMention& mention) { return mention.keyword + "!"; }};
  EXPECT_EQ(made.text(shouting), "--top {} is no gene; try top!");
  EXPECT_EQ(Message("a") + "b", Message("ab"));
}

TEST(Notes, WarnOnceForEachKindThatNeedsAction) {
  const Notes warnings = warnings_among({{NoteKind::missing, "a", 2, {"x"}},
                                         description("b"),
                                         {NoteKind::count, "c", 9},
                                         {NoteKind::missing, "d", 1, {"y"}}});
  EXPECT_EQ(warnings, (Notes{{NoteKind::missing, "a\nd", 3, {"x", "y"}}}));
}

TEST(Choice, IsAnEnumeratorOrItsName) {
  EXPECT_EQ(Measure(OneOf<Measure>("Jiang_Conrath")), Measure::jiang_conrath);
  EXPECT_EQ(OneOf<Linkage>("ward.D2").name(), "ward");
  EXPECT_THROW(OneOf<Measure>("linn").name(), UsageError);
}

TEST(MemoryLimit, IsTheLowestAboveTheProcess) {
  const std::filesystem::path root = std::filesystem::path(testing::TempDir()) / "ontosim-control-groups";
  const auto write = [&](const std::string& path, const std::string& text) {
    std::filesystem::create_directories((root / path).parent_path());
    std::ofstream(root / path) << text;
  };
  write("proc/self/cgroup", "0::/slurm/job/step\n");
  write("sys/fs/cgroup/slurm/job/step/memory.max", "max\n");
  write("sys/fs/cgroup/slurm/job/memory.max", "4000\n");
  write("sys/fs/cgroup/slurm/memory.max", "9000\n");
  EXPECT_EQ(control_group_limit(root), 4000U);
  write("proc/self/cgroup", "5:cpu:/other\n4:memory:/job\n");
  write("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "3000\n");
  EXPECT_EQ(control_group_limit(root), 3000U);
  std::filesystem::remove_all(root);
  EXPECT_EQ(control_group_limit(root), SIZE_MAX);
}

template <class Result>
concept MakesMemberTable = requires(Result&& result) {
  member_table(std::forward<Result>(result));
};
static_assert(MakesMemberTable<const Clustering&> && !MakesMemberTable<Clustering>,
              "a table must not view a temporary");

}  // namespace
}  // namespace ontosim
