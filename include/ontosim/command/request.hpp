// The commands, as every front end runs them. Their options, defaults and checks exist only behind this.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ontosim/command/outcome.hpp"
#include "ontosim/io/fetch.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

struct OptionHelp {
  enum class Kind { flag, single, repeated };

  /// As typed on the command line, such as "-o,--output". Without dashes, the arguments.
  std::string names;
  std::string value_name;
  std::string help;
  std::string section;
  Kind kind = Kind::single;
  /// Whether it names a file to read, or a held table.
  bool is_input = false;

  /// Its name in a request, such as "keep_root".
  std::string keyword() const;
};

struct CommandHelp {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;
};

std::vector<CommandHelp> commands();
std::vector<OptionHelp> options_of(const std::string& command);

struct Request {
  struct Option {
    std::string keyword;
    /// A flag takes "true" or "false"; false also sets the flag no_KEYWORD, if there is one.
    std::string value;
    /// Whether a command without this option skips it.
    bool is_default = false;
  };

  std::string command;
  std::vector<Option> options;
  MemoryTables memory_tables;
  /// Which further tables and documents to keep, such as "json", "report" or "clusters". Two of them
  /// make `genes` and `terms` stop early: "similarity" before any item, and "labels" before any score.
  std::vector<std::string> parts;
};

/// The caller's memory for a matrix.
struct MatrixMemory {
  enum class Layout {
    by_row,
    by_column,
    /// 1 - similarity above the diagonal, row by row: SciPy's condensed form, and R's dist.
    distances
  };

  std::variant<float*, double*> values;
  /// What a double holds for a missing score.
  double missing = NAN;
};

/// Its members are only called on the thread that runs the request.
class FrontEnd {
 public:
  virtual ~FrontEnd() = default;

  /// Each note once, as it arises. The outcome has them all too.
  virtual void note(const std::string& /*text*/) {}
  /// As Execution::progress. A quiet run still calls it, so that it can be stopped.
  virtual bool progress(std::string_view /*stage*/, double /*done*/) { return true; }
  virtual void be_quiet() {}
  virtual Reply download(const Download& download) = 0;
  /// What its user types to fetch an organism as the default.
  virtual std::string fetch_call(const std::string& organism) const {
    return "`ontosim fetch " + organism + " --default`";
  }

  /// Called before anything goes to standard output. `streaming` means that progress would follow.
  virtual void before_printing(bool /*streaming*/) {}
  /// Runs a step that makes or renames files. It returns the path of an unfinished one, if any.
  virtual void change_files(const std::function<std::string()>& step) { step(); }

  /// How matrices are kept. Without a layout, results are printed, and none is kept.
  virtual std::optional<MatrixMemory::Layout> layout() const { return std::nullopt; }
  virtual std::size_t bytes_per_score() const { return sizeof(float); }
  /// Memory for so many scores; it need not be initialised.
  virtual MatrixMemory allocate(std::size_t /*scores*/) { return {}; }
};

/// A data set that stays loaded between requests, with the models last made from it. Safe to share between
/// threads, and across a fork.
class Workspace {
 public:
  explicit Workspace(DataSet data);

  const DataSet& data() const { return data_; }
  Model model(const ModelOptions& options, const Execution& execution = {}) const;
  Similarity similarity(const Model& model, const MeasureOptions& options) const;

 private:
  struct Recent;
  DataSet data_;
  std::shared_ptr<Recent> recent_;
};

/// With a workspace, its data set takes the place of the options on data.
Outcome run(const Request& request, FrontEnd& front_end, const Workspace* workspace = nullptr,
            const std::string& bundled_folder = ONTOSIM_BUNDLED_FOLDER);

/// A message with its options spelt as keywords: --keep-root becomes keep_root. Commands in backticks stay.
std::string with_keywords(std::string_view message);

}  // namespace ontosim
