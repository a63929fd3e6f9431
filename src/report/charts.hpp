// The kinds of chart. They draw the numbers that they are given, and compute none.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "ontosim/base/matrix.hpp"
#include "ontosim/numeric/statistics.hpp"
#include "report/axes.hpp"

namespace ontosim {

/// What every chart has.
struct ChartFrame {
  std::string title;
  Axis x;
  std::vector<Key> keys;
  std::vector<Mark> marks;
};

struct BoxRow {
  /// One name, or two that are shortened separately and joined by "vs".
  std::vector<std::string> names;
  const Summary* summary;
  std::string_view colour;
};

Svg box_chart(const ChartFrame& frame, std::span<const BoxRow> rows);

struct BarRow {
  std::string label;
  double value;
  std::string_view colour;
  /// A value to compare with, drawn as an orange tick.
  double reference = NAN;
};

Svg bar_chart(const ChartFrame& frame, std::span<const BarRow> rows);

/// A run of neighbouring items.
struct Block {
  std::string name;
  std::size_t size = 0;
  std::string_view colour;
};

constexpr double kBlockLabelRoom = 310;

/// Six colours, and then grey.
std::string_view block_colour(std::size_t number);
/// A bar for each block down a figure's right side, and names for the largest.
void draw_block_labels(Svg& svg, std::span<const Block> blocks, double x, double top, double bottom);

/// `widths` are in the blocks' order.
Svg silhouette_chart(std::span<const Block> blocks, std::span<const float> widths, double mean);

struct Series {
  std::vector<Point> points;
  Stroke stroke;
};

struct LabelledPoint {
  Point at;
  std::string label;
  std::string_view colour = colour::kInk;
};

struct Plot {
  Axis y;
  std::vector<Series> lines;
  /// Labels that would collide are left out, and stay as tips.
  std::vector<LabelledPoint> points;
  Point size{600, 320};
};

Svg line_chart(const ChartFrame& frame, const Plot& plot);

/// Items on their first two principal components, with the share of the variance that each explains.
Svg component_map(std::vector<LabelledPoint> points, std::array<double, 2> explained, std::vector<Key> keys);

Svg histogram(const ChartFrame& frame, std::span<const float> values);

struct HeatMap {
  std::string title;
  MatrixView<const float> values;
  /// One per row or column, or none. Where there are more, each cell is a block of them, and is named after
  /// its middle one.
  std::span<const std::string> row_labels;
  std::span<const std::string> column_labels;
  std::string row_title;
  std::string column_title;
  std::string value_title;
  /// For a square: its blocks, and the forks of its tree, with x the height and y the place, both from 0
  /// to 1.
  std::span<const Block> blocks;
  std::span<const std::array<Point, 4>> tree;
};

Svg heat_map(const HeatMap& map);

}  // namespace ontosim
