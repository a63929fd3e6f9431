// The resources that one call may use. None of them changes a result.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace ontosim {

struct Execution {
  /// 0 means every processor that the process may run on.
  unsigned threads = 0;
  /// The most that a job holds, its data set included. Less memory means more recomputation.
  std::size_t memory = std::size_t{2} << 30;
  /// Called on the calling thread with the stage and the share of it that is done. Returning false
  /// ends the call with Cancelled.
  std::function<bool(std::string_view stage, double done)> progress;
};

/// For a result that the caller will own, and the cap so does not count: an InputError with the way out, if
/// the machine or the process's control group has less memory.
void require_memory(std::size_t bytes, std::string_view what);

/// Reads a size such as "500M" or "1.5GB". Units are powers of 1024.
std::size_t parse_size(std::string_view text);

}  // namespace ontosim
