// The term measures. similarity/catalog.cpp names and describes them.
#pragma once

#include "similarity/term_measure.hpp"

namespace ontosim::terms {

using Factory = std::unique_ptr<TermMeasure>(const Branch&, const Ontology&, const MeasureOptions&);

// subsumer.cpp
Factory resnik, resnik_raw, lin, jiang_conrath, relevance, simic;
// ancestor_sum.cpp
Factory wang;

}  // namespace ontosim::terms
