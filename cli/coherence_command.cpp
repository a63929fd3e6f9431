// `ontosim coherence`.
#include <fmt/format.h>

#include "ontosim/analysis/significance.hpp"
#include "ontosim/io/writers.hpp"
#include "shared_options.hpp"

namespace ontosim::cli {
namespace {

class CoherenceCommand final : public Command {
 public:
  Help help() const override {
    return {"coherence",
            "Whether a set's genes are more alike than random genes with as many terms",
            {"BRCA1 BRCA2 PALB2 RAD51", "-i genes.txt --draws 9999", "--sets groups.tsv"}};
  }

  void declare(Options& options) override {
    items_.declare(options, "gene");
    options.value("--sets", sets_, "FILE", "Several sets: a table of gene and group, or a GMT file");
    options.value("--label-column", label_column_, "NAME", "The column of groups");
    options.value("--draws", draws_, "N",
                  fmt::format("Random sets for each. Default: {}, fewer for very large sets",
                              CoherenceOptions::kUsualDraws));
    output_.declare(options, {Format::tsv, Format::csv, Format::json});
    scoring_.declare(options, Scored::genes);
  }

  void run(Console& console) override {
    if (items_.given() != sets_.empty()) throw UsageError("name some genes, or give -i FILE or --sets FILE.");
    const Format format = output_.format();
    const Execution execution = scoring_.run.start(console);
    const Similarity similarity = scoring_.similarity(console, execution);
    output_.protect(scoring_.inputs(), {items_.path(), sets_});
    const Groups sets = read_sets(similarity.model().data(), console);
    Output& output = output_.open(console, Writing::at_the_end);
    const CoherenceResult result =
        test_coherence(similarity, sets, {draws_, scoring_.run.seed, scoring_.run.strict}, execution);
    console.end_progress();
    console.note(result.notes);
    write_table(output, format, "sets", coherence_table(result),
                scoring_.provenance("coherence", similarity, console, {{"draws", Setting::of(draws_)}}));
    output_.commit();
  }

 private:
  Groups read_sets(const DataSet& data, Console& console) const {
    if (sets_.empty())
      return {{items_.path().empty() ? "genes" : items_.path(), items_.names(data, ItemKind::gene, console)}};
    Notes notes;
    Groups sets = read_groups({sets_, items_.source(sets_).columns, label_column_}, data, notes);
    console.note(notes);
    return sets;
  }

  ItemOptions items_;
  std::string sets_;
  std::string label_column_;
  std::optional<std::uint64_t> draws_;
  OutputOptions output_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> coherence_command() { return std::make_unique<CoherenceCommand>(); }

}  // namespace ontosim::cli
