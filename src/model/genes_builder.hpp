// Gathers what annotation and name readers find into Genes. Readers parse; the rules are here.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "base/tally.hpp"
#include "model/gene_records.hpp"
#include "model/ontology.hpp"
#include "model/taxa.hpp"
#include "ontosim/base/execution.hpp"

namespace ontosim {

/// What misleads, and is left out unless the user wants it.
struct KeptAnnotations {
  /// Those of complexes and of RNAcentral's sequences.
  bool of_other_objects = false;
  /// The ancestors that some files list beside each term.
  bool listed_ancestors = false;
};

class GenesBuilder final : public GeneSink {
 public:
  /// With `taxa`, rows of every other are dropped.
  explicit GenesBuilder(std::vector<std::string> taxa, KeptAnnotations wanted = {})
      : taxa_(std::move(taxa)), wanted_(wanted) {}

  /// Starts from the genes of a data set, so that they can be given more names.
  void adopt(const Genes& genes);

  /// For a file that holds every organism: without chosen taxa, a second one makes end_annotations() fail.
  void expect_one_taxon() { taxa_.expect_one(); }

  void expect_ancestors() override { expects_ancestors_ = true; }
  void annotate(const GeneRecord& gene, const AnnotationRecord& annotation) override;
  void mention(const GeneRecord& gene) override;
  /// The names go to the annotated genes that the record identifies by ID, cross-reference or else symbol.
  /// Otherwise they go to a gene without annotations, unless that is of another organism.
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

  /// Which of the wanted annotations there were.
  KeptAnnotations kept() const { return kept_; }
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
    std::string_view last_isoform;
    bool annotated = false;
    bool has_official_symbol = false;
    /// Whether its rows turned out to be of another taxon, or of no gene.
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
    std::uint8_t qualifiers;
  };

  bool other_taxon(const GeneRecord& record);
  void look_up_terms(const Ontology& ontology);
  /// The rows from `first` on are those of one file.
  bool lists_ancestors(const Ontology& ontology, std::size_t first) const;
  void drop_ancestors(const Ontology& ontology, std::size_t first);
  void add_reference(std::string_view reference, Index gene);
  void add_name(std::string_view name, Index gene, NameRank rank);
  Index find(std::string_view database, std::string_view id) const;
  void index_id(Index gene);
  Index find_or_add(const GeneRecord& record);
  void add_names(Index gene, const GeneRecord& record);
  void begin_names();
  void index_gene_ids();
  Index find_reference(std::string_view reference) const;
  /// The genes that have one of the record's IDs, as their own or as their HGNC or NCBI Gene ID.
  std::vector<Index> genes_identified(const GeneRecord& record) const;
  std::vector<Index> annotated_namesakes(const GeneRecord& record) const;
  void drop_object(const GeneRecord& record, const Message& cause);
  void join_proteins(const GeneRecord& record, std::span<const Index> proteins);
  void report(std::string_view source, Notes& notes);
  /// Sets the evidence codes, and the annotations by each gene's final number.
  void add_annotations(std::span<const Index> number, Genes& genes) const;
  Index whole_gene(Index gene);
  void fold(Index product, const GeneRecord& gene);

  TaxonFilter taxa_;
  KeptAnnotations wanted_;
  KeptAnnotations kept_;
  bool expects_ancestors_ = false;
  bool knows_qualifiers_ = true;
  TextStore texts_;
  std::vector<Gene> genes_;
  /// The first gene with each ID, and under its prefixed ID each later one.
  ViewMap<Index> by_bare_id_;
  StringMap<Index> by_prefixed_id_;
  ViewMap<std::vector<Index>> annotated_by_symbol_;
  /// By the HGNC and NCBI Gene IDs among their other names, each with its prefix.
  ViewMap<std::vector<Index>> by_gene_id_;
  /// Empty where some annotated gene has no taxon, so that any row of names could be of its organism.
  std::vector<std::string_view> annotated_taxa_;
  bool naming_ = false;
  /// How many of `names_` are in `by_gene_id_`.
  std::size_t indexed_names_ = 0;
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
