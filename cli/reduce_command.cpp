// `ontosim reduce`.
#include "reduce_options.hpp"
#include "report_options.hpp"

namespace ontosim::cli {
namespace {

class ReduceCommand final : public Command {
 public:
  Help help() const override {
    return {
        "reduce",
        "A long list of terms made short: groups of similar terms, each named by its best",
        {"-i enriched.tsv --report report.html", "GO:0006281 GO:0006302 GO:0007267 --cut-similarity 0.5"}};
  }

  void declare(Options& options) override {
    items_.declare(options, "term");
    options.list("--score-column", score_columns_, "LIST",
                 "Default: adjusted p-values, or else raw ones, or else every column of p-values");
    options.value("--label-column", label_column_, "NAME",
                  "The column that says which list a row is of. Default: list or cluster");
    options.flag("--larger-is-better", method_.larger_is_better,
                 "The scores are no p-values, and the largest wins");
    declare_cut(options, method_);
    output_.declare(options, {Format::tsv, Format::csv, Format::json});
    report_.declare(options);
    scoring_.declare(options, Scored::terms, "all");
  }

  void run(Console& console) override {
    if (!items_.given())
      throw UsageError("name some terms, or give a table of terms and p-values with -i FILE.");
    const Format format = output_.format();
    method_.strict = scoring_.run.strict;
    method_.pictures = report_.wanted();
    const Execution execution = scoring_.run.start(console);
    const Similarity similarity = scoring_.similarity(console, execution);
    output_.protect(scoring_.inputs(), {items_.path()});
    Output& output = output_.open(console, Writing::at_the_end);
    report_.open(output_);

    const Reduction result =
        reduce_terms(similarity, read_terms(similarity.model().data(), console), method_, execution);
    console.end_progress();
    console.note(result.notes);
    const Provenance provenance = scoring_.provenance(
        "reduce", similarity, console,
        {{"cut_similarity", method_.similarity}, {"larger_is_better", method_.larger_is_better}});
    if (report_.wanted()) report_.write(report(result, similarity, provenance), output_);
    write_table(output, format, "terms", reduction_table(result), provenance);
    output_.commit();
  }

 private:
  ScoredTerms read_terms(const DataSet& data, Console& console) const {
    if (items_.path().empty()) {
      const std::vector<std::string> terms = items_.names(data, ItemKind::term, console);
      return {terms, {}, {terms.size(), 0}};
    }
    Notes notes;
    ScoredTerms terms = read_scored_terms({items_.path(), items_.only_source().columns, label_column_},
                                          score_columns_, !method_.larger_is_better, data, notes);
    console.note(notes);
    return terms;
  }

  ItemOptions items_;
  std::vector<std::string> score_columns_;
  std::string label_column_;
  ReduceOptions method_;
  OutputOptions output_;
  ReportOptions report_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> reduce_command() { return std::make_unique<ReduceCommand>(); }

}  // namespace ontosim::cli
