// Where a command's results go: to standard output, to files, or into the outcome. A command offers all that
// it has, and what nobody wants is never made.
#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>

#include "command/kept.hpp"
#include "command/options.hpp"
#include "ontosim/io/writers.hpp"

namespace ontosim::command {

class Results {
 public:
  /// Files are opened before the work, so that a bad path shows at once, and appear together at commit().
  Results(const Options& options, const Request& request, FrontEnd& front_end, Outcome& outcome);

  Format format() const { return format_; }
  /// Whether the main result goes into the outcome.
  bool is_kept() const { return main_ == nullptr; }
  bool has_path() const { return !destinations_.path.empty(); }
  bool is_wanted(std::string_view part) const;
  bool wants_report() const;
  /// Whether the user named a file for a further part.
  bool writes(const std::string& part) const { return further_.contains(part); }

  /// Comes before anything is offered.
  void record(Provenance provenance);
  const Provenance& provenance() const { return provenance_; }

  /// The main result. Of its forms, documents are offered first.
  void document(Format format, const std::function<std::string()>& make);
  void table(const std::string& name, const Table& table);
  /// A table that arrives in parts, from any thread, until commit().
  std::function<void(const Table&)> rows(const std::string& name);
  /// A matrix that arrives in bands, until commit().
  BandSink& matrix(const MatrixLabels& labels);
  Output& main_file() { return *main_; }

  void further_table(const std::string& part, const std::function<Table()>& make);
  void further_text(const std::string& part, const std::function<std::string()>& make);
  void report(const std::function<Report()>& make);

  void commit();

 private:
  Output& open(const std::string& path);
  Output& begin_main(bool streaming);

  const Destinations& destinations_;
  const Request& request_;
  FrontEnd& front_end_;
  Outcome& outcome_;
  Format format_ = Format::text;
  Provenance provenance_;

  std::vector<std::string> taken_;
  std::list<Output> outputs_;
  Output* main_ = nullptr;
  bool main_begun_ = false;
  Output* page_ = nullptr;
  std::map<std::string, Output*> further_;

  std::unique_ptr<MatrixWriter> matrix_;
  std::optional<TableWriter> written_rows_;
  std::optional<TableKeeper> kept_rows_;
};

}  // namespace ontosim::command
