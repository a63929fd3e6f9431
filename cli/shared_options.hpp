// The groups of options that commands share.
#pragma once

#include <initializer_list>
#include <list>

#include "measure_choices.hpp"
#include "ontosim/io/lists.hpp"
#include "ontosim/io/load.hpp"
#include "ontosim/io/writers.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim::cli {

class RunOptions {
 public:
  void declare(Options& options);
  /// Applies --quiet, and connects progress.
  Execution start(Console& console) const;

  bool strict = false;
  std::uint64_t seed = 1;

 private:
  std::uint64_t threads_ = 0;
  std::string memory_;
  bool quiet_ = false;
};

class DataOptions {
 public:
  void declare(Options& options);
  /// Says which release it is and, for source files, what was read.
  DataSet load(Console& console, const Execution& execution) const;

  std::vector<std::string> paths() const;

  Sources sources;
};

/// Names as arguments or from a file.
class ItemOptions {
 public:
  void declare(Options& options, const std::string& noun);
  bool given() const { return !arguments_.empty() || !path_.empty(); }
  std::vector<std::string> names(const DataSet& data, std::optional<ItemKind> kind, Console& console) const;
  /// The file of -i, which must then be the only source of names.
  ListSource only_source() const;
  /// Another file, read with the same --column.
  ListSource source(const std::string& path) const { return {path, columns_}; }
  const std::string& path() const { return path_; }

 private:
  std::vector<std::string> arguments_;
  std::string path_;
  std::vector<std::string> columns_;
};

enum class Writing { as_it_goes, at_the_end };

/// The files of one run. They are opened before the work, so that a bad path shows at once, and appear
/// together after it.
class OutputOptions {
 public:
  /// The first of the formats is the default.
  void declare(Options& options, std::initializer_list<Format> formats);
  Format format() const;
  /// Refuses to overwrite any of these.
  void protect(std::vector<std::string> inputs, std::initializer_list<std::string> more);
  Output& open(Console& console, Writing writing);
  Output& open_another(const std::string& path);
  OpenBeside opener() {
    return [this](const std::string& path) -> Output& { return open_another(path); };
  }
  void commit();

 private:
  std::vector<Format> formats_;
  std::string path_;
  std::string format_;
  std::vector<std::string> taken_;
  std::list<Output> outputs_;
};

/// Everything that a command needs for a model.
struct ModellingOptions {
  DataOptions data;
  ModelChoices model;
  RunOptions run;

  void declare(Options& options, const std::string& default_branch = {});
  Model load_model(Console& console, const Execution& execution) const;
  /// The files that these options read.
  std::vector<std::string> inputs() const;
  /// `own` are the command's own options.
  Provenance provenance(const std::string& command, const std::optional<Model>& used, const Console& console,
                        const Settings& own) const;
};

/// The same, with a measure.
struct ScoringOptions : ModellingOptions {
  MeasureChoices measure;

  void declare(Options& options, Scored scored, const std::string& default_branch = {});
  Similarity similarity(Console& console, const Execution& execution) const;
  /// Every measure and combiner that was named, in each branch alone unless the user said how to combine
  /// them.
  std::vector<Similarity> contenders(Console& console, const Execution& execution) const;
  std::vector<std::string> inputs() const;
  Provenance provenance(const std::string& command, const std::optional<Similarity>& used,
                        const Console& console, const Settings& own) const;
};

/// The names in an argument, which commas may separate.
std::vector<std::string> split_names(const std::string& argument, const DataSet& data);

/// The format of an extra table: by its extension, or else TSV.
Format table_format(const std::string& path);

/// Shows the items' notes, unless they become the error that no item, or under --strict not every item, is
/// usable.
void check_items(const Items& items, bool strict, Console& console);

}  // namespace ontosim::cli
