// For measures that walk each row's ancestors and ask which lanes share them.
#pragma once

#include <cstdint>
#include <type_traits>
#include <vector>

#include "model/paths.hpp"
#include "ontosim/base/matrix.hpp"
#include "similarity/term_measure.hpp"

namespace ontosim {

/// By value: the lanes whose list holds it, one bit each.
inline std::vector<std::uint64_t> lane_masks(const Lists<Index>& lists, std::size_t values) {
  std::vector<std::uint64_t> masks(values);
  for (std::size_t lane = 0; lane < lists.size(); ++lane) {
    for (const Index value : lists[lane]) masks[value] |= std::uint64_t{1} << lane;
  }
  return masks;
}

inline std::uint64_t first_lanes(std::size_t count) {
  return count == 0 ? 0 : UINT64_MAX >> (kLanes - count);
}

/// A term measure from two functions. describe(terms) gives whatever the measure needs to know of a list of
/// terms, and score(of rows, rows, of lanes, lanes, panel) fills a panel that starts as zeros.
template <class Describe, class Score>
std::unique_ptr<TermMeasure> measure_from(Describe describe, Score score) {
  struct Composed final : TermMeasure {
    struct Rows final : Panels {
      const Composed& measure;
      std::vector<Node> rows;
      std::invoke_result_t<const Describe&, std::span<const Node>> described;

      Rows(const Composed& owner, std::vector<Node> nodes)
          : measure(owner), rows(std::move(nodes)), described(owner.describe(rows)) {}
      std::size_t height() const override { return rows.size(); }
      void fill(std::span<const Node> lanes, float* panel) const override {
        std::fill_n(panel, rows.size() * kLanes, 0.0F);
        measure.score(described, std::span(rows), measure.describe(lanes), lanes,
                      MatrixView<float>{panel, rows.size(), kLanes});
      }
    };

    Describe describe;
    Score score;

    Composed(Describe d, Score s) : describe(std::move(d)), score(std::move(s)) {}
    std::unique_ptr<Panels> panels(std::vector<Node> rows) const override {
      return std::make_unique<Rows>(*this, std::move(rows));
    }
    std::size_t panel_bytes(std::size_t rows) const override { return 3 * rows * kLanes * sizeof(float); }
  };
  return std::make_unique<Composed>(std::move(describe), std::move(score));
}

}  // namespace ontosim
