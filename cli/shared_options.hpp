// The groups of options that commands share.
#pragma once

#include <initializer_list>
#include <list>

#include "command.hpp"
#include "ontosim/io/lists.hpp"
#include "ontosim/io/load.hpp"
#include "ontosim/io/output.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim::cli {

class RunOptions {
 public:
  void declare(Options& options);
  /// Applies --quiet, and connects progress and Ctrl-C.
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

  Sources sources;
};

class ModelChoices {
 public:
  /// An empty `default_branch` leaves it to the library.
  void declare(Options& options, const std::string& default_branch = {});
  ModelOptions options() const;

 private:
  std::string default_branch_;
  ModelOptions model_;
  std::vector<std::string> relations_;
};

enum class MeasureCount { one, several };

class MeasureChoices {
 public:
  void declare(Options& options, ItemKind kind, MeasureCount count);
  /// Every measure that was named, with every combiner.
  std::vector<MeasureOptions> options() const;

 private:
  MeasureOptions measure_;
  std::vector<std::string> measures_;
  std::vector<std::string> combiners_;
  std::vector<std::string> weights_;
};

/// Names as arguments or from a file.
class ItemOptions {
 public:
  void declare(Options& options, const std::string& noun);
  bool given() const { return !arguments_.empty() || !path_.empty(); }
  std::vector<std::string> names(const DataSet& data, std::optional<ItemKind> kind, Console& console) const;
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
  void protect(const Sources& sources, std::initializer_list<std::string> inputs);
  Output& open(Console& console, Writing writing);
  Output& open_another(const std::string& path);
  void commit();

 private:
  std::vector<Format> formats_;
  std::string path_;
  std::string format_;
  std::vector<std::string> taken_;
  std::list<Output> outputs_;
};

/// Everything that a command needs to score with.
struct ScoringOptions {
  DataOptions data;
  ModelChoices model;
  MeasureChoices measure;
  RunOptions run;

  void declare(Options& options, ItemKind kind, MeasureCount count = MeasureCount::one);
  Similarity similarity(Console& console, const Execution& execution) const;
  /// Every measure and combiner that was named, in every branch.
  std::vector<Similarity> contenders(Console& console, const Execution& execution) const;
  /// `own` are the command's own options.
  Provenance provenance(const std::string& command, const std::optional<Similarity>& similarity,
                        const Console& console, const Settings& own) const;
};

/// The format of an extra table: by its extension, or else TSV.
Format table_format(const std::string& path);

/// Shows the items' notes, unless they become the error that no item, or under --strict not every item, is
/// usable.
void check_items(const Items& items, bool strict, Console& console);

/// The names of some choices, for the help.
template <class Choices>
std::string names_in(const Choices& choices) {
  std::string names;
  for (const auto& choice : choices) names += (names.empty() ? "" : ", ") + choice.name;
  return names;
}

}  // namespace ontosim::cli
