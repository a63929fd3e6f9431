// A list or a data frame that a program gives in place of a file.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace ontosim {

/// Every row is data: nothing is taken for a title, a header or a comment.
struct MemoryTable {
  using Texts = std::vector<std::string>;
  /// A view, whose values must outlive the call that reads them.
  using Numbers = std::span<const double>;

  /// For messages.
  std::string name;
  /// May be empty. A column of row names comes first, under an empty header.
  std::vector<std::string> header;
  /// Of equal length. A missing cell is empty, or NaN.
  std::vector<std::variant<Texts, Numbers>> columns;

  std::size_t rows() const {
    return columns.empty() ? 0 : std::visit([](const auto& cells) { return cells.size(); }, columns.front());
  }
};

using MemoryTables = std::vector<std::shared_ptr<const MemoryTable>>;

/// The table whose name is `path`, or null.
std::shared_ptr<const MemoryTable> table_named(const std::string& path, const MemoryTables& tables);

}  // namespace ontosim
