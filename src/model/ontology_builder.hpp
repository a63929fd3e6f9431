// Gathers what ontology readers find into an Ontology. Readers parse; the rules are here.
#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "base/strings.hpp"
#include "model/ontology.hpp"
#include "ontosim/base/execution.hpp"

namespace ontosim {

/// A term as one stanza, node or row describes it.
struct TermRecord {
  std::string_view id;
  std::string_view name;
  std::string_view definition;
  std::string_view space;
  bool obsolete = false;
};

/// What a record says that another ID is to it. That of a subset is the subset's name.
enum class TermLink { parent, alternative_id, replaced_by, consider, subset };

/// It copies the texts that it is given. Records are numbered from 0 as they come.
class OntologyBuilder {
 public:
  explicit OntologyBuilder(std::string source) : source_(std::move(source)) {}

  /// An InputError beyond the limit on terms.
  void add(const TermRecord& record);
  Index size() const { return static_cast<Index>(records_.size()); }
  std::string_view id_of(Index record) const { return records_[record].id; }
  /// The record may be the one that is added next. Only a parent has a relation.
  void link(Index record, TermLink kind, std::string_view id, std::string_view relation = {});
  void add_synonym(Index record, std::string_view text, SynonymScope scope);

  /// Merges records of one ID and links them. What cannot be linked is counted in `notes`.
  Ontology finish(std::string_view default_namespace, std::string_view name, Notes& notes,
                  const Execution& execution) const;

  struct Link {
    std::string_view id;
    Index record;
    TermLink kind;
    Index relation;
  };

  struct Synonym {
    std::string_view text;
    Index record;
    SynonymScope scope;
  };

 private:
  std::string source_;
  TextStore texts_;
  std::deque<TermRecord> records_;
  std::deque<Link> links_;
  std::deque<Synonym> synonyms_;
  Interner relations_;
};

}  // namespace ontosim
