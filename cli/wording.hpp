// Options and commands as they are typed in a shell.
#pragma once

#include <algorithm>
#include <string>

#include "ontosim/command/help.hpp"

namespace ontosim::cli {

inline std::string long_name(std::string keyword) {
  std::ranges::replace(keyword, '_', '-');
  return "--" + keyword;
}

inline std::string option_as_typed(const OptionMention& mention) {
  if (mention.keyword == "input") return "-i";
  if (mention.keyword == "output") return "-o";
  if (const auto* value = std::get_if<std::string>(&mention.value))
    return long_name(mention.keyword) + " " + *value;
  const auto* is_on = std::get_if<bool>(&mention.value);
  return long_name(is_on != nullptr && !*is_on ? "no_" + mention.keyword : mention.keyword);
}

inline std::string command_as_typed(const CommandMention& mention) {
  std::string text = "`ontosim " + mention.name + (mention.argument.empty() ? "" : " " + mention.argument);
  for (const OptionMention& own : mention.options) text += " " + option_as_typed(own);
  return text + "`";
}

constexpr Wording kShellWording{option_as_typed, command_as_typed};

/// A flag that may be on by default also has the form --no-NAME.
inline bool can_be_turned_off(const OptionHelp& option) {
  return option.type == OptionType::flag && option.default_value != Setting::Value(false);
}

/// Such as "-o,--output", "--pca,--no-pca", or for the arguments "NAME".
inline std::string names_of(const OptionHelp& option) {
  if (option.is_argument) return option.value_name;
  const std::string letter = option.letter != 0 ? std::string{'-', option.letter, ','} : "";
  return letter + long_name(option.keyword) +
         (can_be_turned_off(option) ? "," + long_name("no_" + option.keyword) : "");
}

inline std::string help_of(const OptionHelp& option) {
  const bool repeats =
      option.count == OptionCount::repeated && !option.is_argument && option.type != OptionType::thresholds;
  return option.describe().text(kShellWording) + (repeats ? ". May be repeated" : "");
}

inline const std::string& heading_of(Section section) {
  return std::ranges::find(choices_of(section).all, static_cast<int>(section), &Choice::value)->summary;
}

}  // namespace ontosim::cli
