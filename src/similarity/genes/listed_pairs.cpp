#include "similarity/genes/listed_pairs.hpp"

#include "base/buffer.hpp"
#include "base/parallel.hpp"

namespace ontosim {

UsedTerms paired_sets(const Lists<Node>& sets, std::span<const Pair> pairs) {
  std::vector<bool> paired(sets.size());
  for (const auto [a, b] : pairs) paired[a] = paired[b] = true;
  ListsBuilder<Node> kept;
  for (std::size_t set = 0; set < sets.size(); ++set)
    kept.add(paired[set] ? sets[set] : std::span<const Node>{});
  return {kept.finish(), {0, sets.size()}};
}

std::vector<Range> runs_within(std::span<const Pair> pairs, std::size_t memory,
                               const std::function<std::size_t(Pair)>& bytes) {
  // Offsets within a run are 32 bits wide.
  memory = std::min<std::size_t>(memory, kNone);
  std::vector<Range> runs;
  std::size_t used = 0;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const std::size_t more = bytes(pairs[i]);
    if (runs.empty() || used + more > memory) {
      runs.push_back({i, i});
      used = 0;
    }
    used += more;
    ++runs.back().end;
  }
  return runs;
}

void fill_lines(const Panels& panels, std::span<const Node> lanes, std::size_t rows, Buffer& panel,
                float* lines) {
  panels.fill(lanes, panel.reserve(panels.height() * kLanes));
  const Range all{0, rows};
  for (std::size_t i = 0; i < all.pieces(kLanes); ++i) {
    const Range some = all.piece(i, kLanes);
    simd::transpose(panel.data() + some.begin * kLanes, some.size(), lanes.size(), lines + some.begin, rows);
  }
}

void for_each_term_row(const TermMeasure& measure, const UsedTerms& used, const Execution& execution,
                       const std::function<void(Index set, Index i, const float* scores)>& visit) {
  const Range all{0, used.terms.size()};
  const auto holders = group_into_lists<std::pair<Index, Index>>(all.size(), [&](auto emit) {
    for (Index set = 0; set < used.sets.size(); ++set) {
      for (Index i = 0; i < used.sets[set].size(); ++i) emit(used.sets[set][i], std::pair(set, i));
    }
  });
  const auto panels = measure.panels(used.terms);
  const Execution team = within_memory(execution, 2 * measure.panel_bytes(all.size()));
  PerWorker<std::array<Buffer, 2>> buffers(team);
  parallel_for(all.pieces(kLanes), team, {}, [&](std::size_t piece, unsigned worker) {
    const Range lanes = all.piece(piece, kLanes);
    auto& [panel, lines] = buffers.get(worker);
    float* by_lane = lines.reserve(all.size() * kLanes);
    fill_lines(*panels, lanes.of(used.terms), all.size(), panel, by_lane);
    for (std::size_t term = lanes.begin; term < lanes.end; ++term) {
      for (const auto& [set, i] : holders[term]) visit(set, i, by_lane + (term - lanes.begin) * all.size());
    }
  });
}

}  // namespace ontosim
