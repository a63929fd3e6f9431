#include "report/legends.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ontosim {
namespace {

constexpr Lettering kSmall{.size = 11};
constexpr double kLargestRadius = 9.3;
constexpr double kGap = 16;

// Returns the top of what follows.
double draw_title(Svg& svg, Point corner, std::string_view title) {
  for (const std::string& line : wrapped_and_fitted(title, kLegendWidth - 24, 3, kSmall.size)) {
    svg.text({corner.x, corner.y + 6}, line, {.size = kSmall.size, .bold = true});
    corner.y += 13;
  }
  return corner.y + 5;
}

}  // namespace

double SizeScale::radius(double amount) const {
  return std::max(2.0, kLargestRadius * std::sqrt(amount / largest));
}

double SizeScale::draw_legend(Svg& svg, Point corner) const {
  const Scale round_numbers({.high = largest, .percent = percent}, 0, 1);
  std::vector<double> amounts = round_numbers.ticks();
  std::erase_if(amounts, [&](double amount) {
    return amount <= 0 || amount > largest * 1.001 || (!percent && amount != std::round(amount));
  });
  if (amounts.size() > 3) amounts = {amounts.front(), amounts[amounts.size() / 2], amounts.back()};
  double y = draw_title(svg, corner, title);
  for (const double amount : amounts) {
    svg.dot({corner.x + 9, y + 9}, radius(amount), colour::kGrey);
    svg.text({corner.x + 24, y + 9}, round_numbers.tick_label(amount), kSmall);
    y += 20;
  }
  return y + kGap;
}

ShadeScale ShadeScale::of(std::string title, std::vector<double> values, std::vector<Key> colours) {
  std::erase_if(values, [](double value) { return !std::isfinite(value); });
  if (values.empty()) values = {1};
  std::ranges::sort(values);
  const double high = Scale({.high = values[values.size() * 9 / 10]}, 0, 1).axis().high;
  return {std::move(title), high, values.back() > high, std::move(colours)};
}

std::string ShadeScale::shade(std::string_view colour, double value) const {
  constexpr double kWeakest = 0.18;
  const double share = std::isnan(value) ? 0 : std::clamp(value / high, 0.0, 1.0);
  return tint(colour, strongest * std::lerp(kWeakest, 1.0, share));
}

double ShadeScale::draw_legend(Svg& svg, Point corner) const {
  constexpr int kSteps = 20;
  constexpr double kStep = 5;
  double y = draw_title(svg, corner, title);
  for (const Key& key : colours) {
    if (!key.label.empty()) {
      svg.text({corner.x, y + 6}, fitted(key.label, kLegendWidth - 12, kSmall.size), kSmall);
      y += 14;
    }
    for (int step = 0; step < kSteps; ++step) {
      svg.cells(fmt::format("M{:g} {:g}h{:g}v11h-{:g}z", corner.x + kStep * step, y, kStep, kStep),
                shade(key.colour, high * step / (kSteps - 1)));
    }
    y += 14;
  }
  svg.text({corner.x, y + 5}, "0", kSmall);
  svg.text({corner.x + kSteps * kStep, y + 5}, fmt::format("{}{:g}", is_capped ? "\u2265 " : "", high),
           {Anchor::end, kSmall.size});
  return y + 12 + kGap;
}

double draw_colour_legend(Svg& svg, Point corner, std::span<const Key> keys) {
  for (const Key& key : keys) {
    if (key.label.empty()) continue;
    svg.dot({corner.x + 9, corner.y + 7}, 6, key.colour);
    svg.text({corner.x + 24, corner.y + 7}, fitted(key.label, kLegendWidth - 32, kSmall.size), kSmall);
    corner.y += 18;
  }
  return corner.y + kGap;
}

}  // namespace ontosim
