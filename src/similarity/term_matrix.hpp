// Terms against terms: sets of one term, or of none where it is missing.
#pragma once

#include "similarity/scorer.hpp"
#include "similarity/term_measure.hpp"

namespace ontosim {

std::unique_ptr<SetMeasure> single_terms(const TermMeasure& measure);

}  // namespace ontosim
