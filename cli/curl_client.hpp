// The program's HTTP client.
#pragma once

#include "ontosim/io/fetch.hpp"

namespace ontosim::cli {

Reply download_with_curl(const Download& download);

}  // namespace ontosim::cli
