// One place in a ranking for each gene, however many probes, proteins or transcripts it has.
#pragma once

#include <span>
#include <vector>

#include "base/arrays.hpp"

namespace ontosim {

struct ScoredRow {
  double score;
  Index gene;
  Index row;

  auto order() const { return std::tuple(score, gene, row); }
};

/// Each gene's best row, the smallest score first. Where genes have several rows, the best of many is good by
/// chance, so scores become ranks among the genes with about as many rows.
std::vector<ScoredRow> one_row_per_gene(std::vector<ScoredRow> rows);

}  // namespace ontosim
