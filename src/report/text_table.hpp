// A table in aligned columns of plain text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "ontosim/base/table.hpp"

namespace ontosim {

/// Indented by two spaces. Rows beyond `most_rows` are counted instead of shown.
std::string aligned(const Table& table, std::size_t most_rows = SIZE_MAX);

}  // namespace ontosim
