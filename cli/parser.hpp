// From the arguments to a request. Only parser.cpp sees the parsing library.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ontosim/command/request.hpp"

namespace ontosim::cli {

/// Empty if the help or the version was asked for, and has been printed. A wrong call is a UsageError.
std::optional<Request> parse(std::vector<std::string> words);

}  // namespace ontosim::cli
