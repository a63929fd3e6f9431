#include "analysis/clustering/closeness.hpp"

#include <algorithm>
#include <bit>

#include "base/parallel.hpp"
#include "similarity/engine.hpp"

namespace ontosim {
namespace {

// No p-value of a pair is below 1e-5.
constexpr double kDecades = 5;

// A positive float's first 16 bits rise with it, in steps of under 1%. Those from 2^-14 to 2^5 are told
// apart.
constexpr std::uint32_t kFirstStep = std::bit_cast<std::uint32_t>(0x1p-14F) >> 16;
constexpr std::uint32_t kLastStep = std::bit_cast<std::uint32_t>(0x1p5F) >> 16;

std::size_t step_of_score(float score) {
  return std::clamp(std::bit_cast<std::uint32_t>(score) >> 16, kFirstStep, kLastStep) - kFirstStep;
}

float least_in_step(std::uint32_t step) {
  return step == 0 ? 0 : std::bit_cast<float>((step + kFirstStep) << 16);
}

}  // namespace

class Closeness::Converter final : public BandSink {
 public:
  Converter(const Closeness& owner, const Items& rows, const Items& columns, BandSink& next)
      : owner_(owner), rows_(rows), next_(next) {
    if (!owner.random_) return;
    for (const Index gene : columns.indices)
      column_strata_.push_back(owner.random_->matched().stratum_of(gene));
  }

  std::size_t bytes_per_score() const override { return sizeof(float) + next_.bytes_per_score(); }
  void begin(unsigned workers) override {
    converted_.resize(workers);
    next_.begin(workers);
  }

  void take(const Band& band, unsigned worker) override {
    std::vector<float>& out = converted_[worker];
    out.resize(band.scores.values().size());
    for (std::size_t i = 0; i < band.scores.rows; ++i)
      convert(rows_.indices[band.first_row + i], band.scores.row(i), out.data() + i * band.scores.columns);
    next_.take(converted(band, worker), worker);
  }

  void commit(const Band& band, unsigned worker) override { next_.commit(converted(band, worker), worker); }

 private:
  Band converted(const Band& band, unsigned worker) const {
    return {band.first_row, {converted_[worker].data(), band.scores.rows, band.scores.columns}};
  }

  void convert(Index gene, std::span<const float> scores, float* out) const {
    if (!owner_.random_) {
      std::ranges::transform(scores, out, [&](float score) { return score * owner_.factor_; });
      return;
    }
    const RandomPairs& random = *owner_.random_;
    std::vector<const float*> tables;
    for (Index stratum = 0; stratum < random.matched().strata(); ++stratum)
      tables.push_back(owner_.evidence_.row(random.cell(random.matched().stratum_of(gene), stratum)).data());
    for (std::size_t j = 0; j < scores.size(); ++j)
      out[j] = std::isnan(scores[j]) ? 0 : tables[column_strata_[j]][step_of_score(scores[j])];
  }

  const Closeness& owner_;
  const Items& rows_;
  BandSink& next_;
  std::vector<Index> column_strata_;
  std::vector<std::vector<float>> converted_;
};

// No pair scores above the higher of the two with itself. A power of two changes no digit.
Closeness Closeness::scaled(const Similarity& similarity, const Items& genes, const Execution& execution) {
  std::vector<Pair> selves;
  for (Index i = 0; i < genes.size(); ++i) selves.push_back({i, i});
  Closeness closeness(similarity);
  const float highest = std::ranges::max(similarity.pairs(genes, selves, execution));
  while (highest * closeness.factor_ >= 1) closeness.factor_ /= 2;
  return closeness;
}

Closeness Closeness::by_evidence(const Similarity& similarity, const Items& genes,
                                 const Execution& execution) {
  Closeness closeness(similarity);
  closeness.random_ =
      std::make_shared<const RandomPairs>(similarity, genes.indices, genes.indices, execution);
  closeness.evidence_ = {closeness.random_->cells(), kLastStep - kFirstStep + 1};
  parallel_for(closeness.evidence_.rows(), execution, "random pairs", [&](std::size_t cell, unsigned) {
    const NullScores& null = closeness.random_->of_cell(cell);
    for (std::uint32_t step = 0; null.size() > 0 && step < closeness.evidence_.columns(); ++step)
      closeness.evidence_(cell, step) = static_cast<float>(of_p_value(null.p_value(least_in_step(step))));
  });
  return closeness;
}

double Closeness::of_p_value(double p) { return std::log10(1 / p) / kDecades; }
double Closeness::to_p_value(double closeness) { return std::pow(10, -kDecades * closeness); }

void Closeness::stream(const Items& rows, const Items& columns, BandSink& sink,
                       const Execution& execution) const {
  Converter converter(*this, rows, columns, sink);
  similarity_.stream(rows, columns, random_ || factor_ != 1 ? converter : sink, execution);
}

Matrix<float> Closeness::matrix(const Items& rows, const Items& columns, const Execution& execution) const {
  Matrix<float> scores(rows.size(), columns.size());
  MatrixSink sink(scores.view());
  stream(rows, columns, sink, execution);
  return scores;
}

}  // namespace ontosim
