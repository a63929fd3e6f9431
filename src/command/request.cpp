#include "ontosim/command/request.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "command/command.hpp"

namespace ontosim {
namespace command {
namespace {

constexpr std::array kCommands{genes_command,  terms_command,     threshold_command, compare_command,
                               rank_command,   coherence_command, cluster_command,   enrich_command,
                               reduce_command, slim_command,      embed_command,     search_command,
                               info_command,   graph_command,     ic_command,        measures_command,
                               data_command,   fetch_command,     index_command,     inspect_command};

struct Declared {
  explicit Declared(const std::string& name)
      : command(kCommands.at(choose("command", name, names_of(commands())))()) {
    command->declare(options);
    running.declare(options);
  }

  std::unique_ptr<Command> command;
  RunOptions running;
  Options options;
};

}  // namespace
}  // namespace command

std::vector<CommandHelp> commands() {
  std::vector<CommandHelp> all(command::kCommands.size());
  std::ranges::transform(command::kCommands, all.begin(),
                         [](command::Factory* make) { return make()->help(); });
  return all;
}

std::vector<OptionHelp> options_of(const std::string& command) {
  return command::Declared(command).options.help();
}

Outcome run(const Request& request, FrontEnd& front_end, const Workspace* workspace,
            const std::string& bundled_folder) {
  command::Declared declared(request.command);
  declared.options.fill(request);
  declared.command->check();
  command::Run running(request, declared.options, declared.running, front_end, workspace, bundled_folder);
  declared.command->run(running);
  running.results.commit();
  return std::move(running.outcome);
}

std::string with_keywords(std::string_view message) {
  const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
  std::string text;
  bool in_option = false;
  bool in_command = false;
  for (std::size_t i = 0; i < message.size(); ++i) {
    const std::string_view rest = message.substr(i);
    in_command = rest.starts_with("`ontosim ") || (in_command && rest.front() != '`');
    if (!in_command && rest.size() > 2 && rest.starts_with("--") && is_letter(rest[2]) &&
        (i == 0 || message[i - 1] == ' ' || message[i - 1] == '\'')) {
      in_option = true;
      ++i;
      continue;
    }
    in_option = in_option && (is_letter(rest.front()) || rest.front() == '-');
    text += in_option && rest.front() == '-' ? '_' : rest.front();
  }
  return text;
}

}  // namespace ontosim
