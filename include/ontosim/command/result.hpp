// What a run returns. It owns its data, so its tables, documents and report need no file and no second run.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ontosim/base/table.hpp"
#include "ontosim/report/reports.hpp"

namespace ontosim {

namespace command {
class Results;
}

/// A column whose cells have been made.
struct ResultColumn {
  std::string name;
  /// Never from_log: such a column comes as numbers, and again as log10_NAME.
  ColumnKind kind = ColumnKind::text;
  /// For text: each distinct cell once, and each row's position among those. A missing cell is empty.
  std::vector<std::string> levels;
  std::vector<std::uint32_t> codes;
  std::vector<double> numbers;
};
using ResultTable = std::vector<ResultColumn>;

/// Some rows of a result's main table, by their positions; or without a value all.
using RowChoice = std::optional<std::vector<std::size_t>>;

class Result {
 public:
  /// The labels of a matrix, whose scores are in the front end's memory.
  struct Labels {
    std::string corner;
    std::vector<std::string> rows;
    std::vector<std::string> columns;
  };
  /// For pairs from a table in memory: the row there of each row here, and its two columns of names.
  struct InputRows {
    std::vector<std::uint32_t> rows;
    std::array<std::size_t, 2> name_columns;
  };

  /// The main result is one of these two, unless it went to a file.
  ResultTable main_table;
  std::optional<Labels> matrix;
  std::optional<InputRows> input_rows;
  /// What was loaded or fetched.
  std::optional<DataSet> data;
  Provenance provenance;
  Notes notes;
  /// Whether the user asked to be told no note.
  bool is_quiet = false;

  /// Such as "clusters". Asking for a part that a result lacks is a UsageError.
  std::vector<std::string> table_names() const;
  ResultTable table(const std::string& name) const;
  /// Such as "json", "text" or "newick".
  std::vector<std::string> document_names() const;
  std::string document(const std::string& name) const;
  bool has_report() const { return report_ != nullptr; }
  /// Only the terms of an enrichment or a reduction can be chosen.
  Report report(const RowChoice& rows = {}) const;

 private:
  friend class command::Results;

  /// The functions refer only to what is in `owned_`.
  std::vector<std::shared_ptr<const void>> owned_;
  std::map<std::string, std::function<Table()>> tables_;
  std::map<std::string, std::function<std::string(const Provenance&)>> documents_;
  std::function<Report(const Provenance&, const RowChoice&, const Execution&)> report_;
  Execution execution_;
};

/// The evidence gives no threshold. The result shows why.
class NoThreshold : public InputError {
 public:
  NoThreshold(Message why, Result diagnostics)
      : InputError(std::move(why)), result(std::make_shared<const Result>(std::move(diagnostics))) {}

  std::shared_ptr<const Result> result;
};

}  // namespace ontosim
