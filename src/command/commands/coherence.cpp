// `ontosim coherence`.
#include <fmt/format.h>

#include "command/shared_options.hpp"
#include "ontosim/analysis/significance.hpp"

namespace ontosim::command {
namespace {

class CoherenceCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"coherence",
            "Whether a set's genes are more alike than random genes that are annotated as deeply",
            {"BRCA1 BRCA2 PALB2 RAD51", "-i genes.txt --draws 9999", "--sets groups.tsv"}};
  }

  void declare(Options& options) override {
    items_.declare(options, "genes");
    options.input("sets", sets_).help("Several sets: a table of gene and group, or a GMT file");
    options.value("label_column", label_column_).help("The column of groups");
    options.value("draws", draws_)
        .help("Random sets for each")
        .by_default("{}, fewer for very large sets", CoherenceOptions::kUsualDraws);
    options.outputs({Format::tsv, Format::csv, Format::json});
    scoring_.declare(options, Scored::genes);
  }

  void check() const override {
    if (items_.given() != sets_.empty())
      throw UsageError(message("name some genes, or give {} or {}.", option("input"), option("sets")));
  }

  void run(Run& run) override {
    const Similarity similarity = scoring_.similarity(run);
    const CoherenceResult& result =
        run.results.own(test_coherence(similarity, read_sets(similarity.model().data(), run),
                                       {draws_, run.seed, run.strict}, run.execution));
    run.note(result.notes);
    run.record(similarity, {{"draws", Setting::of(draws_)}});
    run.results.table("sets", coherence_table(result));
  }

 private:
  Groups read_sets(const DataSet& data, Run& run) const {
    if (!sets_.empty())
      return read_groups(run.source(sets_, items_.columns(), label_column_), data, run.notes());
    return {{items_.path().empty() ? "genes" : items_.path(), items_.names(data, ItemKind::gene, run)}};
  }

  ItemOptions items_;
  std::string sets_;
  std::string label_column_;
  std::optional<std::uint64_t> draws_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> coherence_command() { return std::make_unique<CoherenceCommand>(); }

}  // namespace ontosim::command
