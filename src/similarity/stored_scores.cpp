#include "similarity/stored_scores.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

// A matrix in the role of a term measure.
class StoredScores final : public TermMeasure {
 public:
  StoredScores(std::vector<Index> members, Matrix<float> scores)
      : members_(std::move(members)), scores_(std::move(scores)) {}

  std::unique_ptr<Panels> panels(std::vector<Node> rows) const override {
    return std::make_unique<Lookups>(*this, positions(rows));
  }
  std::size_t panel_bytes(std::size_t rows) const override { return rows * kLanes * sizeof(float); }
  std::size_t bytes() const { return scores_.view().values().size_bytes(); }

 private:
  class Lookups final : public Panels {
   public:
    Lookups(const StoredScores& matrix, std::vector<Index> rows) : matrix_(matrix), rows_(std::move(rows)) {}

    std::size_t height() const override { return rows_.size(); }
    void fill(std::span<const Node> lanes, float* panel) const override {
      std::vector<Index> columns = matrix_.positions(lanes);
      columns.resize(kLanes);
      for (const Index row : rows_) {
        for (const Index column : columns) *panel++ = matrix_.scores_(row, column);
      }
    }

   private:
    const StoredScores& matrix_;
    std::vector<Index> rows_;
  };

  std::vector<Index> positions(std::span<const Index> members) const {
    std::vector<Index> found;
    found.reserve(members.size());
    for (const Index member : members) found.push_back(position_of(member, members_));
    return found;
  }

  std::vector<Index> members_;
  Matrix<float> scores_;
};

class StoringScorer final : public ForwardingScorer {
 public:
  StoringScorer(std::unique_ptr<StoredScores> stored, std::unique_ptr<SetMeasure> combiner,
                std::unique_ptr<Scorer> scorer)
      : ForwardingScorer(std::move(scorer)), stored_(std::move(stored)), combiner_(std::move(combiner)) {}

  std::size_t block_bytes(Range rows) const override {
    return stored_->bytes() + ForwardingScorer::block_bytes(rows);
  }

 private:
  std::unique_ptr<StoredScores> stored_;
  std::unique_ptr<SetMeasure> combiner_;
};

class OverStoredScores final : public SetMeasure {
 public:
  OverStoredScores(ScoreAll score_all, MakeCombiner combiner)
      : score_all_(std::move(score_all)), combiner_(std::move(combiner)) {}

  std::unique_ptr<Scorer> scorer(const Lists<Index>& rows, const Lists<Index>& columns,
                                 const Execution& execution) const override {
    std::vector<Index> members(rows.values.begin(), rows.values.end());
    members.insert(members.end(), columns.values.begin(), columns.values.end());
    auto stored = store(std::move(members), execution);
    auto combiner = combiner_(*stored);
    auto scorer = combiner->scorer(rows, columns, execution);
    return std::make_unique<StoringScorer>(std::move(stored), std::move(combiner), std::move(scorer));
  }

  std::vector<float> pairs(const Lists<Index>& sets, std::span<const Pair> pairs,
                           const Execution& execution) const override {
    const auto stored = store({sets.values.begin(), sets.values.end()}, execution);
    return combiner_(*stored)->pairs(sets, pairs,
                                     after_holding(stored->bytes(), "the stored scores", execution));
  }

 private:
  std::unique_ptr<StoredScores> store(std::vector<Index> members, const Execution& execution) const {
    sort_unique(members);
    after_holding(members.size() * members.size() * sizeof(float),
                  "the scores of " + with_commas(members.size()) + " terms or genes", execution);
    Matrix<float> scores = score_all_(members, execution);
    return std::make_unique<StoredScores>(std::move(members), std::move(scores));
  }

  ScoreAll score_all_;
  MakeCombiner combiner_;
};

}  // namespace

std::unique_ptr<SetMeasure> over_stored_scores(ScoreAll score_all, MakeCombiner combiner) {
  return std::make_unique<OverStoredScores>(std::move(score_all), std::move(combiner));
}

}  // namespace ontosim
