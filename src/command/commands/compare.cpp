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
    options.section("Input");
    options.inputs("A_B", sides_,
                   "Two sides, each a gene, genes or terms separated by commas, or a file that lists them");
    options.list("--column", columns_, "NAME", "A file's column, by header or number");
    declare_thresholds(options, thresholds_);
    options.outputs({Format::text, Format::json, Format::tsv, Format::csv});
    options.flag("--p-values", p_value_, "Give the p-value under --thresholds too");
    options.report();
    scoring_.declare(options, Scored::genes);
  }

  void check() const override {
    if (sides_.size() != 2)
      throw UsageError(
          "compare takes two sides, such as `ontosim compare TP53 BRCA1`. Join a set's members with commas.");
  }

  void run(Run& run) override {
    const std::pair measures = scoring_.with_relatedness(run);
    const Similarity& similarity = measures.first;
    const Group a = read_side(sides_[0], similarity.model().data(), run);
    const Group b = read_side(sides_[1], similarity.model().data(), run);
    const CompareOptions options{find_calibration(thresholds_, similarity, run),
                                 p_value_,
                                 run.seed,
                                 run.strict,
                                 measures.second,
                                 scoring_.measure.is_named()};
    const Comparison comparison = compare(similarity, a, b, options, run.execution);
    run.note(comparison.notes);

    run.record(similarity, {{"thresholds", thresholds_}, {"p_values", p_value_}});
    Results& results = run.results;
    results.further_table("particular", [&] { return particular_table(comparison); });
    results.further_table("shared", [&] { return shared_table(comparison); });
    results.report([&] { return report(comparison, similarity, results.provenance()); });
    results.document(Format::text, [&] { return summary(comparison, similarity); });
    results.document(Format::json, [&] { return to_json(comparison, results.provenance()); });
    results.table("matches", match_table(comparison));
  }

 private:
  // A known name wins over a file that happens to be called the same.
  Group read_side(const std::string& side, const DataSet& data, Run& run) const {
    std::error_code unreadable;
    const bool looks_like_path =
        side.find(',') == std::string::npos && (side == "-" || side.find('/') != std::string::npos ||
                                                format_of_path(side) || side.ends_with(".txt"));
    const bool is_file = looks_like_path || std::filesystem::exists(side, unreadable);
    if (!table_named(side, run.request.memory_tables) && (is_known_name(data, side) || !is_file))
      return {side, split_names(side, data)};
    return {side, read_names(run.source(side, columns_), data, std::nullopt, run.noting())};
  }

  std::vector<std::string> sides_;
  std::vector<std::string> columns_;
  std::string thresholds_;
  bool p_value_ = false;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> compare_command() { return std::make_unique<CompareCommand>(); }

}  // namespace ontosim::command
