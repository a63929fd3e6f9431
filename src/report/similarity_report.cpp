// Reports on matrices and on lists of pairs.
#include <fmt/format.h>

#include <algorithm>

#include "ontosim/base/text.hpp"
#include "report/charts.hpp"
#include "report/page.hpp"

namespace ontosim {
namespace {

std::string title_of(const Items& rows) { return fmt::format("Similarity of {}s", noun_of(rows.kind)); }

Report finish(Page& page, const Items& rows, const Items& columns, const Similarity& similarity,
              const Provenance& provenance) {
  std::vector<MissingItem> missing = rows.missing;
  if (!same_items(rows, columns))
    missing.insert(missing.end(), columns.missing.begin(), columns.missing.end());
  page.missing(missing);
  if (rows.kind == ItemKind::term) page.glossary(similarity.model().data(), rows.labels);
  return page.finish(scoring_methods(similarity, rows.kind), provenance);
}

}  // namespace

Report report(const MatrixOverview& matrix, const Items& rows, const Items& columns,
              const Similarity& similarity, const Provenance& provenance) {
  const std::string noun = noun_of(rows.kind);
  const std::string row_title = counted(matrix.rows().size(), noun);
  const std::string column_title = counted(matrix.columns().size(), noun);
  Page page(title_of(rows), fmt::format("{} against {} ({}).", row_title, column_title,
                                        measure_label(similarity, rows.kind)));
  const Matrix<float> means = matrix.means();
  const std::size_t most = std::max(matrix.rows().size(), matrix.columns().size());
  const bool blocks = most > MatrixOverview::kMostCells;
  if (means.rows() > 0) {
    page.figure("heat-map",
                heat_map({title_of(rows), means.view(), matrix.rows(), matrix.columns(), row_title,
                          column_title, blocks ? "Mean similarity" : "Similarity"}),
                "The matrix, in the order given." + blocks_caption(most, noun));
  }
  return finish(page, rows, columns, similarity, provenance);
}

Report report(const PairOverview& pairs, const Items& rows, const Items& columns,
              const Similarity& similarity, const Provenance& provenance) {
  const std::string measure = measure_label(similarity, rows.kind);
  Page page(title_of(rows), fmt::format("{} listed, {} without a score ({}).", counted(pairs.pairs(), "pair"),
                                        with_commas(pairs.missing()), measure));
  if (!pairs.sample().empty()) {
    const auto [low, high] = std::ranges::minmax(pairs.sample());
    const ChartFrame frame{
        "The listed pairs' scores",
        {fmt::format("Similarity ({})", measure), std::min(low, 0.0F), std::max(high, 1.0F)}};
    const bool sampled = pairs.sample().size() < pairs.pairs() - pairs.missing();
    page.figure("scores", histogram(frame, pairs.sample()),
                sampled ? fmt::format("The scores of {} spread evenly over the list.",
                                      counted(pairs.sample().size(), "pair"))
                        : "The scores of the listed pairs.");
    page.heading("The most similar pairs");
    Table best = pair_table(rows, columns, pairs.best());
    add_name_columns(best, rows, columns, pairs.best());
    page.table(best, PairOverview::kBest);
  }
  return finish(page, rows, columns, similarity, provenance);
}

}  // namespace ontosim
