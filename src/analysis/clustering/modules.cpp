#include "analysis/clustering/modules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/clustering/tree_of.hpp"
#include "base/parallel.hpp"
#include "ontosim/analysis/verdict.hpp"

namespace ontosim {
namespace {

// A longer list holds more pairs, and so tighter and larger groups by chance.
struct ModuleRule {
  /// The most that the geometric mean of the p-values between two merged groups may be.
  double p_value;
  std::size_t fewest_genes;

  explicit ModuleRule(std::size_t genes)
      : p_value(std::min(kSimilarLevel, 0.01 * std::sqrt(share_of(200, genes)))),
        fewest_genes(2 + (genes >= 10 ? 1U : 0U) + (genes >= 40 ? 1U : 0U) + (genes >= 80 ? 1U : 0U)) {}

  /// Each leaf's module, numbered by first appearance, or kNone.
  std::vector<Index> modules(std::span<const Merge> tree) const {
    std::vector<Index> labels = cut_tree(tree, clusters_at(tree, Closeness::of_p_value(p_value)));
    std::vector<std::size_t> sizes(labels.size());
    for (const Index label : labels) ++sizes[label];
    std::vector<Index> numbers(labels.size(), kNone);
    Index next = 0;
    for (Index& label : labels) {
      if (sizes[label] >= fewest_genes && numbers[label] == kNone) numbers[label] = next++;
      label = numbers[label];
    }
    return labels;
  }
};

std::size_t count_modules(std::span<const Index> modules) {
  std::size_t count = 0;
  for (const Index module : modules) count = std::max<std::size_t>(count, module == kNone ? 0 : module + 1);
  return count;
}

// Lists of most of a genome have no random ones to differ from.
void add_chance(const Closeness& closeness, const ModuleRule& rule, std::uint64_t seed, Clustering& result,
                const Execution& execution) {
  constexpr std::size_t kLongestList = 5000;
  constexpr std::size_t kGenesDrawn = 2000;
  const std::size_t genes = result.leaves.size();
  if (genes > kLongestList) return;
  std::vector<std::vector<Index>> drawn(std::clamp<std::size_t>(kGenesDrawn / genes, 1, 10));
  const Execution each = drawn.size() == 1 ? execution : Execution{.threads = 1, .memory = execution.memory};
  parallel_for(drawn.size(), execution, "random lists", [&](std::size_t draw, unsigned) {
    Random random(seed, Stream::random_lists, draw);
    const Items list =
        unlabelled(ItemKind::gene, closeness.random_pairs()->matched().like(result.leaves.indices, random));
    drawn[draw] = rule.modules(tree_of(closeness, list, Linkage::average, each));
  });
  ClustersByChance& chance = result.by_chance.emplace(ClustersByChance{.lists = drawn.size()});
  for (const std::vector<Index>& modules : drawn) {
    chance.clusters += share_of(count_modules(modules), drawn.size());
    chance.share +=
        share_of(genes - static_cast<std::size_t>(std::ranges::count(modules, kNone)), genes * drawn.size());
  }
}

}  // namespace

void find_modules(const Closeness& closeness, std::uint64_t seed, Clustering& result,
                  const Execution& execution) {
  const ModuleRule rule(result.leaves.size());
  result.has_modules = true;
  result.cluster_of = rule.modules(result.tree);
  std::erase_if(result.order, [&](Index leaf) { return result.cluster_of[leaf] == kNone; });
  for (std::size_t k = count_modules(result.cluster_of); result.clusters.size() < k;)
    result.clusters.push_back({std::to_string(result.clusters.size() + 1)});
  result.method =
      fmt::format("of {} or more genes, by average linkage while pairs are related at p = {:.2g} or less",
                  rule.fewest_genes, rule.p_value);
  add_chance(closeness, rule, seed, result, execution);
}

}  // namespace ontosim
