// What a file is and holds, as it is read.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "ontosim/io/load.hpp"
#include "ontosim/model/model.hpp"

namespace ontosim {

struct Inspection {
  std::string file;
  /// Such as "gaf", "emapper" or "deseq2".
  std::string kind;
  /// The option or command that takes it.
  Message use;
  /// Those of "terms", "genes" and "pairs" that apply: the distinct ones as written, without rows that say
  /// NOT.
  std::vector<std::pair<std::string, std::size_t>> counts;
  /// Each taxon's number of rows, the largest first.
  std::vector<std::pair<std::string, std::size_t>> taxa;
  /// How it was read, and what was dropped.
  Notes read;
  /// What becomes of its terms or genes under the model.
  Notes fit;
  /// For a table of a known tool, its name. `read` says what its columns are taken for.
  std::string tool;
};

/// Of `sources`, only the taxon and the options on reading annotations count.
Inspection inspect(const std::string& path, const Model& model, const Sources& sources = {},
                   const Execution& execution = {});

std::string to_json(const Inspection& inspection, const Provenance& provenance);

}  // namespace ontosim
