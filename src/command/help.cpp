#include "ontosim/command/help.hpp"

#include "base/strings.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {

const Choices& choices_of(Section) {
  using enum Section;
  static const Choices kChoices{
      "section",
      {choice(options, "options", "Options"), choice(input, "input", "Input"),
       choice(expression, "expression", "Differential expression and markers"),
       choice(method, "method", "Method"), choice(features, "features", "Features"),
       choice(output, "output", "Output"), choice(judging, "judging", "Judging pairs"),
       choice(measure, "measure", "Measure"), choice(prototypes, "prototypes", "Prototypes"),
       choice(model, "model", "Model"), choice(data, "data", "Data"), choice(files, "files", "Reading files"),
       choice(running, "running", "Running")}};
  return kChoices;
}

const Choices& choices_of(OptionType) {
  using enum OptionType;
  static const Choices kChoices{
      "type of option",
      {choice(flag, "flag"), choice(whole_number, "whole_number"), choice(number, "number"),
       choice(size, "size"), choice(text, "text"), choice(one_of, "one_of"), choice(weights, "weights"),
       choice(names, "names"), choice(table, "table"), choice(thresholds, "thresholds"),
       choice(output, "output")}};
  return kChoices;
}

Message OptionHelp::describe() const {
  // Longer lists are described by the command `measures`.
  constexpr std::size_t kMostExplained = 7;
  Message text = help;
  std::vector<std::string> entries;
  for (const Choice& one : choices) {
    const bool is_explained = !one.summary.empty() && choices.size() <= kMostExplained;
    entries.push_back(is_explained ? fmt::format("{} ({})", one.name, one.summary) : one.name);
  }
  if (!entries.empty()) text += ": " + listed(entries, SIZE_MAX);
  if (!default_rule.empty()) return message("{}. Default: {}", text, default_rule);
  if (default_value == Setting::Value() || default_value == Setting::Value(false)) return text;
  return message("{}. Default: {}", text, Setting{keyword, default_value}.text());
}

}  // namespace ontosim
