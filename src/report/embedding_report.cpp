#include <fmt/format.h>

#include <algorithm>

#include "ontosim/base/text.hpp"
#include "report/charts.hpp"
#include "report/page.hpp"

namespace ontosim {
namespace {

void add_map(const Embedding& components, Page& page) {
  const Matrix<float>& map = components.leading_components;
  std::vector<LabelledPoint> points;
  for (std::size_t i = 0; i < map.rows(); ++i) {
    if (!std::isnan(map(i, 0)))
      points.push_back({{map(i, 0), map(i, 1)}, components.genes.caption(i), colour::kBlue});
  }
  const std::vector<double>& shares = components.explained;
  page.figure("components", component_map(points, {shares.front(), shares.size() > 1 ? shares[1] : 0}, {}),
              "The genes on the first two principal components, before any scaling. Labels are left out "
              "where they would collide.");
}

// Genes that are all alike have no components.
void add_map_of_features(const Embedding& embedding, const Similarity& similarity, Page& page,
                         const Execution& execution) {
  try {
    add_map(embed(similarity, embedding.genes, {.components = 2}, execution), page);
  } catch (const NoComponents&) {
    page.paragraph("There is no map, as it needs two genes with different features.");
  }
}

}  // namespace

Report report(const Embedding& embedding, const Similarity& similarity, const Provenance& provenance,
              const Execution& execution) {
  const bool by_prototypes = similarity.options().combine == Combine::prototypes;
  const std::string features = by_prototypes ? "their similarities to prototype genes"
                                             : "the IC of their terms and those terms' ancestors";
  Page page(
      "Genes as feature vectors",
      fmt::format("{}, described by {}, in {}.", counted(embedding.genes.size(), "gene"), features,
                  counted(embedding.features.size(), embedding.pca ? "principal component" : "dimension")));
  if (embedding.pca) {
    add_map(embedding, page);
  } else {
    add_map_of_features(embedding, similarity, page, execution);
  }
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
