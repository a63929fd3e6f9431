// The files that are compiled into the library, so that it works from any folder.
#pragma once

#include <string_view>

namespace ontosim {

/// Empty in the bootstrap program that builds it.
std::string_view bundled_data_set();
std::string_view bundled_families();
/// Each line has an ECO term and GO's evidence code for it.
std::string_view bundled_evidence_codes();

}  // namespace ontosim
