// The tools whose tables are known, with what each column means. A new one is one row.
#pragma once

#include <span>
#include <string_view>

#include "io/tables/frame.hpp"

namespace ontosim {

/// Columns are given as patterns for Frame::headed(), the best first.
struct Tool {
  enum class Subject { genes, terms, annotations };
  enum Trait : unsigned {
    /// Its lists are clusters, whose raised genes are their markers.
    kMarkers = 1,
    /// It writes only the genes that passed a first filter.
    kPrefiltered = 2,
    /// Each list has columns of its own, whose headers start with its name.
    kWide = 4,
    kLog10 = 8,
    /// In annotations, GO's IDs are written without their prefix.
    kBareTerms = 16,
    /// Its annotations count as IEA.
    kPredicts = 32,
    kListsAncestors = 64
  };

  /// Empty for any other table.
  std::string_view name;
  /// Patterns that must each match a header.
  std::string_view signature;
  /// For a table that has no signature.
  bool (*fits)(const Frame&) = nullptr;

  /// Where there are several, or none, the cells decide.
  std::string_view gene;
  std::string_view term;
  std::string_view symbol;
  /// Together, these columns name a row's list.
  std::string_view list;
  /// A signed number, or words such as up and down.
  std::string_view direction;
  /// Adjusted.
  std::string_view p_value;
  std::string_view raw_p_value;
  /// Rows to skip, as COLUMN=PATTERN or COLUMN!=PATTERN.
  std::string_view skip;
  unsigned traits = 0;

  bool has(Trait trait) const { return (traits & trait) != 0; }
};

/// If none fits, a row without a name, which has the headers that tables usually have.
const Tool& tool_of(const Frame& frame, Tool::Subject subject);

/// Whether these keys are the header of any known tool.
bool is_known_header(std::span<const std::string> keys);

/// Drops the rows that the tool marks, and those that meet one of the user's conditions. Notes how many.
void skip_rows(Frame& frame, const Tool& tool, std::span<const std::string> conditions, Notes& notes);

}  // namespace ontosim
