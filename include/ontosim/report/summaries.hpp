// Results as plain text for a person to read.
#pragma once

#include <string>

#include "ontosim/analysis/clustering.hpp"
#include "ontosim/analysis/compare.hpp"
#include "ontosim/analysis/info.hpp"
#include "ontosim/inspection/inspect.hpp"

namespace ontosim {

/// Every measure, model of information content and preset.
std::string catalogue(const Wording& wording = {});

/// The statistics of the first few given clusters, one line each.
Notes cluster_lines(const Clustering& clustering);

std::string summary(const std::vector<DataSetAtHand>& data_sets);
std::string summary(const InfoResult& result);
std::string summary(const Inspection& inspection, const Wording& wording = {});
std::string summary(const ThresholdResult& result);
std::string summary(const Comparison& comparison, const Similarity& similarity);

}  // namespace ontosim
