// From a request's value to an option's own type. Anything else is a UsageError that names the option.
#pragma once

#include <map>

#include "base/strings.hpp"
#include "ontosim/command/request.hpp"

namespace ontosim::command {

/// Learnt thresholds, a file of them, or one or two numbers.
struct ThresholdChoice {
  std::optional<Calibration> learnt;
  std::string path;
  std::vector<double> numbers;

  bool is_given() const { return learnt || !path.empty() || !numbers.empty(); }
  /// For the record of a run.
  std::string describe() const;
};

/// A number of bytes.
struct Size {
  std::size_t bytes;
};

void read_value(const char* keyword, const OptionValue& value, bool& target);
void read_value(const char* keyword, const OptionValue& value, double& target);
void read_value(const char* keyword, const OptionValue& value, std::uint64_t& target);
/// A table gives its name.
void read_value(const char* keyword, const OptionValue& value, std::string& target);
void read_value(const char* keyword, const OptionValue& value, Size& target);
/// These add to what the target has.
void read_value(const char* keyword, const OptionValue& value, std::map<std::string, double>& target);
void read_value(const char* keyword, const OptionValue& value, ThresholdChoice& target);

template <class Enum>
void read_value(const char* keyword, const OptionValue& value, OneOf<Enum>& target) {
  std::string name;
  read_value(keyword, value, name);
  target = name;
}

template <class T>
void read_value(const char* keyword, const OptionValue& value, std::optional<T>& target) {
  read_value(keyword, value, target.emplace());
}

template <class T>
void read_value(const char* keyword, const OptionValue& value, std::vector<T>& target) {
  read_value(keyword, value, target.emplace_back());
}

/// "all" stands for every choice.
template <class Enum>
void read_value(const char* keyword, const OptionValue& value, std::vector<OneOf<Enum>>& target) {
  std::string name;
  read_value(keyword, value, name);
  if (!equal_folded(name, "all")) return target.push_back(name);
  for (const Choice& each : choices_of(Enum{}).all) target.push_back(static_cast<Enum>(each.value));
}

}  // namespace ontosim::command
