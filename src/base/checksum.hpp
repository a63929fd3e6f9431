// XXH3, which catches accidents but not forgery.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ontosim {

std::uint64_t checksum_of(std::string_view bytes);
/// The same as 16 hexadecimal digits.
std::string fingerprint_of(std::string_view bytes);

}  // namespace ontosim
