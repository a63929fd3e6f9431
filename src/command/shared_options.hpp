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

/// Where only its genes' names are used, the age of a data set's annotations does not matter.
enum class DataUse { annotations, names };

struct DataOptions {
  Sources sources;
  std::vector<std::string> taxa;
  /// Whether these options may also be about a file that is only looked at.
  bool may_describe_other_file = false;

  void declare(Options& options);
  /// With the options that the run holds.
  Sources sources_of(const Run& run) const;
  /// Says which release it is and, for source files, what was read.
  DataSet load(Run& run, DataUse use = DataUse::annotations) const;
};

/// Names as arguments or from a file.
class ItemOptions {
 public:
  void declare(Options& options, const char* nouns);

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

  void declare(Options& options, Branches usual = Branches::main);
  Model load_model(Run& run) const { return model.model(data.load(run), run); }
};

/// The same, with a measure.
struct ScoringOptions : ModellingOptions {
  MeasureChoices measure;

  void declare(Options& options, Scored scored, Branches usual = Branches::main);
  Similarity similarity(Run& run) const;
  /// The chosen measure, and relatedness. That is in all branches, unless the user names some.
  std::pair<Similarity, Similarity> with_relatedness(Run& run) const;
  /// Every measure and combiner that was named, in each branch alone unless the user said how to combine
  /// them.
  std::vector<Similarity> candidates(Run& run) const;

 private:
  Branches needed_branches() const { return measure.has_relatedness() ? Branches::all : Branches::main; }
  Similarity similarity_in(const Model& chosen, Run& run) const;
};

void declare_thresholds(Options& options, ThresholdChoice& thresholds);
/// Nothing if no thresholds are given.
std::optional<Calibration> find_calibration(const ThresholdChoice& given, const Similarity& similarity,
                                            Run& run);

/// Shows the items' notes, unless they become the error that no item, or under --strict not every item, is
/// usable.
Items checked(Items items, Run& run);

}  // namespace ontosim::command
