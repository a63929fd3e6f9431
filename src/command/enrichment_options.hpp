// The groups of options that `enrich` and `reduce` share.
#pragma once

#include "command/shared_options.hpp"

namespace ontosim::command {

/// For tables with statistics.
struct StatisticOptions {
  std::string direction_column;
  std::optional<OneOf<PValueScale>> scale;

  void declare(Options& options);
  ListSource applied_to(ListSource source) const;
};

/// How terms are grouped.
class GroupingOptions {
 public:
  void declare(Options& options);
  /// By similarity, if the user said how to measure or where to cut it.
  ReduceOptions options(const Run& run, bool has_gene_sets) const;

 private:
  std::optional<OneOf<Grouping>> by_;
  std::optional<double> cut_;
};

/// The user's gene sets, in place of the ontology.
class GeneSetOptions {
 public:
  void declare(Options& options);
  bool given() const { return !path_.empty(); }
  const std::string& path() const { return path_; }
  /// The measure on the sets, or without sets the usual one.
  Similarity similarity(const ScoringOptions& scoring, Run& run) const;

 private:
  std::string path_;
  std::string column_;
};

}  // namespace ontosim::command
