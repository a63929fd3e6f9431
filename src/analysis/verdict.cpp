#include "ontosim/analysis/verdict.hpp"

#include <fmt/format.h>

namespace ontosim {

std::string Verdict::pattern() const {
  if (kind == Kind::none) return {};
  const auto sign = [](bool plus) { return plus ? '+' : '-'; };
  if (!knows_particularity) return {sign(is_similar()), ' ', '?', ' ', '?'};
  return {sign(is_similar()), ' ', sign(is_particular[0]), ' ', sign(is_particular[1])};
}

std::string Verdict::text(const std::string& a, const std::string& b) const {
  const auto [of_a, of_b] = is_particular;
  const std::string& one = of_a ? a : b;
  switch (kind) {
    case Kind::none:
      return {};
    case Kind::borderline:
      return "borderline";
    case Kind::like_chance:
      return "no more alike than chance";
    case Kind::too_little_known:
      return "too little is known";
    case Kind::below_threshold:
      if (!knows_particularity) return "different";
      if (of_a != of_b) return fmt::format("different, and only {} is particular", one);
      return of_a ? "different, each with its own functions"
                  : "uninformative: the score is low, yet neither has much of its own";
    default:
      if (of_a != of_b) return fmt::format("similar, and {} has a particular function", one);
      if (kind == Kind::similar) return of_a ? "similar, and each has a particular function" : "similar";
      if (!knows_particularity) return "similar";
      return of_a ? "uninformative: the score is high, yet each has much of its own"
                  : "similar, and neither is particular";
  }
}

}  // namespace ontosim
