// What a term measure must provide. The engine asks for panels: a panel holds the
// similarity of up to kLanes terms (the lanes) to every term that the job needs (the rows).
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "model/branch.hpp"
#include "ontosim/similarity/measure.hpp"
#include "similarity/simd.hpp"

namespace ontosim {

/// A measure made ready for one list of rows.
class Panels {
 public:
  virtual ~Panels() = default;
  /// How many rows of memory fill() needs. Those beyond the job's rows are its scratch.
  virtual std::size_t height() const = 0;
  /// Sets panel[row * kLanes + lane]. Lanes beyond the given ones get some finite value. A score must not
  /// depend on the other lanes or rows, nor on which of the two terms is the lane. Safe from several threads.
  virtual void fill(std::span<const Node> lanes, float* panel) const = 0;
};

class TermMeasure {
 public:
  virtual ~TermMeasure() = default;
  /// `rows` ascend. They and all lanes are terms that the measure can score.
  virtual std::unique_ptr<Panels> panels(std::vector<Node> rows) const = 0;
  /// An upper bound on the memory that a panel of so many rows takes while it is filled.
  virtual std::size_t panel_bytes(std::size_t rows) const = 0;
  /// One pair's score without a panel, if the measure has a quicker way. It has the same bits as the panel's
  /// cell.
  virtual std::optional<float> pair(Node /*a*/, Node /*b*/) const { return std::nullopt; }
};

/// The terms that some sets use, and those sets as positions among the terms.
struct UsedTerms {
  std::vector<Node> terms;
  Lists<Index> sets;

  UsedTerms() = default;
  UsedTerms(const Lists<Node>& all, Range range);
};

/// The distinct terms of some sets, ascending.
std::vector<Node> terms_of(const Lists<Node>& sets, Range range);

}  // namespace ontosim
