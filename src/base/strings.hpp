// Operations on ASCII identifiers and fields.
#pragma once

#include <tsl/robin_map.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <memory_resource>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/checksum.hpp"
#include "base/message.hpp"
#include "ontosim/base/choice.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {

constexpr char fold(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_alphanumeric(char c) { return is_digit(c) || (fold(c) >= 'a' && fold(c) <= 'z'); }
std::string folded(std::string_view text);
/// Negative, zero or positive, ignoring letter case.
int compare_folded(std::string_view a, std::string_view b);
inline bool equal_folded(std::string_view a, std::string_view b) {
  return a.size() == b.size() && compare_folded(a, b) == 0;
}

/// Strips white space, the no-break space of pasted text included.
std::string_view strip_spaces(std::string_view text);
/// The same, without a call for the usual cell.
inline std::string_view trim(std::string_view text) {
  const auto is_plain = [](char c) { return c > ' ' && c <= '~'; };
  return text.empty() || (is_plain(text.front()) && is_plain(text.back())) ? text : strip_spaces(text);
}
bool has_small_letter(std::string_view text);
bool all_digits(std::string_view text);
/// A finite number that fills the whole text.
std::optional<double> parse_number(std::string_view text);

bool means_missing(std::string_view cell);
/// Whether a cell is empty or says that there is nothing, as NA, NaN, null, "-" and #N/A do.
inline bool is_missing_word(std::string_view cell) {
  return cell.empty() ||
         ((!is_alphanumeric(cell.front()) || fold(cell.front()) == 'n') && means_missing(cell));
}

/// Replaces `fields` with the parts of `text`, empty ones included.
void split(std::string_view text, char separator, std::vector<std::string_view>& fields);
/// The trimmed parts that are not empty.
std::vector<std::string_view> split_list(std::string_view text, char separator);

inline std::string with_commas_between(std::span<const std::string> words) {
  return fmt::format("{}", fmt::join(words, ","));
}
/// Whether the word is one of those that spaces separate.
bool is_among(std::string_view word, std::string_view words);

/// The user's text in quotes, cut short and made safe for a terminal.
std::string in_quotes(std::string_view text);

/// The `name` of each row of a table of definitions.
template <class Rows>
std::vector<std::string> names_of(const Rows& rows) {
  std::vector<std::string> names;
  names.reserve(std::size(rows));
  for (const auto& row : rows) names.emplace_back(row.name);
  return names;
}

/// The row whose `name` the user typed; see choose().
template <class Rows>
const auto& choose_row(std::string_view what, std::string_view typed, const Rows& rows) {
  return rows[choose(what, typed, names_of(rows))];
}

/// The rows of a table of definitions, each with an `id`, a `name` and a `summary`.
template <class Rows>
Choices choices_in(std::string noun, const Rows& rows) {
  Choices choices{std::move(noun)};
  for (const auto& row : rows) choices.all.push_back(choice(row.id, row.name, row.summary));
  return choices;
}

template <class Rows, class Enum>
const auto& row_with_id(Enum id, const Rows& rows) {
  return *std::ranges::find_if(rows, [id](const auto& row) { return row.id == id; });
}

struct StringHash {
  using is_transparent = void;
  std::size_t operator()(std::string_view text) const { return checksum_of(text); }
};

/// A flat hash map that can be searched by string_view. Its entries move as it grows.
template <class Value, class Key = std::string>
using StringMap =
    tsl::robin_map<Key, Value, StringHash, std::equal_to<>, std::allocator<std::pair<Key, Value>>, true>;
/// The same for keys whose text lives elsewhere.
template <class Value>
using ViewMap = StringMap<Value, std::string_view>;

/// Holds many short texts without an allocation for each. They stay where they are when it is moved.
class TextStore {
 public:
  std::string_view keep(std::string_view text);

 private:
  std::unique_ptr<std::pmr::monotonic_buffer_resource> memory_ =
      std::make_unique<std::pmr::monotonic_buffer_resource>();
};

/// Numbers distinct strings in the order in which they first appear.
class Interner {
 public:
  std::uint32_t operator()(std::string_view text);
  const std::vector<std::string>& strings() const { return strings_; }

  struct Sorted {
    std::vector<std::string> texts;
    /// By a string's number: its place among `texts`.
    std::vector<std::uint32_t> numbers;
  };
  Sorted sorted() const;

 private:
  StringMap<std::uint32_t> numbers_;
  std::vector<std::string> strings_;
};

}  // namespace ontosim
