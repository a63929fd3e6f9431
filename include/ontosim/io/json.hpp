// The results of analyses as JSON documents.
#pragma once

#include <string>

#include "ontosim/analysis/ancestry.hpp"
#include "ontosim/analysis/clustering.hpp"
#include "ontosim/analysis/compare.hpp"
#include "ontosim/analysis/info.hpp"
#include "ontosim/model/provenance.hpp"

namespace ontosim {

/// The provenance alone.
std::string to_json(const Provenance& provenance);
std::string to_json(const InfoResult& result, const Provenance& provenance);

std::string to_json(const AncestorGraph& graph, const Provenance& provenance);
std::string to_json(const Clustering& clustering, const Provenance& provenance);
std::string to_json(const Comparison& comparison, const Provenance& provenance);

/// This document is also a saved calibration, if the provenance holds the similarity's settings.
std::string to_json(const ThresholdResult& result, const Provenance& provenance);
Calibration read_calibration(const std::string& path);
/// The same from its text; `name` is for messages.
Calibration parse_calibration(const std::string& json, const std::string& name);

}  // namespace ontosim
