// Brings each term's scores to the listed pairs that need them, without any gene x gene square.
#pragma once

#include <functional>

#include "base/buffer.hpp"
#include "similarity/scorer.hpp"
#include "similarity/term_measure.hpp"

namespace ontosim {

/// The sets that some pairs name, with all others emptied.
UsedTerms paired_sets(const Lists<Node>& sets, std::span<const Pair> pairs);

/// Cuts pairs into runs whose bytes(pair) add up to at most `memory`, or that hold one pair.
std::vector<Range> runs_within(std::span<const Pair> pairs, std::size_t memory,
                               const std::function<std::size_t(Pair)>& bytes);

/// Sets one line per lane to that term's scores with the panels' `rows` rows.
void fill_lines(const Panels& panels, std::span<const Node> lanes, std::size_t rows, Buffer& panel,
                float* lines);

/// Calls visit(set, i, scores) for the i-th term of every set, from several threads. `scores` holds that
/// term's similarity to each of used.terms.
void for_each_term_row(const TermMeasure& measure, const UsedTerms& used, const Execution& execution,
                       const std::function<void(Index set, Index i, const float* scores)>& visit);

}  // namespace ontosim
