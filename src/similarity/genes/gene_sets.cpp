#include "similarity/genes/gene_sets.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "ontosim/base/text.hpp"
#include "similarity/engine.hpp"

namespace ontosim {
namespace {

// A matrix of genes in the role of a term measure.
class GeneMatrix final : public TermMeasure {
 public:
  GeneMatrix(std::vector<Index> genes, Matrix<float> scores)
      : genes_(std::move(genes)), scores_(std::move(scores)) {}

  std::unique_ptr<Panels> panels(std::vector<Node> rows) const override {
    return std::make_unique<Lookups>(*this, positions(rows));
  }
  std::size_t panel_bytes(std::size_t rows) const override { return rows * kLanes * sizeof(float); }
  std::size_t bytes() const { return scores_.view().values().size_bytes(); }

 private:
  class Lookups final : public Panels {
   public:
    Lookups(const GeneMatrix& matrix, std::vector<Index> rows) : matrix_(matrix), rows_(std::move(rows)) {}

    std::size_t height() const override { return rows_.size(); }
    void fill(std::span<const Node> lanes, float* panel) const override {
      std::vector<Index> columns = matrix_.positions(lanes);
      columns.resize(kLanes);
      for (const Index row : rows_) {
        for (const Index column : columns) *panel++ = matrix_.scores_(row, column);
      }
    }

   private:
    const GeneMatrix& matrix_;
    std::vector<Index> rows_;
  };

  std::vector<Index> positions(std::span<const Index> genes) const {
    std::vector<Index> found;
    found.reserve(genes.size());
    for (const Index gene : genes) found.push_back(position_of(gene, genes_));
    return found;
  }

  std::vector<Index> genes_;
  Matrix<float> scores_;
};

class GeneSetScorer final : public ForwardingScorer {
 public:
  GeneSetScorer(std::unique_ptr<GeneMatrix> genes, std::unique_ptr<SetMeasure> combiner,
                std::unique_ptr<Scorer> scorer)
      : ForwardingScorer(std::move(scorer)), genes_(std::move(genes)), combiner_(std::move(combiner)) {}

  std::size_t block_bytes(Range rows) const override {
    return genes_->bytes() + ForwardingScorer::block_bytes(rows);
  }

 private:
  std::unique_ptr<GeneMatrix> genes_;
  std::unique_ptr<SetMeasure> combiner_;
};

class GeneSets final : public SetMeasure {
 public:
  GeneSets(const SetMeasure& of_genes, TermsOfGenes terms_of_genes, MakeCombiner combiner)
      : of_genes_(of_genes), terms_of_genes_(std::move(terms_of_genes)), combiner_(std::move(combiner)) {}

  std::unique_ptr<Scorer> scorer(const Lists<Index>& rows, const Lists<Index>& columns,
                                 const Execution& execution) const override {
    std::vector<Index> genes(rows.values.begin(), rows.values.end());
    genes.insert(genes.end(), columns.values.begin(), columns.values.end());
    auto matrix = score_genes(std::move(genes), execution);
    auto combiner = combiner_(*matrix);
    auto scorer = combiner->scorer(rows, columns, execution);
    return std::make_unique<GeneSetScorer>(std::move(matrix), std::move(combiner), std::move(scorer));
  }

  std::vector<float> pairs(const Lists<Index>& sets, std::span<const Pair> pairs,
                           const Execution& execution) const override {
    const auto matrix = score_genes({sets.values.begin(), sets.values.end()}, execution);
    return combiner_(*matrix)->pairs(sets, pairs,
                                     after_holding(matrix->bytes(), "the genes' matrix", execution));
  }

 private:
  std::unique_ptr<GeneMatrix> score_genes(std::vector<Index> genes, const Execution& execution) const {
    sort_unique(genes);
    const Lists<Node> terms = terms_of_genes_(genes);
    return std::make_unique<GeneMatrix>(std::move(genes), score_matrix(of_genes_, terms, terms, execution));
  }

  const SetMeasure& of_genes_;
  TermsOfGenes terms_of_genes_;
  MakeCombiner combiner_;
};

}  // namespace

std::unique_ptr<SetMeasure> gene_sets(const SetMeasure& of_genes, TermsOfGenes terms_of_genes,
                                      MakeCombiner combiner) {
  return std::make_unique<GeneSets>(of_genes, std::move(terms_of_genes), std::move(combiner));
}

}  // namespace ontosim
