// Options and commands as they are written in Python.
#pragma once

#include <string>

#include "ontosim/base/message.hpp"

namespace ontosim::python {

inline std::string option_as_keyword(const OptionMention& mention) {
  const std::string keyword = mention.keyword == "from" ? "from_" : mention.keyword;
  if (const auto* value = std::get_if<std::string>(&mention.value))
    return keyword == "data" ? "ontosim.load('" + *value + "')" : keyword + "='" + *value + "'";
  if (const auto* is_on = std::get_if<bool>(&mention.value)) return keyword + (*is_on ? "=True" : "=False");
  return keyword == "data" ? "ontosim.load()" : "`" + keyword + "`";
}

inline std::string command_as_call(const CommandMention& mention) {
  if (mention.name == "index") return "ontosim.load(...).save(path)";
  std::string arguments = mention.argument.empty() ? "" : "'" + mention.argument + "'";
  for (const OptionMention& own : mention.options)
    arguments += (arguments.empty() ? "" : ", ") + option_as_keyword(own);
  const bool is_function = mention.name == "fetch" || mention.name == "data" || mention.name == "measures";
  return (is_function ? "ontosim." : "Model.") + mention.name + "(" + arguments + ")";
}

constexpr Wording kWording{option_as_keyword, command_as_call};

}  // namespace ontosim::python
