#include "report/axes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ontosim {
namespace {

constexpr double kTick = 4;

// 1, 2 or 5 times a power of ten, for at most so many intervals.
double round_step(double span, int most) {
  const double power = std::pow(10, std::floor(std::log10(span / most)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (span / (factor * power) <= most) return factor * power;
  }
  return 10 * power;
}

}  // namespace

Scale::Scale(Axis axis, double from, double to) : axis_(std::move(axis)), from_(from), to_(to) {
  if (!std::isfinite(axis_.low)) axis_.low = 0;
  if (!(axis_.high > axis_.low)) axis_.high = axis_.low + std::max(1.0, std::abs(axis_.low));
  step_ = round_step(axis_.high - axis_.low, axis_.most_intervals);
  axis_.low = std::floor(axis_.low / step_ + 1e-6) * step_;
  axis_.high = std::ceil(axis_.high / step_ - 1e-6) * step_;
}

Scale Scale::exact(const Axis& axis, double from, double to) {
  Scale scale(axis, from, to);
  if (axis.high > axis.low) scale.axis_ = axis;
  return scale;
}

double Scale::operator()(double value) const {
  return std::lerp(from_, to_, (value - axis_.low) / (axis_.high - axis_.low));
}

std::vector<double> Scale::ticks() const {
  std::vector<double> values;
  const auto last = std::llround(std::floor(axis_.high / step_ + 1e-6));
  for (auto i = std::llround(std::ceil(axis_.low / step_ - 1e-6)); i <= last; ++i)
    values.push_back(static_cast<double>(i) * step_);
  return values;
}

std::string Scale::tick_label(double value) const {
  return axis_.percent ? fmt::format("{:g}%", 100 * value) : fmt::format("{:g}", value);
}

void Scale::draw_horizontal(Svg& svg, double y, double other_end) const {
  for (const double value : ticks()) {
    const double x = (*this)(value);
    svg.line({x, y}, {x, other_end}, {colour::kFaint});
    svg.line({x, y}, {x, y + kTick});
    svg.text({x, y + 14}, tick_label(value), {Anchor::middle});
  }
  svg.line({from_, y}, {to_, y});
  svg.text({(from_ + to_) / 2, y + 34}, axis_.label, {Anchor::middle, kFontSize + 1});
}

void Scale::draw_vertical(Svg& svg, double x, double other_end) const {
  for (const double value : ticks()) {
    const double y = (*this)(value);
    svg.line({x, y}, {other_end, y}, {colour::kFaint});
    svg.line({x - kTick, y}, {x, y});
    svg.text({x - 7, y}, tick_label(value), {Anchor::end});
  }
  svg.line({x, from_}, {x, to_});
  svg.text({x - 58, (from_ + to_) / 2}, axis_.label,
           {.anchor = Anchor::middle, .size = kFontSize + 1, .upright = true});
}

double key_width(const Key& key) { return 45 + text_width(key.label); }

void draw_legend(Svg& svg, Point at, std::span<const Key> keys) {
  for (const Key& key : keys) {
    svg.line(at, {at.x + 21, at.y}, {key.colour, key.dashed ? 2.5 : 5, key.dashed});
    svg.text({at.x + 27, at.y}, key.label);
    at.x += key_width(key);
  }
}

void draw_marks(Svg& svg, const Scale& x, double top, double bottom, double width,
                std::span<const Mark> marks) {
  std::vector<Mark> sorted;
  std::ranges::copy_if(marks, std::back_inserter(sorted),
                       [](const Mark& mark) { return !std::isnan(mark.value); });
  std::ranges::stable_sort(sorted, {}, &Mark::value);
  std::vector<double> taken_to;
  for (const Mark& mark : sorted) {
    const double at = x(mark.value);
    const double half = text_width(mark.label) * 0.53 + 2;
    const double centre = std::clamp(at, half, width - half);
    auto line = std::ranges::find_if(taken_to, [&](double end) { return end <= centre - half; });
    if (line == taken_to.end()) line = taken_to.insert(line, 0);
    *line = centre + half;
    const std::string_view ink = mark.strong ? colour::kInk : colour::kGrey;
    svg.line({at, top}, {at, bottom}, {ink, mark.strong ? 1.5 : 1, !mark.strong});
    svg.text({centre, top - 13 - kMarkLine * static_cast<double>(line - taken_to.begin())}, mark.label,
             {.anchor = Anchor::middle, .colour = ink, .bold = mark.strong});
  }
}

}  // namespace ontosim
