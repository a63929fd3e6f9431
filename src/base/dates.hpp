// Dates as files state them.
#pragma once

#include <string>
#include <string_view>

namespace ontosim {

/// The date that a text starts with, as 2022-09-12; empty if there is none. It reads that form, 20220912,
/// 2022/09/12 and Bioconductor's 2022-Sep12.
std::string iso_date(std::string_view text);

/// The day so many years before today, in the same form.
std::string years_ago(int years);

/// 2-Sep, Sep-02, 02. Sep, 2-Sep-22, 9/2/2022 and 2022-09-02, perhaps with a time.
bool is_spreadsheet_date(std::string_view name);

}  // namespace ontosim
