#include "ontosim/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"
#include "ontosim/base/error.hpp"
#include "ontosim/base/matrix.hpp"

namespace ontosim {
namespace {

std::string canonical(std::string_view word) {
  std::string result = folded(trim(word));
  std::ranges::replace(result, '_', '-');
  return result;
}

// Insertions, deletions, substitutions and swaps of neighbours (optimal string alignment).
std::size_t edit_distance(std::string_view a, std::string_view b) {
  Matrix<std::size_t> cost(a.size() + 1, b.size() + 1);
  for (std::size_t i = 0; i <= a.size(); ++i) cost(i, 0) = i;
  for (std::size_t j = 0; j <= b.size(); ++j) cost(0, j) = j;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      cost(i, j) = std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1, cost(i - 1, j - 1) + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
      }
    }
  }
  return cost(a.size(), b.size());
}

}  // namespace

std::string_view version() { return ONTOSIM_VERSION; }

std::string printable(std::string_view text) {
  std::string shown(text);
  std::ranges::replace_if(
      shown, [](unsigned char c) { return c < ' '; }, ' ');
  return shown;
}

std::string with_commas(std::size_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string counted(std::size_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::string listed(std::span<const std::string> words, std::size_t most) {
  const auto shown = words.first(std::min(most, words.size()));
  std::string text = fmt::format("{}", fmt::join(shown, ", "));
  if (words.size() > most) text += fmt::format(" and {} more", with_commas(words.size() - most));
  return text;
}

std::string suggestion(std::string_view typed, std::span<const std::string> choices) {
  const std::string word = canonical(typed);
  const std::string* nearest = nullptr;
  std::size_t least = word.size() <= 4 ? 2 : 3;
  for (const std::string& choice : choices) {
    const std::string other = canonical(choice);
    std::size_t distance = edit_distance(word, other);
    if (word.size() >= 4 && other.starts_with(word)) distance = std::min<std::size_t>(distance, 2);
    if (distance < least) {
      least = distance;
      nearest = &choice;
    }
  }
  return nearest != nullptr ? fmt::format(" Did you mean '{}'?", *nearest) : "";
}

std::size_t choose(std::string_view what, std::string_view typed, std::span<const std::string> choices) {
  auto found = std::ranges::find(choices, typed);
  if (found == choices.end()) found = std::ranges::find(choices, canonical(typed), canonical);
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  throw UsageError(fmt::format("unknown {} {}.{} Choose from: {}.", what, in_quotes(typed),
                               suggestion(typed, choices), listed(choices, 40)));
}

}  // namespace ontosim
