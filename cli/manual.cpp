// Writes the man page and the completion for bash, from the commands' own help: manual PAGE COMPLETION.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <iostream>
#include <utility>

#include "ontosim/analysis/enrichment.hpp"
#include "ontosim/base/text.hpp"
#include "ontosim/command/request.hpp"
#include "wording.hpp"

namespace ontosim::cli {
namespace {

// \& keeps a leading full stop or apostrophe from being a request.
std::string roff(std::string text) {
  boost::replace_all(text, "\\", "\\e");
  boost::replace_all(text, "-", "\\-");
  boost::replace_all(text, "'", "\\(aq");
  return "\\&" + text;
}

std::string man_entry(const OptionHelp& option) {
  return fmt::format(".TP\n\\fB{}\\fR {}\n{}\n", roff(boost::replace_all_copy(names_of(option), ",", ", ")),
                     roff(option.is_argument ? "" : option.value_name), roff(help_of(option)));
}

// Options that most commands have stand once, as `genes` has them.
std::string man_page() {
  const auto is_shared = [](const OptionHelp& option) {
    using enum Section;
    constexpr std::array kShared{measure, prototypes, model, data, running};
    return std::ranges::find(kShared, option.section) != kShared.end();
  };
  std::string page = fmt::format(
      ".TH ONTOSIM 1 \"\" \"ontosim {}\"\n.SH NAME\nontosim \\- Gene Ontology semantic similarity\n"
      ".SH SYNOPSIS\n.B ontosim\n.I COMMAND\n[\\fIOPTIONS\\fR]\n.SH COMMANDS\n",
      version());
  for (const CommandHelp& command : commands()) {
    page += fmt::format(".SS {}\n{}.\n.PP\n.nf\n", command.name, roff(command.summary));
    for (const std::string& example : command.examples)
      page += roff(fmt::format("ontosim {} {}\n", command.name, example));
    page += ".fi\n";
    for (const OptionHelp& option : options_of(command.name))
      page += is_shared(option) ? "" : man_entry(option);
  }
  page += ".SH SHARED OPTIONS\n.B ontosim COMMAND \\-\\-help\nlists those that a command takes.\n";
  Section section = Section::options;
  for (const OptionHelp& option : options_of("genes")) {
    if (!is_shared(option)) continue;
    if (option.section != section) page += fmt::format(".SS {}\n", roff(heading_of(option.section)));
    section = option.section;
    page += man_entry(option);
  }
  return page +
         ".SH ENVIRONMENT\n.TP\n.B ONTOSIM_DATA\nThe folder of fetched data sets. Default: ontosim in the "
         "XDG data folder.\n"
         ".SH EXIT STATUS\n0 for a result, 1 for input that cannot give one, 2 for a wrong call.\n";
}

template <class Rows>
std::string spaced_names(const Rows& rows) {
  std::string names;
  for (const auto& row : rows) names += row.name + " ";
  return names;
}

std::string completion() {
  std::string by_command;
  std::string by_option;
  for (const CommandHelp& command : commands()) {
    std::string words = "--help";
    for (const OptionHelp& option : options_of(command.name)) {
      if (option.is_argument) continue;
      words += " " + long_name(option.keyword) +
               (can_be_turned_off(option) ? " " + long_name("no_" + option.keyword) : "");
      if (option.type == OptionType::one_of)
        by_option += fmt::format("    '{} {}') words='{}' ;;\n", command.name, long_name(option.keyword),
                                 spaced_names(option.choices));
    }
    by_command += fmt::format("    {}) words='{}' ;;\n", command.name, words);
  }
  return fmt::format(R"(# Completion of ontosim for bash. Where no word fits, bash offers files.
_ontosim() {{
  local words=''
  [[ $2 != -* ]] || case ${{COMP_WORDS[1]}} in
{}  esac
  case "${{COMP_WORDS[1]}} $3" in
{}    *' --branch') words='BP MF CC all' ;;
    'fetch fetch') [[ $2 == -* ]] || words='{}' ;;
  esac
  [[ $COMP_CWORD != 1 ]] || words='{}'
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _ontosim ontosim
)",
                     by_command, by_option, fmt::join(fetchable_organisms(), " "), spaced_names(commands()));
}

void write_file(const std::string& path, const std::string& text) {
  Output output(path);
  output.write(text);
  output.commit();
}

}  // namespace
}  // namespace ontosim::cli

int main(int argc, char** argv) try {
  const std::vector<std::string> paths(argv + 1, argv + argc);
  ontosim::cli::write_file(paths.at(0), ontosim::cli::man_page());
  ontosim::cli::write_file(paths.at(1), ontosim::cli::completion());
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
