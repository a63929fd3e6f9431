#include "io/writers/cells.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "io/writers/json.hpp"

namespace ontosim {
namespace {

void append_csv(std::string& out, std::string_view text) {
  const bool formula = text.find_first_of("=+-@\t\r") == 0 && !parse_number(text) &&
                       text.find_first_not_of("+-? ") != std::string_view::npos;
  const bool quoted = text.find_first_of(",;\"\t\r\n") != std::string_view::npos;
  if (quoted) out += '"';
  if (formula) out += '\'';
  for (const char c : text) out.append(c == '"' ? 2 : 1, c);
  if (quoted) out += '"';
}

// R and pandas take a quote for the start of a quoted cell.
void append_tsv(std::string& out, std::string_view text) {
  const std::size_t start = out.size();
  if (text.find('"') == std::string_view::npos) {
    out += text;
  } else {
    out += '"';
    for (const char c : text) out.append(c == '"' ? 2 : 1, c);
    out += '"';
  }
  std::replace_if(
      out.begin() + static_cast<std::ptrdiff_t>(start), out.end(),
      [](char c) { return c == '\t' || c == '\n' || c == '\r'; }, ' ');
}

}  // namespace

void append_cell(std::string& out, std::string_view text, Format format) {
  const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (format == Format::csv) {
    append_csv(out, text);
  } else if (format != Format::json) {
    append_tsv(out, text);
  } else if (std::ranges::all_of(text, plain)) {
    out.append("\"").append(text).append("\"");
  } else {
    out += dump(Json(text));
  }
}

std::string open_json(const Provenance& provenance) {
  std::string text = document(provenance, Json::object());
  text.resize(text.rfind("\n}"));
  return text + ",\n";
}

}  // namespace ontosim
