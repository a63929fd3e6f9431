// `ontosim compare`.
#include <filesystem>

#include "ontosim/io/results.hpp"
#include "ontosim/io/writers.hpp"
#include "ontosim/report/summaries.hpp"
#include "report_options.hpp"

namespace ontosim::cli {
namespace {

class CompareCommand final : public Command {
 public:
  Help help() const override {
    return {"compare",
            "Two genes or sets: similarity, particularity, a verdict, and the terms behind them",
            {"STC2 GPER1", "BRCA1 BRCA2 --p-values --report report.html", "BRCA1,BRCA2,PALB2 genes.txt",
             "GO:0006281,GO:0007049 GO:0006302 --format json"}};
  }

  void declare(Options& options) override {
    options.section("Input");
    options.repeated("A_B", sides_, "",
                     "Two sides, each a gene, genes or terms separated by commas, or a file that lists them");
    options.list("--column", columns_, "NAME", "A file's column, by header or number");
    options.value("--thresholds", thresholds_, "FILE",
                  "The JSON of `ontosim threshold`. Default: the bundled families, for human BP");
    output_.declare(options, {Format::text, Format::json, Format::tsv, Format::csv});
    options.flag("--p-values", p_value_, "Test two genes against random pairs with as many terms");
    report_.declare(options);
    scoring_.declare(options, Scored::genes);
  }

  void run(Console& console) override {
    if (sides_.size() != 2)
      throw UsageError(
          "compare takes two sides, such as `ontosim compare TP53 BRCA1`. Join a set's members with commas.");
    const Format format = output_.format();
    const Execution execution = scoring_.run.start(console);
    const Similarity similarity = scoring_.similarity(console, execution);
    output_.protect(scoring_.inputs(), {sides_[0], sides_[1], thresholds_});
    const Group a = read_side(sides_[0], similarity.model().data(), console);
    const Group b = read_side(sides_[1], similarity.model().data(), console);
    const CompareOptions options{
        find_calibration(thresholds_, similarity, scoring_.run.seed, console, execution), p_value_,
        scoring_.run.seed, scoring_.run.strict};
    Output& output = output_.open(console, Writing::at_the_end);
    report_.open(output_);

    const Comparison comparison = compare(similarity, a, b, options, execution);
    console.end_progress();
    console.note(comparison.notes);
    const Provenance provenance = scoring_.provenance("compare", similarity, console,
                                                      {{"thresholds", thresholds_}, {"p_values", p_value_}});
    if (report_.wanted()) report_.write(report(comparison, similarity, provenance), output_);
    if (format == Format::text || format == Format::json) {
      output.write(format == Format::text ? summary(comparison, similarity)
                                          : to_json(comparison, provenance));
    } else {
      write_table(output, format, "matches", match_table(comparison), provenance);
    }
    output_.commit();
  }

 private:
  // A known name wins over a file that happens to be called the same.
  Group read_side(const std::string& side, const DataSet& data, Console& console) const {
    std::error_code unreadable;
    const bool looks_like_path =
        side.find(',') == std::string::npos && (side == "-" || side.find('/') != std::string::npos ||
                                                format_of_path(side) || side.ends_with(".txt"));
    if (is_known_name(data, side) || (!looks_like_path && !std::filesystem::exists(side, unreadable)))
      return {side, split_names(side, data)};
    Notes notes;
    Group group{side, read_names({side, columns_}, data, std::nullopt, notes)};
    console.note(notes);
    return group;
  }

  std::vector<std::string> sides_;
  std::vector<std::string> columns_;
  std::string thresholds_;
  bool p_value_ = false;
  OutputOptions output_;
  ReportOptions report_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> compare_command() { return std::make_unique<CompareCommand>(); }

}  // namespace ontosim::cli
