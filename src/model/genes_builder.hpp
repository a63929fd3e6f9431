// Gathers what annotation and name readers find into Genes. Readers parse; the rules are here.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "base/tally.hpp"
#include "model/genes.hpp"
#include "model/ontology.hpp"

namespace ontosim {

/// A gene as one row of a file describes it.
struct GeneRecord {
  std::string_view database;
  std::string_view id;
  std::string_view symbol;
  std::string_view description;
  std::string_view taxon;
  std::string_view aliases;           ///< separated by |
  std::string_view cross_references;  ///< DATABASE:ID, separated by |
};

class GenesBuilder {
 public:
  /// With a `taxon`, rows of every other are dropped.
  GenesBuilder(const Ontology& ontology, std::string taxon) : ontology_(ontology), taxon_(std::move(taxon)) {}

  void annotate(const GeneRecord& gene, std::string_view term, std::string_view evidence, bool negated);
  /// Adds names, after all annotations. They go to the annotated genes that the record identifies by ID,
  /// cross-reference or else symbol; otherwise they make a gene without annotations.
  void name(const GeneRecord& record);

  /// Reports on the annotation rows since the last call, and fails if none of them could be used.
  void end_annotations(std::string_view source, Notes& notes);
  void end_names(std::string_view source, Notes& notes);

  /// The taxa of the annotated genes, separated by commas.
  std::string taxa() const;
  Genes finish();

 private:
  struct Gene {
    std::string database;
    std::string id;
    std::string symbol;
    std::string description;
    std::string taxon;
    std::vector<Annotation> annotations;
  };

  bool other_taxon(const GeneRecord& record);
  Index find_term(std::string_view id);
  Index find_or_add(const GeneRecord& record);
  void add_names(Index gene, const GeneRecord& record);
  std::vector<Index> annotated_genes_named(const GeneRecord& record);

  const Ontology& ontology_;
  std::string taxon_;
  std::vector<Gene> genes_;
  StringMap<Index> by_prefixed_id_;
  StringMap<std::vector<Index>> annotated_by_symbol_;
  StringMap<Index> terms_;
  Interner evidence_;
  std::vector<NameIndex::Entry> names_;
  Index last_gene_ = kNone;
  std::size_t rows_ = 0;
  std::size_t used_rows_ = 0;
  Tally tally_;
};

}  // namespace ontosim
