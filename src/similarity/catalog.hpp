// The one table of term measures and the one table of gene measures. A row here puts a measure in the
// help, in every command and in the tests that run over all measures.
#pragma once

#include <string_view>

#include "similarity/scorer.hpp"
#include "similarity/terms/measures.hpp"

namespace ontosim {

enum class Needs {
  graph,  ///< any term will do
  ic,     ///< terms that have an information content
};

struct TermMeasureRow {
  std::string_view name;
  terms::Factory* make;
  Needs needs;
  std::string_view range;
  std::string_view summary;
  std::string_view citation;
};

/// What a gene measure is made from.
struct GeneMeasureParts {
  const Branch& branch;
  const TermMeasure& terms;
};

struct GeneMeasureRow {
  std::string_view name;
  std::unique_ptr<SetMeasure> (*make)(const GeneMeasureParts&);
  std::string_view range;
  std::string_view summary;
  std::string_view citation;
};

const TermMeasureRow& choose_term_measure(std::string_view name);
const GeneMeasureRow& choose_gene_measure(std::string_view name);

}  // namespace ontosim
