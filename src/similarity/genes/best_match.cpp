// Matrices by best matches. A table holds, for each gene of one side and each term of the other, the term's
// best score with the gene. It is cut into strips of kLanes genes, with one row per term, so that summing a
// gene's best matches against a whole strip is one row of additions per annotation. The term x term matrix
// never exists.
#include "similarity/genes/best_match.hpp"

#include <algorithm>
#include <cmath>

#include "base/buffer.hpp"
#include "base/parallel.hpp"

namespace ontosim {
namespace {

std::size_t table_size(std::size_t genes, std::size_t terms) {
  return Range{0, genes}.pieces(kLanes) * terms * kLanes;
}

// Padded to whole strips.
std::vector<float> set_sizes(const Lists<Node>& sets) {
  std::vector<float> sizes(table_size(sets.size(), 1), NAN);
  for (std::size_t set = 0; set < sets.size(); ++set) {
    if (!sets[set].empty()) sizes[set] = static_cast<float>(sets[set].size());
  }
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
        row_sizes_(set_sizes(rows)),
        column_sizes_(set_sizes(columns)),
        square_(std::ranges::equal(rows.offsets, columns.offsets) &&
                std::ranges::equal(rows.values, columns.values)) {}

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

  void fill(Range band, MatrixView<float> out, unsigned /*worker*/) override {
    const Range in_block{band.begin - block_.begin, band.end - block_.begin};
    const float* row_strip = row_table_ + in_block.begin * columns_.terms.size();
    const std::size_t strip_size = rows_.terms.size() * kLanes;
    Tile of_rows;
    Tile of_columns;
    Tile transposed{};
    const Range all{0, out.columns};
    for (std::size_t strip = 0; strip < all.pieces(kLanes); ++strip) {
      const Range some = all.piece(strip, kLanes);
      const float* column_strip = column_table_ + strip * strip_size;
      simd::reduce_rows(rule_.outer, column_strip, rows_.sets, in_block, of_rows.data(),
                        some.end < all.end ? column_strip + strip_size : nullptr);
      simd::reduce_rows(rule_.outer, row_strip, columns_.sets, some, of_columns.data());
      simd::transpose(of_columns.data(), some.size(), band.size(), transposed.data(), kLanes);
      simd::finish(rule_.finish, of_rows.data(), transposed.data(), band.of(row_sizes_),
                   &column_sizes_[some.begin]);
      for (std::size_t row = 0; row < band.size(); ++row)
        std::copy_n(of_rows.row(row), some.size(), &out(row, some.begin));
    }
  }

 private:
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
      for (std::size_t strip = 0; strip < all_genes.pieces(kLanes); ++strip) {
        simd::reduce_rows(rule_.inner, panel, genes.sets, all_genes.piece(strip, kLanes), best.data());
        simd::transpose(best.data(), kLanes, lanes.size(),
                        table + (strip * terms.size() + lanes.begin) * kLanes, kLanes);
      }
    });
  }

  const TermMeasure& measure_;
  BestMatchRule rule_;
  Lists<Node> all_rows_;
  UsedTerms columns_;
  std::vector<float> row_sizes_;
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

  std::unique_ptr<Scorer> scorer(const Lists<Node>& rows, const Lists<Node>& columns) const override {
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
