#include "base/strings.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <utility>

namespace ontosim {

std::string folded(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), fold);
  return result;
}

int compare_folded(std::string_view a, std::string_view b) {
  const std::size_t shared = std::min(a.size(), b.size());
  for (std::size_t i = 0; i < shared; ++i) {
    if (a[i] == b[i]) continue;
    const int difference = static_cast<unsigned char>(fold(a[i])) - static_cast<unsigned char>(fold(b[i]));
    if (difference != 0) return difference;
  }
  return static_cast<int>(a.size() > shared) - static_cast<int>(b.size() > shared);
}

std::string_view strip_spaces(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
  const auto blank = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  while (!text.empty()) {
    if (blank(text.front())) {
      text.remove_prefix(1);
    } else if (blank(text.back())) {
      text.remove_suffix(1);
    } else if (text.starts_with(kNoBreakSpace)) {
      text.remove_prefix(kNoBreakSpace.size());
    } else if (text.ends_with(kNoBreakSpace)) {
      text.remove_suffix(kNoBreakSpace.size());
    } else {
      break;
    }
  }
  return text;
}

bool has_small_letter(std::string_view text) {
  return std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
}

bool all_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

bool means_missing(std::string_view cell) {
  constexpr std::array<std::string_view, 16> kWords{
      "na", "n/a",  "nan",      "null",    "none",    "<na>",  "-",     "--",
      ".",  "#n/a", "---na---", "#value!", "#div/0!", "#num!", "#ref!", "#name?"};
  return std::ranges::any_of(kWords, [&](std::string_view word) { return equal_folded(cell, word); });
}

void split(std::string_view text, char separator, std::vector<std::string_view>& fields) {
  fields.clear();
  const char* start = text.data();
  const char* next = start;
  const char* end = start + text.size();
  const auto cut = [&](const char* at) {
    fields.emplace_back(start, at);
    start = at + 1;
  };
  // Fields are short, so testing eight bytes at once beats a call of memchr for each (Warren, Hacker's
  // Delight, 6-1). The hits of 64 bytes are gathered first, as a branch for each word would often miss.
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  constexpr std::uint64_t kLow = 0x7F * kOnes;
  constexpr std::uint64_t kGather = 0x0002040810204081;
  while (end - next >= 8) {
    const char* block = next;
    std::uint64_t hits = 0;
    for (std::uint64_t word = 0; end - next >= 8 && next - block < 64; next += 8) {
      std::memcpy(&word, next, sizeof word);
      word ^= kOnes * static_cast<unsigned char>(separator);
      hits |= (~(((word & kLow) + kLow) | word | kLow) * kGather >> 56) << (next - block);
    }
    for (; hits != 0; hits &= hits - 1) cut(block + std::countr_zero(hits));
  }
  for (; next != end; ++next) {
    if (*next == separator) cut(next);
  }
  fields.emplace_back(start, end);
}

std::vector<std::string_view> split_list(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  split(text, separator, parts);
  std::ranges::transform(parts, parts.begin(), trim);
  std::erase(parts, std::string_view{});
  return parts;
}

bool is_among(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    const std::size_t end = std::min(words.find(' '), words.size());
    if (end > 0 && words.substr(0, end) == word) return true;
    words.remove_prefix(std::min(end + 1, words.size()));
  }
  return false;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  return "'" + printable(text.substr(0, kLongest)) + (text.size() > kLongest ? "...'" : "'");
}

std::string_view TextStore::keep(std::string_view text) {
  if (text.empty()) return {};
  auto* copy = static_cast<char*>(memory_->allocate(text.size(), 1));
  return {copy, text.copy(copy, text.size())};
}

Interner::Sorted Interner::sorted() const {
  Sorted sorted{strings_, {}};
  std::ranges::sort(sorted.texts);
  for (const std::string& text : strings_)
    sorted.numbers.push_back(
        static_cast<std::uint32_t>(std::ranges::lower_bound(sorted.texts, text) - sorted.texts.begin()));
  return sorted;
}

std::uint32_t Interner::operator()(std::string_view text) {
  if (const auto found = numbers_.find(text); found != numbers_.end()) return found->second;
  const auto number = static_cast<std::uint32_t>(strings_.size());
  strings_.emplace_back(text);
  numbers_.emplace(text, number);
  return number;
}

}  // namespace ontosim
