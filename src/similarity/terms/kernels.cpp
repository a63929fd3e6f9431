#include "similarity/terms/kernels.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/buffer.hpp"
#include "base/parallel.hpp"
#include "numeric/sparse.hpp"

namespace ontosim::terms {
namespace {

using simd::kBlockWidth;
using simd::multiply_block;
using simd::RowOrder;

// Undirected, on the annotated terms and their ancestors, and on a virtual root if they need one.
struct WeightedGraph {
  std::vector<Index> vertex_of;  ///< by node
  std::size_t size = 0;
  std::vector<SparseEntry> edges;  ///< each in both directions
  std::vector<double> degree;

  explicit WeightedGraph(const Branch& branch) : vertex_of(branch.graph.size(), kNone) {
    const Graph& graph = branch.graph;
    const std::vector<Index> below = count_at_or_below(graph, branch.gene_terms);
    size = graph.root == kNone ? 1 : 0;
    double heaviest = 0;
    const auto link = [&](Index parent, Index direct, Node child) {
      const double weight = 1 / (1.0 + direct + below[child]);
      edges.insert(edges.end(), {{parent, vertex_of[child], weight}, {vertex_of[child], parent, weight}});
      heaviest = std::max(heaviest, weight);
    };
    for (Node node = 0; node < graph.size(); ++node) {
      if (below[node] > 0) vertex_of[node] = static_cast<Index>(size++);
    }
    for (Node node = 0; node < graph.size(); ++node) {
      if (below[node] > 0 && graph.root == kNone && graph.parents[node].empty()) link(0, 0, node);
      for (const Node child : graph.children[node]) {
        if (below[child] > 0) link(vertex_of[node], branch.term_genes[node], child);
      }
    }
    degree.resize(size);
    for (SparseEntry& edge : edges) degree[edge.row] += edge.value /= heaviest;
  }

  /// The matrix with these values on the edges and on the diagonal.
  template <class OfEdge, class OfVertex>
  std::vector<SparseEntry> entries(const OfEdge& of_edge, const OfVertex& of_vertex) const {
    std::vector<SparseEntry> all = edges;
    for (SparseEntry& edge : all) edge.value = of_edge(edge);
    for (Index vertex = 0; vertex < size; ++vertex) {
      if (const double value = of_vertex(vertex); value != 0) all.push_back({vertex, vertex, value});
    }
    return all;
  }
};

// kBlockWidth columns of a kernel at a time. Each is computed as it would be alone.
struct Columns {
  std::span<const Index> vertices;
  MatrixView<double> out;
  MatrixView<double> spare;

  void add_units(MatrixView<double> block, double amount) const {
    for (std::size_t lane = 0; lane < vertices.size(); ++lane) block(vertices[lane], lane) += amount;
  }
};

// Sets columns.out, which like columns.spare starts as zeros.
using Kernel = std::function<void(const Columns&)>;

void centre(MatrixView<double> block) {
  std::array<double, kBlockWidth> sums{};
  for (std::size_t row = 0; row < block.rows; ++row) {
    for (std::size_t lane = 0; lane < kBlockWidth; ++lane) sums[lane] += block(row, lane);
  }
  for (double& sum : sums) sum /= static_cast<double>(block.rows);
  for (std::size_t row = 0; row < block.rows; ++row) {
    for (std::size_t lane = 0; lane < kBlockWidth; ++lane) block(row, lane) -= sums[lane];
  }
}

// The graph is connected, so tying one vertex to the ground makes L invertible without changing the
// differences between potentials. Centring both sides then gives the pseudo-inverse.
Kernel laplacian(const WeightedGraph& graph, std::uint64_t /*steps*/) {
  const auto entries =
      graph.entries([](SparseEntry edge) { return -edge.value; },
                    [&](Index vertex) { return graph.degree[vertex] + (vertex == 0 ? 1 : 0); });
  return [factors = factorise(graph.size, entries)](const Columns& columns) {
    const MatrixView<double> moved = columns.spare;
    for (std::size_t lane = 0; lane < columns.vertices.size(); ++lane)
      moved(factors.position[columns.vertices[lane]], lane) = 1;
    centre(moved);
    multiply_block(factors.negated_lower, moved.data, 1, moved.data, RowOrder::ascending);
    for (std::size_t row = 0; row < moved.rows; ++row) {
      for (double& value : moved.row(row)) value /= factors.diagonal[row];
    }
    multiply_block(factors.negated_upper, moved.data, 1, moved.data, RowOrder::descending);
    centre(moved);
    for (std::size_t row = 0; row < moved.rows; ++row)
      std::ranges::copy(moved.row(factors.position[row]), columns.out.row(row).begin());
  };
}

Kernel power(const WeightedGraph& graph, std::uint64_t steps) {
  const auto normalised = [&](SparseEntry edge) {
    return edge.value / std::sqrt(graph.degree[edge.row] * graph.degree[edge.column]);
  };
  return [steps, walk = SparseMatrix::from(graph.size, graph.entries(normalised, [](Index) { return 0.0; }))](
             const Columns& columns) {
    columns.add_units(columns.out, 1);
    for (std::uint64_t step = 0; step < steps; ++step) {
      multiply_block(walk, columns.out.data, 0, columns.spare.data);
      multiply_block(walk, columns.spare.data, 0, columns.out.data);
    }
  };
}

Kernel lle(const WeightedGraph& graph, std::uint64_t /*steps*/) {
  const auto residual = SparseMatrix::from(
      graph.size, graph.entries([&](SparseEntry edge) { return -edge.value / graph.degree[edge.row]; },
                                [](Index) { return 1.0; }));
  const auto negated_transpose = SparseMatrix::from(
      graph.size, graph.entries([&](SparseEntry edge) { return edge.value / graph.degree[edge.column]; },
                                [](Index) { return -1.0; }));
  const double top = largest_eigenvalue(graph.size, [&](std::span<const double> vector) {
    std::vector<double> product = negated_transpose.times(residual.times(vector));
    std::ranges::transform(product, product.begin(), std::negate{});
    return product;
  });
  return [residual, negated_transpose, top](const Columns& columns) {
    columns.add_units(columns.out, 1);
    centre(columns.out);
    multiply_block(residual, columns.out.data, 0, columns.spare.data);
    multiply_block(negated_transpose, columns.spare.data, top, columns.out.data);
    centre(columns.out);
  };
}

// The Chebyshev series of exp(-reach (x + 1)) on [-1, 1], by Gauss's quadrature, to where its terms vanish.
// There are an odd number of them, and the first is halved.
std::vector<double> chebyshev_series(double reach) {
  const auto points = static_cast<std::size_t>(12 * std::sqrt(reach)) + 40;
  std::vector<double> series;
  while (series.size() < 3 || series.size() % 2 == 0 ||
         (std::abs(series.back()) > 1e-13 && series.size() < points)) {
    double sum = 0;
    for (std::size_t i = 0; i < points; ++i) {
      const double angle = std::numbers::pi * share_of(2 * i + 1, 2 * points);
      sum += std::exp(-reach * (std::cos(angle) + 1)) * std::cos(static_cast<double>(series.size()) * angle);
    }
    series.push_back(sum * share_of(series.empty() ? 1 : 2, points));
  }
  return series;
}

// Clenshaw's recurrence on A = 2 L / bound - I, whose eigenvalues lie in [-1, 1].
Kernel exponential(const WeightedGraph& graph, std::uint64_t steps) {
  double bound = 1;
  for (const SparseEntry& edge : graph.edges)
    bound = std::max(bound, graph.degree[edge.row] + graph.degree[edge.column]);
  const auto scaled = [&](double factor) {
    return SparseMatrix::from(
        graph.size,
        graph.entries([&](SparseEntry edge) { return -2 * factor * edge.value / bound; },
                      [&](Index vertex) { return factor * (2 * graph.degree[vertex] / bound - 1); }));
  };
  return [once = scaled(1), twice = scaled(2),
          series = chebyshev_series(static_cast<double>(steps) * bound / 2)](const Columns& columns) {
    for (std::size_t k = series.size(); k-- > 0;) {
      const auto [from, to] =
          k % 2 == 0 ? std::pair(columns.spare, columns.out) : std::pair(columns.out, columns.spare);
      multiply_block(k == 0 ? once : twice, from.data, -1, to.data);
      columns.add_units(to, series[k]);
    }
  };
}

// K(t,u) / sqrt(K(t,t) K(u,u)), with K(t,u) always from the column of the lower term.
Matrix<float> score_terms(const WeightedGraph& graph, const Kernel& kernel, float least,
                          std::span<const Node> terms, const Execution& execution) {
  std::vector<Index> vertices;
  for (const Node term : terms) vertices.push_back(graph.vertex_of[term]);
  Matrix<float> scores(terms.size(), terms.size());
  std::vector<double> own(terms.size());
  const Range all{0, terms.size()};
  const std::size_t block_size = graph.size * kBlockWidth;
  PerWorker<Buffer> buffers(execution);
  parallel_for(all.pieces(kBlockWidth), execution, "diffusing", [&](std::size_t piece, unsigned worker) {
    const Range lanes = all.piece(piece, kBlockWidth);
    auto* memory = reinterpret_cast<double*>(
        buffers.get(worker).reserve(2 * block_size * sizeof(double) / sizeof(float)));
    std::fill_n(memory, 2 * block_size, 0.0);
    const Columns columns{lanes.of(vertices),
                          {memory, graph.size, kBlockWidth},
                          {memory + block_size, graph.size, kBlockWidth}};
    kernel(columns);
    for (std::size_t t = lanes.begin; t < lanes.end; ++t) own[t] = columns.out(vertices[t], t - lanes.begin);
    for (std::size_t u = lanes.begin; u < terms.size(); ++u) {
      for (std::size_t t = lanes.begin; t < std::min(u, lanes.end); ++t)
        scores(u, t) = static_cast<float>(columns.out(vertices[u], t - lanes.begin));
    }
  });
  // An own entry that is only rounding makes the ratio 0/0.
  for (double& value : own) value = value > 1e-13 ? 1 / std::sqrt(value) : 0;
  parallel_for(all.pieces(kLanes), execution, "diffusing", [&](std::size_t piece, unsigned) {
    const Range some = all.piece(piece, kLanes);
    for (std::size_t t = 0; t < some.end; ++t) {
      for (std::size_t u = std::max(t, some.begin); u < some.end; ++u) {
        scores(t, u) = scores(u, t) =
            t == u ? 1 : std::clamp(static_cast<float>(scores(u, t) * own[t] * own[u]), least, 1.0F) + 0.0F;
      }
    }
  });
  return scores;
}

ScoreAll diffusion(const Branch& branch, const MeasureOptions& options,
                   Kernel (*make)(const WeightedGraph&, std::uint64_t), float least) {
  return [&branch, make, least, steps = options.kernel_steps.value_or(0)](std::span<const Node> terms,
                                                                          const Execution& execution) {
    if (terms.empty()) return Matrix<float>();
    const WeightedGraph graph(branch);
    return score_terms(graph, make(graph, steps), least, terms, execution);
  };
}

}  // namespace

ScoreAll kernel_laplacian(const Branch& branch, const MeasureOptions& options) {
  return diffusion(branch, options, laplacian, -1);
}
ScoreAll kernel_power(const Branch& branch, const MeasureOptions& options) {
  return diffusion(branch, options, power, 0);
}
ScoreAll kernel_lle(const Branch& branch, const MeasureOptions& options) {
  return diffusion(branch, options, lle, -1);
}
ScoreAll kernel_exp(const Branch& branch, const MeasureOptions& options) {
  return diffusion(branch, options, exponential, 0);
}

}  // namespace ontosim::terms
