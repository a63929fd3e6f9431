// What the commands and their options are. The help, the man page, and Python's and R's signatures are made
// from this.
#pragma once

#include <string>
#include <vector>

#include "ontosim/model/provenance.hpp"

namespace ontosim {

enum class Section {
  options,
  input,
  expression,
  method,
  features,
  output,
  judging,
  measure,
  prototypes,
  model,
  data,
  files,
  running
};
/// Each one's summary is its heading.
const Choices& choices_of(Section);

enum class OptionType {
  flag,
  whole_number,
  number,
  /// Bytes, or text such as 500M.
  size,
  text,
  one_of,
  /// Names with numbers.
  weights,
  /// A file to read, or in its place a list or a table in memory. Of a vector with labels, only the values
  /// count.
  names,
  /// The same, where labels and values are two columns.
  table,
  /// Saved thresholds, or one or two numbers.
  thresholds,
  /// A file or a folder to write.
  output
};
const Choices& choices_of(OptionType);

enum class OptionCount {
  one,
  /// Several, which may be typed with commas between.
  list,
  /// Several, each typed by itself.
  repeated
};

struct OptionHelp {
  /// Its name in a request, such as "keep_root".
  std::string keyword;
  OptionType type = OptionType::text;
  OptionCount count = OptionCount::one;
  Section section = Section::options;
  /// On the command line: its short form, if any; whether it is the arguments; and what stands for its value.
  char letter = 0;
  bool is_argument = false;
  std::string value_name;
  Message help;
  std::vector<Choice> choices;
  /// Unset where the default is none, or depends on other things. `default_rule` may then say it in words.
  Setting::Value default_value;
  Message default_rule;

  /// The help, with the choices and the default.
  Message describe() const;
};

struct CommandHelp {
  std::string name;
  std::string summary;
  /// Arguments for the command line.
  std::vector<std::string> examples;
};

std::vector<CommandHelp> commands();
std::vector<OptionHelp> options_of(const std::string& command);
/// Each keyword of any command once, as the first command that has it declares it.
std::vector<OptionHelp> all_options();

}  // namespace ontosim
