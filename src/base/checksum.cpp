#include "base/checksum.hpp"

#include <fmt/format.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace ontosim {

std::uint64_t checksum_of(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

std::string fingerprint_of(std::string_view bytes) { return fmt::format("{:016x}", checksum_of(bytes)); }

}  // namespace ontosim
