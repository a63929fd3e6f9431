// A long list of terms made short: a few terms represent all the others.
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
  /// By term: the study's genes in it, where the table gives them. May be empty.
  std::vector<std::vector<std::string>> genes;

  bool has_several_directions() const {
    return std::ranges::adjacent_find(directions, std::not_equal_to{}) != directions.end();
  }
  Direction direction(std::size_t row) const {
    return directions.empty() ? Direction::none : directions[row];
  }
};

/// Each term once in each direction, with every named list's columns.
ScoredTerms side_by_side(std::span<const std::pair<std::string, ScoredTerms>> lists);

enum class Grouping {
  /// By the study's genes in each term or, where those are not known, by its annotations beside its
  /// similarity.
  genes,
  similarity
};
const Choices& choices_of(Grouping);

struct ReduceOptions {
  OneOf<Grouping> by = Grouping::genes;
  /// By similarity, groups merge while the mean similarity between their terms is at least this.
  double similarity = 0.35;
  /// By default scores are p-values, and a term's best is its smallest.
  bool larger_is_better = false;
  bool strict = false;
  /// Terms whose best score is above this stay ungrouped.
  std::optional<double> cutoff;
};

struct TermGroup {
  /// Of its representative.
  std::string term;
  std::string name;
  std::string branch;
  /// By their numbers in the ontology, with similar ones side by side.
  std::vector<std::uint32_t> members;
  Direction direction = Direction::none;
  /// The representative's row, or Items::kMissing if that was filtered out; and in an enrichment its list.
  std::uint32_t row = 0;
  std::uint32_t list = 0;
  /// Numbers for the representative's genes, which are alike in all groups, ascending. And how many no
  /// earlier group of its list has.
  std::vector<std::uint32_t> genes;
  std::size_t new_genes = 0;
};

struct Reduction {
  struct Row {
    /// The live term that the given ID leads to, if any.
    std::string term;
    std::string name;
    /// Empty, or why the ID was changed or left ungrouped.
    std::string status;
    std::uint32_t group = Items::kMissing;
    /// Of its genes, the share that the representative has too.
    double share = NAN;
  };
  enum class Method { retesting, listed_genes, annotations, similarity };

  ReduceOptions options;
  Method method = Method::similarity;
  ScoredTerms given;
  /// One for each given term.
  std::vector<Row> rows;
  /// By list, and best first.
  std::vector<TermGroup> groups;
  /// By similarity: how many groups each cut from 0 to 1 would give.
  std::vector<std::pair<double, std::size_t>> response;
  std::vector<MissingItem> missing;
  Notes notes;
};

Reduction reduce_terms(const Similarity& similarity, ScoredTerms terms, const ReduceOptions& options = {},
                       const Execution& execution = {});

/// The result with only these of its rows, and the groups that they are in.
Reduction with_only(const Reduction& whole, const Model& model, std::span<const std::size_t> rows);

/// One row for each listed term, and each list by itself. By genes, the best term is taken, its genes are set
/// aside, and the others are tested again, for as long as one stays significant. The other terms are then
/// filed under the one that has their genes, if any has.
Reduction reduce_enrichment(const Similarity& similarity, const Enrichment& enrichment,
                            const ReduceOptions& options = {}, const Execution& execution = {});

}  // namespace ontosim
