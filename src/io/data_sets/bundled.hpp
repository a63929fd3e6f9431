// Two small tables of data/, which cmake/tables.cmake compiles into the library.
#pragma once

#include <string_view>

namespace ontosim {

std::string_view bundled_families();
/// Each line has an ECO term and GO's evidence code for it.
std::string_view bundled_evidence_codes();

}  // namespace ontosim
