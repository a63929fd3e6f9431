// Enums whose values users choose by name.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ontosim/base/message.hpp"

namespace ontosim {

struct Choice {
  std::string name;
  std::string summary;
  /// The enumerator that it stands for.
  int value = 0;
};

template <class Enum>
Choice choice(Enum value, std::string_view name, std::string_view summary = {}) {
  return {std::string(name), std::string(summary), static_cast<int>(value)};
}

/// Each such enum has a function `const Choices& choices_of(Enum)` beside it.
struct Choices {
  /// What is chosen, for messages.
  std::string noun;
  std::vector<Choice> all;
  /// Other names that are understood, but not offered.
  std::vector<Choice> aliases;
  /// Names that belong to another option, each with the error that says so.
  std::map<std::string, Message, std::less<>> mistakes;

  /// As choose(): a UsageError for a name that is none of them.
  int value_of(std::string_view name) const;
  const std::string& name_of(int value) const;
  std::vector<std::string> names() const;
};

template <class Enum>
requires requires(Enum value) { choices_of(value); }
const std::string& name_of(Enum value) { return choices_of(value).name_of(static_cast<int>(value)); }

/// An option's value: an enumerator, which may also be given by its name.
template <class Enum>
class OneOf {
 public:
  OneOf(Enum value = {}) : value_(value) {}
  OneOf(std::string_view name) : value_(static_cast<Enum>(choices_of(Enum{}).value_of(name))) {}
  OneOf(const std::string& name) : OneOf(std::string_view(name)) {}
  OneOf(const char* name) : OneOf(std::string_view(name)) {}

  operator Enum() const { return value_; }
  const std::string& name() const { return name_of(value_); }

 private:
  Enum value_;
};

template <class Enum>
std::string name_or_empty(const std::optional<OneOf<Enum>>& value) {
  return value ? value->name() : "";
}

}  // namespace ontosim
