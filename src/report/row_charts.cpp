// Charts with one named row per item. Names are written along the rows, so long ones cannot collide.
#include <fmt/format.h>

#include <algorithm>

#include "ontosim/base/text.hpp"
#include "report/charts.hpp"

namespace ontosim {
namespace {

constexpr double kWidestRowLabel = 420;
constexpr double kPlotWidth = 430;

// The canvas, axis, legend and row labels.
class Rows {
 public:
  Rows(const ChartFrame& frame, const std::vector<std::string>& labels, const std::vector<std::string>& tips)
      : frame_(frame),
        row_height_(labels.size() <= 4 ? 44 : 19),
        left_(24 + widest(labels)),
        top_((frame.keys.empty() ? 14 : 38) + kMarkLine * static_cast<double>(frame.marks.size())),
        bottom_(top_ + row_height_ * static_cast<double>(labels.size()) + 4),
        x(frame.x, left_, left_ + kPlotWidth),
        svg(width(), bottom_ + 50, frame.title) {
    x.draw_horizontal(svg, bottom_, top_);
    draw_legend(svg, {std::min(left_, 120.0), 16}, frame.keys);
    for (std::size_t i = 0; i < labels.size(); ++i)
      svg.text({left_ - 10, y(i)}, labels[i], {Anchor::end}, tips[i]);
  }

  double y(std::size_t row) const { return top_ + row_height_ * (static_cast<double>(row) + 0.5); }
  double half_height() const { return 0.32 * row_height_; }
  Svg finish() {
    draw_marks(svg, x, top_, bottom_, width(), frame_.marks);
    return std::move(svg);
  }

 private:
  static double widest(const std::vector<std::string>& labels) {
    double most = 90;
    for (const std::string& label : labels) most = std::max(most, text_width(label));
    return most;
  }
  double width() const { return left_ + kPlotWidth + 30; }

  const ChartFrame& frame_;
  double row_height_;
  double left_;
  double top_;
  double bottom_;

 public:
  Scale x;
  Svg svg;
};

template <class Row>
Rows labelled_rows(const ChartFrame& frame, std::span<const Row> rows) {
  std::vector<std::string> labels;
  std::vector<std::string> tips;
  for (const Row& row : rows) {
    labels.push_back(fitted(row.label, kWidestRowLabel));
    tips.push_back(row.label);
  }
  return {frame, labels, tips};
}

void draw_box(Rows& chart, std::size_t row, const Summary& box, std::string_view fill) {
  constexpr std::size_t kMostOutliers = 40;
  const Scale& x = chart.x;
  const double y = chart.y(row);
  const double half = chart.half_height();
  chart.svg.line({x(box.lower_whisker), y}, {x(box.upper_whisker), y});
  for (const double end : {box.lower_whisker, box.upper_whisker})
    chart.svg.line({x(end), y - half / 2}, {x(end), y + half / 2});
  chart.svg.rect({x(box.lower_hinge), y - half}, {x(box.upper_hinge) - x(box.lower_hinge), 2 * half}, fill,
                 colour::kInk, fmt::format("{}, median {:.3f}", counted(box.count, "pair"), box.median));
  chart.svg.line({x(box.median), y - half}, {x(box.median), y + half}, {colour::kInk, 2});
  const std::size_t count = box.distinct_outliers.size();
  for (std::size_t i = 0; i < count; ++i) {
    if (i % (count / kMostOutliers + 1) == 0 || i + 1 == count)
      chart.svg.dot({x(box.distinct_outliers[i]), y}, 1.6, colour::kGrey);
  }
}

}  // namespace

Svg box_chart(const ChartFrame& frame, std::span<const BoxRow> rows) {
  std::vector<std::string> labels;
  std::vector<std::string> tips;
  for (const BoxRow& row : rows) {
    std::vector<std::string> names;
    for (const std::string& name : row.names)
      names.push_back(fitted(name, kWidestRowLabel / static_cast<double>(row.names.size())));
    labels.push_back(fmt::format("{}", fmt::join(names, " vs ")));
    tips.push_back(fmt::format("{}", fmt::join(row.names, " vs ")));
  }
  Rows chart(frame, labels, tips);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].summary->count > 0) draw_box(chart, i, *rows[i].summary, rows[i].colour);
  }
  return chart.finish();
}

Svg bar_chart(const ChartFrame& frame, std::span<const BarRow> rows) {
  Rows chart = labelled_rows(frame, rows);
  const double base = chart.x(std::max(0.0, chart.x.axis().low));
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (std::isnan(rows[i].value)) continue;
    const double end = chart.x(rows[i].value);
    chart.svg.rect({std::min(base, end), chart.y(i) - chart.half_height()},
                   {std::abs(end - base), 2 * chart.half_height()}, rows[i].colour, "none",
                   fmt::format("{:.3f}", rows[i].value));
    if (std::isnan(rows[i].reference)) continue;
    const double tick = chart.x(rows[i].reference);
    chart.svg.line({tick, chart.y(i) - 1.3 * chart.half_height()},
                   {tick, chart.y(i) + 1.3 * chart.half_height()}, {colour::kOrange, 3});
  }
  return chart.finish();
}

}  // namespace ontosim
