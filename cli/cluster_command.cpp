// `ontosim cluster`.
#include <algorithm>

#include "ontosim/io/results.hpp"
#include "ontosim/report/summaries.hpp"
#include "report_options.hpp"

namespace ontosim::cli {
namespace {

class ClusterCommand final : public Command {
 public:
  Help help() const override {
    return {"cluster",
            "Genes or terms in named clusters, or how good given clusters are",
            {"-i genes.txt --report report.html", "-i genes.txt --linkage ward --clusters 6 --tree genes.nwk",
             "--labels groups.tsv --save-clusters clusters.tsv",
             "GO:0006281 GO:0006302 GO:0007267 --cut-similarity 0.5"}};
  }

  void declare(Options& options) override {
    items_.declare(options, "genes or term");
    options.flag("--all", all_, "Every annotated gene");
    options.value("--labels", labels_, "FILE",
                  "Evaluate these clusters instead: a table of name and cluster, or a GMT file");
    options.value("--label-column", label_column_, "NAME", "The column of clusters");
    options.section("Method (by default, the cut with the best mean silhouette)");
    options.value("--linkage", linkage_, "NAME",
                  "average, complete, single or ward. Default: " + method_.linkage);
    options.value("--clusters", method_.clusters, "K", "Cut into K clusters");
    options.value("--cut-similarity", method_.similarity, "X",
                  "Cut where the clusters' similarity falls below X");
    options.value("--thresholds", thresholds_, "FILE",
                  "Cut at the threshold in this JSON of `ontosim threshold`");
    output_.declare(options, {Format::tsv, Format::csv, Format::json});
    options.value("--save-clusters", clusters_path_, "FILE",
                  "Write one row per cluster, with its statistics and name");
    options.value("--tree", tree_path_, "FILE", "Write the tree as Newick");
    report_.declare(options);
    scoring_.declare(options, Scored::genes);
  }

  void run(Console& console) override {
    check_call();
    const Format format = output_.format();
    if (!linkage_.empty()) method_.linkage = linkage_;
    method_.pictures = report_.wanted();
    method_.seed = scoring_.run.seed;
    method_.strict = scoring_.run.strict;
    const Execution execution = scoring_.run.start(console);
    const Similarity similarity = scoring_.similarity(console, execution);
    output_.protect(scoring_.inputs(), {items_.path(), labels_, thresholds_});
    Output& output = output_.open(console, Writing::at_the_end);
    Output* tree = tree_path_.empty() ? nullptr : &output_.open_another(tree_path_);
    Output* clusters = clusters_path_.empty() ? nullptr : &output_.open_another(clusters_path_);
    const Format clusters_format = table_format(clusters_path_);
    report_.open(output_);

    const Clustering result = analyse(similarity, console, execution);
    console.end_progress();
    console.note(result.items.notes);
    console.note(result.notes);
    if (!labels_.empty()) console.note(cluster_lines(result));
    const Provenance provenance = scoring_.provenance("cluster", similarity, console,
                                                      {{"linkage", method_.linkage},
                                                       {"clusters", Setting::of(method_.clusters)},
                                                       {"cut_similarity", Setting::of(method_.similarity)},
                                                       {"labels", labels_}});
    if (tree != nullptr) tree->write(to_newick(result.tree, result.leaves.labels));
    if (clusters != nullptr)
      write_table(*clusters, clusters_format, "clusters", cluster_table(result), provenance);
    if (report_.wanted()) report_.write(report(result, similarity, provenance), output_);
    if (format == Format::json) {
      output.write(to_json(result, provenance));
    } else {
      write_table(output, format, "members", member_table(result), provenance);
    }
    output_.commit();
  }

 private:
  void check_call() const {
    if ((items_.given() ? 1 : 0) + (all_ ? 1 : 0) + (labels_.empty() ? 0 : 1) != 1)
      throw UsageError("name some genes or terms, or give one of -i FILE, --all and --labels FILE.");
    if (!thresholds_.empty() && (method_.similarity || method_.clusters))
      throw UsageError("--thresholds gives the cut, so it takes no other.");
    if (!labels_.empty() && (method_.similarity || method_.clusters || !thresholds_.empty() ||
                             !linkage_.empty() || !tree_path_.empty())) {
      throw UsageError("--labels gives the clusters, so there is no tree to make or cut.");
    }
  }

  Clustering analyse(const Similarity& similarity, Console& console, const Execution& execution) {
    const DataSet& data = similarity.model().data();
    if (!labels_.empty()) {
      Notes notes;
      const Groups groups =
          read_groups({labels_, items_.source(labels_).columns, label_column_}, data, notes, std::nullopt);
      console.note(notes);
      return evaluate_clusters(similarity,
                               groups.empty() ? ItemKind::gene : kind_of(data, groups.front().members),
                               groups, method_, execution);
    }
    std::vector<std::string> names = items_.names(data, std::nullopt, console);
    const ItemKind kind = kind_of(data, names);
    if (!thresholds_.empty()) {
      if (kind == ItemKind::term)
        throw UsageError("saved thresholds are for genes. Cut terms with --cut-similarity.");
      method_.similarity =
          find_calibration(thresholds_, similarity, method_.seed, console, execution)->threshold;
    }
    return cluster(similarity, all_ ? similarity.all(kind) : similarity.find(kind, std::move(names)), method_,
                   execution);
  }

  ItemOptions items_;
  bool all_ = false;
  std::string labels_;
  std::string label_column_;
  std::string linkage_;
  std::string thresholds_;
  std::string clusters_path_;
  std::string tree_path_;
  ClusterOptions method_;
  OutputOptions output_;
  ReportOptions report_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> cluster_command() { return std::make_unique<ClusterCommand>(); }

}  // namespace ontosim::cli
