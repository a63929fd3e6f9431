#include "analysis/enrichment/gene_ranks.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

namespace ontosim {
namespace {

// Replaces the scores by their middle ranks, from 0 to 1, and sorts the rows.
void to_quantiles(std::vector<ScoredRow>& rows) {
  std::ranges::sort(rows, {}, &ScoredRow::order);
  for (std::size_t first = 0, end = 0; first < rows.size(); first = end) {
    while (end < rows.size() && rows[end].score == rows[first].score) ++end;
    for (std::size_t i = first; i < end; ++i) rows[i].score = share_of(first + end, 2 * rows.size());
  }
}

}  // namespace

std::vector<ScoredRow> one_row_per_gene(std::vector<ScoredRow> rows) {
  constexpr std::size_t kFewestGenes = 30;
  std::ranges::sort(rows, {}, &ScoredRow::order);
  rows.erase(std::unique(rows.begin(), rows.end(),
                         [](const ScoredRow& a, const ScoredRow& b) {
                           return a.gene == b.gene && a.score == b.score;
                         }),
             rows.end());
  std::vector<Index> rows_of;
  for (const ScoredRow& row : rows) {
    rows_of.resize(std::max<std::size_t>(rows_of.size(), row.gene + 1));
    ++rows_of[row.gene];
  }
  if (std::ranges::all_of(rows_of, [](Index count) { return count <= 1; })) return rows;

  to_quantiles(rows);
  std::map<Index, std::vector<ScoredRow>> by_count;
  for (ScoredRow row : rows) {
    const Index count = std::exchange(rows_of[row.gene], 0);
    if (count == 0) continue;
    // Sidak's correction, which is all that a class of few genes gets.
    row.score = -std::expm1(count * std::log1p(-row.score));
    by_count[std::bit_width(count * count)].push_back(row);
  }
  rows.clear();
  for (auto& [count, genes] : by_count) {
    if (genes.size() >= kFewestGenes) to_quantiles(genes);
    rows.insert(rows.end(), genes.begin(), genes.end());
  }
  std::ranges::sort(rows, {}, &ScoredRow::order);
  return rows;
}

}  // namespace ontosim
