// Edge lists: the best or the high enough cells of a matrix.
#include <algorithm>
#include <cmath>

#include "base/arrays.hpp"
#include "base/message.hpp"
#include "ontosim/similarity/similarity.hpp"
#include "similarity/simd.hpp"

namespace ontosim {
namespace {

using Receive = std::function<void(std::span<const ScoredPair>)>;

bool better(const ScoredPair& x, const ScoredPair& y) {
  return x.score > y.score || (x.score == y.score && x.pair.b < y.pair.b);
}

class EdgeSink final : public BandSink {
 public:
  /// `scored` are the positions of the columns that the bands hold.
  EdgeSink(const Items& rows, const Items& columns, std::span<const Index> scored, const EdgeOptions& options,
           const Receive& receive)
      : rows_(rows),
        columns_(columns),
        scored_(scored),
        top_(options.top),
        least_(options.least()),
        each_pair_once_(!options.top && same_items(rows, columns)),
        accepts_(options.accepts),
        receive_(receive) {}

  std::size_t bytes_per_score() const override {
    return top_ && *top_ < columns_.size() / 16 ? 2 : 2 * sizeof(ScoredPair);
  }
  void begin(unsigned workers) override { found_.resize(workers); }

  void take(const Band& band, unsigned worker) override {
    std::vector<ScoredPair> found = std::move(found_[worker]);
    found.clear();
    for (std::size_t i = 0; i < band.scores.rows; ++i)
      select(static_cast<std::uint32_t>(band.first_row + i), band.scores.row(i), found);
    found_[worker] = std::move(found);
  }

  void commit(const Band& /*band*/, unsigned worker) override { receive_(found_[worker]); }

 private:
  bool is_itself(std::uint32_t row, std::uint32_t column) const {
    if (rows_.kind != columns_.kind) return false;
    if (rows_.members.empty()) return rows_.indices[row] == columns_.indices[column];
    return rows_.labels[row] == columns_.labels[column] &&
           rows_.members[rows_.indices[row]] == columns_.members[columns_.indices[column]];
  }

  void select(std::uint32_t row, std::span<const float> scores, std::vector<ScoredPair>& found) const {
    const auto first = static_cast<std::ptrdiff_t>(found.size());
    const auto keep_best = [&] {
      const auto kept = std::min(found.size() - static_cast<std::size_t>(first), *top_);
      std::partial_sort(found.begin() + first, found.begin() + first + static_cast<std::ptrdiff_t>(kept),
                        found.end(), better);
      found.resize(static_cast<std::size_t>(first) + kept);
    };
    float least = least_;
    const auto next_from = [&](Index start) {
      return static_cast<Index>(simd::first_reaching(scores, start, least));
    };
    const auto start =
        static_cast<Index>(each_pair_once_ ? std::ranges::upper_bound(scored_, row) - scored_.begin() : 0);
    for (Index at = next_from(start); at < scores.size(); at = next_from(at + 1)) {
      const Index column = scored_[at];
      if (is_itself(row, column) || (accepts_ && !accepts_({row, column}, scores[at]))) continue;
      found.push_back({{row, column}, scores[at]});
      if (top_ && (found.size() - static_cast<std::size_t>(first)) / 2 >= *top_) {
        keep_best();
        least = std::nextafter(found.back().score, INFINITY);
      }
    }
    if (top_) keep_best();
  }

  const Items& rows_;
  const Items& columns_;
  std::span<const Index> scored_;
  std::optional<std::size_t> top_;
  float least_;
  bool each_pair_once_;
  const std::function<bool(Pair, float)>& accepts_;
  const Receive& receive_;
  std::vector<std::vector<ScoredPair>> found_;
};

}  // namespace

float EdgeOptions::least() const {
  constexpr double kHalfLastDecimal = 5e-7;
  return least_reaching(std::max(min.value_or(-HUGE_VAL) - kHalfLastDecimal, threshold.value_or(-HUGE_VAL)));
}

std::size_t Similarity::edges(const Items& rows, const Items& columns, const EdgeOptions& options,
                              const Receive& receive, const Execution& execution, Shard shard) const {
  if (options.top == 0U) throw UsageError(message("{} must be at least 1.", option("top")));
  // A few missing columns cost less than giving up a square's symmetry.
  std::vector<Index> scored = indices(columns.size());
  const bool are_many_missing = 4 * std::ranges::count(columns.indices, Items::kMissing) > std::ssize(scored);
  if (are_many_missing)
    std::erase_if(scored, [&](Index column) { return columns.indices[column] == Items::kMissing; });
  EdgeSink sink(rows, columns, scored, options, receive);
  if (!scored.empty())
    stream(rows, are_many_missing ? columns.subset(scored) : columns, sink, execution, shard);
  const std::size_t usable = rows.distinct().size();
  return same_items(rows, columns) ? usable * (usable - 1) / 2 : usable * columns.distinct().size();
}

}  // namespace ontosim
