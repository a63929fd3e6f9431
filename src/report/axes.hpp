// Scales, axes, legends and marks: what all charts share.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "report/svg.hpp"

namespace ontosim {

struct Axis {
  std::string label;
  double low = 0;
  double high = 1;
  /// Whether shares of 1 are shown as percentages.
  bool percent = false;
  int most_intervals = 8;
};

/// Maps an axis, widened to round numbers, onto pixels.
class Scale {
 public:
  Scale(Axis axis, double from, double to);
  /// Not widened.
  static Scale exact(const Axis& axis, double from, double to);

  double operator()(double value) const;
  /// Draws the axis along the bottom or the left of the plot, with grid lines to `other_end`.
  void draw_horizontal(Svg& svg, double y, double other_end) const;
  void draw_vertical(Svg& svg, double x, double other_end) const;

  std::vector<double> ticks() const;
  std::string tick_label(double value) const;
  const Axis& axis() const { return axis_; }

 private:
  Axis axis_;
  double step_;
  double from_;
  double to_;
};

struct Key {
  std::string label;
  std::string_view colour;
  bool dashed = false;
};

/// With the gap after it.
double key_width(const Key& key);
/// In one row, from a point rightwards.
void draw_legend(Svg& svg, Point at, std::span<const Key> keys);

/// A labelled vertical line, such as a threshold.
struct Mark {
  std::string label;
  double value;
  bool strong = false;
};

constexpr double kMarkLine = 15;

/// Labels stand above `top`, on as many lines as keep them apart: at most one each. NaN is not drawn.
void draw_marks(Svg& svg, const Scale& x, double top, double bottom, double width,
                std::span<const Mark> marks);

}  // namespace ontosim
