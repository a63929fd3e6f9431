// `ontosim threshold`.
#include <fmt/format.h>

#include <array>

#include "ontosim/io/results.hpp"
#include "ontosim/io/writers.hpp"
#include "ontosim/report/summaries.hpp"
#include "report_options.hpp"

namespace ontosim::cli {
namespace {

struct SavedTable {
  std::string name;
  std::string help;
  Table (*make)(const ThresholdResult&);
  std::string path;
  Output* output = nullptr;
};

class ThresholdCommand final : public Command {
 public:
  Help help() const override {
    return {"threshold",
            "From which score on genes are similar, learnt from genes known to be alike",
            {"--example", "groups.tsv --report report.html -o thresholds.json",
             "--example --step 0.005 --from 0.164 --to 0.618",
             "groups.tsv --measure wang,lin,resnik --combine bma,max --branch BP,MF", "--pairs labelled.tsv",
             "--scores scores.tsv"}};
  }

  void declare(Options& options) override {
    options.section("Evidence");
    options.repeated("GROUPS", groups_, "", "A table of gene and group, or a GMT file");
    options.flag("--example", example_, "Use the six bundled PANTHER families");
    options.value("--pairs", pairs_, "FILE", "A table of two genes and a label, such as 1 or 0");
    options.value("--scores", scores_, "FILE",
                  "Another tool's scores: comparison, value, and intra or inter");
    options.list("--column", source_.columns, "NAME", "The column of genes or scores, by header or number");
    options.value("--label-column", source_.label_column, "NAME", "The column of groups or labels");
    options.section("Method");
    options.value("--significance", method_.significance, "P",
                  fmt::format("The level at which S must be above N. Default: {}", method_.significance));
    options.value("--step", method_.step, "X", "Sample thresholds on a grid. Default: the exact minimum");
    options.value("--from", method_.from, "X", "The grid's start. Default: tau_N");
    options.value("--to", method_.to, "X", "The grid's end, which is left out. Default: tau_S");
    options.value("--draws", method_.draws, "N",
                  fmt::format("For resampling; 0 for none. Default: {}, fewer on very large inputs",
                              ThresholdOptions::kUsualDraws));
    output_.declare(options, {Format::text, Format::json});
    report_.declare(options);
    for (SavedTable& table : tables_) options.value("--save-" + table.name, table.path, "FILE", table.help);
    scoring_.declare(options, Scored::genes_in_several_ways);
  }

  void run(Console& console) override {
    if (groups_.size() + (example_ ? 1 : 0) + (pairs_.empty() ? 0 : 1) + (scores_.empty() ? 0 : 1) != 1) {
      throw UsageError(
          "give one kind of evidence: a file of groups, --example, --pairs FILE or --scores FILE.");
    }
    source_.path = groups_.empty() ? pairs_ + scores_ : groups_.front();
    method_.seed = scoring_.run.seed;
    method_.strict = scoring_.run.strict;
    const Execution execution = scoring_.run.start(console);
    const Format format = output_.format();
    const ThresholdResult result = analyse(console, execution);
    console.end_progress();
    console.note(result.notes);

    Settings settings = method_.settings();
    settings.push_back({"input", example_ ? "example" : source_.path});
    const Provenance provenance = scoring_.provenance("threshold", result.similarity, console, settings);
    for (const SavedTable& table : tables_) {
      if (table.output != nullptr)
        write_table(*table.output, table_format(table.path), table.name, table.make(result), provenance);
    }
    if (report_.wanted()) report_.write(report(result, provenance), output_);
    result_->write(format == Format::json ? to_json(result, provenance) : summary(result));
    output_.commit();
    if (!result.refusal.empty())
      throw InputError(
          fmt::format("no threshold: {}. Choose other groups or another measure.", result.refusal));
  }

 private:
  void open_outputs(Console& console) {
    output_.protect(scoring_.inputs(), {source_.path});
    result_ = &output_.open(console, Writing::at_the_end);
    report_.open(output_);
    for (SavedTable& table : tables_) {
      if (table.path.empty()) continue;
      table_format(table.path);
      table.output = &output_.open_another(table.path);
    }
  }

  ThresholdResult analyse(Console& console, const Execution& execution) {
    Notes notes;
    if (!scores_.empty()) {
      const LabelledScores scores = read_labelled_scores(source_, notes);
      console.note("the scores are another tool's, so no release, model or measure is used");
      console.note(notes);
      open_outputs(console);
      return find_threshold(scores, method_, execution);
    }
    const std::vector<Similarity> contenders = scoring_.contenders(console, execution);
    const DataSet& data = contenders.front().model().data();
    Evidence evidence = example_groups();
    if (!groups_.empty()) evidence = read_groups(source_, data, notes);
    if (!pairs_.empty()) evidence = read_labelled_pairs(source_, data, notes);
    console.note(notes);
    open_outputs(console);
    return find_threshold(contenders, evidence, method_, execution);
  }

  std::vector<std::string> groups_;
  bool example_ = false;
  std::string pairs_;
  std::string scores_;
  ListSource source_;
  ThresholdOptions method_;
  std::array<SavedTable, 4> tables_{
      {{"scores", "Write every S and N score", score_table},
       {"curve", "Write FN, FP and their sum against the threshold", curve_table},
       {"distributions", "Write each distribution's boxplot statistics", distribution_table},
       {"tests", "Write Welch's test between every two distributions", test_table}}};
  OutputOptions output_;
  Output* result_ = nullptr;
  ReportOptions report_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> threshold_command() { return std::make_unique<ThresholdCommand>(); }

}  // namespace ontosim::cli
