#include "report/markup.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <sstream>

namespace ontosim {

using boost::locale::conv::utf_to_utf;

std::u32string code_points(std::string_view text) {
  std::u32string points = utf_to_utf<char32_t>(text.data(), text.data() + text.size());
  std::ranges::replace_if(
      points, [](char32_t c) { return c < U' ' || c == 0xFFFE || c == 0xFFFF; }, U' ');
  return points;
}

std::string utf8(std::u32string_view text) {
  return utf_to_utf<char>(text.data(), text.data() + text.size());
}

pugi::xml_node add_element(pugi::xml_node parent, const char* name, Attributes attributes,
                           std::string_view text) {
  pugi::xml_node element = parent.append_child(name);
  for (const auto& [key, value] : attributes) element.append_attribute(key) = value.c_str();
  if (!text.empty()) element.text() = utf8(code_points(text)).c_str();
  return element;
}

std::string serialise(pugi::xml_node node) {
  std::ostringstream text;
  node.print(text, "", pugi::format_indent | pugi::format_no_empty_element_tags);
  return text.str();
}

}  // namespace ontosim
