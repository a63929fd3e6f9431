// The chosen measures within one branch, put together from the catalogue.
#pragma once

#include <memory>
#include <vector>

#include "model/contents.hpp"
#include "similarity/catalog.hpp"

namespace ontosim {

/// The nodes of each gene, term or set of terms, whatever a measure can score.
Lists<Node> own_terms(const Branch& branch, const Items& items);

class BranchMeasure {
 public:
  /// The options are normalised. Where the gene measure takes no term measure, terms are scored by wang.
  BranchMeasure(const Model::Contents& model, const Branch& own_branch, const MeasureOptions& options);
  BranchMeasure(const BranchMeasure&) = delete;
  BranchMeasure& operator=(const BranchMeasure&) = delete;

  const Branch* branch;

  const SetMeasure& of(ItemKind kind) const;
  bool can_score(Node node) const { return scorable_[node]; }
  /// Empty unless both are terms that it can score, and the measure has a short way to one pair.
  std::optional<float> pair_of_terms(Index a, Index b) const;
  bool has_terms(Index gene) const;
  /// Each item's terms in this branch, or a gene set's genes that have some; none for an item that is missing
  /// here.
  Lists<Node> sets(const Items& items, Range range) const;
  Lists<Node> sets(std::span<const Index> genes) const;

  /// Under Combine::prototypes: the genes, and what compares others with them.
  const std::vector<Index>& prototypes() const { return prototypes_; }
  const SetMeasure& to_prototypes() const { return *to_prototypes_; }

 private:
  std::unique_ptr<SetMeasure> over_terms(const MakeCombiner& combiner) const;
  std::unique_ptr<SetMeasure> gene_measure(const Genes& genes, const MeasureOptions& options);
  std::vector<Index> find_prototypes(const Genes& genes, const std::vector<std::string>& names) const;

  std::vector<bool> scorable_;
  /// One of these two scores terms.
  std::unique_ptr<TermMeasure> panels_;
  ScoreAll stored_;
  std::vector<Index> prototypes_;
  std::unique_ptr<SetMeasure> to_prototypes_;
  std::unique_ptr<SetMeasure> of_terms_;
  std::unique_ptr<SetMeasure> of_genes_;
  std::unique_ptr<SetMeasure> of_gene_sets_;
};

}  // namespace ontosim
