// Gathers what annotation and name readers find into Genes. Readers parse; the rules are here.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "base/tally.hpp"
#include "model/genes.hpp"
#include "model/ontology.hpp"
#include "model/taxa.hpp"

namespace ontosim {

/// A gene as one row of a file describes it.
struct GeneRecord {
  std::string_view database;  ///< may be empty; the ID then stands for that of any database
  std::string_view id;
  std::string_view symbol;
  std::string_view description;
  std::string_view taxon;
  std::string_view aliases;           ///< separated by |
  std::string_view cross_references;  ///< DATABASE:ID, separated by |
  std::string_view parent;            ///< DATABASE:ID of what this is an isoform of
};

/// Splits at the first colon. Without one, the database is empty.
std::pair<std::string_view, std::string_view> database_and_id(std::string_view reference);

/// The reverse. Some databases repeat their prefix in the ID (MGI:MGI:1919306); this has it once.
std::string prefixed(std::string_view database, std::string_view id);

class GeneSink {
 public:
  virtual ~GeneSink() = default;
  virtual void annotate(const GeneRecord& gene, std::string_view term, std::string_view evidence,
                        bool negated) = 0;
  /// A gene that a file of annotations lists, whether or not it has terms.
  virtual void mention(const GeneRecord& gene) = 0;
  /// A row of a file of names. These come after all annotations.
  virtual void name(const GeneRecord& gene) = 0;
};

class GenesBuilder final : public GeneSink {
 public:
  /// With `taxa`, rows of every other are dropped.
  GenesBuilder(const Ontology& ontology, std::vector<std::string> taxa)
      : ontology_(ontology), taxa_(std::move(taxa)) {}

  /// For a file that holds every organism: without chosen taxa, a second one makes end_annotations() fail.
  void expect_one_taxon() { taxa_.expect_one(); }

  void annotate(const GeneRecord& gene, std::string_view term, std::string_view evidence,
                bool negated) override;
  void mention(const GeneRecord& gene) override;
  /// The names go to the annotated genes that the record identifies by ID, cross-reference or else symbol.
  /// Otherwise they make a gene without annotations, unless that is of another organism.
  void name(const GeneRecord& record) override;

  /// Reports on the rows since the last call, and fails if none of them could be used.
  void end_annotations(std::string_view source, Notes& notes);
  void end_names(std::string_view source, Notes& notes);

  bool knows(std::string_view id) const { return find({}, id) != kNone; }
  /// Gives a transcript's or a protein's terms and names to its gene.
  void fold(std::string_view product, std::string_view gene);
  /// The same, for a gene whose ID is the product's up to the last `suffix`.
  void fold_by_suffix(std::string_view suffix);
  void end_folding(Notes& notes);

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
    bool annotated = false;
    /// The file of annotations that last held it, from 1.
    Index source = 0;
    Index folded_into = kNone;
  };

  /// What an ID in a file stands for.
  struct Target {
    /// The live terms; none if the row is dropped.
    std::span<const Index> terms;
    /// Completes "3 rows ...", unless the ID is a live term's own.
    const char* remark = nullptr;
  };

  bool other_taxon(const GeneRecord& record);
  Target find_term(std::string_view id);
  Index find(std::string_view database, std::string_view id) const;
  Index find_or_add(const GeneRecord& record);
  void add_names(Index gene, const GeneRecord& record);
  void begin_names();
  std::vector<Index> annotated_genes_named(const GeneRecord& record);
  void report(std::string_view source, Notes& notes);
  Index whole_gene(Index gene);
  void fold(Index product, const GeneRecord& gene);

  const Ontology& ontology_;
  TaxonFilter taxa_;
  std::deque<Gene> genes_;
  /// The first gene with each ID, and under its prefixed ID each later one.
  StringMap<Index> by_bare_id_;
  StringMap<Index> by_prefixed_id_;
  StringMap<std::vector<Index>> annotated_by_symbol_;
  /// Empty where some annotated gene has no taxon, so that any row of names could be of its organism.
  std::vector<std::string> annotated_taxa_;
  bool naming_ = false;
  StringMap<Target> terms_;
  std::deque<Index> live_terms_;
  Interner evidence_;
  std::vector<NameIndex::Entry> names_;
  Index last_gene_ = kNone;
  Index source_ = 1;
  std::size_t rows_ = 0;
  std::size_t used_rows_ = 0;
  std::size_t other_taxon_rows_ = 0;
  Tally tally_;
  Tally gene_tally_;
};

}  // namespace ontosim
