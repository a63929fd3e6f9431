// Checks a measure's options, and fills in its defaults.
#pragma once

#include "ontosim/similarity/measure.hpp"

namespace ontosim {

/// A UsageError gives the reason for a combination that makes no sense.
MeasureOptions normalised(const MeasureOptions& options, const Model& model);

/// Of options that are normalised. What does not apply is unset, so that equal measures have equal settings.
Settings settings_of(const MeasureOptions& options);

}  // namespace ontosim
