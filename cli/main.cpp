#include <new>

#include "command.hpp"
#include "interrupts.hpp"

namespace ontosim::cli {
namespace {

enum ExitStatus { kResult = 0, kBadInput = 1, kWrongCall = 2 };

Commands all_commands() {
  Commands commands;
  for (const auto make : {genes_command, terms_command, threshold_command, compare_command, coherence_command,
                          cluster_command, enrich_command, reduce_command, embed_command, info_command,
                          graph_command, ic_command, measures_command, index_command})
    commands.push_back(make());
  return commands;
}

ExitStatus run(std::span<char*> arguments, Console& console) {
  try {
    const Commands commands = all_commands();
    if (Command* command = parse(commands, arguments)) command->run(console);
    return kResult;
  } catch (const BrokenPipe&) {
    return kResult;
  } catch (const UsageError& error) {
    console.error(error.what());
    return kWrongCall;
  } catch (const std::bad_alloc&) {
    console.error(
        "out of memory. Set --memory to less than the machine has free, or split the job with --shard.");
  } catch (const std::exception& error) {
    console.error(error.what());
  }
  return kBadInput;
}

}  // namespace
}  // namespace ontosim::cli

int main(int argc, char** argv) {
  ontosim::cli::handle_interrupts();
  ontosim::cli::Console console;
  const int status = ontosim::cli::run(std::span(argv, static_cast<std::size_t>(argc)).subspan(1), console);
  console.end_progress();
  return status;
}
