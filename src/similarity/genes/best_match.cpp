// Matrices by best matches. A table has a line for each term of one side, holding the term's best score with
// each gene of the other side. Summing a gene's lines gives its half of a whole row of the matrix. The other
// half comes from a strip of kLanes genes of the opposite table, which stays in the cache while every column
// gene sums its rows. A square needs one table, and the term x term matrix never exists.
#include "similarity/genes/best_match.hpp"

#include <algorithm>
#include <cmath>

#include "base/buffer.hpp"
#include "base/parallel.hpp"
#include "similarity/bands.hpp"

namespace ontosim {
namespace {

// An odd number of rows, so that the lines of a strip fall into different cache sets.
std::size_t line_width(std::size_t genes) { return (Range{0, genes}.pieces(kLanes) | 1) * kLanes; }

std::size_t table_size(std::size_t genes, std::size_t terms) { return line_width(genes) * terms; }

std::vector<float> sizes_of(const Lists<Node>& sets) {
  std::vector<float> sizes(sets.size());
  for (std::size_t set = 0; set < sets.size(); ++set) sizes[set] = size_or_nan(sets[set]);
  return sizes;
}

class BestMatchScorer final : public Scorer {
 public:
  BestMatchScorer(const TermMeasure& measure, BestMatchRule rule, const Lists<Node>& rows,
                  const Lists<Node>& columns)
      : measure_(measure),
        rule_(rule),
        all_rows_(rows),
        columns_(columns, {0, columns.size()}),
        column_sizes_(sizes_of(columns)),
        square_(rows == columns) {}

  std::size_t worker_bytes() const override {
    return measure_.panel_bytes(
        std::max(columns_.terms.size(), terms_of(all_rows_, {0, all_rows_.size()}).size()));
  }

  std::size_t block_bytes(Range rows) const override {
    const std::size_t of_rows = table_size(rows.size(), columns_.terms.size());
    if (one_table(rows)) return of_rows * sizeof(float);
    return (of_rows + table_size(columns_.sets.size(), terms_of(all_rows_, rows).size())) * sizeof(float);
  }

  double preparing_share() const override { return 0.5; }

  void prepare(Range rows, const Execution& execution) override {
    block_ = rows;
    rows_ = UsedTerms(all_rows_, rows);
    panels_.resize(worker_count(execution));
    row_table_ = tables_.reserve(block_bytes(rows) / sizeof(float));
    column_table_ = row_table_ + (one_table(rows) ? 0 : table_size(rows.size(), columns_.terms.size()));
    const double half = one_table(rows) ? 1 : 0.5;
    build_table(rows_, columns_.terms, row_table_, step_of(execution, {}, 0, half));
    if (!one_table(rows)) build_table(columns_, rows_.terms, column_table_, step_of(execution, {}, half, 1));
  }

  bool gains_from_symmetry() const override { return true; }

  void fill(Range band, Range known, MatrixView<float> out, unsigned worker) override {
    // So few columns at a time that the band's scores, and lines that its genes share, stay in the cache.
    constexpr std::size_t kChunk = 16 * kLanes;
    const Range in_block{band.begin - block_.begin, band.end - block_.begin};
    float* strip = panels_[worker].reserve(columns_.terms.size() * kLanes);
    simd::gather_rows(row_table_ + in_block.begin, line_width(block_.size()), columns_.terms.size(), strip);
    for (const Range wanted : around(known, out.columns)) {
      for (std::size_t i = 0; i < wanted.pieces(kChunk); ++i)
        fill_columns(in_block, wanted.piece(i, kChunk), strip, out);
    }
  }

 private:
  void fill_columns(Range rows, Range columns, const float* strip, MatrixView<float> out) const {
    reduce_columns(rule_.outer, strip, columns_.sets, columns, out);
    Tile own;
    Tile own_size;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const auto terms = rows_.sets[rows.begin + row];
      simd::reduce_lines(rule_.outer, column_table_ + columns.begin, line_width(out.columns), terms,
                         columns.size(), own.data());
      std::fill_n(own_size.data(), columns.pieces(kLanes) * kLanes, size_or_nan(terms));
      simd::finish(rule_.finish, own.data(), {&out(row, columns.begin), columns.size()}, own_size.data(),
                   &column_sizes_[columns.begin]);
    }
  }

  bool one_table(Range rows) const { return square_ && rows.size() == all_rows_.size(); }

  void build_table(const UsedTerms& genes, std::span<const Node> terms, float* table,
                   const Execution& execution) {
    const auto panels = measure_.panels(genes.terms);
    const Range all_terms{0, terms.size()};
    const Range all_genes{0, genes.sets.size()};
    parallel_for(all_terms.pieces(kLanes), execution, {}, [&](std::size_t i, unsigned worker) {
      const Range lanes = all_terms.piece(i, kLanes);
      float* panel = panels_[worker].reserve(panels->height() * kLanes);
      panels->fill(lanes.of(terms), panel);
      Tile best{};
      Tile by_term;
      const std::size_t width = line_width(all_genes.size());
      for (std::size_t strip = 0; strip < all_genes.pieces(kLanes); ++strip) {
        simd::reduce_rows(rule_.inner, panel, genes.sets, all_genes.piece(strip, kLanes), best.data());
        simd::transpose(best.data(), kLanes, lanes.size(), by_term.data(), kLanes);
        simd::scatter_rows(by_term.data(), lanes.size(), table + lanes.begin * width + strip * kLanes, width);
      }
    });
  }

  const TermMeasure& measure_;
  BestMatchRule rule_;
  Lists<Node> all_rows_;
  UsedTerms columns_;
  std::vector<float> column_sizes_;
  bool square_;

  Range block_;
  UsedTerms rows_;
  Buffer tables_;
  float* row_table_ = nullptr;
  float* column_table_ = nullptr;
  std::vector<Buffer> panels_;
};

class BestMatch final : public SetMeasure {
 public:
  BestMatch(const TermMeasure& measure, BestMatchRule rule) : measure_(measure), rule_(rule) {}

  std::unique_ptr<Scorer> scorer(const Lists<Node>& rows, const Lists<Node>& columns,
                                 const Execution& /*execution*/) const override {
    return std::make_unique<BestMatchScorer>(measure_, rule_, rows, columns);
  }
  std::vector<float> pairs(const Lists<Node>& sets, std::span<const Pair> pairs,
                           const Execution& execution) const override {
    return best_match_pairs(measure_, rule_, sets, pairs, execution);
  }

 private:
  const TermMeasure& measure_;
  BestMatchRule rule_;
};

}  // namespace

std::unique_ptr<SetMeasure> best_match(const TermMeasure& measure, BestMatchRule rule) {
  return std::make_unique<BestMatch>(measure, rule);
}

}  // namespace ontosim
