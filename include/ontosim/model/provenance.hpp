// What a JSON result or a report records about how it was made.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ontosim/base/choice.hpp"
#include "ontosim/base/error.hpp"
#include "ontosim/model/data_set.hpp"

namespace ontosim {

/// One option under its keyword.
struct Setting {
  using Value =
      std::variant<std::monostate, bool, std::uint64_t, double, std::string, std::vector<std::string>>;
  std::string name;
  Value value;

  template <class T>
  static Value of(const std::optional<T>& value) {
    return value ? Value(*value) : Value();
  }
  template <class Enum>
  static Value of(const std::optional<OneOf<Enum>>& value) {
    return value ? Value(value->name()) : Value();
  }
  /// The value as it would be typed, or "none".
  std::string text() const;
  bool operator==(const Setting&) const = default;
};

using Settings = std::vector<Setting>;

struct Provenance {
  std::string command;
  /// Empty if no ontology was used.
  std::optional<Release> release;
  Settings options;
  Notes notes;
  /// For the options and commands that the notes mention.
  Wording wording;

  /// Each replaces any option of its name.
  void add(const Settings& more);
  bool operator==(const Provenance&) const = default;
};

}  // namespace ontosim
