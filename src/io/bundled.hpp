// The files that are compiled into the library, so that it works from any folder.
#pragma once

#include <string_view>

namespace ontosim {

/// Empty in the bootstrap program that builds it.
std::string_view bundled_data_set();
std::string_view bundled_families();

}  // namespace ontosim
