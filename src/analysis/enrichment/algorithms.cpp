#include "analysis/enrichment/algorithms.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/strings.hpp"
#include "ontosim/analysis/enrichment.hpp"

namespace ontosim {
namespace {

using Count = std::int64_t;

// The terms that take part, and the test of one after the genes of others have left it, the study and the
// universe.
class WorkingGraph {
 public:
  explicit WorkingGraph(const TermTests& tests)
      : graph(tests.universe.branch->graph),
        universe(tests.universe),
        in_study(universe.size()),
        hits(graph.size()),
        log_p(graph.size()),
        tests_(tests),
        removed_in_(universe.size()) {
    for (const Index gene : tests.study) {
      in_study[gene] = 1;
      for (const Node node : universe.terms_of[gene]) ++hits[node];
    }
    for (auto node = static_cast<Node>(graph.size()); node-- > 0;) {
      if (takes_part(node)) terms.push_back(node);
    }
  }

  const Graph& graph;
  const BranchUniverse& universe;
  std::vector<std::uint8_t> in_study;
  std::vector<Index> hits;
  /// Children first.
  std::vector<Node> terms;
  std::vector<double> log_p;

  Count size(Node node) const { return static_cast<Count>(universe.genes_below[node].size()); }
  Count study_size() const { return static_cast<Count>(tests_.study.size()); }
  Count universe_size() const { return static_cast<Count>(universe.size()); }

  std::vector<Node> children(Node node) const {
    std::vector<Node> taking_part;
    std::ranges::copy_if(graph.children[node], std::back_inserter(taking_part),
                         [&](Node child) { return takes_part(child); });
    return taking_part;
  }

  /// Marks the union of the terms' genes, and returns its size and its study genes.
  std::pair<Count, Count> mark(std::span<const Node> nodes) {
    ++round_;
    Count genes = 0;
    Count of_study = 0;
    for (const Node node : nodes) {
      for (const Index gene : universe.genes_below[node]) {
        const Count fresh = removed_in_[gene] != round_ ? 1 : 0;
        removed_in_[gene] = round_;
        genes += fresh;
        of_study += fresh & in_study[gene];
      }
    }
    return {genes, of_study};
  }

  /// The removed terms lie below the tested one.
  double test(Node node, std::span<const Node> removed = {}) {
    const auto [genes, of_study] = mark(removed);
    const Count n = size(node) - genes;
    if (tests_.test == Test::ks) return smirnov(node, n, universe_size() - size(node));
    if (tests_.test == Test::gsea) return gsea(node);
    return universe.hypergeometric.log_upper_tail(hits[node] - of_study, n, study_size() - of_study,
                                                  universe_size() - genes);
  }

  std::vector<TermResult> results() const {
    std::vector<TermResult> all;
    all.reserve(terms.size());
    for (const Node node : terms) all.push_back({node, hits[node], log_p[node]});
    return all;
  }

 private:
  bool takes_part(Node node) const {
    const std::size_t genes = universe.genes_below[node].size();
    return genes >= tests_.min_size && genes <= tests_.max_size &&
           (tests_.test != Test::fisher || hits[node] > 0);
  }

  // The removed genes leave the term, and stay in the ranking.
  double gsea(Node node) const {
    std::vector<Index> ranks;
    for (const Index gene : universe.genes_below[node]) {
      if (removed_in_[gene] != round_) ranks.push_back(universe.positions[gene]);
    }
    return ranks.empty() ? 0
                         : tests_.gsea->log_p({ranks.size(), tests_.gsea->walk().extremes(ranks).score()});
  }

  // The two distributions are compared only where the score changes, so the order of tied genes cannot
  // matter.
  double smirnov(Node node, Count n, Count m) const {
    const auto genes = universe.genes_below[node];
    Count kept = 0;
    Count excess = 0;
    for (std::size_t i = 0; i < genes.size(); ++i) {
      kept += removed_in_[genes[i]] != round_ ? 1 : 0;
      const Index end = universe.tie_end[genes[i]];
      if (i + 1 == genes.size() || genes[i + 1] >= end)
        excess = std::max(excess, kept * m - static_cast<Count>(end - i - 1) * n);
    }
    return log_smirnov_tail(excess, n, m);
  }

  const TermTests& tests_;
  std::vector<Index> removed_in_;
  Index round_ = 0;
};

std::vector<TermResult> classic(const TermTests& tests) {
  WorkingGraph work(tests);
  for (const Node node : work.terms) work.log_p[node] = work.test(node);
  return work.results();
}

std::vector<TermResult> elim(const TermTests& tests) {
  WorkingGraph work(tests);
  // By node: significant descendants whose genes cover those of all its significant descendants.
  std::vector<std::vector<Node>> eliminated(work.graph.size());
  for (const Node node : work.terms) {
    std::vector<Node> below = std::move(eliminated[node]);
    sort_unique(below);
    work.log_p[node] = work.test(node, below);
    if (work.log_p[node] <= std::log(EnrichOptions::kElimCutoff) + 1e-12) below = {node};
    for (const Node parent : work.graph.parents[node])
      eliminated[parent].insert(eliminated[parent].end(), below.begin(), below.end());
  }
  return work.results();
}

std::vector<TermResult> weight01(const TermTests& tests) {
  WorkingGraph work(tests);
  for (const Node node : work.terms) work.log_p[node] = work.test(node, work.children(node));
  return work.results();
}

std::vector<TermResult> lea(const TermTests& tests) {
  WorkingGraph work(tests);
  std::vector<double> rounded(work.graph.size());
  for (const Node node : work.terms) {
    work.log_p[node] = work.test(node);
    // R computes this tail as 1 minus a sum, so topGO sees all p-values below about 1e-16 as equal.
    rounded[node] = tests.test == Test::ks ? 1 - (1 - std::exp(work.log_p[node])) : work.log_p[node];
  }
  for (const Node node : work.terms) {
    if (work.log_p[node] > std::log(0.9)) continue;
    std::vector<Node> better;
    for (const Node child : work.children(node)) {
      const auto is_better = [&](Node other) { return rounded[other] <= rounded[node]; };
      // A better child's genes cover its own children's.
      std::ranges::copy_if(is_better(child) ? std::vector{child} : work.children(child),
                           std::back_inserter(better), is_better);
    }
    if (!better.empty()) work.log_p[node] = std::max(work.log_p[node], work.test(node, better));
  }
  return work.results();
}

std::vector<TermResult> parentchild(const TermTests& tests) {
  WorkingGraph work(tests);
  // Sets of genes as bits, made when a parent is first needed.
  const std::size_t words = work.universe.size() / 64 + 1;
  std::vector<std::vector<std::uint64_t>> bits(work.graph.size());
  const auto bits_of = [&](std::span<const Index> genes) {
    std::vector<std::uint64_t> set(words);
    for (const Index gene : genes) set[gene / 64] |= std::uint64_t{1} << (gene % 64);
    return set;
  };
  const std::vector<std::uint64_t> study = bits_of(tests.study);
  const std::uint64_t no_parent_yet = tests.intersect_parents ? UINT64_MAX : 0;
  for (const Node node : work.terms) {
    const auto parents = work.graph.parents[node];
    Count genes = parents.empty() ? work.universe_size() : work.size(parents[0]);
    Count of_study = parents.empty() ? work.study_size() : work.hits[parents[0]];
    if (parents.size() > 1) {
      std::vector<std::uint64_t> joined(words, no_parent_yet);
      for (const Node parent : parents) {
        if (bits[parent].empty()) bits[parent] = bits_of(work.universe.genes_below[parent]);
        for (std::size_t i = 0; i < words; ++i)
          joined[i] = tests.intersect_parents ? joined[i] & bits[parent][i] : joined[i] | bits[parent][i];
      }
      genes = of_study = 0;
      for (std::size_t i = 0; i < words; ++i) {
        genes += std::popcount(joined[i]);
        of_study += std::popcount(joined[i] & study[i]);
      }
    }
    work.log_p[node] =
        work.universe.hypergeometric.log_upper_tail(work.hits[node], work.size(node), of_study, genes);
    bits[node] = std::vector<std::uint64_t>();
  }
  return work.results();
}

// A term's gene weights are kept as the list of factors that apply to it, each to the genes of one
// descendant.
class Weighting {
 public:
  explicit Weighting(const TermTests& tests)
      : work_(tests),
        walk_(work_.graph),
        factors_(work_.graph.size()),
        delta_(work_.graph.size(), NAN),
        weights_(work_.universe.size()) {}

  std::vector<TermResult> run() {
    for (const Node node : work_.terms) settle(node);
    for (const Node node : work_.terms) {
      if (std::isnan(delta_[node])) continue;
      load(node);
      work_.log_p[node] = weighted_test(node, delta_[node]);
    }
    return work_.results();
  }

 private:
  struct Factor {
    Node descendant;
    double value;
  };

  static double ratio(double child, double parent) {
    constexpr double kTiny = 1e-50;
    if (child == parent || (child <= kTiny && std::abs(child - parent) <= kTiny)) return 2;
    return parent / (child <= kTiny ? child + kTiny : child);
  }
  static double penalty(double child, double parent) {
    return 1 / (1 + std::abs(std::log(child * parent)) / 2);
  }

  void apply(Factor factor) {
    for (const Index gene : work_.universe.genes_below[factor.descendant]) weights_[gene] *= factor.value;
  }
  void load(Node node) {
    for (const Index gene : work_.universe.genes_below[node]) weights_[gene] = 1;
    for (const Factor factor : factors_[node]) apply(factor);
  }

  double weighted_test(Node node, double scale) const {
    // R sums in extended precision, and the sums are about to be rounded down.
    long double all = 0;
    long double of_study = 0;
    for (const Index gene : work_.universe.genes_below[node]) {
      all += scale * weights_[gene];
      if (work_.in_study[gene] != 0) of_study += scale * weights_[gene];
    }
    const auto whole = [](long double sum, Count more) {
      return static_cast<Count>(static_cast<double>(sum) + static_cast<double>(more));
    };
    return work_.universe.hypergeometric.log_upper_tail(
        whole(of_study, 0), whole(all, 0), whole(of_study, work_.study_size() - work_.hits[node]),
        whole(all, work_.universe_size() - work_.size(node)));
  }

  void settle(Node node) {
    load(node);
    const auto p_of = [&](Node term) { return std::exp(work_.log_p[term]); };
    std::vector<Node> open = work_.children(node);
    std::vector<Factor> found;
    for (std::size_t before = SIZE_MAX; before != found.size();) {
      before = found.size();
      work_.log_p[node] = weighted_test(node, 1);
      std::erase_if(open, [&](Node child) {
        const double lead = ratio(p_of(child), p_of(node));
        if (lead > 1) apply(found.emplace_back(Factor{child, penalty(p_of(child), p_of(node)) / lead}));
        return lead > 1;
      });
    }
    for (const Node child : open)
      delta_[child] =
          std::fmin(delta_[child], penalty(p_of(child), p_of(node)) * ratio(p_of(child), p_of(node)));
    if (found.empty()) return;
    for (const Node above : walk_.closure({&node, 1}))
      factors_[above].insert(factors_[above].end(), found.begin(), found.end());
  }

  WorkingGraph work_;
  AncestorWalk walk_;
  std::vector<std::vector<Factor>> factors_;
  std::vector<double> delta_;
  std::vector<double> weights_;
};

std::vector<TermResult> weight(const TermTests& tests) { return Weighting(tests).run(); }

constexpr std::array kAlgorithms{
    EnrichmentAlgorithm{Algorithm::classic, "classic", "each term on its own", true, classic},
    EnrichmentAlgorithm{Algorithm::elim, "elim", "without the genes of descendants with p at most 0.01", true,
                        elim},
    EnrichmentAlgorithm{Algorithm::weight, "weight", "with the genes of better children weighed down", false,
                        weight},
    EnrichmentAlgorithm{Algorithm::weight01, "weight01", "without the genes of any child", true, weight01},
    EnrichmentAlgorithm{Algorithm::lea, "lea", "without the genes of better children and grandchildren", true,
                        lea},
    EnrichmentAlgorithm{Algorithm::parentchild, "parentchild", "against the genes of its parents", false,
                        parentchild},
};

}  // namespace

BranchUniverse::BranchUniverse(const Branch& own_branch, std::span<const Index> genes,
                               std::span<const double> scores)
    : branch(&own_branch), hypergeometric(genes.size()) {
  ListsBuilder<Node> sets;
  for (Index i = 0; i < genes.size(); ++i) {
    if (genes[i] == Items::kMissing || branch->gene_terms[genes[i]].empty()) continue;
    positions.push_back(i);
    sets.add(branch->gene_terms[genes[i]]);
  }
  terms_of = with_ancestors(branch->graph, sets.finish());
  genes_below = inverted(terms_of, branch->graph.size());
  tie_end.resize(scores.empty() ? 0 : size());
  for (auto gene = static_cast<Index>(tie_end.size()); gene-- > 0;) {
    tie_end[gene] = gene + 1 < size() && scores[positions[gene]] == scores[positions[gene + 1]]
                        ? tie_end[gene + 1]
                        : gene + 1;
  }
}

std::vector<Index> BranchUniverse::ranks_of(Node node) const {
  std::vector<Index> ranks;
  ranks.reserve(genes_below[node].size());
  for (const Index gene : genes_below[node]) ranks.push_back(positions[gene]);
  return ranks;
}

const EnrichmentAlgorithm& row_of(Algorithm algorithm) { return row_with_id(algorithm, kAlgorithms); }

const Choices& choices_of(Algorithm) {
  static const Choices kChoices = choices_in("algorithm", kAlgorithms);
  return kChoices;
}

}  // namespace ontosim
