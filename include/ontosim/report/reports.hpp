// Results as one self-contained HTML page, with its figures as SVG that is fit for a paper.
#pragma once

#include <string>
#include <vector>

#include "ontosim/analysis/clustering.hpp"
#include "ontosim/analysis/compare.hpp"
#include "ontosim/analysis/embedding.hpp"
#include "ontosim/analysis/ranking.hpp"
#include "ontosim/analysis/reduction.hpp"
#include "ontosim/analysis/slim.hpp"
#include "ontosim/analysis/threshold.hpp"
#include "ontosim/report/overview.hpp"

namespace ontosim {

struct Figure {
  /// Fit for a file name.
  std::string name;
  std::string svg;
};

struct Report {
  std::string html;
  std::vector<Figure> figures;
};

Report report(const ThresholdResult& result, const Provenance& provenance);
Report report(const Comparison& comparison, const Similarity& similarity, const Provenance& provenance);
Report report(const Clustering& result, const Similarity& similarity, const Provenance& provenance,
              const Execution& execution = {});
Report report(const Reduction& result, const Similarity& similarity, const Provenance& provenance,
              const Execution& execution = {});
/// `reduction`, if not null, is that of the enrichment's terms.
Report report(const Enrichment& result, const Reduction* reduction, const Similarity& similarity,
              const Provenance& provenance, const Execution& execution = {});
Report report(const Ranking& ranking, const Similarity& similarity, const Provenance& provenance);
Report report(const SlimMapping& mapping, const Model& model, const Provenance& provenance);
Report report(const Embedding& embedding, const Similarity& similarity, const Provenance& provenance,
              const Execution& execution = {});
Report report(const MatrixOverview& matrix, const Items& rows, const Items& columns,
              const Similarity& similarity, const Provenance& provenance);
Report report(const PairOverview& pairs, const Items& rows, const Items& columns,
              const Similarity& similarity, const Provenance& provenance);

}  // namespace ontosim
