#include "analysis/verdict_rules.hpp"

#include <algorithm>

#include "analysis/particularity.hpp"

namespace ontosim {

Knowledge::Knowledge(const Model& model) : model_(model.contents()) {
  // A term is broad if more than one gene in twenty has it. In a small corpus, a few genes may share one.
  constexpr std::size_t kBroadShare = 20;
  constexpr std::size_t kFewGenes = 5;
  std::size_t genes = 0;
  for (const Branch& branch : model_.branches) genes = std::max(genes, branch.annotated_genes);
  for (const Branch& branch : model_.branches) {
    std::vector<bool>& is_specific = is_specific_.emplace_back();
    for (const Index count : branch.genes_at_or_below())
      is_specific.push_back(count <= std::max(kFewGenes, genes / kBroadShare));
  }
}

std::uint64_t Knowledge::branches_of(ItemKind kind, std::span<const Index> items) const {
  std::uint64_t branches = 0;
  bool has_specific_term = false;
  for (std::size_t i = 0; i < model_.branches.size(); ++i) {
    const Branch& branch = model_.branches[i];
    const auto add = [&](Node node) {
      if (node == kNone) return;
      branches |= std::uint64_t{1} << (i % 64);
      has_specific_term = has_specific_term || is_specific_[i][node];
    };
    for (const Index item : items) {
      if (kind == ItemKind::term) add(branch.graph.node_of[item]);
      if (kind == ItemKind::gene) std::ranges::for_each(branch.gene_terms[item], add);
    }
  }
  return has_specific_term ? branches : 0;
}

// The upper quartile.
ParticularityCuts usual_particularity(std::span<const std::array<float, 2>> similar_pairs) {
  ParticularityCuts cuts{NAN, NAN};
  for (const std::size_t side : {0U, 1U}) {
    std::vector<float> values;
    for (const std::array<float, 2>& pair : similar_pairs) {
      if (!std::isnan(pair.at(side))) values.push_back(pair.at(side));
    }
    std::ranges::sort(values);
    if (!values.empty()) cuts.at(side) = values[3 * values.size() / 4];
  }
  return cuts;
}

GeneParticularityCuts::GeneParticularityCuts(const Similarity& similarity, const RandomPairs& random,
                                             const Execution& execution)
    : random_(random) {
  std::vector<Pair> pairs;
  std::vector<Index> genes;
  for (std::size_t cell = 0; cell < random.cells(); ++cell)
    std::ranges::copy(random.best_pairs(cell), std::back_inserter(pairs));
  for (const auto [a, b] : pairs) genes.insert(genes.end(), {a, b});
  sort_unique(genes);
  for (Pair& pair : pairs) pair = {position_of(pair.a, genes), position_of(pair.b, genes)};
  const std::vector<std::array<float, 2>> all =
      Particularity(similarity, unlabelled(ItemKind::gene, std::move(genes))).pairs(pairs, execution);
  std::span<const std::array<float, 2>> rest = all;
  for (std::size_t cell = 0; cell < random.cells(); ++cell) {
    by_cell_.push_back(usual_particularity(rest.first(random.best_pairs(cell).size())));
    rest = rest.subspan(random.best_pairs(cell).size());
  }
}

ParticularityCuts GeneParticularityCuts::of(Index a, Index b) const {
  const Index of_a = random_.matched().stratum_of(a);
  const Index of_b = random_.matched().stratum_of(b);
  const auto [first, second] = by_cell_[random_.cell(of_a, of_b)];
  if (of_a == of_b) return {(first + second) / 2, (first + second) / 2};
  return of_a < of_b ? ParticularityCuts{first, second} : ParticularityCuts{second, first};
}

Verdict verdict_against(const NullScores& null, float score, bool enough_is_known,
                        std::array<float, 2> particularity, ParticularityCuts cuts) {
  using enum Verdict::Kind;
  Verdict verdict{
      .kind = too_little_known,
      .knows_particularity = !std::isnan(particularity[0] + particularity[1] + cuts[0] + cuts[1])};
  if (verdict.knows_particularity)
    verdict.is_particular = {particularity[0] > cuts[0], particularity[1] > cuts[1]};
  const double p = null.p_value(score);
  if (p <= kBorderlineLevel) {
    verdict.kind = p <= kSimilarLevel ? similar : borderline;
  } else if (enough_is_known && !std::isnan(p) && null.p_value(INFINITY) <= kSimilarLevel) {
    verdict.kind = like_chance;
  }
  return verdict;
}

}  // namespace ontosim
