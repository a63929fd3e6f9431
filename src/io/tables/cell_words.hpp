// What single cells say: numbers, labels, directions, and the words of headers.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ontosim/analysis/enrichment.hpp"

namespace ontosim {

/// Also Inf, a bound such as "< 1e-30", and a number too small for a double. The other of point and comma
/// separates thousands.
std::optional<double> number_in(std::string_view cell, char decimal_mark);
/// With either mark.
std::optional<double> any_number_in(std::string_view cell);
/// As 5,200 and 1,234,567.8 have.
bool has_thousands_commas(std::string_view cell);

/// True for a cell such as 1, yes or intra; false for 0, no or inter.
std::optional<bool> label_in(std::string_view cell);
/// For a cell such as up, depleted or +.
Direction direction_in(std::string_view cell);

/// Letter case and the kind and number of spaces do not make another group.
std::string spelling_of(std::string_view group);

/// A header in lower case with only its letters and digits, so that "adj.P.Val" is "adjpval".
std::string header_key(std::string_view header);
/// A pattern is a key that may start or end with *, or several between bars.
bool matches(std::string_view key, std::string_view pattern);

/// Such as "gene", "Entrez ID" or "protein2".
bool heads_names(std::string_view header);
/// Such as "cluster" or "Gene family".
bool heads_groups(std::string_view header);

}  // namespace ontosim
