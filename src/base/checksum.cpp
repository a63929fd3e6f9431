#include "base/checksum.hpp"

#include <fmt/format.h>

#define XXH_INLINE_ALL
// GCC cannot honour forced inlining at -Og, which the sanitizers are built with.
#ifdef __SANITIZE_ADDRESS__
#define XXH_NO_INLINE_HINTS 1
#endif
#include <xxhash.h>

namespace ontosim {

std::uint64_t checksum_of(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

std::uint64_t checksum_of(std::span<const std::string_view> pieces) {
  XXH3_state_t state{};
  XXH3_64bits_reset(&state);
  for (const std::string_view piece : pieces) XXH3_64bits_update(&state, piece.data(), piece.size());
  return XXH3_64bits_digest(&state);
}

std::string fingerprint_of(std::span<const std::string_view> pieces) {
  return fmt::format("{:016x}", checksum_of(pieces));
}

}  // namespace ontosim
