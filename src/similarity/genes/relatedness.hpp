// Relatedness within one branch. docs/relatedness.md has the formula and its reasons.
#pragma once

#include "model/branch.hpp"
#include "similarity/genes/shared_ancestors.hpp"

namespace ontosim {

/// With `rows_are_queries`, the form for a few observed terms against whole genes or diseases.
TermWeighting relatedness_weighting(const Branch& branch, bool rows_are_queries);

}  // namespace ontosim
