// Combiners over scores that are computed for a whole job at once: those of a diffusion kernel, or those of
// genes when sets of genes are compared as genes are by their terms.
#pragma once

#include <functional>

#include "similarity/scorer.hpp"
#include "similarity/term_measure.hpp"

namespace ontosim {

/// The symmetric matrix of some ascending members.
using ScoreAll = std::function<Matrix<float>(std::span<const Index> members, const Execution&)>;
using MakeCombiner = std::function<std::unique_ptr<SetMeasure>(const TermMeasure&)>;

std::unique_ptr<SetMeasure> over_stored_scores(ScoreAll score_all, MakeCombiner combiner);

}  // namespace ontosim
