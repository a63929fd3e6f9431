#include "ontosim/base/table.hpp"

#include <memory>

namespace ontosim {

Table Table::with_only(std::vector<std::size_t> positions) const {
  const auto chosen = std::make_shared<const std::vector<std::size_t>>(std::move(positions));
  Table part(chosen->size());
  for (const Column& column : columns) {
    if (column.kind == ColumnKind::text) {
      part.add_text(column.name, [chosen, text = column.text](std::size_t i) { return text((*chosen)[i]); });
    } else {
      part.add(column.name, column.kind,
               [chosen, number = column.number](std::size_t i) { return number((*chosen)[i]); });
    }
  }
  return part;
}

}  // namespace ontosim
