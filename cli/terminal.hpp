// The command line as a whole. The program and the Python package each run it with their own HTTP client.
#pragma once

#include <string>
#include <vector>

#include "ontosim/io/fetch.hpp"

namespace ontosim::cli {

/// Takes over the process's interrupts. Returns the exit status.
int run_in_terminal(std::vector<std::string> arguments, const HttpClient& client,
                    const std::string& bundled_folder);

}  // namespace ontosim::cli
