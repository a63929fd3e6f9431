// Terms as rows of dots.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "report/term_charts.hpp"

namespace ontosim {
namespace {

// Room for the longest column of legends.
constexpr double kLeastHeight = 290;

// Where the rows and their headings stand. A long name takes a second or third line.
class TermRows {
 public:
  TermRows(std::vector<RowLabel> labels, double top) : labels_(std::move(labels)), bottom_(top) {
    constexpr double kWidestName = 370;
    for (std::size_t i = 0; i < labels_.size(); ++i) {
      lines_.push_back(wrapped_and_fitted(labels_[i].name, kWidestName, 3));
      for (const std::string& line : lines_.back()) left_ = std::max(left_, text_width(line) + 22);
      if (starts_section(i)) {
        headings_.emplace_back(i, bottom_ + (i == 0 ? 0 : 6));
        bottom_ = headings_.back().second + kHeading + 2;
      }
      const double height =
          6 + kLineSpacing * kFontSize * static_cast<double>(std::max<std::size_t>(1, lines_.back().size()));
      centres_.push_back(bottom_ + height / 2);
      bottom_ += height;
    }
  }

  double left() const { return left_; }
  double bottom() const { return bottom_; }
  double y(std::size_t row) const { return centres_[row]; }

  void draw(Svg& svg, double right) const {
    for (std::size_t i = 0; i < labels_.size(); ++i) {
      svg.line({left_, y(i)}, {right, y(i)}, {colour::kFaint, 0.6});
      svg.text_lines({left_ - 8, y(i)}, lines_[i], {Anchor::end}, labels_[i].name);
    }
    for (const auto& [row, top] : headings_) {
      svg.rect({8, top}, {right - 8, kHeading}, "#EFEFEF");
      svg.text({14, top + kHeading / 2}, fitted(labels_[row].section, 0.88 * (right - 20)), {.bold = true},
               labels_[row].section);
    }
  }

 private:
  static constexpr double kHeading = 19;

  bool starts_section(std::size_t row) const {
    return !labels_[row].section.empty() && (row == 0 || labels_[row].section != labels_[row - 1].section);
  }

  std::vector<RowLabel> labels_;
  std::vector<std::vector<std::string>> lines_;
  std::vector<double> centres_;
  /// The first row of each section, and the top of its heading.
  std::vector<std::pair<std::size_t, double>> headings_;
  double left_ = 200;
  double bottom_;
};

void draw_matrix_legends(Svg& svg, const DotMatrix& matrix, Point at) {
  if (matrix.shades) at.y = matrix.shades->draw_legend(svg, at);
  if (matrix.sizes) at.y = matrix.sizes->draw_legend(svg, at);
  if (matrix.ring_title.empty()) return;
  svg.ring({at.x + 9, at.y + 9}, 7, {colour::kInk, 1.2});
  svg.text_lines({at.x + 24, at.y + 9}, wrapped(matrix.ring_title, kLegendWidth - 32, 11), {.size = 11}, {});
}

}  // namespace

Svg dot_chart(std::string axis_label, std::string size_title, std::span<const DotRow> rows,
              std::span<const Key> keys) {
  constexpr double kPlotWidth = 340;
  constexpr double kTop = 12;
  // Beyond the dots, for their remarks.
  constexpr double kMargin = 1.3;
  std::vector<RowLabel> labels;
  Axis axis{std::move(axis_label), 0, 0};
  SizeScale sizes{std::move(size_title)};
  for (const DotRow& row : rows) {
    labels.push_back(row.label);
    axis.low = std::min(axis.low, 1.1 * row.value);
    axis.high = std::max(axis.high, kMargin * row.value);
    sizes.largest = std::max(sizes.largest, row.amount);
  }
  const TermRows layout(std::move(labels), kTop);
  const double right = layout.left() + kPlotWidth;
  const double bottom = layout.bottom() + 4;
  Svg svg(right + 40 + kLegendWidth, std::max(bottom + 50, 190.0), "Enriched terms");
  const Scale x(axis, layout.left(), right);
  x.draw_horizontal(svg, bottom, kTop);
  layout.draw(svg, right);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Point at{x(rows[i].value), layout.y(i)};
    svg.line({x(0), at.y}, at, {tint(rows[i].colour, 0.4), 1.5});
    svg.dot(at, sizes.radius(rows[i].amount), rows[i].colour, fmt::format("{:g} genes", rows[i].amount));
    // A bar to the left leaves room at its base.
    const double remark = rows[i].value < 0 ? x(0) + 5 : at.x + 12;
    svg.text({remark, at.y}, rows[i].remark, {.size = 11, .colour = colour::kGrey});
  }
  const Point legend{right + 40, kTop};
  sizes.draw_legend(svg, {legend.x, draw_colour_legend(svg, legend, keys)});
  return svg;
}

Svg dot_matrix(const DotMatrix& matrix) {
  constexpr double kWidestColumn = 230;
  const auto columns = static_cast<double>(matrix.columns.size());
  const double cell = matrix.sizes ? std::clamp(300 / columns, 21.0, 70.0) : 13;
  const double font = matrix.sizes ? kFontSize : 10;
  double widest = 0;
  for (const std::string& name : matrix.columns)
    widest = std::max(widest, std::min(kWidestColumn, text_width(name, font)));
  const bool is_upright = widest > cell - 3;
  const double names = is_upright ? widest + 12 : 20;
  const TermRows layout(matrix.rows, 8 + names);
  const double right = layout.left() + cell * columns;
  const auto x = [&](std::size_t column) {
    return layout.left() + cell * (static_cast<double>(column) + 0.5);
  };
  // A long figure has the columns' names at both ends.
  const bool is_long = matrix.rows.size() > 30;
  Svg svg(right + 20 + kLegendWidth,
          std::max(layout.bottom() + 12 + (is_long ? names : 0), kLeastHeight + names), matrix.title);

  for (std::size_t column = 0; column < matrix.columns.size(); ++column) {
    const std::string name = fitted(matrix.columns[column], kWidestColumn, font);
    svg.line({x(column), 8 + names}, {x(column), layout.bottom()}, {colour::kFaint, 0.6});
    svg.text({x(column), names + (is_upright ? 3 : -2)}, name,
             {.anchor = is_upright ? Anchor::start : Anchor::middle, .size = font, .upright = is_upright},
             matrix.columns[column]);
    if (!is_long) continue;
    svg.text({x(column), layout.bottom() + (is_upright ? 5 : 10)}, name,
             {.anchor = is_upright ? Anchor::end : Anchor::middle, .size = font, .upright = is_upright});
  }
  layout.draw(svg, right);
  for (const DotMatrix::Dot& dot : matrix.dots) {
    const Point at{x(dot.column), layout.y(dot.row)};
    const std::string fill =
        matrix.shades ? matrix.shades->shade(dot.colour, dot.value) : std::string(dot.colour);
    if (!matrix.sizes) {
      svg.rect({at.x - cell / 2, at.y - 9}, {cell, 18}, fill, colour::kWhite, dot.tip);
      continue;
    }
    svg.dot(at, matrix.sizes->radius(dot.amount), fill, dot.tip);
    if (dot.has_ring) svg.ring(at, matrix.sizes->radius(dot.amount) + 0.5, {colour::kInk, 1.2});
  }
  draw_matrix_legends(svg, matrix, {right + 20, 8 + names});
  return svg;
}

}  // namespace ontosim
