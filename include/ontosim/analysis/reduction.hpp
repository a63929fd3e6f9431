// A long list of terms made short: similar terms form a group, named by its best term.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "ontosim/analysis/enrichment.hpp"

namespace ontosim {

/// Terms with any number of columns of scores, NaN where a term has none.
struct ScoredTerms {
  std::vector<std::string> terms;
  std::vector<std::string> columns;
  Matrix<double> scores;
  /// By term; may be empty. Terms of different directions never share a group.
  std::vector<Direction> directions;

  bool has_several_directions() const {
    return std::ranges::adjacent_find(directions, std::not_equal_to{}) != directions.end();
  }
  Direction direction(std::size_t row) const {
    return directions.empty() ? Direction::none : directions[row];
  }
};

/// Each term once in each direction, with every named list's columns.
ScoredTerms side_by_side(std::span<const std::pair<std::string, ScoredTerms>> lists);

struct ReduceOptions {
  /// Groups merge while the mean similarity between their terms is at least this.
  double similarity = 0.35;
  /// By default scores are p-values, and a term's best is its smallest.
  bool larger_is_better = false;
  bool strict = false;
  /// Terms whose best score is above this stay ungrouped.
  std::optional<double> cutoff;
};

struct TermGroup {
  /// Of its best term. Ties go to the term with more genes at or below it, and then to the lower ID.
  std::string term;
  std::string name;
  std::string branch;
  /// By their numbers in the ontology, with similar ones side by side.
  std::vector<std::uint32_t> members;
  Direction direction = Direction::none;
};

struct Reduction {
  struct Row {
    /// The live term that the given ID leads to, if any.
    std::string term;
    std::string name;
    /// Empty, or why the ID was changed or left ungrouped.
    std::string status;
    std::uint32_t group = Items::kMissing;
  };

  ReduceOptions options;
  ScoredTerms given;
  /// One for each given term.
  std::vector<Row> rows;
  /// Best first.
  std::vector<TermGroup> groups;
  /// How many groups each cut from 0 to 1 would give.
  std::vector<std::pair<double, std::size_t>> response;
  std::vector<MissingItem> missing;
  Notes notes;
};

Reduction reduce_terms(const Similarity& similarity, ScoredTerms terms, const ReduceOptions& options = {},
                       const Execution& execution = {});

/// The result with only these of its rows, and the groups that they are in.
Reduction with_only(const Reduction& whole, const Model& model, std::span<const std::size_t> rows);

/// One row for each listed term of an enrichment, scored by its p-value's logarithm.
ScoredTerms scored_terms(const Enrichment& enrichment);

}  // namespace ontosim
