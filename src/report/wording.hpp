// Sentences that summaries and pages share.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "ontosim/analysis/compare.hpp"
#include "ontosim/analysis/threshold.hpp"
#include "ontosim/tabulate/tables.hpp"

namespace ontosim {

/// Names with their values.
using Facts = std::vector<std::pair<std::string, std::string>>;

std::string score_text(double score);
std::string percent_text(double share, int decimals = 1);
/// Three significant digits, or a bound where a double cannot hold it.
std::string p_text(double p);

/// For a heat map of so many items: a sentence on its cells, if each holds several.
std::string blocks_caption(std::size_t items, const std::string& noun);

/// "wang, bma, BP".
std::string measure_label(const Similarity& similarity, ItemKind kind = ItemKind::gene);
/// How `what`, such as "Enrichment", used the data, and how terms and genes were scored.
std::string model_methods(const std::string& what, const Model& used);
std::string measure_methods(const Similarity& similarity, ItemKind kind);
/// The sentences of a methods paragraph that say how scores were made, with versions and citations.
std::string scoring_methods(const Similarity& similarity, ItemKind kind = ItemKind::gene);

std::string threshold_answer(const ThresholdResult& result);
Facts threshold_facts(const ThresholdResult& result);
std::string threshold_methods(const ThresholdResult& result);

std::string comparison_answer(const Comparison& comparison);
Facts comparison_facts(const Comparison& comparison, const Similarity& similarity);
std::string comparison_methods(const Comparison& comparison, const Similarity& similarity);

}  // namespace ontosim
