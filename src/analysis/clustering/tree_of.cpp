#include "analysis/clustering/tree_of.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/message.hpp"
#include "base/parallel.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

class DistanceSink final : public BandSink {
 public:
  explicit DistanceSink(const Distances& distances) : distances_(distances) {}

  void take(const Band& band, unsigned /*worker*/) override {
    for (std::size_t i = 0; i < band.scores.rows; ++i) {
      const std::size_t item = band.first_row + i;
      std::ranges::transform(band.scores.row(i).subspan(item + 1), distances_.after(item).begin(),
                             distance_of);
    }
  }

 private:
  const Distances& distances_;
};

}  // namespace

double distance_of(float similarity) {
  if (similarity <= 1) return 1 - double{similarity};
  throw InputError(
      similarity > 1
          ? message(
                "this measure scores above 1, so 1 - similarity is no distance. Add {}, or choose another.",
                option("normalize", "sqrt"))
          : "some pairs share no branch, and so have no distance. Choose one branch.");
}

std::vector<Merge> tree_of(const Closeness& closeness, const Items& items, Linkage linkage,
                           const Execution& execution) {
  // The distances are most of the memory. A tenth of the cap stays free for the rest of the job.
  const Execution rest =
      after_holding(Distances::bytes(items.size()) + execution.memory / 10,
                    "the distances of " + counted(items.size(), noun_of(items.kind)), execution);
  Distances distances(items.size());
  DistanceSink sink(distances);
  closeness.stream(items, items, sink, rest);
  return agglomerate(std::move(distances), linkage, execution);
}

Items in_given_order(const Items& items) {
  std::unordered_set<Index> seen{Items::kMissing};
  std::vector<Index> first;
  for (Index i = 0; i < items.size(); ++i) {
    if (seen.insert(items.indices[i]).second) first.push_back(i);
  }
  return items.subset(first);
}

}  // namespace ontosim
