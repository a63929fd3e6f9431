// Charts of items that fall into named blocks.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "report/charts.hpp"

namespace ontosim {
namespace {

constexpr double kLineHeight = 15;

std::size_t total_size(std::span<const Block> blocks) {
  return std::accumulate(blocks.begin(), blocks.end(), std::size_t{0},
                         [](std::size_t sum, const Block& block) { return sum + block.size; });
}

}  // namespace

std::string_view block_colour(std::size_t number) {
  constexpr std::array kColours{colour::kBlue,   colour::kOrange, colour::kGreen,
                                colour::kPurple, colour::kSky,    colour::kVermilion};
  return number < kColours.size() ? kColours[number] : "#999999";
}

void draw_block_labels(Svg& svg, std::span<const Block> blocks, double x, double top, double bottom) {
  const double per_item = (bottom - top) / static_cast<double>(total_size(blocks));
  std::vector<std::pair<double, const Block*>> labelled;
  double y = top;
  for (const Block& block : blocks) {
    const double height = per_item * static_cast<double>(block.size);
    svg.rect({x, y}, {6, std::max(height - 1, 0.7 * height)}, block.colour, "none", block.name);
    labelled.emplace_back(y + height / 2, &block);
    y += height;
  }
  // The largest blocks get labels, pushed apart and then back into the figure.
  std::ranges::stable_sort(labelled, std::greater{}, [](const auto& label) { return label.second->size; });
  labelled.resize(
      std::min(labelled.size(), static_cast<std::size_t>(std::min(25.0, (bottom - top) / kLineHeight))));
  std::ranges::sort(labelled);
  std::vector<double> places;
  places.reserve(labelled.size());
  for (const auto& [centre, block] : labelled)
    places.push_back(std::max(centre, places.empty() ? top + 6 : places.back() + kLineHeight));
  for (std::size_t i = places.size(); i-- > 0;)
    places[i] = std::min(places[i], i + 1 < places.size() ? places[i + 1] - kLineHeight : bottom - 6);
  for (std::size_t i = 0; i < places.size(); ++i) {
    svg.line({x + 7, labelled[i].first}, {x + 24, places[i]}, {colour::kGrey, 0.7});
    svg.text({x + 27, places[i]}, fitted(labelled[i].second->name, kBlockLabelRoom - 32), {},
             labelled[i].second->name);
  }
}

Svg silhouette_chart(std::span<const Block> blocks, std::span<const float> widths, double mean) {
  constexpr double kTop = 34;
  constexpr double kRight = 460;
  constexpr std::size_t kMostBars = 450;
  const double bottom = kTop + std::clamp(22.0 * static_cast<double>(widths.size()), 120.0, 450.0);
  Svg svg(kRight + 8 + kBlockLabelRoom, bottom + 50, "Silhouettes");
  const Scale x({"Silhouette width", std::min<double>(0, std::ranges::min(widths)), 1}, 24, kRight);
  x.draw_horizontal(svg, bottom, kTop);
  const std::size_t bars = std::min(kMostBars, widths.size());
  const double height = (bottom - kTop) / static_cast<double>(bars);
  auto block = blocks.begin();
  std::size_t block_end = block->size;
  for (std::size_t bar = 0; bar < bars; ++bar) {
    const std::size_t item = (2 * bar + 1) * widths.size() / (2 * bars);
    while (item >= block_end) block_end += (++block)->size;
    svg.cells(
        fmt::format("M{:.1f} {:.2f}H{:.1f}v{:.2f}H{:.1f}z", x(0), kTop + height * static_cast<double>(bar),
                    x(widths[item]), height > 6 ? height - 2 : height, x(0)),
        block->colour);
  }
  draw_marks(svg, x, kTop, bottom, kRight, std::array{Mark{fmt::format("mean {:.3f}", mean), mean, true}});
  draw_block_labels(svg, blocks, kRight + 8, kTop, bottom);
  return svg;
}

}  // namespace ontosim
