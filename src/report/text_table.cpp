#include "report/text_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ontosim/base/text.hpp"

namespace ontosim {

std::string aligned(const Table& table, std::size_t most_rows) {
  const std::size_t shown = std::min(table.rows, most_rows);
  std::vector<std::string> lines(shown + 1);
  for (const Column& column : table.columns) {
    std::vector<std::string> cells{column.name};
    for (std::size_t row = 0; row < shown; ++row)
      cells.push_back(column.kind == ColumnKind::text ? column.text(row) : format_cell(column, row));
    const std::size_t width = std::ranges::max(cells, {}, &std::string::size).size();
    for (std::size_t i = 0; i < lines.size(); ++i) {
      lines[i] += column.kind == ColumnKind::text ? fmt::format("  {:<{}}", cells[i], width)
                                                  : fmt::format("  {:>{}}", cells[i], width);
    }
  }
  std::string text;
  for (const std::string& line : lines) text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  if (shown < table.rows) text += fmt::format("  and {} more\n", with_commas(table.rows - shown));
  return text;
}

}  // namespace ontosim
