// The cells of an Excel workbook (ECMA-376, SpreadsheetML).
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ontosim {

struct WorkbookRow {
  std::string_view sheet;
  std::size_t number;
  bool is_hidden;
  std::span<const std::string_view> cells;
};

/// Gives the filled rows of the first `wanted` sheet that it has or, without any, of all visible sheets, and
/// returns the names of all. A date is given as 2022-09-02, since its serial number could pass for a gene's
/// ID. A cell that is merged downwards is given in each of its rows.
std::vector<std::string> read_xlsx(const std::string& path, std::span<const std::string> wanted,
                                   const std::function<void(const WorkbookRow&)>& take);

}  // namespace ontosim
