// The parts of the reports on enriched terms and on groups of terms.
#pragma once

#include "report/page.hpp"
#include "report/term_charts.hpp"

namespace ontosim {

/// Red for up and blue for down, as in most figures of expression.
std::string_view colour_of(Direction direction);
/// For those of the three that occur.
std::vector<Key> direction_keys(std::span<const Direction> directions);

/// The dot plots, the genes of the leading terms, and GSEA's running sums. They show the short list if there
/// is one, and else the best terms.
void add_term_figures(const Enrichment& result, const Reduction* reduction, Page& page);
/// The map of terms and the treemap; by similarity also the heat map and the response to the cut.
void add_group_figures(const Reduction& result, const Similarity& similarity, Page& page,
                       const Execution& execution);

/// Positions in the list's genes: the term's, with the largest scores first.
std::vector<std::uint32_t> strongest_genes(const Enrichment& result, const EnrichedTerm& term,
                                           std::size_t most);

std::string enrichment_methods(const Enrichment& result, const Model& model);
std::string reduction_methods(const Reduction& result, const Similarity& similarity);

}  // namespace ontosim
