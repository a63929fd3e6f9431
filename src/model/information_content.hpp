// The models of information content (IC).
#pragma once

#include <string_view>
#include <vector>

#include "model/branch.hpp"

namespace ontosim {

struct IcModel {
  std::string_view name;
  std::string_view summary;
  /// One value per node, NaN where there is none.
  std::vector<double> (*compute)(const Branch&);
};

const IcModel& choose_ic_model(std::string_view name);

}  // namespace ontosim
