// What a JSON result or a report records about how it was made.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ontosim/base/error.hpp"
#include "ontosim/model/data_set.hpp"

namespace ontosim {

/// One option under its command-line name, with _ for -.
struct Setting {
  using Value =
      std::variant<std::monostate, bool, std::uint64_t, double, std::string, std::vector<std::string>>;
  std::string name;
  Value value;

  template <class T>
  static Value of(const std::optional<T>& value) {
    return value ? Value(*value) : Value();
  }
  /// Such as "--keep-root".
  std::string option() const;
  /// The value as it would be typed, or "none".
  std::string text() const;
};

using Settings = std::vector<Setting>;

struct Provenance {
  std::string command;
  /// Empty if no ontology was used.
  std::optional<Release> release;
  Settings options;
  Notes notes;

  /// Each replaces any option of its name.
  void add(const Settings& more);
};

}  // namespace ontosim
