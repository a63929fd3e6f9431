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
    items_.declare(options, "genes or terms");
    options.value("all", all_).help("Every annotated gene");
    options.input("labels", labels_)
        .help("Evaluate these clusters instead: a table of name and cluster, or a GMT file");
    options.value("label_column", label_column_).help("The column of clusters");
    options.section(Section::method);
    options.value("linkage", linkage_)
        .help("With this, a cut or a measure, every item is in a cluster")
        .by_default("modules of related genes, by average linkage");
    options.value("clusters", method_.clusters).shown_as("K").help("Cut into so many clusters");
    options.value("cut_similarity", method_.similarity)
        .help("Cut where the clusters' similarity falls below this");
    options.thresholds(thresholds_)
        .help("Cut at the result of {}, or at this number", command_named("threshold"));
    options.outputs({Format::tsv, Format::csv, Format::json});
    options.auxiliary_table("save_clusters", "clusters")
        .help("Write one row per cluster, with its statistics and name");
    options.auxiliary_document("tree", "newick").help("Write the tree as Newick");
    options.report();
    scoring_.declare(options, Scored::genes);
  }

  void check() const override {
    if ((items_.given() ? 1 : 0) + (all_ ? 1 : 0) + (labels_.empty() ? 0 : 1) != 1)
      throw UsageError(message("name some genes or terms, or give one of {}, {} and {}.", option("input"),
                               flag("all"), option("labels")));
    if (thresholds_.is_given() && (method_.similarity || method_.clusters))
      throw UsageError(message("{} gives the cut, so it takes no other.", option("thresholds")));
    if (!labels_.empty() && (method_.similarity || method_.clusters || thresholds_.is_given() || linkage_)) {
      throw UsageError(
          message("{} gives the clusters, so there is no tree to make or cut.", option("labels")));
    }
  }

  void run(Run& run) override {
    if (!labels_.empty() && run.results.writes("newick"))
      throw UsageError(message("{} gives the clusters, so there is no tree to write.", option("labels")));
    if (linkage_) method_.linkage = *linkage_;
    method_.seed = run.seed;
    method_.strict = run.strict;
    const bool wants_modules = !scoring_.measure.is_named() && labels_.empty() && !linkage_ &&
                               !thresholds_.is_given() && !method_.clusters && !method_.similarity;
    const std::pair measures =
        wants_modules ? scoring_.with_relatedness(run) : twice(scoring_.similarity(run));
    std::vector<std::string> names = items_.names(measures.first.model().data(), std::nullopt, run);
    const ItemKind kind = kind_of(measures.first.model().data(), names);
    const Similarity& similarity = kind == ItemKind::gene ? measures.second : measures.first;
    const Clustering& result = run.results.own(analyse(similarity, kind, std::move(names), run));
    run.note(result.items.notes);
    run.note(result.notes);
    if (!labels_.empty()) run.note(cluster_lines(result));

    run.record(similarity, {{"linkage", method_.linkage.name()},
                            {"clusters", Setting::of(method_.clusters)},
                            {"cut_similarity", Setting::of(method_.similarity)},
                            {"labels", labels_}});
    Results& results = run.results;
    if (!result.tree.empty()) {
      results.auxiliary_document(
          "newick", [&result](const Provenance&) { return to_newick(result.tree, result.leaves.labels); });
      results.auxiliary_table("merges", [&result] { return merge_table(result); });
      results.auxiliary_table("leaves", [&result] { return leaf_table(result); });
    }
    results.auxiliary_table("clusters", [&result] { return cluster_table(result); });
    results.report(
        [&result, similarity](const Provenance& provenance, const RowChoice&, const Execution& execution) {
          return report(result, similarity, provenance, execution);
        });
    results.document(Format::json,
                     [&result](const Provenance& provenance) { return to_json(result, provenance); });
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
          read_groups(run.source(labels_, items_.columns(), label_column_), data, run.notes(), std::nullopt);
      return evaluate_clusters(similarity, kind_of_members(data, groups), groups, method_, run.execution);
    }
    if (thresholds_.is_given()) {
      if (kind == ItemKind::term)
        throw UsageError(
            message("saved thresholds are for genes. Cut terms with {}.", option("cut_similarity")));
      method_.similarity = find_calibration(thresholds_, similarity, run)->threshold;
    }
    Items items = all_ ? similarity.all(kind) : similarity.find(kind, std::move(names));
    if (all_ || kind == ItemKind::term) items = similarity.model().with_names(std::move(items));
    return cluster(similarity, items, method_, run.execution);
  }

  ItemOptions items_;
  bool all_ = false;
  std::string labels_;
  std::string label_column_;
  std::optional<OneOf<Linkage>> linkage_;
  ThresholdChoice thresholds_;
  ClusterOptions method_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> cluster_command() { return std::make_unique<ClusterCommand>(); }

}  // namespace ontosim::command
