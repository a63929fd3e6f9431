// What `reduce` and `enrich --reduce` share.
#pragma once

#include <fmt/format.h>

#include "command.hpp"
#include "ontosim/analysis/reduction.hpp"

namespace ontosim::cli {

inline void declare_cut(Options& options, ReduceOptions& reduce) {
  options.value("--cut-similarity", reduce.similarity, "X",
                fmt::format("Terms stay together while their mean similarity is at least X, so a higher one "
                            "gives more groups. Default: {}",
                            reduce.similarity));
}

}  // namespace ontosim::cli
