// XML elements, for SVG and HTML alike. All text passes through here, so it always stays text.
#pragma once

#include <initializer_list>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <utility>

namespace ontosim {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node add_element(pugi::xml_node parent, const char* name, Attributes attributes = {},
                           std::string_view text = {});

/// Every element gets an end tag, which both XML and HTML accept.
std::string serialise(pugi::xml_node node);

/// Without bytes that are not UTF-8, and with control characters as spaces: XML can hold neither.
std::u32string code_points(std::string_view text);
std::string utf8(std::u32string_view text);

}  // namespace ontosim
