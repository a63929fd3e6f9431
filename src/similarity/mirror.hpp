// In a square, each band's tiles right of the diagonal are later bands' tiles left of it. Keeping those
// that are wanted soonest saves up to half the arithmetic, in bounded memory.
#pragma once

#include "base/arrays.hpp"
#include "base/buffer.hpp"
#include "ontosim/base/matrix.hpp"

namespace ontosim {

class Mirror {
 public:
  /// Whenever a band starts, all but the `workers` - 1 bands before it must be complete.
  Mirror(std::size_t size, unsigned workers, std::size_t memory);

  /// The columns of a band that earlier bands have left here.
  Range known(Range band) const;
  /// Fills the known columns of a band whose others are done, and keeps what later bands need from it.
  void exchange(Range band, MatrixView<float> scores) const;

 private:
  float* tile(std::size_t strip, std::size_t distance) const;

  Range all_;
  /// The distances from the diagonal, in strips, whose tiles are kept. Each has a ring of slots.
  Range distances_;
  std::vector<std::size_t> first_slot_{0};
  Buffer slots_;
};

}  // namespace ontosim
