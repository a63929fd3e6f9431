// Two genes or sets side by side: how alike they are, what each has of its own, and why.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ontosim/analysis/calibration.hpp"

namespace ontosim {

/// A term, or a gene of a set.
struct Named {
  std::string id;
  std::string name;
};

struct Match {
  Named own;
  Named other;
  float score;
  /// The two terms' minimum subsumer; empty for genes, and for terms under different roots.
  Named subsumer;
  double subsumer_ic = NAN;
};

struct ParticularTerm {
  Named term;
  /// What it adds to the side's own information.
  double information;
};

struct ComparedSide {
  std::string label;
  ItemKind kind = ItemKind::gene;
  /// The share of this side's information that the other lacks.
  float particularity = NAN;
  /// Each of its terms, or genes, with the best match on the other side; best first.
  std::vector<Match> matches;
  /// Most informative first.
  std::vector<ParticularTerm> particular_terms;
};

struct CompareOptions {
  std::optional<Calibration> calibration;
  /// For two single genes; see pair_p_values().
  bool p_value = false;
  std::uint64_t seed = 1;
  bool strict = false;
};

struct Comparison {
  float similarity = NAN;
  std::array<ComparedSide, 2> sides;
  /// Whether the matches are the optimal assignment, in which some have no partner and no score.
  bool assigned = false;
  /// Empty without a calibration.
  std::string pattern;
  std::string verdict;
  std::optional<Calibration> calibration;
  double p_value = NAN;
  std::vector<MissingItem> missing;
  Notes notes;
};

/// Each side is a label with one gene, several genes, or terms.
Comparison compare(const Similarity& similarity, const Group& a, const Group& b,
                   const CompareOptions& options = {}, const Execution& execution = {});

/// The matches, or the particular terms, of both sides.
Table match_table(const Comparison& comparison);
Table particular_table(const Comparison& comparison);

}  // namespace ontosim
