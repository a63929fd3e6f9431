#include "similarity/engine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/buffer.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"
#include "similarity/mirror.hpp"
#include "similarity/simd.hpp"

namespace ontosim {
namespace {

// The longest block that starts at rows.begin and fits, in whole bands where it holds one.
Range next_block(const Scorer& scorer, Range rows, std::size_t memory) {
  if (scorer.block_bytes(rows) <= memory) return rows;
  std::size_t fits = 0;
  std::size_t too_many = rows.size();
  while (too_many - fits > 1) {
    const std::size_t middle = std::min(std::midpoint(fits, too_many), 2 * fits + kLanes);
    (scorer.block_bytes({rows.begin, rows.begin + middle}) <= memory ? fits : too_many) = middle;
  }
  return {rows.begin, rows.begin + (fits > kLanes ? fits / kLanes * kLanes : fits)};
}

// Planned in full first, so that a cap that is too low is refused before any output.
std::vector<Range> plan_blocks(const Scorer& scorer, std::size_t rows, std::size_t memory,
                               std::size_t scratch) {
  std::vector<Range> blocks;
  for (Range rest{0, rows}; rest.size() > 0; rest.begin = blocks.back().end) {
    blocks.push_back(next_block(scorer, rest, memory - std::min(memory, scratch)));
    if (blocks.back().size() > 0 && scratch <= memory) continue;
    std::size_t least = 0;
    for (std::size_t row = 0; row < rows; ++row) least = std::max(least, scorer.block_bytes({row, row + 1}));
    throw InputError(message("this job needs more memory. Raise {} by at least {}M.", option("memory"),
                             ((scratch + least - memory) >> 20) + 1));
  }
  return blocks;
}

}  // namespace

void run_engine(Scorer& scorer, Range rows, std::size_t columns, bool square, BandSink& sink,
                const Execution& execution) {
  const std::size_t band_scores = std::min(kLanes, rows.size()) * columns;
  const std::size_t worker_bytes =
      scorer.worker_bytes() + band_scores * (sizeof(float) + sink.bytes_per_score());
  const Execution team = within_memory(execution, worker_bytes);
  const std::vector<Range> blocks =
      plan_blocks(scorer, rows.size(), execution.memory, team.threads * worker_bytes);

  // Beyond this size the tiles kept are so far from the diagonal that they save little.
  constexpr std::size_t kLargestMirror = std::size_t{128} << 20;
  const bool mirrored = square && blocks.size() == 1 && scorer.gains_from_symmetry();
  const std::size_t spare =
      mirrored ? execution.memory - team.threads * worker_bytes - scorer.block_bytes(blocks[0]) : 0;
  const Mirror mirror(columns, team.threads, std::min(spare, kLargestMirror));

  sink.begin(team.threads);
  std::vector<Buffer> buffers(team.threads);
  for (const Range block : blocks) {
    const double from = share_of(block.begin, rows.size());
    const double to = share_of(block.end, rows.size());
    const double prepared = std::lerp(from, to, scorer.preparing_share());
    scorer.prepare(block, step_of(team, "scoring", from, prepared));

    const auto view = [&](Range band, unsigned worker) {
      return MatrixView<float>{buffers[worker].reserve(band_scores), band.size(), columns};
    };
    parallel_for_ordered(
        block.pieces(kLanes), step_of(team, "scoring", prepared, to), {},
        [&](std::size_t i, unsigned worker) {
          const Range band = block.piece(i, kLanes);
          scorer.fill(band, mirror.known(band), view(band, worker), worker);
          mirror.exchange(band, view(band, worker));
          sink.take({rows.begin + band.begin, view(band, worker)}, worker);
        },
        [&](std::size_t i, unsigned worker) {
          const Range band = block.piece(i, kLanes);
          sink.commit({rows.begin + band.begin, view(band, worker)}, worker);
        });
  }
}

Matrix<float> score_matrix(const SetMeasure& measure, const Lists<Node>& rows, const Lists<Node>& columns,
                           const Execution& execution) {
  const Execution rest = after_holding(rows.size() * columns.size() * sizeof(float),
                                       fmt::format("{} x {} scores", rows.size(), columns.size()), execution);
  Matrix<float> scores(rows.size(), columns.size());
  MatrixSink sink(scores.view());
  run_engine(*measure.scorer(rows, columns, rest), {0, rows.size()}, columns.size(), rows == columns, sink,
             rest);
  return scores;
}

void MatrixSink::take(const Band& band, unsigned /*worker*/) {
  std::ranges::copy(band.scores.values(), out_.row(band.first_row).begin());
}

}  // namespace ontosim
