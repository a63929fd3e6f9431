// What a file's bytes do not say about how to read it.
#pragma once

#include <string>
#include <vector>
#include "ontosim/base/choice.hpp"

namespace ontosim {

/// What becomes of the rows that a workbook's filter hides.
enum class HiddenRows { keep, drop };
const Choices& choices_of(HiddenRows);

struct FileOptions {
  /// Of text, by its name in iconv. By default UTF-8, or what a byte-order mark says.
  std::string encoding;
  /// A workbook gives the first of these sheets that it has. By default, the one that holds what is wanted.
  std::vector<std::string> sheets;
  /// Without it, hidden rows are an error.
  std::optional<OneOf<HiddenRows>> hidden_rows;
};

/// Whether this is a file that starts as xlsx does.
bool is_workbook(const std::string& path);

}  // namespace ontosim
