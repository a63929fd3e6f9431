// Tells a sheet's header and data from its titles and comments.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "io/tables/sheet.hpp"

namespace ontosim {

struct Clues {
  /// Whether a cell surely names a gene or a term, and so is data.
  std::function<bool(std::string_view cell)> is_name;
  /// Whether these header keys are a known tool's.
  std::function<bool(std::span<const std::string> keys)> is_known_header;
  /// The columns that the user named.
  std::vector<std::string> named;
  /// For a format without titles or a header.
  bool has_only_data = false;
};

struct Outline {
  /// By column; empty without a header.
  std::vector<std::string> header;
  /// The cells on the header's line, as written.
  std::size_t header_width = 0;
  std::vector<Index> rows;
  /// What was skipped.
  Notes notes;
};

/// A sheet without data is an InputError.
Outline outline_of(const Sheet& sheet, const Clues& clues);

}  // namespace ontosim
