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
};

constexpr std::array kThresholdTables{ThresholdTable{"scores", score_table},
                                      ThresholdTable{"curve", curve_table},
                                      ThresholdTable{"distributions", distribution_table},
                                      ThresholdTable{"tests", test_table},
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
    options.section(Section::input);
    options.inputs("groups", groups_).as_arguments("GROUPS").help("A table of gene and group, or a GMT file");
    options.value("example", example_).help("Use the six bundled PANTHER families");
    options.input("pairs", pairs_).help("A table of two genes and a label, such as 1 or 0");
    options.input("scores", scores_).help("Another tool's scores: comparison, value, and intra or inter");
    options.list("column", columns_)
        .shown_as("NAME")
        .help("The column of genes or scores, by header or number");
    options.value("label_column", label_column_).help("The column of groups or labels");
    options.section(Section::method);
    options.value("significance", method_.significance)
        .shown_as("P")
        .help("The level at which the scores of similar pairs (S) must be above the others (N)");
    options.value("step", method_.step).help("Sample thresholds on a grid").by_default("the exact minimum");
    options.value("from", method_.from).help("The grid's start").by_default("tau_N");
    options.value("to", method_.to).help("The grid's end, which is left out").by_default("tau_S");
    options.value("draws", method_.draws)
        .help("For resampling; 0 for none")
        .by_default("{}, fewer on very large inputs", ThresholdOptions::kUsualDraws);
    options.outputs({Format::text, Format::json});
    options.report();
    options.auxiliary_table("save_scores", "scores").help("Write every S and N score");
    options.auxiliary_table("save_curve", "curve").help("Write FN, FP and their sum against the threshold");
    options.auxiliary_table("save_distributions", "distributions")
        .help("Write each distribution's boxplot statistics");
    options.auxiliary_table("save_tests", "tests").help("Write Welch's test between every two distributions");
    scoring_.declare(options, Scored::genes_in_several_ways);
  }

  void check() const override {
    if (groups_.size() + (example_ ? 1 : 0) + (pairs_.empty() ? 0 : 1) + (scores_.empty() ? 0 : 1) != 1)
      throw UsageError(message("give one kind of evidence: a file of groups, {}, {} or {}.", flag("example"),
                               option("pairs"), option("scores")));
  }

  void run(Run& run) override {
    const ListSource source =
        example_ ? ListSource()
                 : run.source(groups_.empty() ? pairs_ + scores_ : groups_.front(), columns_, label_column_);
    method_.seed = run.seed;
    method_.strict = run.strict;
    const ThresholdResult& result = run.results.own(analyse(source, run));
    for (Note note : result.notes) {
      // The bundled families have the symbols of 2013, which the user can do nothing about.
      if (example_ && note.count > 0) note.kind = NoteKind::count;
      run.note(std::move(note));
    }

    Settings settings = method_.settings();
    settings.push_back({"input", example_ ? "example" : source.path});
    if (result.similarity) {
      run.record(*result.similarity, settings);
    } else {
      run.record(settings);
    }
    Results& results = run.results;
    for (const ThresholdTable& table : kThresholdTables)
      results.auxiliary_table(table.name, [&result, make = table.make] { return make(result); });
    results.report([&result](const Provenance& provenance, const RowChoice&, const Execution&) {
      return report(result, provenance);
    });
    results.document(Format::text, [&result](const Provenance&) { return summary(result); });
    results.document(Format::json,
                     [&result](const Provenance& provenance) { return to_json(result, provenance); });
    if (result.refusal.empty()) return;
    // The results show why there is none.
    results.commit();
    throw NoThreshold(
        fmt::format("no threshold: {}. Choose other groups or another measure.", result.refusal), run.result);
  }

 private:
  ThresholdResult analyse(const ListSource& source, Run& run) const {
    if (!scores_.empty()) {
      for (const Section section : {Section::measure, Section::prototypes, Section::model, Section::data})
        run.refuse(run.options.given_in(section), "has no effect on another tool's {}", option("scores"));
      run.note(description("the scores are another tool's, so no release, model or measure is used"));
      const LabelledScores scores = read_labelled_scores(source, run.notes());
      return find_threshold(scores, method_, run.execution);
    }
    const std::vector<Similarity> candidates = scoring_.candidates(run);
    const DataSet& data = candidates.front().model().data();
    Evidence evidence = example_groups();
    if (!groups_.empty()) evidence = read_groups(source, data, run.notes());
    if (!pairs_.empty()) evidence = read_labelled_pairs(source, data, run.notes());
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
