// Groups of terms as tiles.
#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "report/term_charts.hpp"

namespace ontosim {
namespace {

struct PlacedTile {
  const Tile* tile;
  Point corner;
  Point size;
};

// Squarified (Bruls, Huizing and van Wijk 2000): a strip along the shorter side takes tiles while that makes
// them squarer. The largest tile comes first.
std::vector<PlacedTile> place(std::span<const Tile> tiles, Point canvas) {
  double total = 0;
  for (const Tile& tile : tiles) total += static_cast<double>(tile.size);
  const auto area = [&](std::size_t i) {
    return canvas.x * canvas.y * static_cast<double>(tiles[i].size) / total;
  };
  std::vector<PlacedTile> placed;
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
      placed.push_back(
          {&tiles[i], at, upright ? Point{depth, area(i) / depth} : Point{area(i) / depth, depth}});
      (upright ? at.y : at.x) += area(i) / depth;
    }
    (upright ? corner.x : corner.y) += depth;
  }
  return placed;
}

struct Inscription {
  std::vector<std::string> lines;
  double font = 0;
};

// In the largest letters in which the whole text fits. It has no lines if there are none.
Inscription inscribe(const std::string& text, Point size) {
  for (const double font : {15.0, 13.0, 12.0, 11.0, 10.0, 9.0}) {
    const double width = size.x - 5;
    std::vector<std::string> lines = wrapped(text, width, font);
    const auto is_too_wide = [&](const std::string& line) { return text_width(trim(line), font) > width; };
    // Large letters are for tiles with room to spare.
    const double room = font > kFontSize ? size.y / 2 : size.y - 3;
    if (kLineSpacing * font * static_cast<double>(lines.size()) <= room &&
        std::ranges::none_of(lines, is_too_wide))
      return {std::move(lines), font};
  }
  return {};
}

std::string label_of(const Tile& tile) { return fmt::format("{} ({})", tile.name, tile.size); }

}  // namespace

Svg treemap(std::vector<Tile> tiles, const ShadeScale& shades) {
  constexpr double kFootnote = 14;
  const Point canvas{800, std::clamp(22.0 * static_cast<double>(tiles.size()), 300.0, 600.0)};
  std::ranges::stable_sort(tiles, std::greater{}, &Tile::size);
  const std::vector<PlacedTile> placed = place(tiles, canvas);
  std::vector<Inscription> inscriptions;
  std::vector<std::string> footnotes;
  for (const PlacedTile& own : placed) {
    inscriptions.push_back(inscribe(label_of(*own.tile), own.size));
    if (!inscriptions.back().lines.empty()) continue;
    footnotes.push_back(fmt::format("{}: {}", footnotes.size() + 1, label_of(*own.tile)));
    inscriptions.back() = inscribe(std::to_string(footnotes.size()), own.size);
  }

  const double width = canvas.x + 16 + kLegendWidth;
  Svg svg(width, canvas.y + 8 + kFootnote * static_cast<double>(footnotes.size()), "Groups of terms");
  for (std::size_t i = 0; i < placed.size(); ++i) {
    const auto& [tile, corner, size] = placed[i];
    svg.rect(corner, size, shades.shade(tile->colour, tile->value), colour::kWhite, label_of(*tile));
    svg.text_lines({corner.x + size.x / 2, corner.y + size.y / 2}, inscriptions[i].lines,
                   {Anchor::middle, inscriptions[i].font}, label_of(*tile));
  }
  for (std::size_t i = 0; i < footnotes.size(); ++i)
    svg.text({2, canvas.y + 12 + kFootnote * static_cast<double>(i)}, fitted(footnotes[i], width - 4, 11),
             {.size = 11});
  if (shades.title.empty()) {
    draw_colour_legend(svg, {canvas.x + 8, 4}, shades.colours);
  } else {
    shades.draw_legend(svg, {canvas.x + 16, 4});
  }
  return svg;
}

}  // namespace ontosim
