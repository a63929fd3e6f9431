// Genes or terms in clusters, found or given by the user. The distance is 1 - similarity. Relatedness has no
// upper bound, so there the similarity is -log10 of its p-value, over 5.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ontosim/numeric/tree.hpp"
#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

class Closeness;

struct ClusterOptions {
  static constexpr std::size_t kMostTried = 100;

  OneOf<Linkage> linkage = Linkage::average;
  /// Where to cut. With neither, relatedness under average linkage finds modules and leaves other genes out;
  /// any other measure takes the number of clusters up to kMostTried with the best mean silhouette.
  std::optional<std::uint64_t> clusters;
  std::optional<double> similarity;
  std::uint64_t seed = 1;
  bool strict = false;
};

struct Cluster {
  /// Its number from 1, or the user's label.
  std::string label;
  /// Its best enriched terms, or for terms the one most like the others; there may be none.
  std::vector<std::string> names;
  std::size_t size = 0;
  double silhouette = NAN;
  /// Of the similarities between different members. The last three are only for given clusters.
  double mean = NAN;
  double median = NAN;
  double mad = NAN;
  double coherence_p = NAN;
};

/// Means over lists of as many random genes, annotated as deeply.
struct ClustersByChance {
  std::size_t lists = 0;
  double clusters = 0;
  /// Of the genes, in a cluster.
  double share = 0;
};

struct Clustering {
  static constexpr std::uint32_t kNoCluster = UINT32_MAX;

  /// As given, with the missing ones.
  Items items;
  /// The distinct usable items, in the order given; all that follows is by position among these.
  Items leaves;
  /// Empty for given clusters.
  std::vector<Merge> tree;
  std::vector<std::uint32_t> cluster_of;
  std::vector<float> silhouettes;
  /// Those in a cluster, cluster by cluster.
  std::vector<std::uint32_t> order;
  std::vector<Cluster> clusters;
  double mean_silhouette = NAN;
  /// How the clusters came about, as words that follow "clusters".
  std::string method;
  /// Whether the clusters are modules, so that a gene may be in none.
  bool has_modules = false;
  /// Whether similarities are those of p-values.
  bool by_evidence = false;
  std::optional<ClustersByChance> by_chance;
  Notes notes;

  /// The scores that the distances came from.
  std::shared_ptr<const Closeness> closeness;
};

Clustering cluster(const Similarity& similarity, const Items& items, const ClusterOptions& options = {},
                   const Execution& execution = {});

/// Each item may be in one group only.
Clustering evaluate_clusters(const Similarity& similarity, ItemKind kind, const Groups& groups,
                             const ClusterOptions& options = {}, const Execution& execution = {});

/// How many clusters there are, what they hold, and what chance would give.
std::string describe(const Clustering& clustering);

}  // namespace ontosim
