// `ontosim cluster`.
#include <algorithm>

#include "command/shared_options.hpp"
#include "ontosim/io/json.hpp"
#include "ontosim/report/summaries.hpp"

namespace ontosim::command {
namespace {

class ClusterCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"cluster",
            "The modules in a gene list, terms in clusters, or how good given clusters are",
            {"-i genes.txt --report report.html", "-i genes.txt --linkage ward --clusters 6 --tree genes.nwk",
             "--labels groups.tsv --save-clusters clusters.tsv",
             "GO:0006281 GO:0006302 GO:0007267 --cut-similarity 0.5"}};
  }

  void declare(Options& options) override {
    items_.declare(options, "genes or term");
    options.flag("--all", all_, "Every annotated gene");
    options.input("--labels", labels_,
                  "Evaluate these clusters instead: a table of name and cluster, or a GMT file");
    options.value("--label-column", label_column_, "NAME", "The column of clusters");
    options.section(
        "Method (by default, modules of related genes. With any of these or a measure, every item is in a "
        "cluster)");
    options.value("--linkage", linkage_, "NAME",
                  "average, complete, single or ward. Default: " + method_.linkage);
    options.value("--clusters", method_.clusters, "K", "Cut into K clusters");
    options.value("--cut-similarity", method_.similarity, "X",
                  "Cut where the clusters' similarity falls below X");
    options.input("--thresholds", thresholds_,
                  "Cut at the threshold in this JSON of `ontosim threshold`, or at this number", "FILE|X");
    options.outputs({Format::tsv, Format::csv, Format::json});
    options.further_table("--save-clusters", "clusters",
                          "Write one row per cluster, with its statistics and name");
    options.further_text("--tree", "newick", "Write the tree as Newick");
    options.report();
    scoring_.declare(options, Scored::genes);
  }

  void check() const override {
    if ((items_.given() ? 1 : 0) + (all_ ? 1 : 0) + (labels_.empty() ? 0 : 1) != 1)
      throw UsageError("name some genes or terms, or give one of -i FILE, --all and --labels FILE.");
    if (!thresholds_.empty() && (method_.similarity || method_.clusters))
      throw UsageError("--thresholds gives the cut, so it takes no other.");
    if (!labels_.empty() &&
        (method_.similarity || method_.clusters || !thresholds_.empty() || !linkage_.empty())) {
      throw UsageError("--labels gives the clusters, so there is no tree to make or cut.");
    }
  }

  void run(Run& run) override {
    if (!labels_.empty() && run.results.writes("newick"))
      throw UsageError("--labels gives the clusters, so there is no tree to write.");
    if (!linkage_.empty()) method_.linkage = linkage_;
    method_.pictures = run.results.wants_report();
    method_.seed = run.seed;
    method_.strict = run.strict;
    const bool wants_modules = !scoring_.measure.is_named() && labels_.empty() && linkage_.empty() &&
                               thresholds_.empty() && !method_.clusters && !method_.similarity;
    const std::pair measures =
        wants_modules ? scoring_.with_relatedness(run) : twice(scoring_.similarity(run));
    std::vector<std::string> names = items_.names(measures.first.model().data(), std::nullopt, run);
    const ItemKind kind = kind_of(measures.first.model().data(), names);
    const Similarity& similarity = kind == ItemKind::gene ? measures.second : measures.first;
    const Clustering result = analyse(similarity, kind, std::move(names), run);
    run.note(result.items.notes);
    run.describe(result.notes);
    if (!labels_.empty()) run.describe(cluster_lines(result));

    run.record(similarity, {{"linkage", method_.linkage},
                            {"clusters", Setting::of(method_.clusters)},
                            {"cut_similarity", Setting::of(method_.similarity)},
                            {"labels", labels_}});
    Results& results = run.results;
    if (!result.tree.empty()) {
      results.further_text("newick", [&] { return to_newick(result.tree, result.leaves.labels); });
      results.further_table("merges", [&] { return merge_table(result); });
      results.further_table("leaves", [&] { return leaf_table(result); });
    }
    results.further_table("clusters", [&] { return cluster_table(result); });
    results.report([&] { return report(result, similarity, results.provenance()); });
    results.document(Format::json, [&] { return to_json(result, results.provenance()); });
    results.table("members", member_table(result));
  }

 private:
  static std::pair<Similarity, Similarity> twice(const Similarity& similarity) {
    return {similarity, similarity};
  }

  Clustering analyse(const Similarity& similarity, ItemKind kind, std::vector<std::string> names, Run& run) {
    const DataSet& data = similarity.model().data();
    if (!labels_.empty()) {
      const Groups groups =
          read_groups(run.source(labels_, items_.columns(), label_column_), data, run.noting(), std::nullopt);
      return evaluate_clusters(similarity, kind_of_members(data, groups), groups, method_, run.execution);
    }
    if (!thresholds_.empty()) {
      if (kind == ItemKind::term)
        throw UsageError("saved thresholds are for genes. Cut terms with --cut-similarity.");
      method_.similarity = find_calibration(thresholds_, similarity, run)->threshold;
    }
    Items items = all_ ? similarity.all(kind) : similarity.find(kind, std::move(names));
    if (all_ || kind == ItemKind::term) items = similarity.with_names(std::move(items));
    return cluster(similarity, items, method_, run.execution);
  }

  ItemOptions items_;
  bool all_ = false;
  std::string labels_;
  std::string label_column_;
  std::string linkage_;
  std::string thresholds_;
  ClusterOptions method_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> cluster_command() { return std::make_unique<ClusterCommand>(); }

}  // namespace ontosim::command
