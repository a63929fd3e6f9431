#include "similarity/genes/assignment.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "base/parallel.hpp"
#include "numeric/assignment.hpp"
#include "similarity/bands.hpp"
#include "similarity/genes/listed_pairs.hpp"

namespace ontosim {
namespace {

// One worker's state: a few genes' terms against all the other side's, and a solver.
class Assigner {
 public:
  Assigner(const Panels& panels, const UsedTerms& others, AssignmentTotal total)
      : panels_(panels), others_(others), total_(total) {}

  void load(UsedTerms own) {
    own_ = std::move(own);
    const Range terms{0, own_.terms.size()};
    const std::size_t width = others_.terms.size();
    float* lines = lines_.reserve(terms.size() * width);
    for (std::size_t i = 0; i < terms.pieces(kLanes); ++i) {
      const Range lanes = terms.piece(i, kLanes);
      fill_lines(panels_, lanes.of(own_.terms), width, panel_, lines + lanes.begin * width);
    }
  }

  float score(std::size_t own_set, std::size_t other_set) {
    const auto own = own_.sets[own_set];
    const auto other = others_.sets[other_set];
    if (own.empty() || other.empty()) return NAN;
    // The same two sets give the same problem from either side, so ties are broken alike.
    const bool own_in_rows = own.size() != other.size()
                                 ? own.size() < other.size()
                                 : std::ranges::lexicographical_compare(
                                       own, other, {}, [&](Index i) { return own_.terms[i]; },
                                       [&](Index i) { return others_.terms[i]; });
    if (cells_.size() < own.size() * other.size()) cells_.resize(own.size() * other.size());
    const MatrixView<float> scores{cells_.data(), std::min(own.size(), other.size()),
                                   std::max(own.size(), other.size())};
    const auto [own_step, other_step] =
        own_in_rows ? std::pair(scores.columns, std::size_t{1}) : std::pair(std::size_t{1}, scores.columns);
    for (std::size_t i = 0; i < own.size(); ++i) {
      const float* line = lines_.data() + own[i] * others_.terms.size();
      for (std::size_t j = 0; j < other.size(); ++j) cells_[i * own_step + j * other_step] = line[other[j]];
    }
    double sum = 0;
    if (scores.rows == 1) {
      sum = std::ranges::max(scores.row(0));
    } else {
      const auto columns = solver_.solve(scores);
      for (std::size_t row = 0; row < scores.rows; ++row) sum += scores(row, columns[row]);
    }
    return static_cast<float>(total_ == AssignmentTotal::sum ? sum
                                                             : sum / static_cast<double>(scores.columns));
  }

 private:
  const Panels& panels_;
  const UsedTerms& others_;
  AssignmentTotal total_;
  UsedTerms own_;
  Buffer panel_;
  Buffer lines_;
  std::vector<float> cells_;
  AssignmentSolver solver_;
};

// Genes are loaded a few at a time, which bounds the memory and the wait after Ctrl-C.
constexpr std::size_t kGenesAtOnce = 16;

std::size_t assigner_bytes(const TermMeasure& measure, const Lists<Node>& own, std::size_t other_terms) {
  std::size_t most = 0;
  for (std::size_t first = 0; first < own.size(); ++first)
    most = std::max<std::size_t>(
        most, own.offsets[std::min(own.size(), first + kGenesAtOnce)] - own.offsets[first]);
  return measure.panel_bytes(other_terms) + most * other_terms * sizeof(float);
}

class AssignmentScorer final : public Scorer {
 public:
  AssignmentScorer(const TermMeasure& measure, AssignmentTotal total, Lists<Node> rows,
                   const Lists<Node>& columns)
      : measure_(measure), total_(total), rows_(std::move(rows)), columns_(columns, {0, columns.size()}) {}

  std::size_t worker_bytes() const override { return assigner_bytes(measure_, rows_, columns_.terms.size()); }
  bool gains_from_symmetry() const override { return true; }

  void prepare(Range /*rows*/, const Execution& execution) override {
    if (panels_) return;
    panels_ = measure_.panels(columns_.terms);
    assigners_.emplace(execution);
  }

  void fill(Range band, Range known, MatrixView<float> out, unsigned worker) override {
    Assigner& assigner = assigners_->get(worker, *panels_, columns_, total_);
    for (std::size_t i = 0; i < band.pieces(kGenesAtOnce); ++i) {
      const Range some = band.piece(i, kGenesAtOnce);
      assigner.load(UsedTerms(rows_, some));
      for (std::size_t row = some.begin; row < some.end; ++row) {
        for (const Range wanted : around(known, out.columns)) {
          for (std::size_t column = wanted.begin; column < wanted.end; ++column)
            out(row - band.begin, column) = assigner.score(row - some.begin, column);
        }
      }
    }
  }

 private:
  const TermMeasure& measure_;
  AssignmentTotal total_;
  Lists<Node> rows_;
  UsedTerms columns_;
  std::unique_ptr<Panels> panels_;
  std::optional<PerWorker<Assigner>> assigners_;
};

class OptimalAssignment final : public SetMeasure {
 public:
  OptimalAssignment(const TermMeasure& measure, AssignmentTotal total) : measure_(measure), total_(total) {}

  std::unique_ptr<Scorer> scorer(const Lists<Node>& rows, const Lists<Node>& columns,
                                 const Execution& /*execution*/) const override {
    return std::make_unique<AssignmentScorer>(measure_, total_, rows, columns);
  }

  std::vector<float> pairs(const Lists<Node>& sets, std::span<const Pair> pairs,
                           const Execution& execution) const override {
    const UsedTerms used = paired_sets(sets, pairs);
    const auto panels = measure_.panels(used.terms);
    const Range all{0, sets.size()};
    const Lists<Index> by_first = group_into_lists<Index>(all.pieces(kGenesAtOnce), [&](auto emit) {
      for (Index i = 0; i < pairs.size(); ++i) emit(pairs[i].a / kGenesAtOnce, i);
    });
    std::vector<float> scores(pairs.size());
    const Execution team = within_memory(execution, assigner_bytes(measure_, sets, used.terms.size()));
    PerWorker<Assigner> assigners(team);
    parallel_for(by_first.size(), team, "scoring", [&](std::size_t piece, unsigned worker) {
      if (by_first[piece].empty()) return;
      Assigner& assigner = assigners.get(worker, *panels, used, total_);
      assigner.load(UsedTerms(sets, all.piece(piece, kGenesAtOnce)));
      for (const Index i : by_first[piece]) scores[i] = assigner.score(pairs[i].a % kGenesAtOnce, pairs[i].b);
    });
    return scores;
  }

 private:
  const TermMeasure& measure_;
  AssignmentTotal total_;
};

}  // namespace

std::unique_ptr<SetMeasure> optimal_assignment(const TermMeasure& measure, AssignmentTotal total) {
  return std::make_unique<OptimalAssignment>(measure, total);
}

}  // namespace ontosim
