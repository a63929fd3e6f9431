// The cells of an Excel workbook (ECMA-376, SpreadsheetML).
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "ontosim/base/error.hpp"

namespace ontosim {

using TakeRow = std::function<void(std::span<const std::string_view> cells, std::size_t row_number)>;

/// Gives the rows of the first visible sheet that holds anything, and notes the others. A date is given as
/// 2022-09-02, since its serial number could pass for a gene's ID.
void read_xlsx(const std::string& path, const TakeRow& take, Notes& notes);

}  // namespace ontosim
