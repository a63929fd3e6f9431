// XXH3, which catches accidents but not forgery.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace ontosim {

std::uint64_t checksum_of(std::string_view bytes);
/// That of the pieces, joined.
std::uint64_t checksum_of(std::span<const std::string_view> pieces);
/// The same as 16 hexadecimal digits.
std::string fingerprint_of(std::span<const std::string_view> pieces);

}  // namespace ontosim
