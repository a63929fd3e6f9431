// Groups of terms as clouds of dots, with linked groups near each other.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "report/term_charts.hpp"

namespace ontosim {
namespace {

constexpr Point kCell{190, 150};
constexpr double kLargestCloud = 46;

// Every other row is shifted, so that few links run through a third group.
std::vector<Point> grid_places(std::size_t groups) {
  const auto columns =
      std::min<std::size_t>(5, static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(groups)))));
  std::vector<Point> places;
  for (std::size_t row = 0; places.size() < groups; ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      places.push_back({kCell.x * (static_cast<double>(column) + (row % 2 == 0 ? 0.5 : 1)),
                        kCell.y * static_cast<double>(row) + kLargestCloud + 10});
    }
  }
  return places;
}

// Swaps places for as long as that shortens the links.
void shorten_links(const Matrix<double>& links, std::vector<Point>& places) {
  const auto cost_of = [&](std::size_t group) {
    double cost = 0;
    for (std::size_t other = 0; group < links.rows() && other < links.rows(); ++other)
      cost += links(group, other) * (std::pow(places[group].x - places[other].x, 2) +
                                     std::pow(places[group].y - places[other].y, 2));
    return cost;
  };
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (std::size_t a = 0; a < links.rows(); ++a) {
      for (std::size_t b = a + 1; b < places.size(); ++b) {
        const double before = cost_of(a) + cost_of(b);
        std::swap(places[a], places[b]);
        const bool is_better = cost_of(a) + cost_of(b) < before - 1;
        if (!is_better) std::swap(places[a], places[b]);
        has_changed = has_changed || is_better;
      }
    }
  }
}

// Vogel's (1979) spiral packs dots evenly. Returns the cloud's radius.
double draw_cloud(Svg& svg, Point centre, const MapGroup& group, double spacing) {
  const double golden_angle = std::numbers::pi * (3 - std::sqrt(5.0));
  constexpr double kHub = 7;
  const auto distance = [&](double step) { return std::hypot(kHub + spacing, spacing * std::sqrt(step)); };
  const double radius =
      group.members.empty() ? kHub + 3 : distance(static_cast<double>(group.members.size())) + spacing;
  svg.dot(centre, radius, tint(group.colour, 0.1));
  for (double step = 0; const std::string& member : group.members) {
    svg.dot({centre.x + distance(step) * std::cos(golden_angle * step),
             centre.y + distance(step) * std::sin(golden_angle * step)},
            0.7 * spacing, tint(group.colour, 0.55), member);
    ++step;
  }
  svg.dot(centre, kHub, group.colour, group.name);
  return radius;
}

}  // namespace

Svg term_map(std::span<const MapGroup> groups, const Matrix<double>& links, std::span<const Key> keys) {
  std::vector<Point> places = grid_places(groups.size());
  const double right = std::ranges::max(places, {}, &Point::x).x + kCell.x / 2;
  const double bottom = places.back().y + kCell.y - kLargestCloud - 10;
  Svg svg(right, bottom + (keys.size() > 1 ? 24 : 0), "A map of the terms");
  if (keys.size() > 1) draw_legend(svg, {12, bottom + 10}, keys);
  shorten_links(links, places);

  double most = 1;
  for (std::size_t a = 0; a < groups.size(); ++a) {
    most = std::max(most, static_cast<double>(groups[a].members.size()));
    for (std::size_t b = 0; b < a; ++b) {
      if (links(a, b) > 0) svg.line(places[a], places[b], {"#D4D4D4", 10 * links(a, b)});
    }
  }
  const double spacing = std::min(4.6, (kLargestCloud - 6) / std::sqrt(most + 4));
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const double radius = draw_cloud(svg, places[i], groups[i], spacing);
    const std::vector<std::string> lines = wrapped_and_fitted(groups[i].name, kCell.x - 8, 4, 11);
    const double half = kLineSpacing * 11 * static_cast<double>(lines.size()) / 2;
    svg.text_lines({places[i].x, places[i].y + radius + 2 + half}, lines, {Anchor::middle, 11},
                   groups[i].name);
  }
  return svg;
}

}  // namespace ontosim
