// Options and commands as they are written in R.
#pragma once

#include <string>

#include "ontosim/base/message.hpp"

namespace ontosim::r {

inline std::string option_as_argument(const OptionMention& mention) {
  if (const auto* value = std::get_if<std::string>(&mention.value))
    return mention.keyword + " = \"" + *value + "\"";
  if (const auto* is_on = std::get_if<bool>(&mention.value))
    return mention.keyword + (*is_on ? " = TRUE" : " = FALSE");
  return "`" + mention.keyword + "`";
}

inline std::string command_as_call(const CommandMention& mention) {
  if (mention.name == "index") return "go_save(go_load(...), file)";
  std::string arguments = mention.argument.empty() ? "" : "\"" + mention.argument + "\"";
  for (const OptionMention& own : mention.options)
    arguments += (arguments.empty() ? "" : ", ") + option_as_argument(own);
  return "go_" + mention.name + "(" + arguments + ")";
}

constexpr Wording kWording{option_as_argument, command_as_call};

}  // namespace ontosim::r
