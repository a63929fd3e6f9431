// One target for each parser. Each must end in a result or an ontosim::Error, whatever the bytes.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ontosim::fuzz {

struct Target {
  /// Also its folder in corpus/.
  std::string_view name;
  void (*parse)(const std::string& bytes);
};

std::span<const Target> targets();

/// Whether the bytes gave a result.
bool accepts(const Target& target, const std::string& bytes);

}  // namespace ontosim::fuzz
