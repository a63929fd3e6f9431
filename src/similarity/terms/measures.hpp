// The term measures. similarity/catalog.cpp names and describes them.
#pragma once

#include "similarity/term_measure.hpp"

namespace ontosim::terms {

using Factory = std::unique_ptr<TermMeasure>(const Branch&, const Ontology&, const MeasureOptions&);

// subsumer.cpp
Factory resnik, resnik_raw, lin, jiang_conrath, relevance, simic, faith;
// ancestor_sum.cpp
Factory wang, gogo, aic, gic, ancestor_jaccard;
// mean_ancestors.cpp
Factory grasm_resnik, grasm_lin, grasm_jiang_conrath, xgrasm;
// path_measures.cpp
Factory wu_palmer, rada, leacock, fussimeg;
// gene_overlap.cpp
Factory gene_jaccard, kappa;
// tcss.cpp
Factory tcss;

}  // namespace ontosim::terms
