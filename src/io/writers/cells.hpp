// Text as one cell of TSV, CSV or JSON.
#pragma once

#include <string>
#include <string_view>

#include "ontosim/io/output.hpp"
#include "ontosim/model/provenance.hpp"

namespace ontosim {

constexpr char separator_of(Format format) { return format == Format::tsv ? '\t' : ','; }
constexpr std::string_view missing_in(Format format) { return format == Format::json ? "null" : "NA"; }

/// TSV cannot hold a tab or a line break, so those become spaces. In CSV, text that a spreadsheet would run
/// as a formula gets an apostrophe in front. In JSON, a byte that is not UTF-8 becomes U+FFFD.
void append_cell(std::string& out, std::string_view text, Format format);

/// A JSON object that holds the provenance and stops after a comma, for a large member to follow.
std::string open_json(const Provenance& provenance);

}  // namespace ontosim
