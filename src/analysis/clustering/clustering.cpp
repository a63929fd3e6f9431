#include "ontosim/analysis/clustering.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "analysis/clustering/modules.hpp"
#include "analysis/clustering/silhouettes.hpp"
#include "analysis/clustering/tree_of.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"
#include "base/strings.hpp"
#include "model/contents.hpp"
#include "ontosim/analysis/enrichment.hpp"
#include "ontosim/analysis/significance.hpp"
#include "ontosim/base/table.hpp"
#include "ontosim/numeric/statistics.hpp"

namespace ontosim {
namespace {

Clustering start_clustering(const Similarity& similarity, const Items& items, bool strict) {
  similarity.require_fixed_scores("clustering");
  require_usable(items, strict);
  Clustering result{.items = items, .leaves = in_given_order(items)};
  if (result.leaves.size() < 2)
    throw InputError(fmt::format("clustering needs two or more usable {}s.", noun_of(items.kind)));
  return result;
}

Partition partition_of(std::span<const Index> order, std::span<const Index> cluster_of) {
  Partition starts;
  for (Index i = 0; i < order.size(); ++i) {
    if (i == 0 || cluster_of[order[i]] != cluster_of[order[i - 1]]) starts.push_back(i);
  }
  starts.push_back(to_index(order.size()));
  return starts;
}

void measure_partitions(SilhouetteSink& sink, const Clustering& result, const Execution& execution) {
  const Items ordered = result.leaves.subset(result.order);
  result.closeness->stream(ordered, ordered, sink, execution);
}

double mean_of_column(const Matrix<float>& values, std::size_t column) {
  double sum = 0;
  for (std::size_t row = 0; row < values.rows(); ++row) sum += values(row, column);
  return sum / static_cast<double>(values.rows());
}

Groups members_of(const Clustering& result) {
  Groups groups(result.clusters.size());
  for (std::size_t leaf = 0; leaf < result.leaves.size(); ++leaf) {
    if (result.cluster_of[leaf] != kNone)
      groups[result.cluster_of[leaf]].members.push_back(result.leaves.labels[leaf]);
  }
  return groups;
}

// The best terms, skipping one whose genes in the cluster are those of a better one.
void name_by_enrichment(const Similarity& similarity, Clustering& result, const Execution& execution) {
  constexpr std::size_t kNames = 3;
  Study study;
  std::vector<Index> named;
  const Groups groups = members_of(result);
  for (Index k = 0; k < groups.size(); ++k) {
    if (groups[k].members.size() == 1) result.clusters[k].names = groups[k].members;
    if (groups[k].members.size() < 2) continue;
    study.lists.push_back(groups[k]);
    named.push_back(k);
  }
  if (named.empty()) return;
  // A module is known to be real, so its best terms name it however few its genes are.
  EnrichOptions naming{.min_size = 1, .max_size = UINT64_MAX};
  if (result.has_modules) naming.adjust = Adjustment::none;
  const Enrichment enrichment = enrich(similarity.model(), study, naming, execution);
  std::vector<std::vector<std::vector<Index>>> gene_sets(named.size());
  for (const EnrichedTerm& term : enrichment.terms) {
    auto& used = gene_sets[term.list];
    if (used.size() == kNames || term.significant < 2 || std::ranges::find(used, term.genes) != used.end())
      continue;
    result.clusters[named[term.list]].names.push_back(term.name);
    used.emplace_back(term.genes);
  }
  for (Index k = 0; result.has_modules && k < groups.size(); ++k) {
    if (result.clusters[k].names.empty())
      result.clusters[k].names = {"genes like " + groups[k].members.front()};
  }
}

// `cluster_of` and the clusters' labels are set.
void describe_clusters(const Similarity& similarity, const Closeness& closeness, const SilhouetteSink& sink,
                       std::size_t partition, Clustering& result, const Execution& execution) {
  result.mean_silhouette = mean_of_column(sink.silhouettes, partition);
  result.silhouettes.resize(result.leaves.size(), NAN);
  const Partition starts = partition_of(result.order, result.cluster_of);
  for (std::size_t k = 0; k + 1 < starts.size(); ++k) {
    Cluster& cluster = result.clusters[result.cluster_of[result.order[starts[k]]]];
    cluster = {.label = cluster.label, .size = starts[k + 1] - starts[k], .silhouette = 0, .mean = 1};
    Index central = starts[k];
    for (Index i = starts[k]; i < starts[k + 1]; ++i) {
      result.silhouettes[result.order[i]] = sink.silhouettes(i, partition);
      cluster.silhouette += sink.silhouettes(i, partition) / static_cast<double>(cluster.size);
      cluster.mean -= sink.distance_to_own(i, partition) / static_cast<double>(cluster.size);
      if (sink.distance_to_own(i, partition) < sink.distance_to_own(central, partition)) central = i;
    }
    cluster.mean = closeness.to_score(cluster.mean);
    if (result.items.kind == ItemKind::term)
      cluster.names.emplace_back(
          similarity.model().contents().ontology().names[result.leaves.indices[result.order[central]]]);
  }
  if (result.items.kind == ItemKind::gene) name_by_enrichment(similarity, result, execution);
  result.notes.push_back(description(describe(result)));
}

// The numbers of clusters to measure, largest first.
std::vector<std::size_t> cuts_to_try(const ClusterOptions& options, const Closeness& closeness,
                                     Clustering& result) {
  const std::size_t leaves = result.leaves.size();
  if (options.similarity) {
    result.method += fmt::format(", cut at a similarity of {:g}", *options.similarity);
    return {clusters_at(result.tree, closeness.of_score(*options.similarity))};
  }
  if (options.clusters) return {*options.clusters};
  std::vector<std::size_t> counts{std::clamp<std::size_t>(leaves - 1, 2, ClusterOptions::kMostTried)};
  result.method += fmt::format(", cut at the best mean silhouette among 2 to {}", counts.front());
  while (counts.back() > 2) counts.push_back(counts.back() - 1);
  return counts;
}

// Splitting a few outliers off a large set often has the best silhouette, and groups nothing. Such a cut
// wins only if all cuts are like it. A tie goes to fewer clusters.
Index best_cut(std::span<const Partition> partitions, const SilhouetteSink& sink, Clustering& result) {
  constexpr std::size_t kMostPercent = 95;
  const std::vector<Index> cuts = indices(partitions.size());
  std::vector<double> means(cuts.size());
  for (const Index i : cuts) means[i] = mean_of_column(sink.silhouettes, i);
  const auto fit = [&](Index i) { return std::pair(means[i], i); };
  const auto divides = [&](Index i) {
    const Partition& starts = partitions[i];
    std::size_t largest = 0;
    for (std::size_t k = 0; k + 1 < starts.size(); ++k)
      largest = std::max<std::size_t>(largest, starts[k + 1] - starts[k]);
    return 100 * largest <= kMostPercent * result.leaves.size();
  };
  const Index best = std::ranges::max(cuts, {}, [&](Index i) { return std::pair(divides(i), fit(i)); });
  if (best != std::ranges::max(cuts, {}, fit))
    result.method += fmt::format(" that leaves at most {}% in one cluster", kMostPercent);
  return best;
}

// With `needs_scores`, as a cut at a similarity does, they keep their order.
Closeness closeness_for(const Similarity& similarity, bool needs_scores, Clustering& result,
                        const Execution& execution) {
  const MeasureOptions& measure = similarity.options();
  if (!measure.is_plain_relatedness() || result.items.kind != ItemKind::gene) return Closeness(similarity);
  result.by_evidence = !needs_scores;
  return (needs_scores ? Closeness::scaled : Closeness::by_evidence)(similarity, result.leaves, execution);
}

void describe_modules(const Similarity& similarity, const Closeness& closeness, Clustering& result,
                      const Execution& execution) {
  if (result.order.empty()) {
    result.silhouettes.resize(result.leaves.size(), NAN);
    return result.notes.push_back(description(describe(result)));
  }
  SilhouetteSink sink({partition_of(result.order, result.cluster_of)}, false);
  measure_partitions(sink, result, execution);
  describe_clusters(similarity, closeness, sink, 0, result, execution);
}

}  // namespace

std::string describe(const Clustering& clustering) {
  const std::string clusters =
      fmt::format("{} {}", counted(clustering.clusters.size(), "cluster"), clustering.method);
  if (!clustering.has_modules)
    return fmt::format("{}; mean silhouette {}", clusters,
                       format_number(clustering.mean_silhouette, ColumnKind::score));
  std::string text =
      fmt::format("{}, holding {} of {} ({:.0f}%)", clusters, with_commas(clustering.order.size()),
                  counted(clustering.leaves.size(), "gene"),
                  100 * share_of(clustering.order.size(), clustering.leaves.size()));
  const auto& chance = clustering.by_chance;
  if (!chance) return text;
  return fmt::format("{}. As many random genes give {:.1f} clusters, holding {:.0f}%", text, chance->clusters,
                     100 * chance->share);
}

Clustering cluster(const Similarity& similarity, const Items& items, const ClusterOptions& options,
                   const Execution& execution) {
  const Linkage linkage = options.linkage;
  if (options.clusters && options.similarity)
    throw UsageError("cut at a number of clusters or at a similarity, not both.");
  if (options.similarity && linkage == Linkage::ward)
    throw UsageError(message("Ward's heights are no similarities. Cut with {}, or choose another linkage.",
                             option("clusters")));
  if (options.clusters == 0U) throw UsageError(message("{} must be at least 1.", option("clusters")));
  Clustering result = start_clustering(similarity, items, options.strict);
  if (options.clusters > result.leaves.size())
    throw InputError(message("{} is more than the {} that can be used.", option("clusters"),
                             counted(result.leaves.size(), noun_of(items.kind))));

  result.closeness = std::make_shared<const Closeness>(
      closeness_for(similarity, options.similarity.has_value(), result, execution));
  const Closeness& closeness = *result.closeness;
  result.tree = tree_of(closeness, result.leaves, linkage, execution);
  result.order = leaf_order(result.tree);
  if (result.by_evidence && !options.clusters && linkage == Linkage::average) {
    find_modules(closeness, options.seed, result, execution);
    describe_modules(similarity, closeness, result, execution);
    return result;
  }
  result.method = fmt::format("by {} linkage", name_of(linkage));
  const std::vector<std::size_t> counts = cuts_to_try(options, closeness, result);
  std::vector<Partition> partitions;
  partitions.reserve(counts.size());
  for (const std::size_t count : counts)
    partitions.push_back(partition_of(result.order, cut_tree(result.tree, count)));
  SilhouetteSink sink(partitions, false);
  measure_partitions(sink, result, execution);

  const Index best = best_cut(partitions, sink, result);
  result.cluster_of = cut_tree(result.tree, counts[best]);
  for (std::size_t k = 1; k <= counts[best]; ++k) result.clusters.push_back({std::to_string(k)});
  describe_clusters(similarity, closeness, sink, best, result, execution);
  return result;
}

Clustering evaluate_clusters(const Similarity& similarity, ItemKind kind, const Groups& groups,
                             const ClusterOptions& options, const Execution& execution) {
  std::vector<std::string> names;
  std::vector<Index> group_of;
  for (Index group = 0; group < groups.size(); ++group) {
    names.insert(names.end(), groups[group].members.begin(), groups[group].members.end());
    group_of.resize(names.size(), group);
  }
  Clustering result = start_clustering(similarity, similarity.find(kind, std::move(names)), options.strict);
  result.method = "as given";
  for (const Group& group : groups) result.clusters.push_back({group.name});
  std::unordered_map<Index, Index> first_group;
  for (std::size_t i = 0; i < group_of.size(); ++i) {
    if (result.items.indices[i] == Items::kMissing) continue;
    const auto [known, is_new] = first_group.emplace(result.items.indices[i], group_of[i]);
    if (is_new) result.cluster_of.push_back(group_of[i]);
    if (known->second == group_of[i]) continue;
    throw InputError(fmt::format("{} is in both {} and {}. Keep it in one cluster.", result.items.labels[i],
                                 in_quotes(groups[known->second].name), in_quotes(groups[group_of[i]].name)));
  }
  result.order = indices(result.leaves.size());

  const Partition starts = partition_of(result.order, result.cluster_of);
  std::size_t pairs = 0;
  for (std::size_t k = 0; k + 1 < starts.size(); ++k)
    pairs += std::size_t{starts[k + 1] - starts[k]} * (starts[k + 1] - starts[k]) / 2;
  result.closeness = std::make_shared<const Closeness>(closeness_for(similarity, true, result, execution));
  const Closeness& closeness = *result.closeness;
  SilhouetteSink sink({starts}, true);
  measure_partitions(sink, result,
                     after_holding(2 * pairs * sizeof(float), "the scores within clusters", execution));
  describe_clusters(similarity, closeness, sink, 0, result, execution);
  for (std::size_t k = 0; k < sink.within.size(); ++k) {
    Cluster& cluster = result.clusters[result.cluster_of[starts[k]]];
    const auto [median, mad] = median_and_mad(std::move(sink.within[k]));
    cluster.median = closeness.to_score(median);
    cluster.mad = closeness.to_score(mad);
  }
  if (kind == ItemKind::gene &&
      std::ranges::any_of(result.clusters, [](const Cluster& cluster) { return cluster.size > 1; })) {
    const CoherenceResult coherence =
        test_coherence(similarity, members_of(result), {.seed = options.seed}, execution);
    for (std::size_t k = 0; k < result.clusters.size(); ++k)
      result.clusters[k].coherence_p = coherence.sets[k].p_value;
  }
  return result;
}

}  // namespace ontosim
