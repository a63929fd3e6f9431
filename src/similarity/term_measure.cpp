#include "similarity/term_measure.hpp"

#include <algorithm>

namespace ontosim {
namespace {

std::span<const Node> entries_of(const Lists<Node>& sets, Range range) {
  return Range{sets.offsets[range.begin], sets.offsets[range.end]}.of(sets.values);
}

}  // namespace

std::vector<Node> terms_of(const Lists<Node>& sets, Range range) {
  std::vector<std::uint64_t> used;
  for (const Node node : entries_of(sets, range)) {
    if (node / 64 >= used.size()) used.resize(node / 64 + 1);
    used[node / 64] |= std::uint64_t{1} << (node % 64);
  }
  std::vector<Node> terms;
  for (std::size_t word = 0; word < used.size(); ++word) {
    for_each_bit(used[word], [&](std::size_t bit) { terms.push_back(static_cast<Node>(word * 64 + bit)); });
  }
  return terms;
}

UsedTerms::UsedTerms(const Lists<Node>& all, Range range) : terms(terms_of(all, range)) {
  const auto position = uninitialised<Index>(terms.empty() ? 0 : terms.back() + 1);
  for (Index i = 0; i < terms.size(); ++i) position[terms[i]] = i;
  ListsBuilder<Index> positions;
  for (std::size_t set = range.begin; set < range.end; ++set) {
    for (const Node node : all[set]) positions.push(position[node]);
    positions.close();
  }
  sets = positions.finish();
}

}  // namespace ontosim
