// What all JSON results share.
#pragma once

#include <nlohmann/json.hpp>
#include <span>
#include <string>

#include "ontosim/base/table.hpp"
#include "ontosim/model/provenance.hpp"
#include "ontosim/similarity/pairs.hpp"
#include "ontosim/tabulate/tables.hpp"

namespace ontosim {

using Json = nlohmann::ordered_json;

/// Indented, with any byte that is not UTF-8 replaced.
std::string dump(const Json& json);

/// The members of `result`, followed by the provenance.
std::string document(const Provenance& provenance, Json result);

/// A number with all its digits, or null.
Json json_of(double value, ColumnKind kind);
inline Json number_or_null(double value) { return json_of(value, ColumnKind::precise); }

inline Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json json_of(const Setting::Value& value);
/// A list of objects.
Json json_of(const Table& plain);
Json json_of(std::span<const MissingItem> missing);

}  // namespace ontosim
