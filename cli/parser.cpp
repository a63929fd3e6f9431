#include "parser.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "ontosim/base/text.hpp"
#include "ontosim/io/output.hpp"
#include "wording.hpp"

namespace ontosim::cli {
namespace {

constexpr std::size_t kHelpIndent = 28;
constexpr std::size_t kHelpWidth = 72;

std::string wrapped(const std::string& text) {
  std::string lines;
  std::size_t length = 0;
  for (const std::string& word : CLI::detail::split(text, ' ')) {
    const bool fits = length + word.size() < kHelpWidth;
    if (length > 0) lines += fits ? ' ' : '\n';
    length = (fits ? length : 0) + word.size() + 1;
    lines += word;
  }
  return lines;
}

class HelpFormatter final : public CLI::Formatter {
 public:
  HelpFormatter() { column_width(kHelpIndent); }
  // CLI11 would show --no-pca{false}.
  std::string make_option_name(const CLI::Option* option, bool is_positional) const override {
    return CLI::detail::find_and_replace(CLI::Formatter::make_option_name(option, is_positional), "{false}",
                                         "");
  }

  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_positional() || option->get_type_name().empty() ? "" : " " + option->get_type_name();
  }
};

void add_flag(CLI::App& app, const OptionHelp& option, Request& request) {
  const std::string names = names_of(option) + (can_be_turned_off(option) ? "{false}" : "");
  app.add_flag(names)
      ->description(wrapped(help_of(option)))
      ->group(heading_of(option.section))
      ->disable_flag_override()
      ->each([&request, keyword = option.keyword](const std::string& state) {
        request.options.push_back({keyword, state != "false"});
      });
}

void add_option(CLI::App& app, const OptionHelp& option, Request& request) {
  if (option.type == OptionType::flag) return add_flag(app, option, request);
  CLI::Option* added = app.add_option(names_of(option));
  added->description(wrapped(help_of(option)))
      ->group(heading_of(option.section))
      ->type_name(option.value_name);
  added->each([&request, keyword = option.keyword](const std::string& value) {
    request.options.push_back({keyword, Typed{value}});
  });
  if (option.is_argument) added->expected(0, -1)->allow_extra_args();
  if (option.count != OptionCount::one) added->take_all();
}

void print(const std::string& text) {
  Output output("");
  output.write(text);
  output.commit();
}

std::string example_line(const CommandHelp& help, const std::string& example) {
  return fmt::format("ontosim {}{}{}", help.name, example.empty() ? "" : " ", example);
}

std::string overview(const std::vector<CommandHelp>& commands) {
  std::string text = fmt::format(
      "ontosim {}: Gene Ontology semantic similarity\nUsage: ontosim COMMAND [OPTIONS]\n\nCommands:\n",
      version());
  for (const CommandHelp& command : commands)
    text += fmt::format("  {:<11}{}\n", command.name, command.summary);
  text += "\nExamples:\n";
  for (const CommandHelp& command : commands)
    text += fmt::format("  {}\n", example_line(command, command.examples.front()));
  return text + "\n`ontosim COMMAND --help` gives a command's options and more examples.\n";
}

void refuse_unknown_options(const CLI::App& app) {
  std::vector<std::string> known;
  for (const CLI::Option* option : app.get_options()) {
    for (const std::string& name : option->get_lnames()) known.push_back("--" + name);
  }
  for (const std::string& extra : app.remaining()) {
    if (extra == "--") continue;
    const std::string name = extra.substr(0, extra.find('='));
    throw UsageError(fmt::format("unknown {} '{}'.{} See `{} --help`.",
                                 name.starts_with('-') ? "option" : "argument", name, suggestion(name, known),
                                 app.get_name()));
  }
}

}  // namespace

std::optional<Request> parse(std::vector<std::string> words) {
  const std::vector<CommandHelp> commands = ontosim::commands();
  if (words.empty()) throw UsageError("a command is needed.\n\n" + overview(commands));
  if (words.size() == 2 && words[0] == "help") words = {words[1], "--help"};
  if (words[0] == "--version" || words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
    print(words[0] == "--version" ? fmt::format("ontosim {}\n", version()) : overview(commands));
    return std::nullopt;
  }
  std::vector<std::string> names;
  names.reserve(commands.size());
  for (const CommandHelp& command : commands) names.push_back(command.name);
  const CommandHelp& help = commands[choose("command", words[0], names)];

  CLI::App app(help.summary, "ontosim " + help.name);
  app.formatter(std::make_shared<HelpFormatter>())->allow_extras();
  std::string examples = "Examples:";
  for (const std::string& example : help.examples) examples += "\n  " + example_line(help, example);
  app.footer(examples);
  Request request{help.name};
  const std::vector<OptionHelp> options = options_of(help.name);
  for (const OptionHelp& option : options) add_option(app, option, request);
  app.set_help_flag("-h,--help", "Show this help")->group(heading_of(options.back().section));
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend() - 1));
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError(fmt::format("{}. See `{} --help`.", error.what(), app.get_name()));
  }
  refuse_unknown_options(app);
  return request;
}

}  // namespace ontosim::cli
