// A clustering as tables.
#include <array>
#include <memory>
#include <unordered_map>

#include "analysis/clustering/closeness.hpp"
#include "base/strings.hpp"
#include "ontosim/analysis/clustering.hpp"
#include "ontosim/tabulate/tables.hpp"

namespace ontosim {
namespace {

std::string whole_name(const Cluster& cluster) { return fmt::format("{}", fmt::join(cluster.names, "; ")); }

}  // namespace

Table member_table(const Clustering& clustering) {
  const auto leaf_of = std::make_shared<std::unordered_map<Index, Index>>();
  for (Index leaf = 0; leaf < clustering.leaves.size(); ++leaf)
    leaf_of->emplace(clustering.leaves.indices[leaf], leaf);
  const auto leaf_at = [leaf_of, &clustering](std::size_t i) {
    return clustering.items.indices[i] == Items::kMissing ? kNone : leaf_of->at(clustering.items.indices[i]);
  };
  const auto of_cluster = [leaf_at, &clustering](std::string (*field)(const Cluster&)) {
    return [leaf_at, &clustering, field](std::size_t i) {
      const Index cluster = leaf_at(i) == kNone ? kNone : clustering.cluster_of[leaf_at(i)];
      return cluster == kNone ? "" : field(clustering.clusters[cluster]);
    };
  };
  Table table(clustering.items.size());
  table.add_text(noun_of(clustering.items.kind), [&](std::size_t i) { return clustering.items.labels[i]; })
      .add_text("cluster", of_cluster([](const Cluster& cluster) { return cluster.label; }))
      .add("silhouette", ColumnKind::score,
           [leaf_at, &clustering](std::size_t i) {
             return leaf_at(i) == kNone ? NAN : clustering.silhouettes[leaf_at(i)];
           })
      .add_text("cluster_name", of_cluster(whole_name));
  if (!clustering.items.names.empty()) table.add_labels("name", clustering.items.names, std::identity());
  return table;
}

Table cluster_table(const Clustering& clustering) {
  const std::vector<Cluster>& all = clustering.clusters;
  Table table(all.size());
  table.add_text("cluster", [&](std::size_t i) { return all[i].label; })
      .add("size", ColumnKind::count, [&](std::size_t i) { return static_cast<double>(all[i].size); })
      .add("silhouette", ColumnKind::score, [&](std::size_t i) { return all[i].silhouette; })
      .add("mean", ColumnKind::score, [&](std::size_t i) { return all[i].mean; });
  if (clustering.by_evidence)
    table.add("typical_p", ColumnKind::precise,
              [&](std::size_t i) { return Closeness::to_p_value(all[i].mean); });
  if (clustering.tree.empty()) {
    table.add("median", ColumnKind::score, [&](std::size_t i) { return all[i].median; })
        .add("mad", ColumnKind::score, [&](std::size_t i) { return all[i].mad; })
        .add("coherence_p", ColumnKind::precise, [&](std::size_t i) { return all[i].coherence_p; });
  }
  return table.add_text("name", [&](std::size_t i) { return whole_name(all[i]); });
}

Table merge_table(const Clustering& clustering) {
  const std::vector<Merge>& tree = clustering.tree;
  // By a cluster's lowest leaf: its number and its size.
  std::vector<Index> number = indices(clustering.leaves.size());
  std::vector<Index> size(number.size(), 1);
  const auto rows = std::make_shared<std::vector<std::array<Index, 3>>>();
  for (const auto [a, b, height] : tree) {
    size[a] += size[b];
    rows->push_back({number[a], number[b], size[a]});
    number[a] = to_index(number.size() + rows->size() - 1);
  }
  const auto field = [rows](std::size_t column) {
    return [rows, column](std::size_t i) { return (*rows)[i].at(column); };
  };
  Table table(tree.size());
  return table.add("left", ColumnKind::count, field(0))
      .add("right", ColumnKind::count, field(1))
      .add("height", ColumnKind::precise, [&](std::size_t i) { return tree[i].height; })
      .add("size", ColumnKind::count, field(2));
}

Table leaf_table(const Clustering& clustering) {
  const std::vector<Index> order = leaf_order(clustering.tree);
  std::vector<Index> position(order.size());
  for (Index i = 0; i < position.size(); ++i) position[order[i]] = i;
  Table table(position.size());
  return table.add_text("label", [&](std::size_t i) { return clustering.leaves.labels[i]; })
      .add("position", ColumnKind::count, [position](std::size_t i) { return position[i]; });
}

}  // namespace ontosim
