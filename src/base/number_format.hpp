// Numbers as text, fast enough for matrices of hundreds of millions of cells.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "ontosim/base/table.hpp"

namespace ontosim {

/// Appends the number as its kind is written, or `missing` if it is not finite.
void append_number(std::string& out, double value, ColumnKind kind, std::string_view missing = "NA");

/// The same with every digit that the number has.
void append_in_full(std::string& out, double value, ColumnKind kind, std::string_view missing);

/// exp(log_value) with so many significant digits, however small it is.
std::string from_log(double log_value, int digits);

constexpr std::size_t kShortScoreLength = 8;

/// Writes a score in [0, 9.9] as printf's %.6f would, in kShortScoreLength characters, and returns
/// whether it was in that range. A float times a million is exact in double precision, so one rounding
/// to even gives the right digits.
inline bool write_short_score(char* out, float score) {
  static constexpr auto kTriples = [] {
    std::array<std::array<char, 4>, 1000> triples{};
    for (std::size_t i = 0; i < triples.size(); ++i) {
      triples[i] = {static_cast<char>('0' + i / 100), static_cast<char>('0' + i / 10 % 10),
                    static_cast<char>('0' + i % 10), 0};
    }
    return triples;
  }();
  if (!(score >= 0 && score <= 9.9F)) return false;
  const auto millionths = static_cast<std::uint32_t>((static_cast<double>(score) * 1e6 + 0x1p52) - 0x1p52);
  out[0] = static_cast<char>('0' + millionths / 1000000);
  out[1] = '.';
  std::memcpy(out + 2, kTriples[millionths / 1000 % 1000].data(), 4);
  std::memcpy(out + 5, kTriples[millionths % 1000].data(), 3);
  return true;
}

}  // namespace ontosim
