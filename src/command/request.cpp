#include "ontosim/command/request.hpp"

#include <algorithm>
#include <array>

#include "command/shared_options.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace command {
namespace {

struct CommandRow {
  std::string_view name;
  Factory* make;
};

constexpr std::array kCommands{CommandRow{"genes", genes_command},
                               CommandRow{"terms", terms_command},
                               CommandRow{"threshold", threshold_command},
                               CommandRow{"compare", compare_command},
                               CommandRow{"rank", rank_command},
                               CommandRow{"coherence", coherence_command},
                               CommandRow{"cluster", cluster_command},
                               CommandRow{"enrich", enrich_command},
                               CommandRow{"reduce", reduce_command},
                               CommandRow{"slim", slim_command},
                               CommandRow{"embed", embed_command},
                               CommandRow{"search", search_command},
                               CommandRow{"info", info_command},
                               CommandRow{"graph", graph_command},
                               CommandRow{"ic", ic_command},
                               CommandRow{"measures", measures_command},
                               CommandRow{"data", data_command},
                               CommandRow{"fetch", fetch_command},
                               CommandRow{"index", index_command},
                               CommandRow{"inspect", inspect_command}};

struct Declared {
  Declared(std::string_view name, Options::Purpose purpose) : options(purpose) {
    const auto* row = std::ranges::find(kCommands, name, &CommandRow::name);
    command = (row != kCommands.end() ? *row : choose_row("command", name, kCommands)).make();
    command->declare(options);
    running.declare(options);
  }

  std::unique_ptr<Command> command;
  RunOptions running;
  Options options;
};

template <class Choices, class Make>
auto make_from(const Request& request, FrontEnd& front_end, const Workspace& workspace, Choices& choices,
               Options& options, const Make& make) {
  RunOptions running;
  running.declare(options);
  options.fill(request);
  Run run(request.command, options, running, front_end, &workspace);
  return std::invoke(make, choices, run);
}

}  // namespace
}  // namespace command

using command::Options;

void Request::add_table(const std::string& keyword, MemoryTable table, bool is_default) {
  const auto number = std::ranges::count(options, keyword, &Option::keyword) + 1;
  if (table.name.empty())
    table.name = number == 1 ? fmt::format("<{}>", keyword) : fmt::format("<{} {}>", keyword, number);
  options.push_back({keyword, std::make_shared<const MemoryTable>(std::move(table)), is_default});
}

std::vector<CommandHelp> commands() {
  std::vector<CommandHelp> all;
  all.reserve(command::kCommands.size());
  for (const command::CommandRow& row : command::kCommands) all.push_back(row.make()->help());
  return all;
}

std::vector<OptionHelp> options_of(const std::string& command) {
  const command::Declared declared(command, Options::Purpose::describing);
  return {declared.options.help().begin(), declared.options.help().end()};
}

std::vector<OptionHelp> all_options() {
  std::vector<OptionHelp> all;
  for (const command::CommandRow& row : command::kCommands) {
    for (OptionHelp& help : options_of(std::string(row.name))) {
      if (std::ranges::find(all, help.keyword, &OptionHelp::keyword) == all.end())
        all.push_back(std::move(help));
    }
  }
  return all;
}

Result run(const Request& request, FrontEnd& front_end, const Workspace* workspace) {
  command::Declared declared(request.command, Options::Purpose::running);
  declared.options.fill(request);
  declared.command->check();
  command::Run running(request.command, declared.options, declared.running, front_end, workspace);
  try {
    declared.command->run(running);
  } catch (const Error&) {
    // How the input was read often explains the error.
    running.show_notes();
    throw;
  }
  running.show_notes();
  running.results.commit();
  return std::move(running.result);
}

Model model_for(const Request& request, FrontEnd& front_end, const Workspace& workspace) {
  Options options(Options::Purpose::running);
  command::ModellingOptions choices;
  choices.declare(options, command::Branches::all);
  return command::make_from(request, front_end, workspace, choices, options,
                            &command::ModellingOptions::load_model);
}

Similarity similarity_for(const Request& request, FrontEnd& front_end, const Workspace& workspace) {
  Options options(Options::Purpose::running);
  command::ScoringOptions choices;
  choices.declare(options, command::Scored::genes);
  return command::make_from(request, front_end, workspace, choices, options,
                            &command::ScoringOptions::similarity);
}

void check_defaults(const Request& request, FrontEnd& front_end, const Workspace& workspace) {
  Request defaults = request;
  for (Request::Option& given : defaults.options) given.is_default = true;
  similarity_for(defaults, front_end, workspace);
  for (const command::CommandRow& row : command::kCommands)
    command::Declared(row.name, Options::Purpose::running).options.fill(defaults);
  std::vector<std::string> known;
  for (const OptionHelp& help : all_options()) known.push_back(help.keyword);
  for (const Request::Option& given : request.options) {
    if (std::ranges::find(known, given.keyword) == known.end())
      throw UsageError(fmt::format("no command has the option {}.{}", in_quotes(given.keyword),
                                   suggestion(given.keyword, known)));
  }
}

}  // namespace ontosim
