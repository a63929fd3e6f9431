#include <filesystem>

#include "curl_client.hpp"
#include "terminal.hpp"

int main(int argc, char** argv) {
  // The data move with the program, so no path is compiled in.
  std::error_code unreadable;
  const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unreadable);
  return ontosim::cli::run_in_terminal(
      {argv + 1, argv + argc}, ontosim::cli::download_with_curl,
      (program.parent_path() / ONTOSIM_BUNDLED_FROM_PROGRAM).lexically_normal());
}
