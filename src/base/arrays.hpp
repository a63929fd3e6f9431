// Immutable flat arrays. Copies share their values, and the values may live inside a data set file.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <numeric>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "ontosim/base/error.hpp"

namespace ontosim {

using Index = std::uint32_t;
constexpr Index kNone = std::numeric_limits<Index>::max();

/// Narrows a size to an Index, or refuses data that large.
inline Index to_index(std::size_t size) {
  if (size >= kNone) throw InputError("the data hold more than 4 billion entries of one kind; split them.");
  return static_cast<Index>(size);
}

/// 0, 1, ..., count - 1.
inline std::vector<Index> indices(std::size_t count) {
  std::vector<Index> all(count);
  std::iota(all.begin(), all.end(), Index{0});
  return all;
}

/// Memory that is not cleared, for a table by node of which a small job touches few entries.
template <class T>
auto uninitialised(std::size_t count) {
  return std::make_unique_for_overwrite<T[]>(count);  // NOLINT(modernize-avoid-c-arrays)
}

template <class T>
void sort_unique(std::vector<T>& values) {
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

/// Where `value` stands among the ascending `values`, or kNone.
inline Index position_of(Index value, std::span<const Index> values) {
  const auto found = std::ranges::lower_bound(values, value);
  return found != values.end() && *found == value ? static_cast<Index>(found - values.begin()) : kNone;
}

inline double share_of(std::size_t part, std::size_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

template <class T>
class Array : public std::span<const T> {
 public:
  Array() = default;
  Array(std::span<const T> values, std::shared_ptr<const void> owner)
      : std::span<const T>(values), owner_(std::move(owner)) {}
  Array(std::vector<T> values) {
    auto owned = std::make_shared<const std::vector<T>>(std::move(values));
    *this = Array(*owned, owned);
  }

 private:
  std::shared_ptr<const void> owner_;
};

/// A list of lists in compressed sparse row form.
template <class T>
struct Lists {
  Array<Index> offsets;
  Array<T> values;

  std::size_t size() const { return offsets.empty() ? 0 : offsets.size() - 1; }
  std::span<const T> operator[](std::size_t i) const {
    return {values.data() + offsets[i], offsets[i + 1] - offsets[i]};
  }
  bool operator==(const Lists& other) const {
    return std::ranges::equal(offsets, other.offsets) && std::ranges::equal(values, other.values);
  }
};

template <class T>
class ListsBuilder {
 public:
  /// Adds to the list that is open.
  void push(const T& value) { values_.push_back(value); }
  void close() { offsets_.push_back(to_index(values_.size())); }
  /// Closes the list as a set: sorted, each value once.
  void close_set() {
    const auto first = values_.begin() + offsets_.back();
    if (values_.end() - first > 1) std::sort(first, values_.end());
    values_.erase(std::unique(first, values_.end()), values_.end());
    close();
  }
  template <class Values>
  void add(const Values& list) {
    values_.insert(values_.end(), list.begin(), list.end());
    close();
  }
  void reserve(std::size_t values) { values_.reserve(values); }
  /// How many values all lists hold.
  std::size_t values() const { return values_.size(); }

  /// A closed list, valid until the next change.
  std::span<const T> operator[](std::size_t i) const {
    return {values_.data() + offsets_[i], offsets_[i + 1] - offsets_[i]};
  }
  Lists<T> finish() { return {std::move(offsets_), std::move(values_)}; }

 private:
  std::vector<Index> offsets_{0};
  std::vector<T> values_;
};

/// Makes `count` lists by counting sort. `each(emit)` must call emit(list, value) for every entry, the
/// same way twice; values keep that order within a list.
template <class T, class Each>
Lists<T> group_into_lists(std::size_t count, const Each& each) {
  std::vector<Index> offsets(count + 1);
  std::size_t total = 0;
  each([&](std::size_t list, const T&) {
    ++offsets[list + 1];
    ++total;
  });
  std::vector<T> values(to_index(total));
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
  std::vector<Index> next = offsets;
  each([&](std::size_t list, const T& value) { values[next[list]++] = value; });
  return {std::move(offsets), std::move(values)};
}

/// For each value below `count`, the lists that hold it, ascending.
inline Lists<Index> inverted(const Lists<Index>& lists, std::size_t count) {
  return group_into_lists<Index>(count, [&](auto emit) {
    for (Index i = 0; i < lists.size(); ++i) {
      for (const Index value : lists[i]) emit(value, i);
    }
  });
}

struct Strings {
  Lists<char> characters;

  std::size_t size() const { return characters.size(); }
  std::string_view operator[](std::size_t i) const { return {characters[i].data(), characters[i].size()}; }
  std::vector<std::string> to_vector() const {
    std::vector<std::string> all;
    for (std::size_t i = 0; i < size(); ++i) all.emplace_back((*this)[i]);
    return all;
  }
};

template <class Values, class Text = std::identity>
Strings make_strings(const Values& items, Text text = {}) {
  ListsBuilder<char> builder;
  std::size_t characters = 0;
  for (const auto& item : items) characters += std::invoke(text, item).size();
  builder.reserve(characters);
  for (const auto& item : items) builder.add(std::invoke(text, item));
  return {builder.finish()};
}

/// A half-open run of indices.
struct Range {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
  /// How many pieces of `length` cover the run, and the i-th of them.
  std::size_t pieces(std::size_t length) const { return (size() + length - 1) / length; }
  Range piece(std::size_t i, std::size_t length) const {
    return {begin + i * length, std::min(end, begin + (i + 1) * length)};
  }
  template <class Values>
  auto of(Values& values) const {
    return std::span(values.data() + begin, size());
  }
  bool operator==(const Range&) const = default;
};

}  // namespace ontosim
