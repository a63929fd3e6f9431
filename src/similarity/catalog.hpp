// The one table of term measures and the one table of gene measures. A row here puts a measure in the
// help, in every command and in the tests that run over all measures.
#pragma once

#include <span>
#include <string_view>
#include <variant>

#include "similarity/scorer.hpp"
#include "similarity/terms/kernels.hpp"
#include "similarity/terms/measures.hpp"

namespace ontosim {

/// The terms that a measure can score.
enum class Needs {
  graph,  ///< all
  ic,     ///< those with an information content
  genes,  ///< those with a gene at or below them
};

struct TermMeasureRow {
  Measure id;
  std::string_view name;
  std::variant<terms::Factory*, terms::StoredFactory*> make;
  Needs needs;
  std::string_view range;
  std::string_view summary;
  std::string_view citation;
};

/// Combines the scores of two sets' members.
using CombinerFactory = std::unique_ptr<SetMeasure>(const TermMeasure&);
/// Looks at the terms themselves, and takes no term measure.
struct GraphFactory {
  std::unique_ptr<SetMeasure> (*make)(const Branch&, const MeasureOptions&);
  Needs needs;
};
struct ByPrototypes {};

struct GeneMeasureRow {
  Combine id;
  std::string_view name;
  std::variant<CombinerFactory*, GraphFactory, ByPrototypes> make;
  std::string_view range;
  std::string_view summary;
  std::string_view citation;

  template <class Kind>
  bool is() const {
    return std::holds_alternative<Kind>(make);
  }
};

const TermMeasureRow& row_of(Measure measure);
const GeneMeasureRow& row_of(Combine combine);

}  // namespace ontosim
