// GSEA's figure: the running sum, the ranks of the term's genes, and the scores.
#include <fmt/format.h>

#include <algorithm>

#include "report/term_charts.hpp"

namespace ontosim {

Svg running_sum_chart(const RunningSumPlot& plot) {
  constexpr double kLeft = 76;
  constexpr double kRight = 596;
  // The tops and bottoms of the three panels.
  constexpr Point kSum{54, 224};
  constexpr Point kGenes{232, 256};
  constexpr Point kScores{268, 348};
  Svg svg(kRight + 34, kScores.y + 50, plot.title);
  svg.text({kLeft, 14}, fitted(plot.title, 0.9 * (kRight - kLeft), 13), {.size = 13, .bold = true},
           plot.title);
  svg.text({kLeft, 32}, plot.subtitle, {.colour = colour::kGrey});

  const auto genes = static_cast<double>(plot.scores.size());
  const Scale x = Scale::exact({"Rank of the gene", 0, genes}, kLeft, kRight);
  x.draw_horizontal(svg, kScores.y, kScores.x);
  const auto [lowest, highest] = std::ranges::minmax(plot.path, {}, &Point::y);
  const Scale sum({"Running sum", std::min(0.0, lowest.y), std::max(0.0, highest.y)}, kSum.y, kSum.x);
  sum.draw_vertical(svg, kLeft, kRight);
  svg.line({kLeft, sum(0)}, {kRight, sum(0)}, {colour::kGrey});

  std::vector<Point> line{{kLeft, sum(0)}};
  std::string ticks;
  for (std::size_t i = 0; i < plot.path.size(); ++i) {
    line.push_back({x(plot.path[i].x), sum(plot.path[i].y)});
    if (i % 2 == 0) ticks += fmt::format("M{:.1f} {:g}h.6V{:g}h-.6z", line.back().x, kGenes.x, kGenes.y);
  }
  line.push_back({kRight, sum(0)});
  const Point peak = highest.y > -lowest.y ? highest : lowest;
  svg.line({x(peak.x), sum(peak.y)}, {x(peak.x), kGenes.x}, {colour::kGrey, 1, true});
  svg.polyline(line, {plot.colour, 2});
  svg.path(ticks, colour::kInk);
  svg.text({kLeft - 7, (kGenes.x + kGenes.y) / 2}, "Genes", {Anchor::end});

  const Scale score =
      Scale::exact({"Score", std::min(0.0, plot.scores.back()), std::max(0.0, plot.scores.front()), false, 3},
                   kScores.y, kScores.x);
  score.draw_vertical(svg, kLeft, kRight);
  std::string area = fmt::format("M{:g} {:.1f}", kLeft, score(0));
  constexpr std::size_t kSamples = 260;
  for (std::size_t i = 0; i <= kSamples; ++i) {
    const std::size_t rank = i * (plot.scores.size() - 1) / kSamples;
    area += fmt::format("L{:.1f} {:.1f}", x(static_cast<double>(rank)), score(plot.scores[rank]));
  }
  svg.path(fmt::format("{}V{:.1f}z", area, score(0)), "#999999");
  return svg;
}

}  // namespace ontosim
