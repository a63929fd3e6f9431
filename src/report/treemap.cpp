// Groups of terms as tiles.
#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "report/term_charts.hpp"

namespace ontosim {
namespace {

// Whether it found a size at which the whole text fits.
bool write_within(Svg& svg, Point corner, Point size, const std::string& text, const std::string& tip) {
  for (const double font : {15.0, 13.0, 12.0, 11.0, 10.0, 9.0}) {
    const double width = size.x - 5;
    const std::vector<std::string> lines = wrapped(text, width, font);
    const auto is_too_wide = [&](const std::string& line) { return text_width(trim(line), font) > width; };
    // Large letters are for tiles with room to spare.
    const double room = font > kFontSize ? size.y / 2 : size.y - 3;
    if (kLineSpacing * font * static_cast<double>(lines.size()) > room ||
        std::ranges::any_of(lines, is_too_wide))
      continue;
    svg.text_lines({corner.x + size.x / 2, corner.y + size.y / 2}, lines, {Anchor::middle, font}, tip);
    return true;
  }
  return false;
}

void draw_tile(Svg& svg, Point corner, Point size, const Tile& tile, const ShadeScale& shades) {
  const std::string name = fmt::format("{} ({})", tile.name, tile.size);
  svg.rect(corner, size, shades.shade(tile.colour, tile.value), colour::kWhite, name);
  if (!write_within(svg, corner, size, name, name))
    write_within(svg, corner, size, fmt::format("#{}", tile.number), name);
}

}  // namespace

// Squarified (Bruls, Huizing and van Wijk 2000): a strip along the shorter side takes tiles while that makes
// them squarer.
Svg treemap(std::vector<Tile> tiles, const ShadeScale& shades) {
  const Point canvas{800, std::clamp(22.0 * static_cast<double>(tiles.size()), 300.0, 600.0)};
  Svg svg(canvas.x + 16 + kLegendWidth, canvas.y, "Groups of terms");
  std::ranges::stable_sort(tiles, std::greater{}, &Tile::size);
  double total = 0;
  for (const Tile& tile : tiles) total += static_cast<double>(tile.size);
  const auto area = [&](std::size_t i) {
    return canvas.x * canvas.y * static_cast<double>(tiles[i].size) / total;
  };
  Point corner{0, 0};
  for (std::size_t first = 0, end = 0; first < tiles.size(); first = end) {
    const bool upright = canvas.x - corner.x > canvas.y - corner.y;
    const double side = upright ? canvas.y - corner.y : canvas.x - corner.x;
    const auto worst = [&](double sum, std::size_t last) {
      return std::max(side * side * area(first) / (sum * sum), sum * sum / (side * side * area(last)));
    };
    double sum = area(end++);
    while (end < tiles.size() && worst(sum + area(end), end) <= worst(sum, end - 1)) sum += area(end++);
    const double depth = sum / side;
    Point at = corner;
    for (std::size_t i = first; i < end; ++i) {
      draw_tile(svg, at, upright ? Point{depth, area(i) / depth} : Point{area(i) / depth, depth}, tiles[i],
                shades);
      (upright ? at.y : at.x) += area(i) / depth;
    }
    (upright ? corner.x : corner.y) += depth;
  }
  if (!shades.title.empty()) {
    shades.draw_legend(svg, {canvas.x + 16, 4});
  } else {
    draw_colour_legend(svg, {canvas.x + 8, 4}, shades.colours);
  }
  return svg;
}

}  // namespace ontosim
