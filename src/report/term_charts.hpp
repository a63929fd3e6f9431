// Charts of enriched terms and their groups. They draw the numbers that they are given.
#pragma once

#include <optional>

#include "ontosim/base/matrix.hpp"
#include "report/legends.hpp"

namespace ontosim {

/// Neighbouring rows of one section stand under its heading, if that is not empty.
struct RowLabel {
  std::string section;
  std::string name;
};

struct DotRow {
  RowLabel label;
  double value;
  /// Shown as the dot's area.
  double amount;
  std::string_view colour;
  std::string remark;
};

Svg dot_chart(std::string axis_label, std::string size_title, std::span<const DotRow> rows,
              std::span<const Key> keys);

struct DotMatrix {
  struct Dot {
    std::size_t row;
    std::size_t column;
    /// Shown as the strength of its colour.
    double value;
    std::string_view colour;
    double amount = 1;
    bool has_ring = false;
    std::string tip;
  };

  std::string title;
  std::vector<RowLabel> rows;
  std::vector<std::string> columns;
  std::vector<Dot> dots;
  /// Without a scale of sizes, the dots are squares that fill their cells. Without shades they are plain.
  std::optional<SizeScale> sizes;
  std::optional<ShadeScale> shades;
  /// What a ring means, if there are any.
  std::string ring_title;
};

Svg dot_matrix(const DotMatrix& matrix);

/// A group of terms.
struct Tile {
  std::string name;
  std::size_t size;
  std::string_view colour;
  double value;
};

/// A name that does not fit its tile becomes a footnote.
Svg treemap(std::vector<Tile> tiles, const ShadeScale& shades);

struct MapGroup {
  std::string name;
  std::string_view colour;
  /// The other terms' names, closest first.
  std::vector<std::string> members;
};

/// `links` has the strength of the link between each two groups, from 0 for none to 1.
Svg term_map(std::span<const MapGroup> groups, const Matrix<double>& links, std::span<const Key> keys);

struct RunningSumPlot {
  std::string title;
  std::string subtitle;
  std::string_view colour;
  /// The sum before and after each member, against its rank from 0.
  std::vector<Point> path;
  /// All scores, highest first.
  std::span<const double> scores;
};

Svg running_sum_chart(const RunningSumPlot& plot);

}  // namespace ontosim
