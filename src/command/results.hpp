// Where a command's results go: to standard output, to files, or into memory. A command offers all that
// it has, and what nobody wants is never made.
#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>

#include "command/collectors.hpp"
#include "command/options.hpp"
#include "ontosim/io/writers.hpp"
#include "ontosim/tabulate/tables.hpp"

namespace ontosim::command {

class Results {
 public:
  using MakeDocument = std::function<std::string(const Provenance&)>;
  using MakeReport = std::function<Report(const Provenance&, const RowChoice&, const Execution&)>;

  /// Files are opened before the work, so that a bad path shows at once, and appear together at commit().
  Results(const Options& options, FrontEnd& front_end, const Execution& execution, Result& result);

  Format format() const { return format_; }
  /// Whether the main result stays in memory, and is not written.
  bool is_in_memory() const { return main_ == nullptr; }
  bool has_path() const { return !destinations_.path.empty(); }
  bool writes_report() const { return page_ != nullptr || !destinations_.plots.empty(); }
  /// Whether the user named a file for an auxiliary part.
  bool writes(const std::string& part) const { return auxiliary_.contains(part); }
  const Provenance& provenance() const { return result_.provenance; }

  /// Hands a value to the result. The functions that make its parts outlive the run, so they may refer only
  /// to such values.
  template <class T>
  const T& own(T value) {
    const auto owned = std::make_shared<const T>(std::move(value));
    result_.owned_.push_back(owned);
    return *owned;
  }

  /// The main result. Of its forms, documents are offered first. Without a JSON document, the table is that.
  void document(Format format, MakeDocument make);
  void table(const std::string& name, const Table& table);
  /// A table that views values which the result does not own, and so has no JSON later.
  void passing_table(const std::string& name, const Table& table);
  /// A table that arrives in parts, from any thread, until commit().
  std::function<void(const Table&)> rows(const std::string& name);
  /// A matrix that arrives in bands, until commit(). Null if only its labels are wanted.
  BandSink* matrix(const MatrixLabels& labels);
  Output& main_file() { return begin_main(false); }

  void auxiliary_table(const std::string& part, std::function<Table()> make);
  void auxiliary_document(const std::string& part, MakeDocument make);
  void report(MakeReport make);
  /// The report of scores that streamed past, which must be written now or never.
  void write_report(const Report& report);

  void commit();

 private:
  Output& open(const std::string& path);
  Output& begin_main(bool streaming);

  const Destinations& destinations_;
  FrontEnd& front_end_;
  const Execution& execution_;
  Result& result_;
  Format format_ = Format::text;
  /// The paths that the run reads or writes.
  std::vector<std::string> taken_;
  std::list<Output> outputs_;
  Output* main_ = nullptr;
  bool main_begun_ = false;
  Output* page_ = nullptr;
  std::map<std::string, Output*> auxiliary_;
  std::unique_ptr<MatrixWriter> matrix_;
  std::optional<TableWriter> written_rows_;
  std::optional<TableCollector> collected_rows_;
};

}  // namespace ontosim::command
