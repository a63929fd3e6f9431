// A list or a data frame that a program gives in place of a file.
#pragma once

#include <memory>
#include <string>
#include <vector>

namespace ontosim {

/// Every row is data: nothing is taken for a title, a header or a comment.
struct HeldTable {
  /// For messages.
  std::string name;
  /// May be empty.
  std::vector<std::string> header;
  /// Of equal length. Numbers are given as text, and a missing cell is empty.
  std::vector<std::vector<std::string>> columns;
};

using HeldTables = std::vector<std::shared_ptr<const HeldTable>>;

/// The table whose name is `path`, or null.
std::shared_ptr<const HeldTable> held_as(const std::string& path, const HeldTables& tables);

}  // namespace ontosim
