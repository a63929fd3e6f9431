// A command, and what it is given to run with.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "command/options.hpp"
#include "command/results.hpp"
#include "ontosim/io/lists.hpp"

namespace ontosim::command {

/// The options that every command has.
struct RunOptions {
  std::optional<std::uint64_t> threads;
  Size memory{Execution{}.memory};
  std::uint64_t seed = 1;
  bool strict = false;
  bool quiet = false;
  /// Only for the commands that read tables.
  FileOptions file;
  std::vector<std::string> skip_rows;

  void declare(Options& options);
};

class Run {
 public:
  Run(std::string command, const Options& given, const RunOptions& running, FrontEnd& caller,
      const Workspace* loaded);

  const Options& options;
  FrontEnd& front_end;
  const Workspace* workspace;
  Execution execution;
  std::uint64_t seed;
  bool strict;
  FileOptions file;
  /// Set with the model.
  bool namesakes = false;
  Result result;
  Results results;

  /// For readers to add to. The user is shown them with the next note, progress or result.
  Notes& notes() { return unshown_; }
  void note(Note note);
  void note(const Notes& notes);
  /// Shows each new note once, and puts it in the result.
  void show_notes();
  /// Says which release this is and, if it is old, how to get a current one.
  void describe_release(const Release& release);

  /// A UsageError if any of these options was given: "OPTION `reason`. Leave it out."
  template <class... Arguments>
  void refuse(const std::vector<const char*>& keywords, MessageFormat<Arguments...> reason,
              const Arguments&... arguments) const {
    for (const char* keyword : keywords) {
      if (options.is_given(keyword))
        throw UsageError(message("{} {}. Leave it out.", option(keyword), message(reason, arguments...)));
    }
  }

  /// Whether a table in memory has this name.
  bool is_in_memory(const std::string& path) const {
    return table_named(path, options.memory_tables()) != nullptr;
  }
  /// A file, or the table in memory of that name.
  ListSource source(const std::string& path) const;
  /// The same for the main input, to which the options on columns and rows apply.
  ListSource source(const std::string& path, std::vector<std::string> columns, std::string label_column = {});

  /// Starts the results. `own` are the command's own options.
  void record(const Settings& own);
  void record(const DataSet& data, const Settings& own);
  void record(const Model& model, const Settings& own);
  void record(const Similarity& similarity, const Settings& own);

 private:
  bool progress(std::string_view stage, double done);

  std::vector<std::string> skip_rows_;
  Notes unshown_;
  bool has_read_table_ = false;
  bool has_read_labels_ = false;
};

class Command {
 public:
  virtual ~Command() = default;
  virtual CommandHelp help() const = 0;
  virtual void declare(Options& options) = 0;
  /// A UsageError for options that contradict each other, before any file is touched.
  virtual void check() const {}
  virtual void run(Run& run) = 0;
};

using Factory = std::unique_ptr<Command>();

Factory genes_command, terms_command, threshold_command, compare_command, coherence_command, cluster_command,
    enrich_command, reduce_command, embed_command, info_command, graph_command, ic_command, measures_command,
    inspect_command, index_command, fetch_command, data_command, search_command, slim_command, rank_command;

}  // namespace ontosim::command
