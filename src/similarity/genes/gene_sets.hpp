// Sets of genes, compared by a combiner over their genes' similarities as genes are over their terms'.
#pragma once

#include <functional>

#include "similarity/scorer.hpp"
#include "similarity/term_measure.hpp"

namespace ontosim {

using MakeCombiner = std::function<std::unique_ptr<SetMeasure>(const TermMeasure&)>;
using TermsOfGenes = std::function<Lists<Node>(std::span<const Index> genes)>;

/// Its sets hold gene numbers.
std::unique_ptr<SetMeasure> gene_sets(const SetMeasure& of_genes, TermsOfGenes terms_of_genes,
                                      MakeCombiner combiner);

}  // namespace ontosim
