// Charts of items that fall into named blocks.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/strings.hpp"
#include "ontosim/base/text.hpp"
#include "report/charts.hpp"

namespace ontosim {
namespace {

constexpr double kLineHeight = 15;

std::size_t total_size(std::span<const Block> blocks) {
  return std::accumulate(blocks.begin(), blocks.end(), std::size_t{0},
                         [](std::size_t sum, const Block& block) { return sum + block.size; });
}

void write_within(Svg& svg, Point corner, Point size, const Block& block) {
  const double width = size.x - 8;
  if (width < 34 || size.y < kLineHeight + 2) return;
  const auto most = static_cast<std::size_t>((size.y - 2) / kLineHeight);
  std::vector<std::string> lines;
  for (const std::string_view word : split_list(block.name, ' ')) {
    const bool joins = !lines.empty() && (lines.size() == most ||
                                          text_width(fmt::format("{} {}", lines.back(), word)) <= width);
    if (joins) lines.back() += fmt::format(" {}", word);
    if (!joins) lines.emplace_back(word);
  }
  // A name with several lines cut short cannot be read; the tile's tooltip still has it.
  if (std::ranges::count_if(lines, [&](const std::string& line) { return text_width(line) > width; }) > 1)
    return;
  if (lines.size() < most) lines.push_back(fmt::format("({})", with_commas(block.size)));
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const double y = corner.y + size.y / 2 +
                     kLineHeight * (static_cast<double>(i) - static_cast<double>(lines.size() - 1) / 2);
    svg.text({corner.x + size.x / 2, y}, fitted(lines[i], width), {Anchor::middle}, block.name);
  }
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

// Squarified (Bruls, Huizing and van Wijk 2000): a strip along the shorter side takes blocks while that makes
// them squarer.
Svg treemap(const std::string& title, std::vector<Block> blocks) {
  constexpr Point kCanvas{880, 540};
  constexpr std::array kTints{"#BFE3F7", "#FBE0A8", "#B5E6D6", "#F0D2E3", "#F8F3B0", "#F6CDB0", "#E2E2E2"};
  Svg svg(kCanvas.x, kCanvas.y, title);
  std::ranges::stable_sort(blocks, std::greater{}, &Block::size);
  const double per_item = kCanvas.x * kCanvas.y / static_cast<double>(total_size(blocks));
  const auto area = [&](std::size_t i) { return per_item * static_cast<double>(blocks[i].size); };
  Point corner{0, 0};
  for (std::size_t first = 0, end = 0; first < blocks.size(); first = end) {
    const bool upright = kCanvas.x - corner.x > kCanvas.y - corner.y;
    const double side = upright ? kCanvas.y - corner.y : kCanvas.x - corner.x;
    const auto worst = [&](double sum, std::size_t last) {
      return std::max(side * side * area(first) / (sum * sum), sum * sum / (side * side * area(last)));
    };
    double sum = area(end++);
    while (end < blocks.size() && worst(sum + area(end), end) <= worst(sum, end - 1)) sum += area(end++);
    const double depth = sum / side;
    Point at = corner;
    for (std::size_t i = first; i < end; ++i) {
      const Point size = upright ? Point{depth, area(i) / depth} : Point{area(i) / depth, depth};
      svg.rect(at, size, kTints[i % kTints.size()], colour::kWhite,
               fmt::format("{} ({})", blocks[i].name, blocks[i].size));
      write_within(svg, at, size, blocks[i]);
      (upright ? at.y : at.x) += area(i) / depth;
    }
    (upright ? corner.x : corner.y) += depth;
  }
  return svg;
}

}  // namespace ontosim
