// The data set file, which docs/data.md describes.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "model/contents.hpp"

namespace ontosim {

/// What is installed with the program is trusted as its code is: checking would read all of it at every
/// start.
enum class Origin { user, bundle };

/// Checks the bytes and views them in place. They are aligned to 8, and `owner` keeps them alive.
DataSet::Contents open_data_set(std::string_view bytes, const std::shared_ptr<const void>& owner,
                                const std::string& name, Origin origin = Origin::user);
/// The same for a file, which must not change while the data set lives. Nothing if it is compressed, cannot
/// be mapped into memory, or is no data set.
std::optional<DataSet::Contents> map_data_set(const std::string& path, Origin origin);

/// Sets the size and the fingerprint of contents that were just built.
void measure_contents(DataSet::Contents& contents);

}  // namespace ontosim
