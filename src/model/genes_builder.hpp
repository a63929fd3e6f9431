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
#include "ontosim/base/execution.hpp"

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
  explicit GenesBuilder(std::vector<std::string> taxa) : taxa_(std::move(taxa)) {}

  /// For a file that holds every organism: without chosen taxa, a second one makes end_annotations() fail.
  void expect_one_taxon() { taxa_.expect_one(); }

  void annotate(const GeneRecord& gene, std::string_view term, std::string_view evidence,
                bool negated) override;
  void mention(const GeneRecord& gene) override;
  /// The names go to the annotated genes that the record identifies by ID, cross-reference or else symbol.
  /// Otherwise they make a gene without annotations, unless that is of another organism.
  void name(const GeneRecord& record) override;

  /// Looks up the terms of the rows since the last call, reports on them, and fails if none can be used.
  void end_annotations(const Ontology& ontology, std::string_view source, Notes& notes);
  void end_names(std::string_view source, Notes& notes);

  bool knows(std::string_view id) const { return find({}, id) != kNone; }
  /// Gives a transcript's or a protein's terms and names to its gene.
  void fold(std::string_view product, std::string_view gene);
  /// The same, for a gene whose ID is the product's up to the last `suffix`.
  void fold_by_suffix(std::string_view suffix);
  void end_folding(Notes& notes);

  /// The taxa of the annotated genes, separated by commas.
  std::string taxa() const;
  Genes finish(const Execution& execution);

 private:
  /// Its texts are in `texts_`.
  struct Gene {
    std::string_view database;
    std::string_view id;
    std::string_view symbol;
    std::string_view description;
    std::string_view taxon;
    bool annotated = false;
    /// Whether its rows turned out to be of another taxon.
    bool dropped = false;
    /// The file of annotations that last held it, from 1.
    Index source = 0;
    Index folded_into = kNone;
  };

  struct Row {
    Index gene;
    /// Until its file ends, a number of `term_ids_`. Then a live term, or kNone if the row is dropped.
    Index term;
    Index evidence;
  };

  bool other_taxon(const GeneRecord& record);
  void look_up_terms(const Ontology& ontology);
  void add_name(std::string_view name, Index gene, NameRank rank);
  Index find(std::string_view database, std::string_view id) const;
  Index find_or_add(const GeneRecord& record);
  void add_names(Index gene, const GeneRecord& record);
  void begin_names();
  std::vector<Index> annotated_genes_named(const GeneRecord& record);
  void report(std::string_view source, Notes& notes);
  /// The evidence codes, and the annotations by each gene's final number.
  std::pair<Strings, Lists<Annotation>> annotations_by(std::span<const Index> number,
                                                       std::size_t genes) const;
  Index whole_gene(Index gene);
  void fold(Index product, const GeneRecord& gene);

  TaxonFilter taxa_;
  TextStore texts_;
  std::vector<Gene> genes_;
  /// The first gene with each ID, and under its prefixed ID each later one.
  ViewMap<Index> by_bare_id_;
  StringMap<Index> by_prefixed_id_;
  ViewMap<std::vector<Index>> annotated_by_symbol_;
  /// Empty where some annotated gene has no taxon, so that any row of names could be of its organism.
  std::vector<std::string_view> annotated_taxa_;
  bool naming_ = false;
  std::deque<Row> annotations_;
  std::size_t looked_up_ = 0;
  Interner term_ids_;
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
