// What a file's bytes do not say about how to read it.
#pragma once

#include <string>
#include <vector>

namespace ontosim {

struct FileOptions {
  enum class HiddenRows { refuse, keep, drop };

  /// Of text, by its name in iconv. By default UTF-8, or what a byte-order mark says.
  std::string encoding;
  /// A workbook gives the first of these sheets that it has. By default, the one that holds what is wanted.
  std::vector<std::string> sheets;
  HiddenRows hidden_rows = HiddenRows::refuse;
};

/// Whether this is a file that starts as xlsx does.
bool is_workbook(const std::string& path);

}  // namespace ontosim
