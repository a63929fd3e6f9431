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
  std::uint64_t threads = 0;
  std::string memory;
  std::uint64_t seed = 1;
  bool strict = false;
  bool quiet = false;
  /// Only for the commands that read tables.
  FileOptions file;
  std::string hidden_rows;
  std::vector<std::string> skip_rows;

  void declare(Options& options);
};

class Run {
 public:
  /// Stands for a list of notes in one call, and passes them on after it.
  class Noting {
   public:
    explicit Noting(Run& run) : run_(run) {}
    ~Noting() { run_.note(notes_); }
    Noting(const Noting&) = delete;
    Noting& operator=(const Noting&) = delete;
    operator Notes&() { return notes_; }

   private:
    Run& run_;
    Notes notes_;
  };

  Run(const Request& given, const Options& options, const RunOptions& running, FrontEnd& caller,
      const Workspace* loaded, std::string bundle);

  const Request& request;
  FrontEnd& front_end;
  const Workspace* workspace;
  std::string bundled_folder;
  Execution execution;
  std::uint64_t seed;
  bool strict;
  FileOptions file;
  /// Set with the model.
  bool namesakes = false;
  Outcome outcome;
  Results results;

  /// Shows a note once, and keeps it for the result's record.
  void note(const std::string& text);
  void note(const Notes& notes);
  Noting noting() { return Noting(*this); }
  /// The same, for what describes the data set or the model.
  void describe(const Notes& notes);
  /// Says which release this is and, if it is old, how to get a current one.
  void describe_release(const Release& release);

  /// Whether the user gave this option in this call. One that was set as a model's default does not count.
  bool is_given(std::string_view keyword) const;
  /// A UsageError if any of these options, which spaces separate, was given: "--option `reason`."
  void refuse(std::string_view keywords, std::string_view reason) const;
  /// The same for all options under the headings that start with any of these words, but for `except`.
  void refuse_sections(std::string_view starts, std::string_view reason, std::string_view except = {}) const;

  /// A file, or the held table of that name.
  ListSource source(const std::string& path) const;
  /// The same for the main input, to which the options on columns and rows apply.
  ListSource source(const std::string& path, std::vector<std::string> columns, std::string label_column = {});

  /// Starts the results. `own` are the command's own options.
  void record(const Settings& own);
  void record(const DataSet& data, const Settings& own);
  void record(const Model& model, const Settings& own);
  void record(const Similarity& similarity, const Settings& own);

 private:
  bool add_note(const std::string& text);
  void record(Provenance provenance, const Settings& own);

  const Options& options_;
  bool quiet_;
  std::vector<std::string> skip_rows_;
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
