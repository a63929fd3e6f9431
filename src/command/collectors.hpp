// Tables and matrices on their way into a front end's memory.
#pragma once

#include <memory>
#include <vector>

#include "base/arrays.hpp"
#include "base/strings.hpp"
#include "ontosim/command/request.hpp"
#include "ontosim/io/writers.hpp"

namespace ontosim::command {

class TableCollector {
 public:
  /// Every part has the same columns, with the same labels.
  void add(const Table& rows);
  ResultTable finish();

 private:
  ResultTable table_;
  std::vector<Interner> levels_;
  /// For a column of labels: each one's level, or kNone until it is met.
  std::vector<std::vector<Index>> level_of_label_;
  std::size_t rows_ = 0;
};

ResultTable collect(const Table& table);

/// Writes bands straight into the memory that the front end gives, once the engine has accepted the job.
std::unique_ptr<MatrixWriter> matrix_collector(const MatrixLabels& labels, FrontEnd& front_end);

}  // namespace ontosim::command
