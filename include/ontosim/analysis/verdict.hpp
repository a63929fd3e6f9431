// Whether two genes count as similar: against random pairs that are annotated as deeply, or by thresholds.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace ontosim {

/// The p-values up to which a pair is similar, and borderline.
constexpr double kSimilarLevel = 0.02;
constexpr double kBorderlineLevel = 0.05;

struct Verdict {
  enum class Kind : std::uint8_t {
    none,
    // Against random pairs.
    similar,
    borderline,
    like_chance,
    too_little_known,
    // By the rule of Bettembourg, Diot and Dameron.
    above_threshold,
    below_threshold
  };

  Kind kind = Kind::none;
  /// Whether each side is particular. It is unknown without both particularities, or their threshold.
  std::array<bool, 2> is_particular{};
  bool knows_particularity = false;

  bool is_similar() const { return kind == Kind::similar || kind == Kind::above_threshold; }
  /// Three signs, such as "+ - +": similar, A is particular, B is particular. The last two may be "?".
  std::string pattern() const;
  /// In plain words, which start with "similar" only if it is. Both are empty for Kind::none.
  std::string text(const std::string& a, const std::string& b) const;
};

}  // namespace ontosim
