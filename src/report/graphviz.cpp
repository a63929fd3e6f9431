// Runs Graphviz's `dot`, with no shell in between.
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "base/message.hpp"
#include "ontosim/base/text.hpp"
#include "ontosim/report/drawings.hpp"

namespace ontosim {

std::string to_svg(const AncestorGraph& graph) {
  // Layout time grows steeply, and such a picture cannot be read.
  constexpr std::size_t kMostTerms = 1500;
  if (graph.terms.size() > kMostTerms) {
    throw InputError(message("{} are too many to draw. Prune with {}, or write GraphML.",
                             counted(graph.terms.size(), "term"), option("distance")));
  }
  using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
  const File in(std::tmpfile(), std::fclose);
  const File out(std::tmpfile(), std::fclose);
  if (!in || !out || std::fputs(to_dot(graph).c_str(), in.get()) < 0 ||
      std::fseek(in.get(), 0, SEEK_SET) != 0) {
    throw InputError("cannot write a temporary file for Graphviz.");
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(in.get()), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(out.get()), STDOUT_FILENO);
  std::string program = "dot";
  std::string format = "-Tsvg";
  const std::array<char*, 3> arguments{program.data(), format.data(), nullptr};
  pid_t child = 0;
  const int error = posix_spawnp(&child, program.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw InputError("SVG needs Graphviz's `dot`. Install graphviz, or write DOT or GraphML.");
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (status != 0 || std::fseek(out.get(), 0, SEEK_END) != 0)
    throw InputError("Graphviz could not draw the graph. Write DOT or GraphML.");

  std::string svg(static_cast<std::size_t>(std::ftell(out.get())), '\0');
  std::rewind(out.get());
  svg.resize(std::fread(svg.data(), 1, svg.size(), out.get()));
  return svg;
}

}  // namespace ontosim
