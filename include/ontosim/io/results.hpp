// The results of analyses as JSON documents.
#pragma once

#include <span>
#include <string>

#include "ontosim/analysis/info.hpp"
#include "ontosim/model/provenance.hpp"

namespace ontosim {

/// The provenance alone.
std::string to_json(const Provenance& provenance);
std::string to_json(const InfoResult& result, const Provenance& provenance);

}  // namespace ontosim
