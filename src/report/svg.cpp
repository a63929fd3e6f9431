#include "report/svg.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>

#include "base/strings.hpp"

namespace ontosim {
namespace {

std::string px(double value) { return fmt::format("{:g}", std::round(value * 100) / 100); }

double width_in_ems(std::u32string_view text) {
  double ems = 0;
  for (const char32_t c : text) {
    if (c >= 0x2E80 || std::u32string_view(U"MWmw@%\u2026").find(c) != std::u32string_view::npos) {
      ems += 1;
    } else if (std::u32string_view(U" .,:;'!|()[]/-fijlrtI").find(c) != std::u32string_view::npos) {
      ems += 0.34;
    } else {
      ems += c >= U'A' && c <= U'Z' ? 0.74 : 0.58;
    }
  }
  return ems;
}

void add_tip(pugi::xml_node shape, std::string_view tip) {
  if (!tip.empty()) add_element(shape, "title", {}, tip);
}

}  // namespace

std::string tint(std::string_view colour, double strength) {
  std::string mixed = "#";
  for (const std::size_t start : {1U, 3U, 5U}) {
    int channel = 0;
    std::from_chars(&colour[start], &colour[start] + 2, channel, 16);
    mixed += fmt::format("{:02X}", std::lround(std::lerp(255.0, channel, strength)));
  }
  return mixed;
}

double text_width(std::string_view text, double size) { return width_in_ems(code_points(text)) * size; }

std::string fitted(std::string_view text, double width, double size) {
  const std::u32string whole = code_points(text);
  if (width_in_ems(whole) * size <= width) return utf8(whole);
  // Names that start alike often differ at their end.
  std::u32string shown;
  for (auto kept = std::min(whole.size(), static_cast<std::size_t>(3 * width / size)); kept > 0; --kept) {
    shown = whole.substr(0, kept - kept / 3) + U'\u2026' + whole.substr(whole.size() - kept / 3);
    if (width_in_ems(shown) * size <= width) break;
  }
  return utf8(shown);
}

std::vector<std::string> wrapped(std::string_view text, double width, double size) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::size_t length = std::min(text.find_first_of(" -/_"), text.size() - 1) + 1;
    const std::string word(text.substr(0, length));
    text.remove_prefix(length);
    if (lines.empty() || text_width(trim(lines.back() + word), size) > width) lines.emplace_back();
    lines.back() += word;
  }
  return lines;
}

std::vector<std::string> wrapped_and_fitted(std::string_view text, double width, std::size_t most,
                                            double size) {
  std::vector<std::string> lines = wrapped(text, width, size);
  for (std::size_t i = most; i < lines.size(); ++i) lines[most - 1] += lines[i];
  lines.resize(std::min(most, lines.size()));
  for (std::string& line : lines) line = fitted(trim(line), width, size);
  return lines;
}

Svg::Svg(double width, double height, std::string_view title)
    : root_(add_element(*document_, "svg",
                        {{"xmlns", "http://www.w3.org/2000/svg"},
                         {"width", px(width)},
                         {"height", px(height)},
                         {"viewBox", fmt::format("0 0 {} {}", px(width), px(height))},
                         {"role", "img"},
                         {"font-family", "Arial, Helvetica, sans-serif"}})) {
  add_tip(root_, title);
  rect({0, 0}, {width, height}, colour::kWhite);
}

void Svg::line(Point from, Point to, const Stroke& stroke) { polyline(std::array{from, to}, stroke); }

void Svg::polyline(std::span<const Point> points, const Stroke& stroke) {
  std::string list;
  std::string previous;
  for (const auto [x, y] : points) {
    std::string next = fmt::format("{},{} ", px(x), px(y));
    if (next != previous) list += next;
    previous = std::move(next);
  }
  pugi::xml_node shape = add_element(
      root_, "polyline", {{"points", list}, {"fill", "none"}, {"stroke", std::string(stroke.colour)}});
  if (stroke.width != 1) shape.append_attribute("stroke-width") = px(stroke.width).c_str();
  if (stroke.dashed) shape.append_attribute("stroke-dasharray") = "5 3";
}

void Svg::rect(Point corner, Point size, std::string_view fill, std::string_view outline,
               std::string_view tip) {
  add_tip(add_element(root_, "rect",
                      {{"x", px(corner.x)},
                       {"y", px(corner.y)},
                       {"width", px(size.x)},
                       {"height", px(size.y)},
                       {"fill", std::string(fill)},
                       {"stroke", std::string(outline)}}),
          tip);
}

void Svg::dot(Point centre, double radius, std::string_view fill, std::string_view tip) {
  add_tip(add_element(
              root_, "circle",
              {{"cx", px(centre.x)}, {"cy", px(centre.y)}, {"r", px(radius)}, {"fill", std::string(fill)}}),
          tip);
}

void Svg::ring(Point centre, double radius, const Stroke& stroke) {
  dot(centre, radius, "none");
  root_.last_child().append_attribute("stroke") = std::string(stroke.colour).c_str();
  root_.last_child().append_attribute("stroke-width") = px(stroke.width).c_str();
}

void Svg::text_lines(Point at, std::span<const std::string> lines, const Lettering& lettering,
                     std::string_view tip) {
  const double step = kLineSpacing * lettering.size;
  at.y -= step * (static_cast<double>(lines.size()) - 1) / 2;
  for (const std::string& line : lines) {
    text(at, trim(line), lettering, tip);
    at.y += step;
  }
}

void Svg::path(const std::string& outline, std::string_view fill) {
  add_element(root_, "path", {{"d", outline}, {"fill", std::string(fill)}});
}

void Svg::cells(const std::string& outline, std::string_view fill) {
  path(outline, fill);
  root_.last_child().append_attribute("shape-rendering") = "crispEdges";
}

void Svg::text(Point at, std::string_view text, const Lettering& lettering, std::string_view tip) {
  constexpr std::array kAnchors{"start", "middle", "end"};
  // Drawing programs ignore dominant-baseline, so the baseline is moved instead.
  pugi::xml_node shape =
      add_element(root_, "text",
                  {{"x", px(at.x)},
                   {"y", px(at.y + 0.35 * lettering.size)},
                   {"font-size", px(lettering.size)},
                   {"text-anchor", kAnchors.at(static_cast<std::size_t>(lettering.anchor))},
                   {"fill", std::string(lettering.colour)}},
                  text);
  if (lettering.upright)
    shape.append_attribute("transform") = fmt::format("rotate(-90 {} {})", px(at.x), px(at.y)).c_str();
  if (lettering.bold) shape.append_attribute("font-weight") = "bold";
  if (tip != text) add_tip(shape, tip);
}

}  // namespace ontosim
