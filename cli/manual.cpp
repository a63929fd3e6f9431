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
  return fmt::format(".TP\n\\fB{}\\fR {}\n{}\n", roff(boost::replace_all_copy(option.names, ",", ", ")),
                     roff(option.names.starts_with('-') ? option.value_name : ""), roff(option.help));
}

// Options that most commands have stand once, as `genes` has them.
std::string man_page() {
  const auto is_shared = [](const OptionHelp& option) {
    return std::ranges::any_of(std::array{"Measure", "Prototypes", "Model", "Data", "Running"},
                               [&](const char* section) { return option.section.starts_with(section); });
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
  std::string section;
  for (const OptionHelp& option : options_of("genes")) {
    if (!is_shared(option)) continue;
    if (option.section != section) page += fmt::format(".SS {}\n", roff(option.section));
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
  for (const CommandHelp& command : commands()) {
    std::string words = "--help";
    for (const OptionHelp& option : options_of(command.name))
      words += option.names.starts_with('-') ? " " + option.names.substr(option.names.find("--")) : "";
    by_command += fmt::format("    {}) words='{}' ;;\n", command.name, words);
  }
  return fmt::format(R"(# Completion of ontosim for bash. Where no word fits, bash offers files.
_ontosim() {{
  local words=''
  [[ $2 != -* ]] || case ${{COMP_WORDS[1]}} in
{}  esac
  case $3 in
    --measure) words='{}' ;;
    --combine) words='{}' ;;
    --algorithm) words='{}' ;;
    --preset) words='{}' ;;
    --branch) words='BP MF CC all' ;;
    fetch) [[ $2 == -* ]] || words='{}' ;;
  esac
  [[ $COMP_CWORD != 1 ]] || words='{}'
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _ontosim ontosim
)",
                     by_command, spaced_names(term_measures()), spaced_names(gene_measures()),
                     spaced_names(enrichment_algorithms()), spaced_names(presets()),
                     fmt::join(fetchable_organisms(), " "), spaced_names(commands()));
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
