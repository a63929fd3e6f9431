// The commands, as every front end runs them. Their options, defaults and checks exist only behind this.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ontosim/analysis/calibration.hpp"
#include "ontosim/command/help.hpp"
#include "ontosim/command/result.hpp"
#include "ontosim/io/data_sets.hpp"
#include "ontosim/io/fetch.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

/// An option's value as a user types it. It may be a number, or a list with commas between its parts.
struct Typed {
  std::string text;
};

struct Weight {
  std::string name;
  double value;
};

/// A plain string is one value, and is never split. A table stands in place of a file.
using OptionValue = std::variant<bool, std::uint64_t, double, std::string, Typed, Weight,
                                 std::shared_ptr<const MemoryTable>, Calibration>;

struct Request {
  struct Option {
    std::string keyword;
    OptionValue value;
    /// Whether a command without this option skips it.
    bool is_default = false;
  };

  std::string command;
  /// An option with several values stands once for each.
  std::vector<Option> options;

  /// A table without a name gets one for messages, such as <universe>.
  void add_table(const std::string& keyword, MemoryTable table, bool is_default = false);
};

/// The caller's memory for a matrix.
struct MatrixMemory {
  enum class Layout {
    by_row,
    by_column,
    /// 1 - similarity above the diagonal, row by row: SciPy's condensed form, and R's dist.
    distances,
    /// No score is computed, as when shards of the matrix are to follow.
    labels_only
  };

  std::variant<float*, double*> values;
  /// What a double holds for a missing score.
  double missing = NAN;
};

/// Its members are only called on the thread that runs the request.
class FrontEnd {
 public:
  virtual ~FrontEnd() = default;

  virtual Wording wording() const { return {}; }
  virtual Folders folders() const = 0;
  /// Each note once, soon after it arises. The result has them all too.
  virtual void note(const Note& /*note*/) {}
  /// As Execution::progress. A quiet run still calls it, so that it can be stopped.
  virtual bool progress(std::string_view /*stage*/, double /*done*/) { return true; }
  virtual void be_quiet() {}
  virtual Reply download(const Download& download) = 0;
  /// Called before anything goes to standard output. `streaming` means that progress would follow.
  virtual void before_printing(bool /*streaming*/) {}
  /// Runs a step that makes or renames files. It returns the path of an unfinished one, if any.
  virtual void change_files(const std::function<std::string()>& step) { step(); }

  /// How a matrix lies in memory. Without a layout, the main result is printed.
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
Result run(const Request& request, FrontEnd& front_end, const Workspace* workspace = nullptr);

/// The model that a request's options choose, in all branches unless they name some. Its command is only for
/// messages.
Model model_for(const Request& request, FrontEnd& front_end, const Workspace& workspace);
/// The same for a measure between genes.
Similarity similarity_for(const Request& request, FrontEnd& front_end, const Workspace& workspace);
/// A UsageError unless each option is one of some command, with a value that it takes. For a model's
/// defaults.
void check_defaults(const Request& request, FrontEnd& front_end, const Workspace& workspace);

}  // namespace ontosim
