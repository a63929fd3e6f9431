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
  /// Empty where there is nothing to judge it by.
  std::optional<bool> is_particular;
  /// Each of its terms, or genes, with the best match on the other side; best first.
  std::vector<Match> matches;
  /// Most informative first.
  std::vector<ParticularTerm> particular_terms;
  /// What sentences call it: the symbol or name of a gene that was given by ID, or else the label.
  std::string caption;
};

/// A term that carries the relatedness of the two sides.
struct SharedTerm {
  Named term;
  std::string branch;
  /// Of the relatedness: what the term itself carries, and what all shared terms of its branch do.
  double share;
  double branch_share;
};

struct CompareOptions {
  /// With it, the verdict follows its thresholds. Otherwise it rests on random pairs that are annotated as
  /// deeply.
  std::optional<Calibration> calibration;
  /// Under a calibration, whether to give a p-value too.
  bool p_value = false;
  std::uint64_t seed = 1;
  bool strict = false;
  /// By default, that in the branches of the similarity's model.
  std::optional<Similarity> relatedness;
  /// Whether the p-value and the verdict rest on the similarity, as they do under a calibration.
  bool judges_similarity = false;
};

struct Comparison {
  /// NaN if only relatedness has a branch in which both sides have terms.
  float similarity = NAN;
  std::array<ComparedSide, 2> sides;
  /// Whether the matches are the optimal assignment, in which some have no partner and no score.
  bool assigned = false;
  std::string pattern;
  std::string verdict;
  /// Its share of random pairs is that among pairs that are annotated as deeply as these.
  std::optional<Calibration> calibration;
  double p_value = NAN;
  float relatedness = NAN;
  std::vector<std::string> relatedness_branches;
  /// Whether the p-value and the verdict rest on the similarity, and not on relatedness.
  bool judges_similarity = false;
  /// The branch that carries the most first, and within it the term that does.
  std::vector<SharedTerm> shared_terms;
  std::vector<MissingItem> missing;
  Notes notes;

  /// One plain sentence.
  std::string what_they_share() const;
};

/// Each side is a label with one gene, several genes, or terms.
Comparison compare(const Similarity& similarity, const Group& a, const Group& b,
                   const CompareOptions& options = {}, const Execution& execution = {});

}  // namespace ontosim
