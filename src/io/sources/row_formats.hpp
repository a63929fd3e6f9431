// Annotation and name formats whose columns stand in a fixed order. A new one is one row of a table.
#pragma once

#include <span>
#include <string_view>

#include "model/genes_builder.hpp"

namespace ontosim {

using Fields = std::span<const std::string_view>;

struct RowFormat {
  static constexpr std::size_t kAbsent = SIZE_MAX;

  std::string_view kind;
  std::string_view title;
  /// Whether a row can only be of this format.
  bool (*fits)(Fields);
  /// The fewest columns that a row can be read from, and how many it should have.
  std::size_t fewest;
  std::string_view usual;
  /// Without a column of databases, an ID's own prefix is taken, or else this.
  std::string_view implied_database;
  /// Whether one file holds every organism, so that the user must choose.
  bool all_taxa = false;

  /// Columns, from 0. A format without terms gives names.
  std::size_t database = kAbsent;
  std::size_t id = kAbsent;
  std::size_t symbol = kAbsent;
  std::size_t description = kAbsent;
  std::size_t aliases = kAbsent;
  std::size_t more_aliases = kAbsent;
  std::size_t references = kAbsent;
  std::size_t parent = kAbsent;
  std::size_t taxon = kAbsent;
  std::size_t qualifier = kAbsent;
  std::size_t term = kAbsent;
  std::size_t evidence = kAbsent;
  /// GPAD 2 gives NOT and the relation a column each.
  std::size_t relation = kAbsent;
  std::size_t properties = kAbsent;
  std::size_t type = kAbsent;
  std::size_t isoform = kAbsent;
  std::size_t official_symbol = kAbsent;
  std::size_t frequency = kAbsent;
  std::size_t aspect = kAbsent;

  bool annotates() const { return term != kAbsent; }
  /// Passes a row on. False if it lacks its gene or its term.
  bool read(Fields fields, GeneSink& genes) const;
};

/// Null if the row fits none.
const RowFormat* format_of_row(Fields fields);
/// The format that a line such as "!gaf-version: 2.2" declares, or null.
const RowFormat* declared_format(std::string_view line);

/// Whether a qualifier, or a list of them, holds the word NOT.
bool is_negated(std::string_view qualifiers);
/// From a row's qualifiers, by name or as RO terms, and its frequency in HPO's notation.
AnnotationRecord annotation_of(std::string_view term, std::string_view evidence, std::string_view qualifiers,
                               std::string_view frequency);
/// Whether this is one of GO's evidence codes, or an ECO term.
bool is_evidence(std::string_view text);
/// GO's code for an ECO term. Anything else stays as it is.
std::string_view evidence_code(std::string_view evidence);

}  // namespace ontosim
