#include "base/memory_limit.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "base/strings.hpp"
#include "ontosim/base/error.hpp"
#include "ontosim/base/execution.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {

// cgroups(7): each line is ID:CONTROLLERS:PATH, and version 2 names no controller.
std::size_t control_group_limit(const std::filesystem::path& root) {
  std::size_t lowest = SIZE_MAX;
  std::ifstream groups(root / "proc/self/cgroup");
  std::vector<std::string_view> fields;
  for (std::string line; std::getline(groups, line);) {
    split(line, ':', fields);
    if (fields.size() != 3 || !(fields[1].empty() || fields[1] == "memory")) continue;
    const char* file = fields[1].empty() ? "memory.max" : "memory.limit_in_bytes";
    for (auto group = std::filesystem::path(fields[2]).relative_path();; group = group.parent_path()) {
      if (std::size_t limit = 0; std::ifstream(root / "sys/fs/cgroup" / fields[1] / group / file) >> limit)
        lowest = std::min(lowest, limit);
      if (group.empty()) break;
    }
  }
  return lowest;
}

void require_memory(std::size_t bytes, std::string_view what) {
  constexpr std::size_t kSurelyFits = std::size_t{64} << 20;
  if (bytes < kSurelyFits) return;
  const auto physical =
      static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  const std::size_t most = std::min(physical, control_group_limit("/"));
  if (bytes <= most) return;
  throw InputError(message(
      "{} would take {} MB, and this machine has {} MB. Use {}, {} or {}, or write a file.", what,
      with_commas(bytes >> 20), with_commas(most >> 20), option("top"), option("min"), option("shard")));
}

}  // namespace ontosim
