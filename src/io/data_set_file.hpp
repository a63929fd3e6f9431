// The data set file, which docs/data.md describes.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "model/contents.hpp"

namespace ontosim {

/// What is compiled in is trusted as the code is: checking it would read all 24 MB at every start.
enum class Origin { file, program };

/// Checks the bytes and views them in place. They are aligned to 8, and `owner` keeps them alive.
DataSet::Contents open_data_set(std::string_view bytes, const std::shared_ptr<const void>& owner,
                                const std::string& name, Origin origin = Origin::file);

/// Sets the size and the fingerprint of contents that were just built.
void measure_contents(DataSet::Contents& contents);

}  // namespace ontosim
