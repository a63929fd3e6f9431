#include <fmt/format.h>

#include <algorithm>

#include "ontosim/base/text.hpp"
#include "report/charts.hpp"
#include "report/page.hpp"

namespace ontosim {

Report report(const Embedding& embedding, const Similarity& similarity, const Provenance& provenance) {
  const bool by_prototypes = similarity.options().combine == "prototypes";
  const std::string features = by_prototypes ? "their similarities to prototype genes"
                                             : "the IC of their terms and those terms' ancestors";
  Page page(
      "Genes as feature vectors",
      fmt::format("{}, described by {}, in {}.", counted(embedding.genes.size(), "gene"), features,
                  counted(embedding.features.size(), embedding.pca ? "principal component" : "dimension")));
  std::vector<LabelledPoint> points;
  for (std::size_t i = 0; i < embedding.map.rows(); ++i) {
    if (!std::isnan(embedding.map(i, 0)))
      points.push_back(
          {{embedding.map(i, 0), embedding.map(i, 1)}, embedding.genes.caption(i), colour::kBlue});
  }
  page.figure("components", component_map(points, embedding.map_explained, {}),
              "The genes on the first two principal components, before any scaling. Labels are left out "
              "where they would collide.");
  if (embedding.pca) {
    constexpr std::size_t kMostBars = 20;
    std::vector<BarRow> bars;
    for (std::size_t i = 0; i < std::min(kMostBars, embedding.explained.size()); ++i)
      bars.push_back({embedding.features[i], embedding.explained[i], colour::kBlue});
    page.figure(
        "variance",
        bar_chart({"Explained variance", {"Share of the variance", 0, embedding.explained.front(), true}},
                  bars),
        "What the first components explain.");
    page.table(variance_table(embedding), 1000, "All components");
  }
  page.missing(embedding.genes.missing);
  return page.finish(fmt::format("{} Genes were described by {}{}{}.", scoring_methods(similarity), features,
                                 embedding.pca ? ", reduced by centred principal component analysis" : "",
                                 embedding.scaled ? ", and scaled to length 1" : ""),
                     provenance);
}

}  // namespace ontosim
