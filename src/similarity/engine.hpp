// Runs a scorer within a memory cap and streams its bands to a sink.
#pragma once

#include "ontosim/similarity/similarity.hpp"
#include "similarity/scorer.hpp"

namespace ontosim {

/// The scorer numbers its rows from 0; the sink sees them as `rows`. `execution.memory` is what is left
/// for the engine itself. In a `square`, the rows are the columns.
void run_engine(Scorer& scorer, Range rows, std::size_t columns, bool square, BandSink& sink,
                const Execution& execution);

/// A whole matrix in memory, which counts against the cap.
Matrix<float> score_matrix(const SetMeasure& measure, const Lists<Node>& rows, const Lists<Node>& columns,
                           const Execution& execution);

/// Copies a matrix into memory.
class MatrixSink final : public BandSink {
 public:
  explicit MatrixSink(MatrixView<float> out) : out_(out) {}
  void take(const Band& band, unsigned worker) override;

 private:
  MatrixView<float> out_;
};

}  // namespace ontosim
