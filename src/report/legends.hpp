// What the size and the shade of a mark mean, with their legends.
#pragma once

#include "report/axes.hpp"

namespace ontosim {

/// The room that legends take at a figure's right side.
constexpr double kLegendWidth = 140;

/// A dot's area grows with its amount.
struct SizeScale {
  std::string title;
  double largest = 1;
  bool percent = false;

  double radius(double amount) const;
  /// Returns where the next legend can start.
  double draw_legend(Svg& svg, Point corner) const;
};

/// Each colour gets stronger with the value, up to `high`.
struct ShadeScale {
  std::string title;
  double high = 1;
  /// Whether some values are above `high`.
  bool is_capped = false;
  std::vector<Key> colours;
  /// Below 1 where text stands on the colours.
  double strongest = 1;

  /// For these values. The highest tenth do not stretch it.
  static ShadeScale of(std::string title, std::vector<double> values, std::vector<Key> colours);

  std::string shade(std::string_view colour, double value) const;
  double draw_legend(Svg& svg, Point corner) const;
};

/// Labelled dots, one below the other.
double draw_colour_legend(Svg& svg, Point corner, std::span<const Key> keys);

}  // namespace ontosim
