// How much memory the system grants this process.
#pragma once

#include <cstddef>
#include <filesystem>

namespace ontosim {

/// The lowest limit of the process's control group and of those above it, as Slurm and containers set them.
/// SIZE_MAX if there is none. `root` stands for /.
std::size_t control_group_limit(const std::filesystem::path& root);

}  // namespace ontosim
