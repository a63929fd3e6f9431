// What a gene measure must provide. It sees genes as sets of terms; an empty set scores NaN.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "base/arrays.hpp"
#include "model/graph.hpp"
#include "ontosim/base/execution.hpp"
#include "ontosim/base/matrix.hpp"
#include "ontosim/similarity/pairs.hpp"

namespace ontosim {

/// Computes one matrix. The engine cuts the rows into blocks that fit in memory, prepares each in turn,
/// and has its workers fill that block's bands: runs of kLanes rows from the block's start.
class Scorer {
 public:
  virtual ~Scorer() = default;
  /// The scratch memory of each worker.
  virtual std::size_t worker_bytes() const = 0;
  /// The memory that preparing this block takes. It grows with the block.
  virtual std::size_t block_bytes(Range /*rows*/) const { return 0; }
  /// The share of a block's time that prepare() takes, for the progress bar.
  virtual double preparing_share() const { return 0; }
  virtual void prepare(Range rows, const Execution& execution) = 0;
  /// Whether fill() is faster for skipping columns, by more than it costs to keep and transpose them.
  virtual bool gains_from_symmetry() const { return false; }
  /// May skip the `known` columns, which are whole strips of kLanes. Safe from several workers at once.
  virtual void fill(Range band, Range known, MatrixView<float> out, unsigned worker) = 0;
};

/// The base of scorers that add a step to another.
class ForwardingScorer : public Scorer {
 public:
  explicit ForwardingScorer(std::unique_ptr<Scorer> inner) : inner_(std::move(inner)) {}

  std::size_t worker_bytes() const override { return inner_->worker_bytes(); }
  std::size_t block_bytes(Range rows) const override { return inner_->block_bytes(rows); }
  double preparing_share() const override { return inner_->preparing_share(); }
  void prepare(Range rows, const Execution& execution) override { inner_->prepare(rows, execution); }
  bool gains_from_symmetry() const override { return inner_->gains_from_symmetry(); }
  void fill(Range band, Range known, MatrixView<float> out, unsigned worker) override {
    inner_->fill(band, known, out, worker);
  }

 private:
  std::unique_ptr<Scorer> inner_;
};

class SetMeasure {
 public:
  virtual ~SetMeasure() = default;
  virtual std::unique_ptr<Scorer> scorer(const Lists<Node>& rows, const Lists<Node>& columns,
                                         const Execution& execution) const = 0;
  /// The same scores as the matrix holds, without computing it.
  virtual std::vector<float> pairs(const Lists<Node>& sets, std::span<const Pair> pairs,
                                   const Execution& execution) const = 0;
};

}  // namespace ontosim
