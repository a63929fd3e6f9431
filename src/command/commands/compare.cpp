// `ontosim compare`.
#include <filesystem>

#include "command/shared_options.hpp"
#include "ontosim/io/json.hpp"
#include "ontosim/report/summaries.hpp"

namespace ontosim::command {
namespace {

class CompareCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"compare",
            "Two genes or sets: similarity, particularity, a verdict, and the terms behind them",
            {"STC2 GPER1", "BRCA1 BRCA2 --report report.html",
             "BRCA1 BRCA2 --measure lin --thresholds 0.41 --p-values", "BRCA1,BRCA2,PALB2 genes.txt",
             "GO:0006281,GO:0007049 GO:0006302 --format json"}};
  }

  void declare(Options& options) override {
    options.section(Section::input);
    options.inputs("sides", sides_, OptionType::names)
        .as_arguments("A_B")
        .help("Two sides, each a gene, genes or terms separated by commas, or a file that lists them");
    options.list("column", columns_).shown_as("NAME").help("A file's column, by header or number");
    declare_thresholds(options, thresholds_);
    options.outputs({Format::text, Format::json, Format::tsv, Format::csv});
    options.value("p_values", p_value_).help("Give the p-value under {} too", option("thresholds"));
    options.report();
    scoring_.declare(options, Scored::genes);
  }

  void check() const override {
    if (sides_.size() != 2)
      throw UsageError("compare takes two sides, such as TP53 and BRCA1. Join a set's members with commas.");
  }

  void run(Run& run) override {
    const std::pair measures = scoring_.with_relatedness(run);
    const Similarity& similarity = measures.first;
    const Group a = read_side(0, similarity.model().data(), run);
    const Group b = read_side(1, similarity.model().data(), run);
    const CompareOptions options{find_calibration(thresholds_, similarity, run),
                                 p_value_,
                                 run.seed,
                                 run.strict,
                                 measures.second,
                                 scoring_.measure.is_named()};
    const Comparison& comparison = run.results.own(compare(similarity, a, b, options, run.execution));
    run.note(comparison.notes);

    run.record(similarity, {{"thresholds", thresholds_.describe()}, {"p_values", p_value_}});
    Results& results = run.results;
    results.auxiliary_table("particular", [&comparison] { return particular_table(comparison); });
    results.auxiliary_table("shared", [&comparison] { return shared_table(comparison); });
    results.report(
        [&comparison, similarity](const Provenance& provenance, const RowChoice&, const Execution&) {
          return report(comparison, similarity, provenance);
        });
    results.document(Format::text, [&comparison, similarity](const Provenance&) {
      return summary(comparison, similarity);
    });
    results.document(Format::json,
                     [&comparison](const Provenance& provenance) { return to_json(comparison, provenance); });
    results.table("matches", match_table(comparison));
  }

 private:
  // A known name wins over a file that happens to be called the same.
  Group read_side(std::size_t number, const DataSet& data, Run& run) const {
    const std::string& side = sides_[number];
    std::error_code unreadable;
    const bool looks_like_path =
        side.find(',') == std::string::npos && (side == "-" || side.find('/') != std::string::npos ||
                                                format_of_path(side) || side.ends_with(".txt"));
    const bool is_file = looks_like_path || std::filesystem::exists(side, unreadable);
    if (!run.is_in_memory(side) && (is_known_name(data, side) || !is_file))
      return {side, split_names(side, data)};
    const std::string label = run.is_in_memory(side) ? fmt::format("set {}", number + 1) : side;
    return {label, read_names(run.source(side, columns_), data, std::nullopt, run.notes())};
  }

  std::vector<std::string> sides_;
  std::vector<std::string> columns_;
  ThresholdChoice thresholds_;
  bool p_value_ = false;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> compare_command() { return std::make_unique<CompareCommand>(); }

}  // namespace ontosim::command
