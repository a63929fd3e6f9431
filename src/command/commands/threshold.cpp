// `ontosim threshold`.
#include <fmt/format.h>

#include <array>

#include "command/shared_options.hpp"
#include "ontosim/io/json.hpp"
#include "ontosim/report/summaries.hpp"

namespace ontosim::command {
namespace {

struct ThresholdTable {
  const char* name;
  Table (*make)(const ThresholdResult&);
  /// Null if no option writes it.
  const char* help = nullptr;
};

constexpr std::array kThresholdTables{
    ThresholdTable{"scores", score_table, "Write every S and N score"},
    ThresholdTable{"curve", curve_table, "Write FN, FP and their sum against the threshold"},
    ThresholdTable{"distributions", distribution_table, "Write each distribution's boxplot statistics"},
    ThresholdTable{"tests", test_table, "Write Welch's test between every two distributions"},
    ThresholdTable{"chance", chance_table},
    ThresholdTable{"left_out", left_out_table},
    ThresholdTable{"ranking", ranking_table}};

class ThresholdCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"threshold",
            "From which score on genes are similar, learnt from genes known to be alike",
            {"--example", "groups.tsv --report report.html -o thresholds.json",
             "--example --step 0.005 --from 0.164 --to 0.618",
             "groups.tsv --measure wang,lin,resnik --combine bma,max --branch BP,MF", "--pairs labelled.tsv",
             "--scores scores.tsv"}};
  }

  void declare(Options& options) override {
    options.section("Evidence");
    options.inputs("GROUPS", groups_, "A table of gene and group, or a GMT file");
    options.flag("--example", example_, "Use the six bundled PANTHER families");
    options.input("--pairs", pairs_, "A table of two genes and a label, such as 1 or 0");
    options.input("--scores", scores_, "Another tool's scores: comparison, value, and intra or inter");
    options.list("--column", columns_, "NAME", "The column of genes or scores, by header or number");
    options.value("--label-column", label_column_, "NAME", "The column of groups or labels");
    options.section("Method");
    options.value("--significance", method_.significance, "P",
                  fmt::format("The level at which S must be above N. Default: {}", method_.significance));
    options.value("--step", method_.step, "X", "Sample thresholds on a grid. Default: the exact minimum");
    options.value("--from", method_.from, "X", "The grid's start. Default: tau_N");
    options.value("--to", method_.to, "X", "The grid's end, which is left out. Default: tau_S");
    options.value("--draws", method_.draws, "N",
                  fmt::format("For resampling; 0 for none. Default: {}, fewer on very large inputs",
                              ThresholdOptions::kUsualDraws));
    options.outputs({Format::text, Format::json});
    options.report();
    for (const auto& [name, make, help] : kThresholdTables) {
      if (help != nullptr) options.further_table(std::string("--save-") + name, name, help);
    }
    scoring_.declare(options, Scored::genes_in_several_ways);
  }

  void check() const override {
    if (groups_.size() + (example_ ? 1 : 0) + (pairs_.empty() ? 0 : 1) + (scores_.empty() ? 0 : 1) != 1)
      throw UsageError(
          "give one kind of evidence: a file of groups, --example, --pairs FILE or --scores FILE.");
  }

  void run(Run& run) override {
    const ListSource source =
        example_ ? ListSource()
                 : run.source(groups_.empty() ? pairs_ + scores_ : groups_.front(), columns_, label_column_);
    method_.seed = run.seed;
    method_.strict = run.strict;
    const ThresholdResult result = analyse(source, run);
    run.note(result.notes);

    Settings settings = method_.settings();
    settings.push_back({"input", example_ ? "example" : source.path});
    result.similarity ? run.record(*result.similarity, settings) : run.record(settings);
    Results& results = run.results;
    for (const ThresholdTable& table : kThresholdTables)
      results.further_table(table.name, [&] { return table.make(result); });
    results.report([&] { return report(result, results.provenance()); });
    results.document(Format::text, [&] { return summary(result); });
    results.document(Format::json, [&] { return to_json(result, results.provenance()); });
    if (result.refusal.empty()) return;
    // The results show why there is none.
    results.commit();
    throw InputError(
        fmt::format("no threshold: {}. Choose other groups or another measure.", result.refusal));
  }

 private:
  ThresholdResult analyse(const ListSource& source, Run& run) const {
    if (!scores_.empty()) {
      run.refuse_sections("Measure Prototypes Model Data", "has no effect on another tool's --scores");
      run.describe({"the scores are another tool's, so no release, model or measure is used"});
      const LabelledScores scores = read_labelled_scores(source, run.noting());
      return find_threshold(scores, method_, run.execution);
    }
    const std::vector<Similarity> candidates = scoring_.candidates(run);
    const DataSet& data = candidates.front().model().data();
    Evidence evidence = example_groups();
    if (!groups_.empty()) evidence = read_groups(source, data, run.noting());
    if (!pairs_.empty()) evidence = read_labelled_pairs(source, data, run.noting());
    return find_threshold(candidates, evidence, method_, run.execution);
  }

  std::vector<std::string> groups_;
  bool example_ = false;
  std::string pairs_;
  std::string scores_;
  std::vector<std::string> columns_;
  std::string label_column_;
  ThresholdOptions method_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> threshold_command() { return std::make_unique<ThresholdCommand>(); }

}  // namespace ontosim::command
