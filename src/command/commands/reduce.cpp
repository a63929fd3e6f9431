// `ontosim reduce`.
#include <fmt/format.h>

#include <filesystem>
#include <set>

#include "command/enrichment_options.hpp"

namespace ontosim::command {
namespace {

// The files' names without their endings, unless only the paths tell them apart.
std::vector<std::string> list_names(const std::vector<std::string>& paths) {
  const auto are_distinct = [](const std::vector<std::string>& names) {
    return std::set(names.begin(), names.end()).size() == names.size();
  };
  if (!are_distinct(paths)) throw UsageError(message("{} has the same table twice.", option("lists")));
  std::vector<std::string> stems;
  stems.reserve(paths.size());
  for (const std::string& path : paths) stems.push_back(std::filesystem::path(path).stem());
  return are_distinct(stems) ? stems : paths;
}

class ReduceCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {
        "reduce",
        "A long list of terms made short: the few that stand for all the others",
        {"-i enriched.tsv --report report.html", "GO:0006281 GO:0006302 GO:0007267 --cut-similarity 0.5"}};
  }

  void declare(Options& options) override {
    items_.declare(options, "terms");
    options.inputs("lists", lists_).help("Several tables instead, each one list");
    options.list("score_column", score_columns_)
        .help("The columns of scores")
        .by_default("adjusted p-values, or else raw ones, or else every column of p-values");
    options.value("label_column", label_column_)
        .help("The column that says which list a row is of")
        .by_default("list, cluster or query");
    options.value("larger_is_better", larger_is_better_)
        .help("The scores are no p-values, and the largest wins");
    statistics_.declare(options);
    options.value("cutoff", cutoff_)
        .shown_as("P")
        .help("Terms with no p-value at or below this stay ungrouped");
    grouping_.declare(options);
    gene_sets_.declare(options);
    options.outputs({Format::tsv, Format::csv, Format::json});
    options.auxiliary_table("save_short_list", "short_list").help("Write one row for each group");
    options.report();
    scoring_.declare(options, Scored::terms, Branches::all);
  }

  void check() const override {
    if (items_.given() != lists_.empty())
      throw UsageError(
          message("name some terms, or give a table of terms and p-values with {}, or several with {}.",
                  option("input"), option("lists")));
  }

  void run(Run& run) override {
    ReduceOptions method = grouping_.options(run, gene_sets_.given());
    method.larger_is_better = larger_is_better_;
    const Similarity similarity = gene_sets_.similarity(scoring_, run);
    if (larger_is_better_)
      run.refuse({"cutoff", "p_scale"}, "is for p-values, and not for {}", flag("larger_is_better"));
    if (!(cutoff_ > 0 && cutoff_ <= 1))
      throw UsageError(message("{} must be above 0 and at most 1.", option("cutoff")));
    ScoredTerms terms = read_terms(similarity.model().data(), run);
    if (terms.columns.empty() && !terms.terms.empty())
      run.refuse({"cutoff", "p_scale", "larger_is_better", "score_column", "direction_column"},
                 "is for a table with scores, and these terms have none");
    if (!terms.columns.empty() && !larger_is_better_ && cutoff_ < 1) method.cutoff = cutoff_;
    const Reduction& result =
        run.results.own(reduce_terms(similarity, std::move(terms), method, run.execution));
    run.note(result.notes);
    run.record(similarity, {{"group_by", method.by.name()},
                            {"gene_sets", gene_sets_.path()},
                            {"cut_similarity", method.similarity},
                            {"larger_is_better", larger_is_better_},
                            {"cutoff", Setting::of(method.cutoff)}});
    run.results.auxiliary_table("short_list", [&result] { return group_table(result); });
    run.results.report([&result, similarity](const Provenance& provenance, const RowChoice& rows,
                                             const Execution& execution) {
      return report(rows ? with_only(result, similarity.model(), *rows) : result, similarity, provenance,
                    execution);
    });
    run.results.table("terms", reduction_table(result));
  }

 private:
  ScoredTerms read_terms(const DataSet& data, Run& run) const {
    const auto read = [&](ListSource source) {
      source.score_columns = score_columns_;
      return read_scored_terms(statistics_.applied_to(std::move(source)), !larger_is_better_, data,
                               run.notes());
    };
    if (!items_.path().empty()) return read(items_.only_source(run, label_column_));
    std::vector<std::pair<std::string, ScoredTerms>> lists;
    const std::vector<std::string> names = list_names(lists_);
    for (std::size_t i = 0; i < lists_.size(); ++i)
      lists.emplace_back(names[i], read(run.source(lists_[i], items_.columns(), label_column_)));
    if (!lists.empty()) return side_by_side(lists);
    const std::vector<std::string> terms = items_.names(data, ItemKind::term, run);
    return {terms, {}, {terms.size(), 0}};
  }

  ItemOptions items_;
  std::vector<std::string> lists_;
  std::vector<std::string> score_columns_;
  std::string label_column_;
  StatisticOptions statistics_;
  double cutoff_ = EnrichOptions{}.cutoff;
  bool larger_is_better_ = false;
  GroupingOptions grouping_;
  GeneSetOptions gene_sets_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> reduce_command() { return std::make_unique<ReduceCommand>(); }

}  // namespace ontosim::command
