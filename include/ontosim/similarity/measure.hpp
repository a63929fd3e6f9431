// How two terms, and two genes, are scored.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace ontosim {

struct MeasureOptions {
  /// A name from term_measures().
  std::string measure = "wang";
  /// A name from gene_measures().
  std::string combine = "bma";
  /// Wang's edge weights by relation, each in (0, 1]. Otherwise is_a weighs 0.8 and the rest 0.6.
  std::map<std::string, double> weights;
  /// What particularity weighs terms by: "sv", Wang's semantic value, or "ic". Empty means sv for wang, else
  /// ic.
  std::string informativeness;
};

struct MeasureInfo {
  std::string name;
  std::string summary;
  std::string range;
  std::string needs;
  std::string citation;
};

std::vector<MeasureInfo> term_measures();
std::vector<MeasureInfo> gene_measures();

/// `base` with each of the measures and each of the combiners. An empty list keeps its own; "all" is every
/// one.
std::vector<MeasureOptions> measure_variants(const MeasureOptions& base, std::vector<std::string> measures,
                                             std::vector<std::string> combiners);

}  // namespace ontosim
