#include "ontosim/base/choice.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "ontosim/base/error.hpp"

namespace ontosim {

int Choices::value_of(std::string_view name) const {
  for (const auto* rows : {&all, &aliases}) {
    const auto found =
        std::ranges::find_if(*rows, [&](const Choice& row) { return equal_folded(row.name, name); });
    if (found != rows->end()) return found->value;
  }
  if (const auto mistake = mistakes.find(name); mistake != mistakes.end()) throw UsageError(mistake->second);
  return choose_row(noun, name, all).value;
}

const std::string& Choices::name_of(int value) const {
  return std::ranges::find(all, value, &Choice::value)->name;
}

std::vector<std::string> Choices::names() const { return names_of(all); }

}  // namespace ontosim
