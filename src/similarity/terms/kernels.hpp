// Diffusion kernels on the term graph (Lerman and Shakhnovich 2007). A score needs both terms' own entries,
// and so a column for every term of the job: the job's scores are computed together and stored.
#pragma once

#include "ontosim/similarity/measure.hpp"
#include "similarity/stored_scores.hpp"

namespace ontosim::terms {

using StoredFactory = ScoreAll(const Branch&, const MeasureOptions&);

StoredFactory kernel_laplacian, kernel_power, kernel_lle, kernel_exp;

}  // namespace ontosim::terms
