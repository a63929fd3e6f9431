// Results as plain text for a person to read.
#pragma once

#include <string>

#include "ontosim/analysis/info.hpp"

namespace ontosim {

std::string summary(const InfoResult& result);

}  // namespace ontosim
