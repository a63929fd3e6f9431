// Which cells of a matrix a job is about.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "ontosim/model/items.hpp"

namespace ontosim {

/// Two positions in one list of items, or one in the rows and one in the columns.
struct Pair {
  std::uint32_t a;
  std::uint32_t b;
  bool operator==(const Pair&) const = default;
};

/// Part `number` of `count` nearly equal runs of rows, counted from 1.
struct Shard {
  std::size_t number = 1;
  std::size_t count = 1;

  /// Reads "2/8".
  static Shard parse(const std::string& text);
  std::size_t begin(std::size_t rows) const { return rows * (number - 1) / count; }
  std::size_t end(std::size_t rows) const { return rows * number / count; }
};

}  // namespace ontosim
