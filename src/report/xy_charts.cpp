// Charts with two numeric axes.
#include <fmt/format.h>

#include <algorithm>

#include "report/charts.hpp"
#include "report/wording.hpp"

namespace ontosim {
namespace {

constexpr double kLeft = 76;

constexpr double kLegendLine = 20;

// As many keys on each line as fit.
std::vector<std::vector<Key>> legend_lines(std::span<const Key> keys, double width) {
  std::vector<std::vector<Key>> lines;
  double taken = width;
  for (const Key& key : keys) {
    if (taken + key_width(key) > width) {
      lines.emplace_back();
      taken = 0;
    }
    lines.back().push_back(key);
    taken += key_width(key);
  }
  return lines;
}

struct Canvas {
  std::vector<std::vector<Key>> legend;
  double top;
  double right;
  double bottom;
  Scale x;
  Scale y;
  Svg svg;

  Canvas(const ChartFrame& frame, const Axis& vertical, Point size)
      : legend(legend_lines(frame.keys, size.x + 48)),
        top((legend.empty() ? 16 : 20) + kLegendLine * static_cast<double>(legend.size()) +
            kMarkLine * static_cast<double>(frame.marks.size())),
        right(kLeft + size.x),
        bottom(top + size.y),
        x(frame.x, kLeft, right),
        y(vertical, bottom, top),
        svg(right + 30, bottom + 50, frame.title) {
    x.draw_horizontal(svg, bottom, top);
    y.draw_vertical(svg, kLeft, right);
    for (std::size_t i = 0; i < legend.size(); ++i)
      draw_legend(svg, {kLeft, 16 + kLegendLine * static_cast<double>(i)}, legend[i]);
  }
  Point place(Point at) const { return {x(at.x), y(at.y)}; }
};

struct Box {
  double left;
  double top;
  double right;
  double bottom;

  bool meets(const Box& other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
};

// Each label takes the first free place around its point.
void draw_points(Canvas& canvas, std::span<const LabelledPoint> points) {
  constexpr std::size_t kMostLabelled = 300;
  const bool few = points.size() <= kMostLabelled;
  const double radius = few ? 3.5 : 1.5;
  std::vector<Box> taken;
  for (const LabelledPoint& point : points) {
    const auto [x, y] = canvas.place(point.at);
    canvas.svg.dot({x, y}, radius, point.colour, few ? point.label : "");
    taken.push_back({x - radius, y - radius, x + radius, y + radius});
  }
  for (const LabelledPoint& point : points.first(few ? points.size() : 0)) {
    const auto [x, y] = canvas.place(point.at);
    const std::string label = fitted(point.label, 200);
    const double width = text_width(label);
    for (const Point start : {Point{x + 6, y + 10},
                              {x + 6, y - 10},
                              {x - 6 - width, y - 10},
                              {x - 6 - width, y + 10},
                              {x + 7, y},
                              {x - 7 - width, y},
                              {x - width / 2, y - 12},
                              {x - width / 2, y + 12}}) {
      const Box box{start.x, start.y - 6, start.x + width, start.y + 6};
      const bool inside = box.left > kLeft && box.right < canvas.right + 28 && box.top > canvas.top - 12 &&
                          box.bottom < canvas.bottom;
      if (!inside || std::ranges::any_of(taken, [&](const Box& other) { return box.meets(other); })) continue;
      canvas.svg.text({start.x + width / 2, start.y}, label, {Anchor::middle});
      taken.push_back(box);
      break;
    }
  }
}

}  // namespace

Svg line_chart(const ChartFrame& frame, const Plot& plot) {
  Canvas canvas(frame, plot.y, plot.size);
  for (const Series& series : plot.lines) {
    std::vector<Point> placed;
    for (const Point point : series.points) placed.push_back(canvas.place(point));
    canvas.svg.polyline(placed, series.stroke);
  }
  draw_marks(canvas.svg, canvas.x, canvas.top, canvas.bottom, canvas.right + 30, frame.marks);
  draw_points(canvas, plot.points);
  return std::move(canvas.svg);
}

Svg component_map(std::vector<LabelledPoint> points, std::array<double, 2> explained, std::vector<Key> keys) {
  const auto axis = [&](std::size_t i, double Point::*coordinate) {
    Axis along{
        fmt::format("Principal component {} ({} of the variance)", i + 1, percent_text(explained.at(i))), 0,
        0};
    for (const LabelledPoint& point : points)
      along = {along.label, std::min(along.low, 1.03 * point.at.*coordinate),
               std::max(along.high, 1.03 * point.at.*coordinate)};
    return along;
  };
  const ChartFrame frame{"The first two principal components", axis(0, &Point::x), std::move(keys)};
  return line_chart(frame, {.y = axis(1, &Point::y), .points = std::move(points), .size = {600, 480}});
}

Svg histogram(const ChartFrame& frame, std::span<const float> values) {
  constexpr std::size_t kBins = 50;
  const Scale to_bin(frame.x, 0, kBins);
  std::vector<double> shares(kBins);
  for (const float value : values) {
    shares[static_cast<std::size_t>(std::clamp<double>(to_bin(value), 0, kBins - 1))] +=
        1 / static_cast<double>(values.size());
  }
  Canvas canvas(frame, {"Share of pairs", 0, std::ranges::max(shares), true}, {600, 280});
  const double width = (canvas.right - kLeft) / kBins;
  for (std::size_t bin = 0; bin < kBins; ++bin) {
    const double top = canvas.y(shares[bin]);
    if (shares[bin] > 0)
      canvas.svg.rect({kLeft + static_cast<double>(bin) * width, top}, {width - 1, canvas.bottom - top},
                      colour::kBlue);
  }
  draw_marks(canvas.svg, canvas.x, canvas.top, canvas.bottom, canvas.right + 30, frame.marks);
  return std::move(canvas.svg);
}

}  // namespace ontosim
