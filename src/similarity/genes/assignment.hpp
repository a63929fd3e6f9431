// Genes by the best one-to-one assignment of the smaller set's terms (Froehlich, Speer and Zell 2006).
#pragma once

#include "similarity/scorer.hpp"
#include "similarity/term_measure.hpp"

namespace ontosim {

enum class AssignmentTotal { over_larger_set, sum };

std::unique_ptr<SetMeasure> optimal_assignment(const TermMeasure& measure, AssignmentTotal total);

}  // namespace ontosim
