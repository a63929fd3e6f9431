// Measures of the genes that two terms have at or below them.
#include "similarity/terms/lane_marks.hpp"
#include "similarity/terms/measures.hpp"

namespace ontosim::terms {
namespace {

// formula(x, a, b) gives the numerator and the denominator, from the genes of both terms and of each.
template <class Formula>
std::unique_ptr<TermMeasure> by_genes(const Branch& branch, Formula formula) {
  return measure_from(
      [genes = inverted(with_ancestors(branch.graph, branch.gene_terms), branch.graph.size())](
          std::span<const Node> terms) {
        ListsBuilder<Index> lists;
        for (const Node term : terms) lists.add(genes[term]);
        return lists.finish();
      },
      [&branch, formula](const Lists<Index>& of_rows, auto rows, const Lists<Index>& of_lanes, auto lanes,
                         MatrixView<float> panel) {
        const std::vector<std::uint64_t> masks = lane_masks(of_lanes, branch.gene_terms.size());
        for (std::size_t row = 0; row < rows.size(); ++row) {
          std::array<Index, kLanes> both{};
          for (const Index gene : of_rows[row])
            for_each_bit(masks[gene], [&](std::size_t lane) { ++both[lane]; });
          for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            const auto [part, whole] = formula(both[lane], static_cast<double>(of_rows[row].size()),
                                               static_cast<double>(of_lanes[lane].size()));
            panel(row, lane) =
                whole == 0 ? static_cast<float>(rows[row] == lanes[lane]) : static_cast<float>(part / whole);
          }
        }
      });
}

}  // namespace

std::unique_ptr<TermMeasure> gene_jaccard(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return by_genes(branch, [](double x, double a, double b) { return std::pair(x, a + b - x); });
}

// Cohen's kappa of a 2 x 2 table, in whole numbers.
std::unique_ptr<TermMeasure> kappa(const Branch& branch, const Ontology&, const MeasureOptions&) {
  return by_genes(branch, [n = static_cast<double>(branch.annotated_genes)](double x, double a, double b) {
    return std::pair(2 * (x * n - a * b), (a + b) * n - 2 * a * b);
  });
}

}  // namespace ontosim::terms
