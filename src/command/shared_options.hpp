// The groups of options that commands share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command/measure_choices.hpp"
#include "ontosim/analysis/calibration.hpp"
#include "ontosim/analysis/reduction.hpp"
#include "ontosim/io/load.hpp"

namespace ontosim::command {

struct DataOptions {
  Sources sources;

  void declare(Options& options);
  /// Says which release it is and, for source files, what was read.
  DataSet load(Run& run) const;
};

/// Names as arguments or from a file.
class ItemOptions {
 public:
  void declare(Options& options, const std::string& noun);

  bool given() const { return !arguments_.empty() || !path_.empty(); }
  const std::string& path() const { return path_; }
  /// Other files are read with the same --column.
  const std::vector<std::string>& columns() const { return columns_; }

  std::vector<std::string> names(const DataSet& data, std::optional<ItemKind> kind, Run& run) const;
  /// The file of -i, which must then be the only source of names.
  ListSource only_source(Run& run, const std::string& label_column = {}) const;

 private:
  std::vector<std::string> arguments_;
  std::string path_;
  std::vector<std::string> columns_;
};

/// Everything that a command needs for a model.
struct ModellingOptions {
  DataOptions data;
  ModelChoices model;

  void declare(Options& options, const std::string& default_branch = {});
  Model load_model(Run& run) const { return model.model(data.load(run), run); }
};

/// The same, with a measure.
struct ScoringOptions : ModellingOptions {
  MeasureChoices measure;

  void declare(Options& options, Scored scored, const std::string& default_branch = {});
  Similarity similarity(Run& run) const;
  /// The chosen measure, and relatedness. That is in all branches, unless the user names some.
  std::pair<Similarity, Similarity> with_relatedness(Run& run) const;
  /// Every measure and combiner that was named, in each branch alone unless the user said how to combine
  /// them.
  std::vector<Similarity> candidates(Run& run) const;

 private:
  Similarity similarity_in(const Model& chosen, Run& run) const;
};

/// What `enrich` and `reduce` share for tables with statistics.
struct StatisticOptions {
  std::string direction_column;
  std::string scale;

  void declare(Options& options);
  ListSource applied_to(ListSource source) const;
};

void declare_thresholds(Options& options, std::string& thresholds);

/// What `reduce` and `enrich --reduce` share.
void declare_cut(Options& options, ReduceOptions& reduce);

/// The value of --thresholds: a file, or one or two numbers. Nothing if it is empty.
std::optional<Calibration> find_calibration(const std::string& given, const Similarity& similarity, Run& run);

/// Shows the items' notes, unless they become the error that no item, or under --strict not every item, is
/// usable.
Items checked(Items items, Run& run);

}  // namespace ontosim::command
