// What readers of annotations and names find in a row, and where they send it.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "model/genes.hpp"

namespace ontosim {

/// A gene as one row of a file describes it. Lists are separated by |.
struct GeneRecord {
  std::string_view database;  ///< may be empty; the ID then stands for that of any database
  std::string_view id;
  std::string_view symbol;
  std::string_view description;
  std::string_view taxon;
  std::string_view aliases;
  std::string_view cross_references;  ///< each DATABASE:ID
  std::string_view parent;            ///< DATABASE:ID of what this is an isoform of
  std::string_view type;              ///< such as "protein"
  std::string_view isoform;           ///< DATABASE:ID of the form that an annotation is about
  std::string_view official_symbol;   ///< that of a nomenclature committee
  std::string_view former_symbols;

  /// False for complexes, regulatory regions, and for RNAcentral's sequences, of which one gene may have
  /// dozens.
  bool is_gene() const;
};

struct AnnotationRecord {
  enum class Standing { stated, negated, never_seen, no_phenotype };

  std::string_view term;
  std::string_view evidence;
  Standing standing = Standing::stated;
  Qualifier qualifier = kPlainClaim;
};

/// Splits at the first colon. Without one, the database is empty.
std::pair<std::string_view, std::string_view> database_and_id(std::string_view reference);

/// The reverse. Some databases repeat their prefix in the ID (MGI:MGI:1919306); this has it once.
std::string prefixed(std::string_view database, std::string_view id);

class GeneSink {
 public:
  virtual ~GeneSink() = default;
  virtual void annotate(const GeneRecord& gene, const AnnotationRecord& annotation) = 0;
  /// A gene that a file of annotations lists, whether or not it has terms.
  virtual void mention(const GeneRecord& gene) = 0;
  /// A row of a file of names. These come after all annotations.
  virtual void name(const GeneRecord& gene) = 0;
  /// Says that this file of annotations comes from a tool that lists every term's ancestors too.
  virtual void expect_ancestors() = 0;
};

}  // namespace ontosim
