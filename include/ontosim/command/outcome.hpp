// The results of a request, as a front end keeps them in memory.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ontosim/base/table.hpp"
#include "ontosim/report/reports.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

struct KeptColumn {
  std::string name;
  /// Never from_log.
  ColumnKind kind = ColumnKind::text;
  /// For text: each distinct cell once, and each row's position among those. A missing cell is empty.
  std::vector<std::string> levels;
  std::vector<std::uint32_t> codes;
  std::vector<double> numbers;
};

using KeptTable = std::vector<KeptColumn>;

KeptTable keep(const Table& table);

struct Outcome {
  /// The labels of a matrix, whose scores are in the front end's memory.
  struct Labels {
    std::string corner;
    std::vector<std::string> rows;
    std::vector<std::string> columns;
  };

  std::optional<Labels> matrix;
  /// The main table is "result".
  std::map<std::string, KeptTable> tables;
  /// By format, such as "json" or "dot". "provenance" is JSON too.
  std::map<std::string, std::string> documents;
  std::optional<Report> report;
  /// What was loaded or fetched, and what scores were made with.
  std::optional<DataSet> data;
  std::optional<Similarity> similarity;

  Notes notes;
  /// Those notes that are about this call, and not about the data set or the model.
  Notes warnings;
  /// The note on how to get current annotations, if these are old. Once for a data set is enough.
  std::string advice;
};

}  // namespace ontosim
