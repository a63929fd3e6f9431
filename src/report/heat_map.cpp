#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "report/charts.hpp"

namespace ontosim {
namespace {

constexpr std::size_t kShades = 40;
constexpr std::size_t kMissing = kShades;
constexpr std::string_view kMissingColour = "#C8C8C8";
constexpr double kLabelSize = 11;
constexpr double kWidestLabel = 230;

// Along viridis (van der Walt and Smith, CC0), which rises evenly in lightness.
std::string shade_colour(std::size_t shade) {
  constexpr std::array<std::array<double, 3>, 5> kStops{
      {{68, 1, 84}, {59, 82, 139}, {33, 145, 140}, {94, 201, 98}, {253, 231, 37}}};
  if (shade == kMissing) return std::string(kMissingColour);
  const double position = static_cast<double>(shade) * (kStops.size() - 1) / (kShades - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(position), kStops.size() - 2);
  const auto channel = [&](std::size_t i) {
    return std::lround(std::lerp(kStops[stop][i], kStops[stop + 1][i], position - static_cast<double>(stop)));
  };
  return fmt::format("#{:02X}{:02X}{:02X}", channel(0), channel(1), channel(2));
}

// From 0 to 1 where single scores allow it, so that maps can be compared. Means of blocks span far less.
Axis value_axis(const HeatMap& map) {
  const bool blocks =
      map.column_labels.size() != map.values.columns || map.row_labels.size() != map.values.rows;
  Axis axis{map.value_title, blocks ? NAN : 0, blocks ? NAN : 1};
  for (const double value : map.values.values())
    axis = {axis.label, std::fmin(axis.low, value), std::fmax(axis.high, value)};
  return axis;
}

// The names along one side. Many names get small cells and small letters, which a drawing keeps sharp.
struct Side {
  std::vector<std::string> names;
  double cell;
  double font;
  double room = 38;

  Side(std::span<const std::string> labels, std::size_t cells)
      : cell(std::clamp(std::floor(600 / static_cast<double>(cells)), 7.0, 44.0)),
        font(std::min(kLabelSize, cell - 0.5)) {
    for (std::size_t i = 0; i < cells && !labels.empty(); ++i) {
      names.push_back(labels[(2 * i + 1) * labels.size() / (2 * cells)]);
      room = std::max(room, 38 + std::ceil(std::min(text_width(names.back(), font), kWidestLabel)));
    }
  }
  double centre(std::size_t i) const { return cell * (static_cast<double>(i) + 0.5); }
  std::string shown(std::size_t i) const { return fitted(names[i], kWidestLabel, font); }
};

// One path per shade, with runs of equal cells joined, keeps the file small.
void draw_cells(Svg& svg, MatrixView<const float> values, const Scale& to_shade, Point corner, Point cell) {
  const auto shade_of = [&](float value) {
    return std::isnan(value) ? kMissing
                             : static_cast<std::size_t>(std::clamp<double>(to_shade(value), 0, kShades - 1));
  };
  std::array<std::string, kShades + 1> paths;
  for (std::size_t row = 0; row < values.rows; ++row) {
    for (std::size_t column = 0, end = 0; column < values.columns; column = end) {
      const std::size_t shade = shade_of(values(row, column));
      while (end < values.columns && shade_of(values(row, end)) == shade) ++end;
      paths[shade] += fmt::format(
          "M{0:g} {1:g}h{2:g}v{3:g}h-{2:g}z", corner.x + static_cast<double>(column) * cell.x,
          corner.y + static_cast<double>(row) * cell.y, static_cast<double>(end - column) * cell.x, cell.y);
    }
  }
  for (std::size_t shade = 0; shade < paths.size(); ++shade) {
    if (!paths[shade].empty()) svg.cells(paths[shade], shade_colour(shade));
  }
}

void draw_colour_bar(Svg& svg, const Axis& axis, Point corner, bool has_missing) {
  constexpr double kStep = 4;
  const double bottom = corner.y + kShades * kStep;
  for (std::size_t shade = 0; shade < kShades; ++shade) {
    svg.cells(
        fmt::format("M{:g} {:g}h14v-{:g}h-14z", corner.x, bottom - static_cast<double>(shade) * kStep, kStep),
        shade_colour(shade));
  }
  const Scale y(axis, bottom, corner.y);
  for (const double tick : y.ticks())
    svg.text({corner.x + 19, y(tick)}, y.tick_label(tick), {.size = kLabelSize});
  svg.text({corner.x + 62, (corner.y + bottom) / 2}, fitted(axis.label, 180),
           {.anchor = Anchor::middle, .upright = true});
  if (!has_missing) return;
  svg.rect({corner.x, bottom + 14}, {14, 12}, kMissingColour);
  svg.text({corner.x + 19, bottom + 20}, "NA", {.size = kLabelSize});
}

}  // namespace

Svg heat_map(const HeatMap& map) {
  const Side rows(map.row_labels, map.values.rows);
  const Side columns(map.column_labels, map.values.columns);
  const Point cell{columns.cell, rows.cell};
  constexpr double kTreeWidth = 110;
  const Point corner{rows.room + (map.tree.empty() ? 0 : kTreeWidth - 16), 16};
  const Point end{corner.x + cell.x * static_cast<double>(map.values.columns),
                  corner.y + cell.y * static_cast<double>(map.values.rows)};
  const double height = end.y + columns.room;
  const double right = end.x + (map.blocks.empty() ? 0 : kBlockLabelRoom);
  Svg svg(right + 104, std::max(height, 216.0), map.title);

  const Axis axis = value_axis(map);
  draw_cells(svg, map.values, Scale(axis, 0, kShades), corner, cell);
  for (std::size_t i = 0; i < rows.names.size(); ++i)
    svg.text({corner.x - 5, corner.y + rows.centre(i)}, rows.shown(i), {Anchor::end, rows.font},
             rows.names[i]);
  for (std::size_t i = 0; i < columns.names.size(); ++i) {
    svg.text({corner.x + columns.centre(i), end.y + 5}, columns.shown(i),
             {.anchor = Anchor::end, .size = columns.font, .upright = true}, columns.names[i]);
  }
  for (std::array<Point, 4> fork : map.tree) {
    for (Point& point : fork) point = {12 + kTreeWidth * (1 - point.x), std::lerp(corner.y, end.y, point.y)};
    svg.polyline(fork, {colour::kInk, 0.8});
  }
  if (!map.blocks.empty()) draw_block_labels(svg, map.blocks, end.x + 3, corner.y, end.y);
  if (!map.row_title.empty())
    svg.text({14, (corner.y + end.y) / 2}, map.row_title,
             {.anchor = Anchor::middle, .size = kFontSize + 1, .upright = true});
  svg.text({(corner.x + end.x) / 2, height - 16}, map.column_title, {Anchor::middle, kFontSize + 1});
  draw_colour_bar(svg, axis, {right + 22, corner.y},
                  std::ranges::any_of(map.values.values(), [](float value) { return std::isnan(value); }));
  return svg;
}

}  // namespace ontosim
